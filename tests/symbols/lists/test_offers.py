"""Lists that are right at once, or after the one reading that is offered."""

import pytest

from playpress.symbols.choice import Needs
from support.lists import Reading
from support.packages import apkg, docx, paragraph, run, table
from support.remarks import codes
from support.workbooks import xlsx

PAIRS = [
    ["owl", "Eule"],
    ["key", "Schlüssel"],
    ["sun", "Sonne"],
    ["hat", "Mütze"],
    ["pen", "Stift"],
    ["cup", "Tasse"],
    ["bed", "Bett"],
    ["egg", "Ei"],
    ["map", "Karte"],
]


def lines(pattern):
    return "\n".join(pattern.format(*pair, n=n) for n, pair in enumerate(PAIRS, 1))


def after_the_offer(content, **options):
    """The reading that a warning names."""
    read = Reading(content, **options)
    other = next(one for one in read.table.reading.others if one.is_likelier)
    assert any(other.label in warning for warning in read.warnings)
    return Reading(content, **options, **other.options)


@pytest.mark.parametrize(
    "text",
    [
        lines("{0}\t美 [ˈæp{n}l]\t{1}"),
        lines("{0}\t8f4e1a2{n}\t{n}\t{1}"),
        lines("{0} /ˈæp{n}l/ {1}"),
        "Word,Meaning,Yo,Tú,Nosotros,Vosotros\n" + lines("{0},{1},{0}o,{0}as,{0}amos,{0}áis"),
        "İNGİLİZCESİ,EŞ ANLAMLISI,TÜRKÇESİ\n" + lines("{0},like {n},{1}"),
        "#separator:tab\n#tags column:3\nEnglish\tGerman\tTag\n" + lines("{0}\t{1}\tweek"),
        lines("{0} <> {1}"),
        lines("{0}=>{1}"),
        lines("{0}\uf020;{1}"),
        lines("<b>{0}</b><br>\t<i>{0}</i><br>{1}<br>"),
        "#separator:tab\n"
        + lines('"\n<div>{0}</div>\n"\t"\n<div>{0}</div>\n<hr id=answer>\n<p>{1}</p>"'),
        "表示一：\n" + lines("{0}  {1}").replace("\nhat", "\n表示二：\nhat"),
        lines("{0}/////{1}"),
        lines("{0} ⇒ {1}"),
        "Serial Number;Word;Chinese Explanation\n" + lines("{n};{0};{1}"),
        "kelimeler;anlamlar\n" + lines("{0};{1}"),
        "word,type,defi\n" + lines("{0},noun,{1}"),
        "########\n# Week one\n########\n" + lines("{0};{1}"),
    ],
)
def test_only_the_words_and_their_meanings_print(text):
    read = Reading(text)
    assert (read.rows, read.warnings) == (PAIRS, [])


def test_the_lower_of_two_headers_is_no_sum():
    read = Reading("Details;Values\nQuestion;Answer\n" + lines("{n} + 10;1{n}"))
    assert read.rows[0] == ["1 + 10", "11"]


def test_a_long_meaning_comes_before_a_reading_in_kana():
    read = Reading(lines("漢{n}\t漢[かん]{n}\t{0}; what is called {1} in German; a thing"))
    assert read.rows[0] == ["漢1", "owl; what is called Eule in German; a thing"]


@pytest.mark.parametrize(
    ("form", "line", "center"),
    [
        ("{0}", "FREE", "FREE"),
        ("A {0} appears", "Free", "Free"),
        ("{0}", "*Free square!*", ""),
        ("{0}", "free", None),
        ("The{0}", "Free", None),
    ],
)
def test_a_line_that_only_says_free_is_the_center(form, line, center):
    read = Reading(f"{lines(form)}\n{line}", Needs(free_space=True))
    assert (read.chosen.free_space, len(read.rows)) == (center, len(PAIRS) + (center is None))
    assert ("list-free-center" in codes(read.notes)) == (center is not None)


def test_wide_spaces_around_a_slash_part_no_cells():
    assert Reading(lines("{0}  /  {0}s   {1}")).rows[0] == ["owl / owls", "Eule"]


def test_semicolons_in_clues_do_not_part_the_cells():
    pairs = [[w, f"{m}; thing {n}" if n % 3 else f"a, b, or {m}"] for n, (w, m) in enumerate(PAIRS)]
    assert Reading("\n".join(map(",".join, pairs))).rows == pairs


def test_sentences_that_are_broken_into_lines_get_a_warning():
    text = lines("{0} What is called {1} by\nthe people who live in\ncountry {n}.")
    assert "list-broken-lines" in codes(Reading(text).warnings)


def test_the_only_translation_prints_despite_its_gaps():
    rows = [f"{word};{meaning if n % 2 else ''}" for n, (word, meaning) in enumerate(PAIRS)]
    assert Reading("\n".join(["English;中文名稱", *rows]), header=True).rows[1] == PAIRS[1]


def test_word_classes_are_no_meanings():
    classes = ["n.", "v.", "adj.", "adv.", "noun", "verb", "prep", "conj", "phr"]
    rows = (
        f"{word};{kind};{meaning}" for (word, meaning), kind in zip(PAIRS, classes, strict=True)
    )
    assert Reading("\n".join(rows)).rows == PAIRS


def test_a_meaning_with_gaps_does_not_give_way_to_examples():
    rows = [f"{w};{m if n % 2 else ''};This is no {w}." for n, (w, m) in enumerate(PAIRS)]
    assert Reading("\n".join(["Idiom;Meaning;Example", *rows])).rows[1] == PAIRS[1]


def test_a_column_is_offered_in_place_of_the_sounds():
    read = after_the_offer(lines("{0}\tThe {0} is called {1} in German.\tˈæp{n}l"))
    assert read.rows[0] == ["owl", "The owl is called Eule in German."]


def test_a_column_that_is_as_good_is_offered_without_a_warning():
    text = "Word;Opposite;Meaning\n" + lines("{0};not {n};{1}")
    read = Reading(text)
    (other,) = read.table.reading.others
    assert (read.warnings, Reading(text, **other.options).rows) == ([], PAIRS)
    assert Reading(text, ask="2").table.reading.others == ()


def test_a_few_pictures_are_not_the_answers():
    rows = [[*pair, "🙂🐈🐕"[at] if at < 3 else ""] for at, pair in enumerate(PAIRS)]
    read = Reading("\n".join(map(";".join, rows)), Needs(questions=True))
    assert read.chosen.question == (0, 1)


def test_dashes_of_all_kinds_are_offered():
    dashes = ["-", "-", "-", "-", "- ", "-", " – ", "-", "-"]
    assert after_the_offer("\n".join(map(str.join, dashes, PAIRS))).rows == PAIRS


@pytest.mark.parametrize("sign", ["_", " & ", "§", " • "])
def test_a_sign_that_may_join_words_is_offered(sign):
    assert after_the_offer("\n".join(map(sign.join, PAIRS))).rows == PAIRS


def test_an_arrow_comes_before_a_change_of_script():
    assert Reading(lines("{0} ⇒ {1} / слово{n}")).rows[0] == ["owl", "Eule / слово1"]


def test_a_first_row_that_is_out_of_order_may_be_a_header():
    pairs = [[f"{letter}word", f"{letter}wort"] for letter in "abcdefghijk"]
    assert after_the_offer("\n".join(map(";".join, [["vorn", "hinten"], *pairs]))).rows == pairs


def test_a_table_s_header_stays_above_rows_without_outer_bars():
    text = "| English | German |\n|-|-|\n" + lines("{0} | {1}")
    assert Reading(text, columns="English").names == [word for word, _ in PAIRS]


def test_hungarian_is_not_taken_for_portuguese():
    assert Reading("two;kettő\nfour;négy\nfire;tűz".encode("cp1250")).rows[0] == ["two", "kettő"]
    assert Reading("lions;leões\ncoffee;café".encode("cp1252")).rows[0] == ["lions", "leões"]


def test_a_separator_is_offered_behind_a_label_that_every_line_has():
    assert after_the_offer(lines("Say: {0}@{1}")).rows[0] == ["Say: owl", "Eule"]


@pytest.mark.parametrize(
    "cell", ["\\'Ecole", "franc[*és|esa]", "\\card{one}", "→ more words", "a \uf0e0 b"]
)
def test_notation_of_the_user_s_own_is_named(cell):
    assert codes(Reading(lines("{0};{1}") + f"\nschool;{cell}").warnings) == ["residue-in-some"]


def test_a_capital_in_the_first_word_alone_makes_no_header():
    assert Reading(lines("{0};x{1}").capitalize()).warnings == []


def test_a_greek_question_keeps_its_mark():
    assert Reading("ἐστι\nλέγει\nδιὰ τί;\nφέρει").names[2] == "διὰ τί;"


def test_short_sheets_that_look_alike_are_offered_as_one_list():
    header = ["English", "German"]
    sheets = {name: [header, *PAIRS[at::3]] for at, name in enumerate("ABC")}
    read = after_the_offer(xlsx(**sheets, Count=[["Words", "Known"], ["9", "2"]]))
    assert (sorted(read.rows), read.told["list-other-sheets"]) == (
        sorted(PAIRS),
        {"sheets": ['"Count"']},
    )
    part = Reading(xlsx(**sheets), worksheet="all", where={"Heading": "B"})
    assert part.rows == PAIRS[1::3]


def test_a_first_row_that_each_sheet_has_is_the_header():
    sheets = {name: [["vorn", "hinten"], *PAIRS[at::3]] for at, name in enumerate("ABC")}
    assert sorted(Reading(xlsx(**sheets), worksheet="all").rows) == sorted(PAIRS)


def test_the_cells_of_a_week_s_column_keep_their_week():
    text = "Week 1;Week 2\n" + lines("{0};{1}")
    read = Reading(text, each_cell=True, where={"Heading": "2"})
    assert read.rows == [[meaning] for _, meaning in PAIRS]


def test_a_title_above_the_first_heading_names_the_game():
    words = [word for word, _ in PAIRS]
    read = Reading("\n".join(["Zoo Trip", "", "On the bus:", *words[:5], "", "There:", *words[5:]]))
    assert (read.title, read.names) == ("Zoo Trip", words)


def test_cells_of_many_lines_do_not_hide_the_separator():
    read = Reading(lines('{0},"{1}\n\nSource:\na book\n"'))
    assert read.rows == [[word, f"{meaning} Source: a book"] for word, meaning in PAIRS]


def test_a_byline_between_tables_is_no_row():
    text = "| Word | Meaning |\n|-|-|\n" + lines("| {0} | {1} |") + "\n\nBy Ann | In May\n"
    assert Reading(text).rows == PAIRS


def test_a_markdown_table_keeps_its_quotation_marks():
    text = "| Word | Meaning |\n|-|-|\n" + lines('| {0} | "{1}" (f.) |')
    assert Reading(text).rows[0] == ["owl", '"Eule" (f.)']


def test_names_go_on_the_squares_beside_longer_descriptions():
    text = lines("{0} is mentioned;Somebody brings up the {0}s")
    assert Reading(text, Needs(questions=True)).chosen.question == (1, 0)


def test_a_long_paragraph_in_a_heading_s_style_is_an_entry():
    clue = " ".join(["a bird of the night"] * 8)
    rest = (paragraph(": ".join(pair)) for pair in PAIRS)
    content = docx(paragraph(f"hawk: {clue}", '<w:outlineLvl w:val="1"/>'), *rest)
    assert Reading(content).rows == [["hawk", clue], *PAIRS]


def test_a_sheet_may_be_called_all():
    assert Reading(xlsx(One=PAIRS[:7], All=PAIRS[7:]), worksheet="all").rows == PAIRS[7:]


@pytest.mark.parametrize("top", [[], [["Word", "Meaning", "NULL"] * 2 + ["Word", "Meaning"]]])
def test_pairs_with_a_column_between_them_are_one_list(top):
    rows = [[*PAIRS[at], "", *PAIRS[at + 3], "", *PAIRS[at + 6]] for at in range(3)]
    assert Reading(xlsx(Words=top + rows)).rows == PAIRS


def test_numbered_columns_and_sorted_cells_are_offered_as_entries():
    words = [f"{first}{second}x" for first in "abcdef" for second in "aeiou"]
    pairs = "\n".join(map("\t".join, zip(words[::2], words[1::2], strict=True)))
    assert after_the_offer(pairs).names == words
    tests = after_the_offer("TEST1;TEST2;TEST3\n" + lines("{0};{1};a long phrase about {n}"))
    assert len(tests.names) == 3 * len(PAIRS)


def test_a_small_table_of_other_columns_is_left_out():
    words = "| Word | Meaning |\n|-|-|\n" + lines("| {0} | {1} |")
    text = f"# Words\n\n| Sign | Name | Keys |\n|-|-|-|\n| å | ring | Alt |\n\n{words}"
    assert Reading(text).rows == PAIRS
    assert after_the_offer(text).table.rows[0].cells[0].value == "å"


def test_a_table_too_short_for_a_game_gives_way_to_the_text():
    text = lines("{0} - {1}") + "\n" + lines("{0}s - {1}n") + "\n\n| I | you |\n|-|-|\n| am | are |"
    read = Reading(text)
    assert (read.rows[: len(PAIRS)], codes(read.warnings)) == (PAIRS, ["list-other-reading"])


@pytest.mark.parametrize(
    "pack",
    [
        lambda notes: apkg([(note, "") for note in notes]),
        lambda notes: "#separator:tab\n" + "\n".join(f"{note}\t" for note in notes),
        "\n".join,
    ],
)
def test_a_cloze_is_offered_as_a_gap_and_its_answer(pack):
    notes = [f"{{{{c1::{word}::hint}}}} is {{{{c2::{meaning}}}}}" for word, meaning in PAIRS]
    assert after_the_offer(pack(notes)).rows == [[f"____ is {m}", word] for word, m in PAIRS]


def test_the_plain_header_of_a_later_word_table_is_skipped():
    content = docx(table(PAIRS[:4]), paragraph(""), table([["Term", "Description"], *PAIRS[4:]]))
    assert Reading(content).rows == PAIRS


def test_word_cells_with_unequal_numbers_of_lines_get_a_warning():
    words, meanings = ([run(cell) for cell in side] for side in zip(*PAIRS, strict=True))
    cells = ["<w:r><w:br/></w:r>".join(side) for side in (words, meanings[1:])]
    assert "list-uneven-lines" in codes(Reading(docx(table([cells]))).warnings)
