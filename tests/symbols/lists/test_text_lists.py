from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playpress.model.errors import InputError
from playpress.symbols.options import MAX_ROWS
from support.lists import Reading
from support.remarks import codes, refused

PAIRS = [
    ["cat", "chat"],
    ["ice cream", "glace"],
    ["summer", "été"],
    ["heart", "cœur"],
    ["boy", "garçon"],
    ["school", "école"],
    ["water", "l'eau"],
    ["T-shirt", "tee-shirt"],
]
WORDS = [english for english, _ in PAIRS]


def lines(pattern, end="\n"):
    return "".join(pattern.format(*pair, n=n) + end for n, pair in enumerate(PAIRS, 1))


CSV = lines("{0},{1}")
PLAIN = lines("{0}")


@pytest.mark.parametrize(
    "content",
    [
        *(
            lines("{0}" + sign + "{1}")
            for sign in [",", ";", "\t", "|", " = ", " - ", ": ", "    "]
        ),
        *(CSV.encode(encoding) for encoding in ["utf-8-sig", "utf-16", "cp1252"]),
        lines(' "{0}" ,  {1}\u00a0,,', "\r\n\r\n"),
        lines(",{0},,{1}"),
        lines("{0}\t{1}", ";"),
        lines("{0},{1}", ";"),
        lines("{n}. {0} – {1}"),
        lines("{n},{0},{1}"),
        lines("Unit 1,{0},{1},noun"),
        "sep=;\n" + lines("{0};{1}"),
        "English,French\n" + CSV,
        "word,translation\n" + CSV + "word,translation\n",
        "Week 3,\n,\nEnglish words,French (le/la)\n\n" + CSV,
        "Class:,4b\nWeek 3\n" + CSV,
        "# Exported, with care\n" + CSV,
        "No.,Term,Definition,Example\n" + lines("{n}0,{0},{1},I like {0}."),
        CSV.replace("heart", "\nThe body\nheart"),
        "```\n| Front | Back |\n|---|---|\n" + lines("| {0} | {1} |") + "```\n",
        "\n".join(",".join(column) for column in zip(*PAIRS, strict=True)),
        lines("{0}\t<div>{1}&nbsp;</div>[sound:a.mp3]"),
    ],
)
def test_every_form_of_a_list_gives_the_same_symbols(content):
    reading = Reading(content)
    assert (reading.rows, reading.warnings) == (PAIRS, [])
    assert reading.names == WORDS


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        lines("{0},"),
        lines("• {0}"),
        lines("•\t{0}"),
        lines("{n}.\t{0}"),
        lines("{0}", "\n\n"),
        ", ".join(WORDS),
        "Words\n" + PLAIN,
        "Animals\n\n" + PLAIN,
        "Learn these:\n" + PLAIN,
        "Week 3\n" + lines("{n}) {0}"),
    ],
)
def test_every_form_of_a_plain_list_gives_the_same_words(content):
    assert Reading(content).rows == [[word] for word in WORDS]


@pytest.mark.parametrize(
    "entries",
    [
        ["yes, please", "no", "thanks", "hello; hi", "sorry"],
        ["9 - 1", "9 - 2", "12: 4", "9 - 4", "9 - 5"],
        ["0,5", "0,25", "1,5", "2", "0,1"],
        ["English", "French", "German", "Spanish", "Polish"],
        ["question", "quick", "queen", "quiet", "quite"],
        ["no", "yes", "it", "is", "in"],
        ["<b>", "<br>", "a&amp;b", "=SUM(A1)", "#hashtag"],
        ["-ing", "-ed", "-s", "-er", "-est"],
    ],
)
def test_plain_entries_stay_as_typed(entries):
    assert Reading("\n".join(entries)).rows == [[entry] for entry in entries]


def test_the_separator_is_the_one_that_splits_evenly():
    assert Reading("a,x; y\nb,z; w; v\nc,u\nd,t; s").rows[0] == ["a", "x; y"]
    assert Reading("a, b;x\nc, d;y\ne, f;z").rows[0] == ["a, b", "x"]
    assert Reading("7 × 8 = 56\n6 × 7 = 42").rows[0] == ["7 × 8", "56"]
    assert Reading("a, b\nc, d", separator="none").rows == [["a, b"], ["c, d"]]
    assert Reading("a/b\nc/d", separator="/").rows == [["a", "b"], ["c", "d"]]


def test_numbers_beside_their_words_are_a_face():
    assert Reading("1,one\n2,two\n3,three\n4,four\n5,five").rows[0] == ["1", "one"]


@pytest.mark.parametrize(
    "content",
    [
        "Beast,Legs\nant,6\ncow,4\nhen,2\nspider,8",
        "Ours,Theirs\nOne,один\nTwo,два\nThree,три\nFour,четыре",
        "Beast,Cry\ncat,meow\ndog,woof\ncow,moo\nhen,cluck",
    ],
)
def test_a_header_of_unknown_words_is_seen_by_its_columns(content):
    assert len(Reading(content).rows) == 4
    assert len(Reading(content, header=False).rows) == 5


def test_the_note_tells_each_guess_and_its_option():
    content = ("Week 3\nEnglish;French;Unit\n" + lines("{0};{1};3")).encode("cp1252")
    assert Reading(content).notes == [
        "Read words.csv as semicolon-separated text in Windows-1252: 8 rows. "
        "The encoding is a guess; if letters come out wrong, set --encoding. "
        'Skipped as titles: row 1 ("Week 3") (--no-header keeps them). '
        'Row 2, "English, French, Unit", is the header (--no-header prints it).',
        'Printing columns 1 "English" and 2 "French". '
        'Left out column 3 "Unit" (units or topics); --columns picks others.',
    ]


def test_columns_are_picked_by_number_or_name():
    content = "Ours,Theirs\n" + CSV.title()
    assert Reading(content, columns=("theirs", "1")).rows[0] == ["Chat", "Cat"]
    assert Reading(content, columns=("2",), header=True).rows[0] == ["Chat"]
    with refused("list-no-column", option="--columns", name="3", columns=[1, 2]):
        Reading(CSV, columns=("3",))


def test_an_anki_export_gives_its_fields_as_plain_text():
    reading = Reading(
        "#separator:Semicolon\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        '"a#1";Pets;<b>front</b>;"back<br>side &amp; more";noun\n'
        'b2;Pets;{{c1::dog::hint}};"<img src=""a%20dog.png"">";\n',
        known_pictures=["a dog.png"],
    )
    assert reading.rows == [["front", "back side & more"], ["dog", "a dog.png"]]
    assert reading.entries[1].origin == "row 7"


def test_repeats_are_skipped_with_both_rows_named():
    reading = Reading("Cat,chat\nA,a\n\ncat ,minou\n3 × 8,x\n4 x 6,y\npuss,Chat\n❤,u\n❤️,v\nА,б")
    assert reading.names == ["Cat", "A", "3 × 8", "❤"]
    assert reading.warnings[:3] == [
        'words.csv: skipped row 4, because its "cat" would match "Cat" in row 1.',
        'words.csv: skipped row 6, because its "4 x 6" would match "3 × 8" in row 5.',
        'words.csv: skipped row 7, because its "Chat" would match "chat" in row 1.',
    ]


def test_many_repeats_make_few_warnings():
    warnings = Reading(CSV * 100).warnings
    assert codes(warnings) == ["list-repeat"] * 10 + ["list-more-repeats"]
    assert len(warnings[-1].values["repeats"]) == 782


def test_missing_and_stray_cells_are_reported():
    reading = Reading(CSV + "dog,#N/A\nyes,oui,bien sûr\n")
    assert reading.rows[-2:] == [["dog"], ["yes", "oui"]]
    assert codes(reading.warnings) == ["list-gaps", "list-stray-cells"]
    assert [warning.values["rows"] for warning in reading.warnings] == [["row 9"], ["row 10"]]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (" \n\n", "list-empty"),
        ("English,French\n", "list-only-header"),
        ('["cat", "dog"]', "list-is-markup"),
        ("cat," + "x" * 201, "list-long-cell"),
        ("w\n" * (MAX_ROWS + 1), "list-too-long"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_the_cause(content, code):
    with refused(code):
        Reading(content)


@given(
    st.lists(st.text("bcdfgkéжλ", min_size=5, max_size=9), min_size=14, max_size=30, unique=True),
    st.sampled_from([",", ";", "\t", "|", " = ", " - ", ": "]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_any_pairs_come_back(words, separator, encoding, line_end):
    pairs = [list(pair) for pair in zip(words[::2], words[1::2], strict=False)]
    content = line_end.join(map(separator.join, pairs)).encode(encoding)
    assert Reading(content, header=False).rows == pairs


@given(st.text('ab1.,;:|#=-"\t\n <>&é猫🐈').map(str.encode) | st.binary())
def test_any_bytes_give_symbols_with_different_names_or_a_message(content):
    with suppress(InputError):
        names = Reading(content).names
        assert len(set(names)) == len(names) > 0


@pytest.mark.parametrize(
    "rows",
    [
        [["$f(x, y)$"], ["$(1, 2)$"], [r"$a \neq b\neq c$"], ["$|x|$"]],
        [["$x = 2$"], ["$x = 3$"], ["$y = 1$"]],
        [["$(1,2)$", "A"], [r"$2\,x$", "B"], ["$5", "$6"], ["$", "dollar (US$)"]],
    ],
)
def test_a_separator_inside_a_formula_separates_nothing(rows):
    assert Reading("\n".join(map(",".join, rows))).rows == rows
