"""Headings are set aside, and one option leaves out whatever else is unlike the rest."""

import textwrap

import pytest

from playpress.symbols.choice import Needs
from support.lists import Reading
from support.packages import docx, paragraph, run
from support.remarks import codes, refused

WORDS = "dog cat horse cow sheep duck mouse pig bread milk egg soup salt rice jam tea"
ENGLISH = WORDS.split()
FRENCH = "chien chat cheval vache mouton canard souris porc pain lait œuf soupe sel riz gelée thé"
PAIRS = [list(pair) for pair in zip(ENGLISH, FRENCH.split(), strict=True)]


def in_two_parts(lines, first, second):
    return [first, *lines[:8], second, *lines[8:]]


def followed(text):
    """The reading after the one option that is offered."""
    (other,) = Reading(text).table.reading.others
    return Reading(text, **other.options)


@pytest.mark.parametrize(
    ("entry", "first", "second"),
    [
        ("{}", "**Farm**", "**Food**"),
        ("{}", "== Farm ==", "== Food =="),
        ("{}", "Farm\n----", "\nFood\n----"),
        ("{}", "## Farm", "## Food"),
        ("{}", "Tydzień 1", "Tydzień 2"),
        ("{}", "ANIMALS", "\nBREAKFAST"),
        ("- {}", "Farm", "Food"),
        ("{};{}", "Module 4", "Module 5"),
        ("  • {}: {}", "Lekce 6: Statek\nZvířata", "Lekce 7: Jídlo\nSnídaně"),
    ],
)
def test_headings_are_set_aside_and_become_a_filter(entry, first, second):
    text = "\n".join(in_two_parts([entry.format(*pair) for pair in PAIRS], first, second))
    expected = [pair[: entry.count("{}")] for pair in PAIRS]
    read = Reading(text, skip_odd_rows=first.isupper())
    assert (read.rows, read.warnings) == (expected, [])
    if not first.isupper():
        heading = read.table.rows[-1].cells[-1].value
        assert Reading(text, where={"Heading": heading}).rows == expected[8:]


def test_bold_lines_in_word_are_headings():
    farm, food = (run(text, "<w:b/>") for text in ("On the farm", "Food"))
    lines = in_two_parts(list(map(run, ENGLISH)), farm, food)
    assert Reading(docx(*map(paragraph, lines))).names == ENGLISH


def test_a_unit_beside_the_first_entry_is_no_heading():
    units = in_two_parts([""] * 14, "Unit 1", "Unit 2")
    text = "\n".join(";".join([unit, *pair]) for unit, pair in zip(units, PAIRS, strict=True))
    assert Reading(text).rows == PAIRS


def test_one_option_leaves_out_all_odd_rows():
    odd = ["16", "We saw all of these animals on the farm last week.", "eager – keen", "#!"]
    text = "\n".join([odd[0], *ENGLISH[:8], *odd[1:], *ENGLISH[8:], *FRENCH.split()[:5]])
    read = Reading(text)
    (warning,) = read.warnings
    assert all(f"row {number} " in warning for number in (1, 10, 11, 12))
    assert set(odd) < set(read.names)
    mended = followed(text)
    assert mended.names == [name for name in read.names if name not in odd]
    assert (len(mended.told["list-odd-skipped"]["rows"]), mended.warnings) == (4, [])


def test_a_row_without_its_meaning_prints_until_it_is_left_out():
    text = "\n".join(map(";".join, [*PAIRS[:8], ["Food"], *PAIRS[8:]]))
    assert codes(Reading(text).warnings) == ["list-gaps"]
    assert followed(text).rows == PAIRS


@pytest.mark.parametrize("entry", ["1984", "NASA", "Monday", "CO2", "Windows 95\nWindows 98"])
def test_one_slight_difference_is_not_asked_about(entry):
    assert not Reading("\n".join([*ENGLISH[:8], entry, *ENGLISH[8:]])).table.reading.others


def test_some_rows_that_cannot_print_do_not_stop_the_list():
    bad = [["owl", "owl.png"], ["key", "x" * 501], ["sun", "y" * 501], ["hat", "z" * 501]]
    read = Reading("\n".join(map(";".join, PAIRS + bad)), Needs(questions=True))
    assert (read.rows, codes(read.warnings)) == (PAIRS, ["list-long-rows", "list-lost-pictures"])
    with refused("list-long-cell", hint=None):
        Reading("\n".join(map(";".join, bad[1:])), Needs(questions=True), header=False)


@pytest.mark.parametrize(
    "line", ["term:{}\ndef:{}", "- **{}** - _{}_", "**{}**\n- {}", "- **{}**: [[{}]]"]
)
def test_labels_and_marks_never_print(line):
    assert Reading("\n".join(line.format(*pair) for pair in PAIRS)).rows == PAIRS


def test_a_table_rule_may_have_single_dashes():
    rows = [f"| {english} | {french} |" for english, french in PAIRS]
    lines = in_two_parts(rows, "| Beast | Bête |\n| - | - |", "\n| Dish | Plat |\n|-|-|")
    assert Reading("\n".join(lines)).rows == PAIRS


def test_a_wrapped_line_goes_on_with_its_bullet():
    text = "\n".join(f"- {english}: {french}" for english, french in PAIRS) + "\n  au lait"
    assert Reading(text).rows == [*PAIRS[:-1], ["tea", "thé au lait"]]


def test_two_scripts_are_parted_however_they_are_spaced():
    rows = [
        [english + " n", chinese]
        for english, chinese in zip(ENGLISH[:8], "狗猫马牛羊鸭鼠猪", strict=True)
    ]
    gaps = ["\t", " ", "   ", ""] * 2
    text = "\n".join(gap.join(row) for gap, row in zip(gaps, rows, strict=True))
    assert Reading(text).rows == rows


def test_a_header_over_several_columns_takes_the_first_filled_cell():
    rows = [f"{a};{';' * (n % 3)}{b}{';' * (2 - n % 3)};x" for n, (a, b) in enumerate(PAIRS)]
    assert Reading("\n".join(["Word;Translation;;;Note", *rows])).rows == PAIRS


NOUNS = [
    ["un chapeau", "a hat"],
    ["un maillot de bain", "a swimsuit"],
    ["des lunettes de soleil", "sunglasses"],
    ["un pull rouge", "a red jumper"],
    ["une jupe", "skirt"],
]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("\n".join(map(" ".join, NOUNS)), NOUNS),
        ("\n".join([*ENGLISH, "", *FRENCH.split()]), PAIRS),
        ("\n".join(f"Neno: {a}\nMaana: {b}" for a, b in PAIRS), PAIRS),
    ],
)
def test_the_reading_that_is_offered_gives_the_pairs(text, rows):
    assert followed(text).rows == rows


def test_bullets_under_bold_terms_are_definitions_of_limited_length():
    sentence = "It is an animal that lives on a farm."
    text = "\n".join(f"**{term}**" + f"\n- {sentence}" * 20 for term in ENGLISH)
    read = Reading(text, Needs(questions=True, distinct="nothing"), separator="definitions")
    assert Reading(text).table.reading.others[0].options == {"separator": "definitions"}
    assert read.rows == [[term, " ".join([sentence] * 13)] for term in ENGLISH]
    assert codes(read.warnings) == ["list-cut-clues"]


@pytest.mark.parametrize(
    "line",
    [
        "{0}\t\t: {1}",
        "**{0}** {1}",
        "{0} –\n{1}",
        "{0}\nMeaning: {1}\nExample: I see the {0} there.\n",
        "- **Q{2}:** {0}\n- **A{2}:** {1}\n",
        "| Term | Meaning |\n|--|--|\n| <a name='x'></a>{0} | <p>{1}</p> |",
    ],
)
def test_glossaries_in_other_layouts_give_their_pairs(line):
    rows = [[english, f"le mot {french}"] for english, french in PAIRS]
    text = "\n".join(line.format(*row, number) for number, row in enumerate(rows, 1))
    assert Reading(text).rows == rows


def test_definitions_that_are_broken_at_the_page_width_are_joined():
    rows = [[term, f"One more{' and more' * 12} of {term}."] for term in ENGLISH]
    text = "\n".join(textwrap.fill(": ".join(row), 72) for row in rows)
    assert Reading(text).rows == rows


def test_a_few_lone_lines_are_not_joined_to_long_definitions():
    rows = [[term, f"One more{' and more' * 7} of {term}"] for term in ENGLISH]
    text = "\n".join([*map(": ".join, rows), "owl"])
    assert Reading(text).rows == [*rows, ["owl"]]


def test_the_initials_of_a_dictionary_are_headings():
    lines = [
        line
        for word in ("apple", "ball", "cat")
        for line in (word[0].upper(), *(word + "s" * n for n in range(3)))
    ]
    assert Reading("\n".join(lines)).names == [line for line in lines if line.islower()]


def test_numbers_and_hyphens_between_two_scripts_do_not_print():
    rows = [
        list(pair)
        for pair in zip(ENGLISH[:6], ["пёс", "кот", "конь", "корова", "овца", "утка"], strict=True)
    ]
    text = "\n".join(f"{number}-{'-'.join(row)}" for number, row in enumerate(rows, 1))
    assert Reading(text).rows == rows


def test_a_column_of_word_classes_has_no_labels():
    classes = ["noun", "verb", "noun", "noun", "verb", "verb", "noun", "verb"] * 2
    text = "\n".join(";".join([one, *pair]) for one, pair in zip(classes, PAIRS, strict=True))
    assert Reading(text, header=False).rows == PAIRS


def test_tables_with_other_columns_are_named():
    rows = [f"| {english} | {french} |" for english, french in PAIRS]
    first, second = "| Beast | Bête |\n|--|--|", "\n| Plat | Dish | Note |\n|--|--|--|"
    (warning,) = Reading("\n".join(in_two_parts(rows, first, second))).warnings
    assert (warning.code, warning.values["rows"]) == ("list-unlike-tables", ["row 12"])
