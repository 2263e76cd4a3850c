"""Notes in which a term has several lines below it."""

import random
import re

import pytest

from playpress.symbols.choice import Needs
from support.lists import Reading
from support.packages import docx, paragraph, run
from support.remarks import codes

ENTRIES = [
    ("kettle", "A pot in which water is boiled.", "She put the kettle on."),
    ("ladder", "Steps that can be carried around.", "He fell off the ladder."),
    ("pillow", "Something soft for the head in bed.", "My pillow is too hard."),
    ("candle", "A stick of wax that gives light.", "Blow the candle out."),
    ("anchor", "It holds a ship in its place.", "They dropped the anchor at noon."),
    ("wallet", "A flat case for paper money.", "I have lost my wallet again."),
    ("helmet", "A hard hat that guards the head.", "Wear a helmet on your bike."),
    ("basket", "A container that is woven of twigs.", "The basket is full of plums."),
]
PAIRS = [[term, meaning] for term, meaning, _ in ENTRIES]
BOLD, LISTED = "<w:b/>", '<w:numPr><w:numId w:val="1"/></w:numPr>'


def notes(pattern, entries=ENTRIES):
    return "\n".join(pattern.format(*entry, n=n) for n, entry in enumerate(entries, 1))


@pytest.mark.parametrize(
    "pattern",
    [
        "{0}\n{1}",
        "{0}\n{1}\n{2}",
        "{0}:\n{1}\n>{2}\n\n--\n",
        "{0}:\n- {1}\n",
        "{n}. {0}\n{1}\n{2}",
        "{n} {0}\nnoun\n{1}\n{2}",
        "**{n}. {0}**\n- {1}\n- {2}",
        "####{0}\n * {1}\n * {2}\n * {2}\n * {2}\n * {2}\n",
        "- {0}\n  - {1}\n  - {2}",
        "{0}\n{0} [ˈæŋkə] n.\n{1}\n→ {2}",
        "{n}. {0}: {1}\nExample: {2}\n",
        "- {0} - {1}\n{2}",
        "📌 {0}\n{1}\n{2}\n\nMore {n}\n{2}\n",
        "___{0}:___ {1}\n",
        "- __{0}:__ {1}",
        "{n}.{0}-{1}\n“{2}”",
        "{n}{0}\n{1}\n{2}",
        "{0}\n\n/ˈæp{n}l/\n\n{1}\n",
        "## {0}\n{{{{1}}}}\n![](https://example.org/{n}.png)\n{1}[^1]\n\n{2}",
        "-\u00a0{0}\n  -\u00a0{1}\n  -\u00a0{2}",
    ],
)
def test_a_term_is_one_entry_with_the_lines_below_it(pattern):
    read = Reading(notes(pattern))
    assert (read.rows, read.warnings) == (PAIRS, [])


def test_the_other_lines_are_a_column_that_can_print():
    text = notes("{n}. {0}\n{1}\n{2}")
    assert Reading(text).told["list-left-out"]["columns"] == ["3 (remarks)"]
    assert Reading(text, columns="1,3").rows == [[term, example] for term, _, example in ENTRIES]
    assert len(Reading(text, pair_lines=False).rows) == 3 * len(ENTRIES)


def test_a_number_in_a_term_stays():
    assert Reading(notes("{0}:\n{1}").replace("ladder", "3 steps")).names[1] == "3 steps"


@pytest.mark.parametrize("seed", range(60))
def test_no_line_is_lost_without_a_word(seed):
    rng = random.Random(seed)
    marks = ["", "", "", "- ", "1. ", "# ", "> ", "// ", '"', "  ", "**", "\t", "<!-- "]
    term, below = rng.choice(["{}:", "**{}**", "7. {}", "- {}", "### {}"]), rng.choice(marks[:4])
    lines = []
    for n in range(14):
        lines.append(term.format(rng.choice(marks) * (rng.random() < 0.2) + f"w{n}x"))
        for m in range(rng.randint(1, 3)):
            mark = rng.choice(marks) if rng.random() < 0.1 else below
            lines.append(f"{mark}This is what w{n}y{m}x means.")
    read = Reading("\n".join(lines))
    cells = [cell.value for row in read.table.rows for cell in row.cells]
    skipped = [part.values for note in read.notes for part in note.values.get("choices", ())]
    words = set(re.findall(r"w\d\w+", "\n".join(lines)))
    assert words == set(re.findall(r"w\d\w+", f"{cells} {skipped}"))


def test_three_short_lines_in_turn_are_one_entry():
    pairs = [[f"词{n}", f"word{n}"] for n in range(8)]
    assert Reading("\n".join(f"{one}\n{other}\nmot{other}" for one, other in pairs)).rows == pairs


def test_lines_in_two_scripts_out_of_step_get_a_warning():
    words = [f"word{n}" if n % 5 < 3 else f"слово{n}" for n in range(20)]
    assert codes(Reading("\n".join(words)).warnings) == ["list-like-notes"]


def test_only_some_bold_terms_need_remarks_below_them():
    text = notes("**{0}** {1}\n* {2}") + "\n" + notes("**{0}s** Many of that, number {n}.")
    assert Reading(text).rows[: len(PAIRS)] == PAIRS


def test_a_table_of_contents_and_footnotes_are_skipped():
    text = "\n".join([notes("- [{0}](#{0})"), notes("## {0}\n{1}[^{n}]"), "[^1]: A source"])
    assert Reading(text).rows == PAIRS


def test_names_between_underscores_and_endings_stay_whole():
    assert Reading(notes("__{0}__\t{1}")).names[0] == "__kettle__"
    assert Reading(notes("- **{0}** {1}") + "\n- **.csv** A table.").names[-1] == ".csv"


def test_a_preface_is_skipped_by_name():
    read = Reading("Things at home\nLearn these: all of them\n" + notes("{n}. {0}\n{1}\n{2}"))
    assert (read.rows, read.title) == (PAIRS, "Things at home")
    assert read.told["list-skipped-text"]["texts"][1] == '"Learn these: all of them"'


def test_entries_that_hide_below_the_last_term_get_a_warning():
    text = notes("{n}. {0}\n{1}\n{2}") + "".join(f"\nword{n}" for n in range(12))
    assert codes(Reading(text).warnings) == ["list-long-entries"]


@pytest.mark.parametrize(
    "blocks",
    [
        lambda term, meaning, _: [paragraph(term), paragraph(meaning, LISTED)],
        lambda term, *rest: [paragraph(run(term, BOLD)), *map(paragraph, rest)],
        lambda term, *rest: [paragraph(term, LISTED), *map(paragraph, rest)],
        lambda term, *rest: [paragraph(term, '<w:outlineLvl w:val="2"/>'), *map(paragraph, rest)],
        lambda term, meaning, _: [paragraph(run(f"{term}. ", BOLD) + run(meaning))],
    ],
)
def test_word_marks_its_terms_by_their_style(blocks):
    read = Reading(docx(*(block for entry in ENTRIES for block in blocks(*entry))))
    assert (read.rows, read.warnings) == (PAIRS, [])


@pytest.mark.parametrize(
    "member", ["thing{0}{1}", "{0}{1}th - a long name for thing {0}{1}", "вещь{0}{1};thing{0}{1}"]
)
def test_the_headings_of_small_groups_are_no_terms(member):
    groups = [
        [f"{term}:", *(member.format(at, n) for n in range(3))]
        for at, (term, _) in enumerate(PAIRS)
    ]
    read = Reading("\n".join(line for group in groups for line in group))
    assert (len(read.rows), read.warnings) == (3 * len(groups), [])


def test_groups_of_sentences_are_only_asked_about():
    text = notes(
        "{0}:" + "".join(f"\nSomebody is late for the {n}. time in week {{n}}" for n in range(5))
    )
    read = Reading(text)
    (other,) = (one for one in read.table.reading.others if "pair_lines" in one.options)
    assert (len(read.table.rows), other.is_likelier) == (5 * len(ENTRIES), True)
    assert Reading(text, **other.options).names == [term for term, _ in PAIRS]


@pytest.mark.parametrize("seed", range(40))
def test_short_and_long_squares_in_any_order_stay_apart(seed):
    squares = [f"word{n}" for n in range(10)] + [
        f"Somebody says thing {n} twice" for n in range(20)
    ]
    random.Random(seed).shuffle(squares)
    assert Reading("\n".join(squares)).names == squares


def test_a_clue_that_is_too_long_keeps_its_first_sentences():
    text = "\n".join(f"{term}\t{' '.join([meaning] * 30)}" for term, meaning in PAIRS)
    read = Reading(text, Needs(questions=True))
    assert codes(read.warnings) == ["list-cut-clues"]
    for (_, meaning), (_, clue) in zip(PAIRS, read.rows, strict=True):
        assert clue == " ".join([meaning] * (501 // (len(meaning) + 1)))
