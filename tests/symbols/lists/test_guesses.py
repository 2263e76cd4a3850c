"""Which columns print unasked, what is refused, and which other readings are offered."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playpress.symbols.choice import Needs
from support.lists import Reading
from support.remarks import codes, refused

COLUMNS = {
    "en": "dog cat horse cow sheep duck mouse pig",
    "de": "Hund Katze Pferd Kuh Schaf Ente Maus Schwein",
    "fr": "chien chat cheval vache mouton canard souris cochon",
    "ru": "собака кошка лошадь корова овца утка мышь свинья",
    "zh": "狗 猫 马 牛 羊 鸭 鼠 猪",
    "old": "犬 貓 馬 牪 羴 鴨 鼡 豬",
    "kana": "いぬ ねこ うま うし ひつじ あひる ねずみ ぶた",
    "romaji": "inu neko uma ushi hitsuji ahiru nezumi buta",
    "pinyin": "gǒu māo mǎ niú yáng yā shǔ zhū",
    "ipa": "/dɒɡ/ /kæt/ /hɔːs/ /kaʊ/ /ʃiːp/ /dʌk/ /maʊs/ /pɪɡ/",
    "plural": "Hunde Katzen Pferde Kuhherden Schafe Enten Mausherden Schweine",
    "unknown": "blik trom saff wug plon dax fep zorb",
    "emoji": "🐶 🐈 🐎 🐄 🐑 🦆 🐁 🐷",
    "lost": "a.png b.png c.png d.png e.png f.png g.png h.png",
    "guid": " ".join(f"aB{n}$x!Q9zz" for n in range(8)),
    "votes": "40 31 31 22 9 8 5 1",
    "legs": "4 14 24 34 44 2 54 64",
    "unit": "1 1 1 2 2 3 4 5",
    "check": "TRUE FALSE FALSE FALSE TRUE FALSE FALSE FALSE",
}
CELLS = {name: text.split() for name, text in COLUMNS.items()}
CELLS["example"] = [f"I see a {word} there" for word in CELLS["en"]]
CELLS["clue"] = [f"An animal that is called {word} in France and Belgium" for word in CELLS["fr"]]


def listed(names, header=""):
    rows = zip(*(CELLS[name] for name in names.split()), strict=True)
    return "\n".join(filter(None, [header, *map(";".join, rows)]))


@pytest.mark.parametrize(
    ("names", "header", "printed"),
    [
        ("de en plural", "", "de en"),
        ("de plural en", "", "de en"),
        ("de en unknown", "", "de en"),
        ("de en fr", "", "de en fr"),
        ("de en ru", "", "de en ru"),
        ("de en unknown", "German;English;Welsh", "de en unknown"),
        ("de en fr ru", "German;English;French;Russian", "de en fr"),
        ("de en unknown emoji", "", "de en emoji"),
        ("emoji en example", "", "emoji en"),
        ("de en lost", "", "de en"),
        ("zh old pinyin fr", "", "zh fr"),
        ("pinyin zh en", "", "zh en"),
        ("kana romaji en", "", "kana en"),
        ("en ipa de", "", "en de"),
        ("en example de", "", "en de"),
        ("en example de", "en;sample_en;de", "en de"),
        ("en clue de", "en;ex_en;de", "en de"),
        ("en clue", "Ord;Begrepp", "en clue"),
        ("en unknown de", "Word;Synonym;Meaning", "en de"),
        ("en unknown ipa", "Word;Synonym;IPA", "en unknown"),
        ("en ipa", "", "en ipa"),
        ("en clue unknown", "Term;Definition;Seen by", "en clue"),
        ("unknown de en", "Topic;Question;Answer", "de en"),
        ("guid de en", "", "de en"),
        ("de guid", "", "de"),
        ("en votes", "", "en"),
        ("en legs", "Phrase;Votes", "en"),
        ("en legs", "", "en legs"),
        ("legs en de", "", "en de"),
        ("en unit", "Word;Unit", "en"),
        ("de check en", "", "de en"),
        ("de en unknown plural", "de;en;yo;tú", "de en"),
    ],
)
def test_the_best_two_columns_print_and_the_others_are_named(names, header, printed):
    read = Reading(listed(names, header))
    assert read.rows == [line.split(";") for line in listed(printed).split("\n")]
    left_out = read.told.get("list-left-out", {"columns": []})["columns"]
    assert len(left_out) == len(names.split()) - len(printed.split())


def test_a_formula_that_is_filled_far_down_makes_no_symbols():
    read = Reading(listed("de en check", "German;English;") + "\n;;FALSE" * 300)
    assert read.names == CELLS["de"]
    assert read.warnings == []


def test_a_side_column_gives_way_unless_it_is_asked_for():
    text = listed("de en fr", "German;English;French").replace("cochon", "chien")
    read = Reading(text)
    assert (read.names, read.rows[0]) == (CELLS["de"], ["Hund", "dog"])
    assert codes(read.warnings) == ["list-gives-way"]
    assert Reading(text, columns="1,2,3").names == CELLS["de"][:-1]


def test_a_word_right_below_the_header_may_lack_its_translation():
    rest = "\n" + listed("en fr")
    read = Reading("English;French\nbread;" + rest)
    assert (read.names[0], codes(read.warnings)) == ("bread", ["list-gaps"])
    for heading in ("Animals", "unit 1"):
        assert Reading(f"English;French\n{heading};{rest}").names == CELLS["en"]


def test_the_lower_of_two_headers_names_the_columns():
    read = Reading("Mine;Yours\nQuestion;Answer\n" + "\n".join(f"{n}+1;{n + 1}" for n in range(7)))
    assert [column.name for column in read.table.columns] == ["Question", "Answer"]
    assert (len(read.rows), read.title) == (7, "")


@pytest.mark.parametrize(
    "pattern",
    [
        "{0}\n: {1}\n",
        "### {0}\n\n{1}\n",
        "- {0}\n  - {1}",
        "{0}:\u00a0{1}",
        "{0};\t{1}",
        "1. {0} - {1}\n   > an example",
        "<b>{0}</b>;<i>{1}</i>",
        "Q: {0}\nA: {1}\n",
        "Front: {0}\nBack: {1}",
        "- **{0}**: {1}",
        "- [ ] `{0}` – [{1}](https://example.org/a)",
    ],
)
def test_typed_forms_give_the_bare_pairs(pattern):
    pairs = [list(pair) for pair in zip(CELLS["en"], CELLS["clue"], strict=True)]
    assert Reading("\n".join(pattern.format(*pair) for pair in pairs)).rows == pairs


def test_a_markdown_table_is_read_without_the_prose_around_it():
    table = "| Ours | Theirs |\n|:--|--:|\n" + "\n".join(f"| {w} | *{w}s* |" for w in CELLS["en"])
    read = Reading("# Notes\n\nPets\n\n" + table + "\n\n" + "More to come, soon.\n" * 9)
    assert (read.rows, read.title) == ([[w, f"{w}s"] for w in CELLS["en"]], "Pets")
    assert len(read.told["list-skipped-text"]["texts"]) == 10


@pytest.mark.parametrize(
    "lines",
    [
        ['"Yes" or "no"', '"Why?"', "Cake"],
        ['"Big data"', "Cloud", "Cake"],
        ["2*3*4", "a * b * c", "5*x*y"],
        ["import", "class", "let", "def", "export"],
        ["pear", "plum", "fig"],
        [
            "Car stalls",
            "Flag waves",
            "",
            "Rain",
            "Pit stop",
            "",
            "x y",
            *map("a {}".format, range(20)),
        ],
    ],
)
def test_phrases_stay_as_typed(lines):
    assert Reading("\n".join(lines)).names == [line for line in lines if line]


@pytest.mark.parametrize("aside", ["(\\* = hard)", ":::{table}"])
def test_markdown_s_comments_escapes_and_asides_do_not_print(aside):
    top = (
        f"# Pets\n{aside}\n<!--\n| A | B |\n|--|--|\n| x | y |\n-->\n| Term | Meaning |\n|--|--|\n"
    )
    rows = "| owl \\* | it&#39;s wise |\n| \\*a\\* | b \\| c |\n| `&amp;` | and |\n| R&D | work |"
    read = Reading(top + rows)
    assert read.rows == [
        ["owl *", "it's wise"],
        ["*a*", "b | c"],
        ["&amp;", "and"],
        ["R&D", "work"],
    ]
    assert read.title == "Pets"
    assert len(read.told["list-skipped-text"]["texts"]) == 2


def test_escapes_outside_markdown_stay():
    assert Reading("&amp;\tand\n\\*\tstar").names == ["&amp;", "\\*"]


def test_a_spreadsheet_s_quotes_are_no_part_of_the_words():
    assert Reading('"yes, please"\nno\n"say ""hi"""').names == ["yes, please", "no", 'say "hi"']
    assert Reading('"yes"\n"no"\n"maybe"').names == ["yes", "no", "maybe"]


def test_empty_cells_in_one_line_make_no_title():
    assert Reading("pear,,plum,fig, lime,kiwi,date,,lemon,").names[:2] == ["pear", "plum"]


def test_a_comma_before_a_space_is_part_of_a_ragged_cell():
    text = "owl,a wise, old bird\ncat,a pet\nbee,small, busy, striped\nelk,a deer\nant,an insect"
    assert Reading(text).rows[:3:2] == [
        ["owl", "a wise, old bird"],
        ["bee", "small, busy, striped"],
    ]


def test_a_marked_line_is_the_free_space_of_a_game_that_has_one():
    text = "Coffee **(Free Space)**\nCake\nfree lunch"
    chosen = Reading(text, Needs(free_space=True))
    assert (chosen.names, chosen.chosen.free_space) == (["Cake", "free lunch"], "Coffee")
    assert len(Reading(text).names) == 3


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("title: Sums\npairs:\n  - ['1+1', '2']\n  - ['2+2', '4']\n", "YAML"),
        ("- word: cat\n  meaning: chat\n- word: dog\n  meaning: chien\n", "YAML"),
        ('{\n  "cat": "chat"\n}', "JSON"),
        ("[1, 2, 3]", "JSON"),
        ("<!-- mine -->\n<words></words>", "XML"),
        ("<words>\n<word>cat</word>\n</words>\n", "XML"),
        ("<ul>\n<li>cat\n<li>dog\n</ul>", "HTML"),
        ("<h2>Pets</h2>\nLook:\n<p>cat</p>\n<p>dog</p>", "HTML"),
        ("% mine\n\\documentclass{article}\ncat & chat", "LaTeX"),
        ('// mine\nconst words = [\n  "cat",\n  "dog",\n];', "JavaScript"),
        ('words = {\n    "cat": "chat",\n}', "Python"),
        ('[pets]\ncat = "chat"\ndog = "chien"', "TOML"),
        ("INSERT INTO words VALUES ('cat');\nINSERT INTO words VALUES ('dog');", "SQL"),
        ('msgid "cat"\nmsgstr "chat"', "gettext"),
        ("{|\n|-\n| cat || chat\n|}", "MediaWiki"),
        ("START\nBasic\nFront: cat\nBack: chat\nEND\n\n" * 2, "Obsidian_to_Anki"),
    ],
)
def test_markup_is_refused_by_its_name(text, name):
    with refused("list-is-markup", format=name):
        Reading(text)


@pytest.mark.parametrize(
    "text",
    [
        "cat: chat\ndog: chien",
        "Pets:\n- cat: chat\n- dog: chien\n- cow: vache",
        "Pets:\n  cat: chat\n  dog: chien\n  cow: vache",
        "<p>\tparagraph\n<b>\tbold\n</p>\tits end",
        "<b>cat</b>\t<i>chat</i>\n<b>dog</b>\t<b>chien</b>",
    ],
)
def test_a_list_that_only_resembles_markup_is_read(text):
    assert {len(row) for row in Reading(text).rows} == {2}


@pytest.mark.parametrize("pattern", ["{0}-{1}", "{0} {1}", "{0} ({1})", "{0}/{1}"])
def test_the_reading_that_is_offered_gives_the_pairs(pattern):
    pairs = [list(pair) for pair in zip(CELLS["en"], CELLS["clue"], strict=True)]
    text = "\n".join(pattern.format(*pair) for pair in pairs)
    read = Reading(text)
    (other,) = read.table.reading.others
    assert other.label in read.warnings[0]
    assert Reading(text, **other.options).rows == pairs


@pytest.mark.parametrize("sign", ["---", "*", " @ "])
def test_a_separator_of_the_user_s_own_is_offered_whole(sign):
    pairs = [[f"sea-{word}", clue] for word, clue in zip(CELLS["en"], CELLS["clue"], strict=True)]
    text = "\n".join(map(sign.join, pairs))
    (other,) = Reading(text).table.reading.others
    assert other.options == {"separator": sign.strip()}
    assert Reading(text, **other.options).rows == pairs


def test_tabs_that_line_up_a_second_cell_count_as_one():
    pairs = [list(pair) for pair in zip(CELLS["de"], CELLS["en"], strict=True)]
    text = "\n".join(word + "\t" * (3 - len(word) // 3) + meaning for word, meaning in pairs)
    read = Reading(text)
    assert (read.rows, read.warnings) == (pairs, [])
    assert len(Reading(text, separator="tab").table.columns) == 3
    assert len(Reading("German\tEnglish\tFrench\n" + text).table.columns) == 3


def test_the_empty_cells_of_a_spreadsheet_keep_their_columns():
    lines = [f"{w}\t\tx{w}" if n % 2 else f"{w}\ty{w}\t" for n, w in enumerate(CELLS["en"])]
    assert len(Reading("\n".join(lines)).table.columns) == 3


@pytest.mark.parametrize("inner", ["\n", "\n\n"])
def test_questions_with_uneven_empty_lines_are_offered_as_pairs(inner):
    pairs = [[f"What is {de}?", en] for de, en in zip(CELLS["de"], CELLS["en"], strict=True)]
    pairs += [[f"Name {ru}", fr] for ru, fr in zip(CELLS["ru"], CELLS["fr"], strict=True)]
    blocks = list(map(inner.join, pairs))
    for at in (0, 5, 9):
        blocks[at] += "\nor so"
        pairs[at][1] += " or so"
    blocks[10:12] = ["\n".join(blocks[10:12])]
    blocks[2:4] = ["\n".join(blocks[2:4])]
    text = "".join(block + inner + "\n" * (1 + n % 2) for n, block in enumerate(blocks))
    read = Reading(text)
    assert "--pair-lines" in read.warnings[0]
    assert Reading(text, pair_lines=True).rows == pairs


def test_one_word_above_a_column_of_phrases_is_offered_as_a_header():
    read = Reading(listed("unknown clue", "Neno;Maana") + "\nquop;A bird")
    assert [other.options for other in read.table.reading.others] == [{"header": True}]


def test_headings_are_terms_even_where_some_have_several_lines():
    pairs = [list(pair) for pair in zip(CELLS["en"], CELLS["clue"], strict=True)]
    text = "\n".join("## {}\n\n{}\n".format(*pair) for pair in pairs) + "more = less\n" * 9
    pairs[-1][1] += "; more = less" * 9
    assert Reading(text).rows == pairs


def test_a_hyphen_without_its_spaces_is_questioned():
    pairs = [list(pair) for pair in zip(CELLS["de"], CELLS["en"], strict=True)]
    text = "\n".join(map(" - ".join, pairs)).replace(" - ", "-", 2)
    (other,) = Reading(text).table.reading.others
    assert Reading(text, **other.options).rows == pairs
    assert not Reading(text + "\nT-Shirt - top").table.reading.others


def test_a_numbered_title_right_above_one_column_is_questioned():
    assert "--header" in Reading(listed("en", "3 spelling words")).warnings[0]
    assert Reading(listed("en", "3 blind mice")).warnings == []


def test_commas_in_sentences_are_questioned():
    pairs = [[word, "Big" + ", and wild" * (n % 4)] for n, word in enumerate(CELLS["en"])]
    text = "\n".join(map("-".join, pairs))
    split, whole = Reading(text).table.reading.others
    assert Reading(text, Needs(distinct="nothing"), **split.options).rows == pairs
    assert whole.options == {"separator": "none"}


def test_lines_without_a_bullet_head_the_bullets():
    text = "\n\n".join(f"{c.upper()}\n- {c}at\n- {c}ot\n- {c}ut" for c in "bch")
    assert Reading(text).names == [f"{c}{v}t" for c in "bch" for v in "aou"]


def test_the_squares_under_bingo_are_entries():
    text = listed("unknown romaji en de fr")
    assert Reading("B;I;N;G;O\n" + text).names == text.replace("\n", ";").split(";")


def test_an_unknown_header_is_offered():
    read = Reading(listed("de en", "Kijerumani;Kiingereza"))
    assert [other.options for other in read.table.reading.others] == [{"header": True}]
    assert "--header" in read.warnings[0]


def test_a_card_s_squares_are_offered_as_entries():
    text = listed("unknown romaji en")
    other = Reading(text).table.reading.others[0]
    assert Reading(text, **other.options).names == text.replace("\n", ";").split(";")


def test_a_guessed_encoding_has_its_rivals():
    read = Reading("été;summer\ngarçon;boy\nécole;school".encode("cp1252"))
    assert {"encoding": "Windows-1251"} in [other.options for other in read.table.reading.others]


WORDS = st.sampled_from(["", "", "ab", "Ab", "cd", "ef", "7", "3+4", "猫", "🐈", "g h", "TRUE"])


@given(
    st.integers(1, 5).flatmap(
        lambda width: st.lists(
            st.lists(WORDS, min_size=width, max_size=width), min_size=4, max_size=9
        )
    ),
    st.sampled_from([Needs(), Needs(True), Needs(True, "questions", complete=True)]),
)
def test_no_cell_is_lost_without_a_word(rows, needs):
    rows = [["kept", *["also"] * (len(rows[0]) - 1)], *rows]
    csv.writer(text := io.StringIO(), delimiter=";").writerows(rows)
    read = Reading(text.getvalue(), needs, header=False, separator=";", pair_lines=False)
    written = {number: row for number, row in enumerate(rows, 1) if any(row)}
    if len(written) < 4:
        return  # So few lines are a list that runs sideways.
    assert [[cell.value for cell in row.cells] for row in read.table.rows] == list(written.values())

    chosen = {spec.id: spec for spec in read.entries}
    told = [value for message in read.notes + read.warnings for value in _values(message)]
    left_out = read.told.get("list-left-out", {"columns": []})["columns"]
    numbers = {one if isinstance(one, int) else one.values["column"] for one in left_out}
    for row in read.table.rows:
        faces = {f.column: f.value for f in chosen[row.id].faces} if row.id in chosen else {}
        for at, cell in enumerate(row.cells):
            is_told = at + 1 in numbers or (row.id not in chosen and row.origin in told)
            assert not cell.value or faces.get(at) == cell.value or is_told


def _values(value):
    """Everything that a message names, however deep."""
    yield value
    inner = (
        value.values.values()
        if hasattr(value, "code")
        else value
        if isinstance(value, list)
        else ()
    )
    for one in inner:
        yield from _values(one)


@pytest.mark.parametrize("respelling", ["Türkçe Okunuşu", "Türkçe Söylenişi"])
def test_a_respelling_in_the_first_columns_language_gives_way_to_the_word(respelling):
    read = Reading(listed("fr en unknown", f"Türkçe Anlamı;Kelimenin İngilizcesi;{respelling}"))
    assert read.rows[0] == ["chien", "dog"]


def test_the_translation_of_an_example_is_no_meaning():
    rows = [
        f"{word};{clue};I see a {word}{' far' * n} away;Ich sehe {noun}{' weit' * n} weg"
        for n, (word, clue, noun) in enumerate(
            zip(CELLS["en"], CELLS["clue"], CELLS["de"], strict=True)
        )
    ]
    read = Reading("\n".join(["Word;Gist;Example;Translation", *rows]))
    assert read.rows[0] == ["dog", CELLS["clue"][0]]
    beside = Reading(listed("en unknown example de", "Word;Gist;Example;Translation"))
    assert beside.rows[0] == ["dog", "Hund"]


def test_markdowns_marks_may_touch_chinese_characters():
    rows = ["| 单词 | 词义 |", "| --- | --- |", "| red | 很`红`的 |", "| big | 很**大**的 |"]
    read = Reading("\n".join([*rows, "| volume | 长*宽*高 |"]), label="words.md")
    assert [row[1] for row in read.rows] == ["很红的", "很大的", "长*宽*高"]


def test_dashes_among_words_are_empty_cells_but_one_is_a_sign():
    read = Reading(listed("en de") + "\n-;-\n-;Esel\nfox;-")
    assert read.rows[8:] == [["Esel"], ["fox"]]
    assert "list-gaps" in codes(read.warnings)
    assert Reading(listed("en de") + "\n-;minus").rows[-1] == ["-", "minus"]


def test_phrases_are_not_offered_a_split_at_the_first_space():
    phrases = "Late start,Dog barks,Mic is off,Wrong link sent,Echo again,Who just joined,No agenda"
    assert not Reading(phrases.replace(",", "\n")).table.reading.others
    (other,) = Reading(listed("de en").replace(";", " ")).table.reading.others
    assert other.options == {"separator": "first-space"}


@pytest.mark.parametrize("header", ["Land;Hauptstadt", "Pays;Capitale", "País;Capital"])
def test_countries_and_capitals_have_a_header(header):
    assert Reading(f"{header}\nPeru;Lima\nChile;Santiago").names == ["Peru", "Chile"]


def test_numbers_that_run_on_below_the_words_make_no_column_look_empty():
    pairs = [list(pair) for pair in zip(CELLS["de"], CELLS["en"], strict=True)]
    lines = [f"{n};{word};{meaning}" for n, (word, meaning) in enumerate(pairs, 1)]
    unused = [f"{n};;" for n in range(9, 15)]
    assert Reading("\n".join(["SAYI;A;B", *lines, *unused]), header=True).rows == pairs


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("![[farm.png|600]]\n![[barn.png|600]]", ""),
        ("[Back](a.md) | [Next](b.md)", ""),
        ("Learn these.", "See [[Unit 2|the next unit]]"),
    ],
)
def test_a_bar_in_the_prose_around_a_table_makes_no_row(above, below):
    table = "German | English\n-- | --\n" + listed("de en").replace(";", " | ")
    read = Reading(f"# Animals\n\n{above}\n\n{table}\n\n{below}", label="notes.md")
    assert read.rows == Reading(table, label="notes.md").rows
    assert len(read.rows) == 8
