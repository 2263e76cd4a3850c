import zipfile

import pytest

from playpress.intake.number_formats import format_number
from playpress.symbols.options import SymbolOptions
from playpress.symbols.sources import open_table
from support.lists import Reading
from support.remarks import Remarks
from support.workbooks import xlsx
from support.zips import unzipped, zipped

PAIRS = [
    ["der Hund", "the dog"],
    ["die Katze", "the cat"],
    ["das T-Shirt", "the T-shirt"],
    ["die Maus", "the mouse"],
    ["die Kuh", "the cow"],
    ["die Ente", "the duck"],
]
WORDS = [word for pair in PAIRS for word in pair]


def joined(*signs):
    return "\n".join(signs[n % len(signs)].join(pair) for n, pair in enumerate(PAIRS))


@pytest.mark.parametrize(
    "text",
    [
        joined(":"),
        joined("#"),
        joined(" - ", " – ", "- ", " -", "—"),
        joined(": ", ": ", ": ", ":"),
        "\n".join(f"-{' ' * (n == 0)}{a}: {b}" for n, (a, b) in enumerate(PAIRS)),
        "\n\n".join(map("\n".join, PAIRS)),
        "\n".join(f"{':'.join(PAIRS[n])}\t{':'.join(PAIRS[n + 1])}" for n in (0, 2, 4)),
        "Word,Meaning,,Word,Meaning\n"
        + "\n".join(",".join([*PAIRS[n], "", *PAIRS[n + 3]]) for n in range(3)),
        "\n".join(f"{a},https://example.org/{n}.jpg,{b}" for n, (a, b) in enumerate(PAIRS)),
        "Word,Meaning,Card ID\n" + "\n".join(f"{a},{b},7{n}" for n, (a, b) in enumerate(PAIRS)),
        "\n".join(f"{a},{b},{f'I can see {b} from here. ' * 2}" for a, b in PAIRS),
    ],
)
def test_every_layout_gives_the_pairs(text):
    assert Reading(text).rows == PAIRS


def test_a_second_colon_is_part_of_the_meaning():
    assert Reading(joined(": ") + " (pl: ducks)").rows[-1] == ["die Ente", "the duck (pl: ducks)"]


def test_a_negative_number_has_its_own_section_of_the_format():
    content = xlsx(Sheet=[[(number, "+0;-0;0")] for number in (-3, 2, 5, 7)])
    assert Reading(content).names[0] == "-3"


def test_a_column_of_links_never_prints():
    text = "\n".join(f"{a},www.example.org/{n}" for n, (a, _) in enumerate(PAIRS))
    assert Reading(text).rows == [[a] for a, _ in PAIRS]


def test_two_scripts_are_two_faces():
    rows = [["кот", "cat"], ["белый дом", "white house"], ["мяч (м)", "a ball"], ["сыр", "cheese"]]
    text = "\n".join(map(" ".join, rows))
    assert Reading(text).rows == rows
    whole = [[line] for line in text.split("\n")]
    assert Reading(text, separator="none").rows == whole


@pytest.mark.parametrize(
    "lines",
    [
        ["ice cream", "hot dog", "T-shirt", "x-ray", "вот так"],
        ["食べる ひと", "飲む カフェ", "見る テレビ", "書く ペン"],
        ["-ing", "-ed", "-er", "-est", "-ly"],
        ["x:y", "a:b", "p:q", "7:30", "1:2"],
        ["a cat", "a dog", "the sun", "a cow", "the moon", "an egg", "a hat", "the sea"],
    ],
)
def test_plain_entries_are_not_split_or_paired(lines):
    read = Reading("\n".join(lines))
    assert (read.rows, read.warnings) == ([[line] for line in lines], [])


@pytest.mark.parametrize(
    "lines",
    [
        WORDS,
        ["UN", "United Nations", "EU", "European Union", "ESA", "Space Agency", "G7", "The Seven"],
        ["Hund", "dog", "Katze", "cat", "Kuh", "cow", "Maus", "mouse"],
        ["cat", "кот", "house", "дом", "ball", "мяч", "cheese", "сыр"],
        ["2 + 2", "4", "3 + 3", "6", "1 + 2", "3", "4 + 4", "8"],
    ],
)
def test_lines_that_take_turns_are_paired_by_the_option_that_is_offered(lines):
    read = Reading("\n".join(lines))
    assert "--pair-lines" in read.warnings[0]
    assert read.table.reading.others[0].options == {"pair_lines": True}
    paired = Reading("Week 3\n\n" + "\n".join(lines), pair_lines=True)
    assert paired.rows == [lines[at : at + 2] for at in range(0, len(lines), 2)]
    assert (paired.title, paired.warnings) == ("Week 3", [])


def test_blocks_stay_apart_when_asked():
    assert Reading("\n\n".join(map("\n".join, PAIRS)), pair_lines=False).names == WORDS


@pytest.mark.parametrize(
    ("top", "title"),
    [
        ("Week 12: In the kitchen\n\n", "Week 12: In the kitchen"),
        ("Pets:;\nGerman;English\n", "Pets"),
        ("Name: ________\n\n", "My list"),
        ("Learn these words by Monday.\n", "My list"),
    ],
)
def test_a_title_above_the_list_names_the_deck(tmp_path, top, title):
    (path := tmp_path / "my_list.csv").write_text(top + joined(";"), encoding="utf-8")
    assert open_table(SymbolOptions(source=path), Remarks()).title == title


def test_case_tells_formulas_and_units_apart_but_not_words():
    kept = ["CO", "Co", "NO", "No", "HF", "Hf", "mW", "MW", "Bb", "BB", "$A$", "$a$", "Cat", "SUN"]
    text = "\n".join([*kept, "cat", "CAT", "Sun", "no", "CO"])
    assert Reading(text).names == kept


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("+0;-0;0", ["+3", "-3", "0"]),
        ("0.0;(0.0)", ["3.0", "(3.0)", "0.0"]),
        ("0;[Red]0", ["3", "-3", "0"]),
        ('0" a;b"', ["3 a;b", "-3 a;b", "0 a;b"]),
        ('\\+0" °C";\\−0" °C";0" °C";@', ["+3 °C", "−3 °C", "0 °C"]),
    ],
)
def test_each_section_of_a_number_format_has_its_own_sign(code, shown):
    assert [format_number(value, code) for value in (3, -3, 0)] == shown


def test_two_languages_make_a_header_among_unknown_names():
    text = "deutsch;sens2;anglais;sens3;sg1\n" + joined(";;").lower()
    assert Reading(text).names[0] == "der hund"


def test_one_overlong_row_is_skipped_with_a_warning():
    read = Reading("".join(f"w{n};m{n}{'x' * 200 * (n == 4)}\n" for n in range(1, 13)))
    assert read.names == [f"w{n}" for n in range(1, 13) if n != 4]
    assert [warning.values["rows"] for warning in read.warnings] == [["row 4"]]


def test_a_workbook_from_hancom_office_is_read():
    parts = {}
    for name, content in unzipped(xlsx(Sheet=PAIRS)).items():
        parts[member := zipfile.ZipInfo(name)] = content
        member.extra = b"UT\x0d\x00\x02" + bytes(12)
    assert Reading(zipped(parts)).rows == PAIRS


def test_a_few_polish_letters_in_an_old_encoding_are_read():
    text = "football player -- piłkarz\nactor -- aktor\nartist -- artysta\nabacus -- liczydło"
    assert Reading(text.encode("cp1250")).rows[0] == ["football player", "piłkarz"]
