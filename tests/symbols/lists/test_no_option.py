"""Lists as people publish them, which come out right with no option."""

import pytest

from support.lists import Reading
from support.packages import docx, paragraph, run, table

WORDS = ["owl", "key", "sun", "hat", "pen", "cup", "bed", "fox", "map"]
DUTCH = ["uil", "sleutel", "zon", "hoed", "balpen", "kopje", "ledikant", "vos", "kaart"]
PAIRS = [list(pair) for pair in zip(WORDS, DUTCH, strict=True)]


def lines(*rows):
    return "".join(";".join(row) + "\n" for row in rows)


def definition(number):
    return f"thing number {number} of those that we met in the story of last week"


def test_a_bullet_goes_whatever_follows_it():
    plain = [f"{word} : {meaning}" for word, meaning in PAIRS[:5]]
    bulleted = [f"- {word} : {meaning}" for word, meaning in PAIRS[5:]]
    read = Reading("\n".join([*plain, *bulleted, "- b. à part : apart"]))
    assert read.rows == [*PAIRS, ["b. à part", "apart"]]


def test_a_minus_stays_where_it_is_no_bullet():
    assert Reading("- x\n- y\n+ x\nx + y\nx - y\n2x\n2y\n").names[:2] == ["- x", "- y"]


@pytest.mark.parametrize(
    "header",
    [["Keyword", "Full Name", "Seen At", "Sold By"], ["Abkürzung", "Stichwort", "Ort", "Firma"]],
)
def test_a_header_may_have_names_of_its_own(header):
    rows = [[word.upper(), meaning.title(), "Home", "Us"] for word, meaning in PAIRS]
    assert Reading(lines(header, *rows)).rows == [row[:2] for row in rows]


def test_three_usual_names_make_a_header_of_any_width():
    header = ["Term", "Definition", "Category", "Seen At", "Sold By", "Makers", "Buyers", "Shelf"]
    rows = [[word.title(), meaning.title(), *["Same"] * 6] for word, meaning in PAIRS]
    assert Reading(lines(header, *rows)).rows == [row[:2] for row in rows]


def test_a_short_translation_beats_a_long_definition():
    rows = [[word, definition(n), meaning] for n, (word, meaning) in enumerate(PAIRS)]
    assert Reading(lines(["WORD", "DEFINITION", "DUTCH TRANSLATION"], *rows)).rows == PAIRS


def test_a_translated_sentence_does_not_beat_a_definition():
    rows = [[word, definition(n), f"我们昨天在森林里看到了第{n}个"] for n, word in enumerate(WORDS)]
    read = Reading(lines(["Word", "Definition", "Translation"], *rows))
    assert read.rows == [row[:2] for row in rows]


@pytest.mark.parametrize(("name", "faces"), [("Plural", 1), ("Dutch", 2), ("Answer", 2)])
def test_a_column_with_many_gaps_prints_only_as_half_of_a_pair(name, faces):
    rows = [*PAIRS[:6], *([word, ""] for word in WORDS[6:])]
    assert len(Reading(lines(["Word", name], *rows)).rows[0]) == faces


@pytest.mark.parametrize(
    ("encoding", "header", "words"),
    [
        ("cp1254", "Meaning", "açık kuş dağ"),
        ("cp1257", "Meaning", "ąžuolas šuo lapė"),
        ("cp1257", "Meaning", "māja kaķis žurka"),
        ("cp1250", "Meaning", "řeka kůň žába sýr"),
        ("cp1250", "Meaning", "mały żaba stół"),
        ("cp1250", "Hungarian", "szőlő tűz erdő"),
        ("cp1252", "Meaning", "þrír maður mús sól"),
        ("cp1252", "Meaning", "crème niño città"),
        ("cp1252", "Meaning", "blå øre æble"),
    ],
)
def test_the_code_page_is_that_of_a_language_with_these_letters(encoding, header, words):
    pairs = [list(pair) for pair in zip(WORDS, words.split(), strict=False)]
    assert Reading(lines(["Word", header], *pairs).encode(encoding)).rows == pairs


def test_a_likely_other_code_page_is_named_with_a_word():
    read = Reading(lines(["owl", "fű"], ["key", "tűz"]).encode("cp1250"))
    assert 'with "fű" for "fû"? Then give --encoding Windows-1250.' in read.notes[0]


def test_a_unit_after_a_sign_is_a_heading():
    entries = [f"{word}: {meaning};" for word, meaning in PAIRS]
    read = Reading("\n".join(["% Unidade 1", *entries[:5], "% Unidade 2", *entries[5:]]))
    assert (read.rows, read.title) == (PAIRS, "")
    assert read.table.values(2)[-1] == "Unidade 2"
    assert "list-side-by-side" not in read.told


def word_row(*cells, first=""):
    settings = [f"<w:tcPr>{first}</w:tcPr>", *[""] * (len(cells) - 1)]
    both = zip(settings, cells, strict=True)
    return "<w:tr>" + "".join(f"<w:tc>{s}{paragraph(c)}</w:tc>" for s, c in both) + "</w:tr>"


def test_merged_cells_in_word_make_no_entries():
    rows = [word_row(*pair) for pair in PAIRS]
    rows.insert(6, word_row("17/8", first='<w:gridSpan w:val="2"/>'))
    rows.insert(2, word_row("", "toets", first="<w:vMerge/>"))
    read = Reading(docx(f"<w:tbl>{''.join(rows)}</w:tbl>"))
    assert read.rows == PAIRS
    assert '"toets"' in read.notes[0]
    assert '"17/8"' in read.notes[0]


def test_a_topic_that_is_merged_over_its_rows_costs_no_word():
    rows = [word_row("", *pair, first="<w:vMerge/>") for pair in PAIRS]
    rows[0] = word_row("things", *PAIRS[0], first='<w:vMerge w:val="restart"/>')
    assert Reading(docx(f"<w:tbl>{''.join(rows)}</w:tbl>")).rows == PAIRS


@pytest.mark.parametrize("form", ["- {}: {}\n", "- {}\n  - {}\n"])
def test_pairs_in_bullets_beside_a_table_are_one_option_away(form):
    colors = "## Colors\n\nEnglish|Dutch\n--|--\n" + "".join(f"red{n}|rood{n}\n" for n in range(7))
    text = colors + "\n## Things\n" + "".join(form.format(*pair) for pair in PAIRS)
    read = Reading(text)
    assert (len(read.rows), read.rows[0]) == (7, ["red0", "rood0"])
    assert "--separator bullets" in read.warnings[0]
    assert Reading(text, separator="bullets").rows == PAIRS


def test_bullets_under_a_preface_are_one_option_away():
    preface = "# Words\n\n" + "".join(f"Week {n} - what we read in class\n" for n in range(5))
    text = preface + "\n## List\n\n" + "".join("* {} - {}\n".format(*pair) for pair in PAIRS)
    assert any("--separator bullets" in warning for warning in Reading(text).warnings)
    assert Reading(text, separator="bullets").rows == PAIRS


def test_a_word_file_that_is_mostly_text_says_how_to_read_that():
    entries = [[f"{word} {n}", f"{meaning} {n}"] for n in "abc" for word, meaning in PAIRS]
    file = docx(*(paragraph(" - ".join(entry)) for entry in entries), table(PAIRS))
    assert "give --worksheet text" in Reading(file).warnings[0]
    assert Reading(file, worksheet="text").rows == entries


def test_the_header_of_a_later_table_is_no_entry():
    header = [run(name, "<w:b/>") for name in ("Thing", "Ding")]
    read = Reading(docx(table(PAIRS[:5]), table([header, *PAIRS[5:]])))
    assert (read.rows, '"Thing Ding"' in read.notes[0]) == (PAIRS, True)


@pytest.mark.parametrize(("first", "kept"), [("9", []), ("42", ["42"])])
def test_the_number_of_the_words_is_no_word(first, kept):
    assert Reading("\n".join([first, *WORDS])).names == [*kept, *WORDS]
