import json

import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from playpress.model.errors import InputError
from playpress.symbols.lists import apkg as apkg_reader
from playpress.symbols.options import SymbolOptions
from support.decks import build_deck
from support.lists import Reading, chosen_from
from support.packages import apkg, collection, docx, image, paragraph, run, table
from support.remarks import Remarks, refused
from support.studio import pictures
from support.zips import unzipped, zipped

PAIRS = [
    pair.split()
    for pair in [
        "Hund dog",
        "Katze cat",
        "Kuh cow",
        "Maus mouse",
        "Bär bear",
        "Ente duck",
        "Esel donkey",
    ]
]
MEDIA = {f"paste {'ä' * 20 * n}{n}.png": data for n, data in enumerate(pictures().values())}
PICTURED = [(a, f'{b}<br><img src="{name}">') for (a, b), name in zip(PAIRS, MEDIA, strict=True)]
BULLET = "<w:numPr/>"


@pytest.mark.parametrize("new", [False, True])
def test_an_anki_package_is_its_notes_with_their_pictures(new):
    read = Reading(apkg(PICTURED, {"a.mp3": b"sound"} | MEDIA, new=new))
    assert read.rows == [[*pair, name] for pair, name in zip(PAIRS, MEDIA, strict=True)]
    assert {name: unpack() for name, unpack in read.pictures.items()} == MEDIA
    assert read.title == "Pets"


def test_a_package_prints_and_its_words_name_its_pictures(tmp_path):
    notes = [(f"<img src='{name}'>", a) for (a, _), name in zip(PAIRS, MEDIA, strict=True)]
    (tmp_path / "a.apkg").write_bytes(apkg(notes, MEDIA, new=True))
    symbols = build_deck(tmp_path / "out", source=tmp_path / "a.apkg")["symbols"]
    assert [symbol["name"] for symbol in symbols] == [a for a, _ in PAIRS]
    assert {symbol["faces"][0]["value"] for symbol in symbols} == set(MEDIA)


def test_a_package_without_its_media_keeps_its_words():
    read = Reading(apkg(PICTURED))
    assert (read.rows, read.told["list-pictures-lost"]) == (PAIRS, {"count": 7})


def test_notes_are_picked_by_field_and_tag():
    notes = [(*pair, "unit::1" if n < 3 else "unit::10 hard") for n, pair in enumerate(PAIRS)]
    read = Reading(apkg(notes, new=True), where={"tags": "unit::1"}, columns="Back")
    assert read.rows == [["dog"], ["cat"], ["cow"]]


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("der {{c1::Hund::animal}}[sound:a.mp3]", "der Hund"),
        ("{{c1::der {{c2::Hund}}}} {{c3::bellt}}", "der Hund bellt"),
        (r"{{c1::\(\frac{1}{x^{2}}\)}}", r"\(\frac{1}{x^{2}}\)"),
    ],
)
def test_cloze_marks_go_from_every_kind_of_export(field, text):
    for content in (apkg([(field, "a")]), f"#html:false\n{field}\ta", f"{field}\ta"):
        assert Reading(content).rows == [[text, "a"]]


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ("[latex]$x^2$[/latex]", "$x^2$"),
        (r"[latex]Root: \begin{math}\sqrt{2}\end{math}[/latex]", r"Root: \(\sqrt{2}\)"),
        (r"[latex]\frac{1}{2}[/latex]", r"\(\frac{1}{2}\)"),
        ("<ruby>猫<rp>(</rp><rt><b>ねこ</b></rt><rp>)</rp></ruby>だ", "猫だ"),
        ("<h1>big</h1><H2>word</H2><ul><li>one</ul>", "big word one"),
        ('<span title="a > b">it\'s</span><!-- a > b --> &lt;b&gt;', "it's <b>"),
        ('10<sup class="a">&minus;<i>3</i></sup>', "10⁻³"),
        ("<style>p > b {}</style>owl[anki:tts lang=en_US]hoot[/anki:tts]", "owl"),
    ],
)
def test_a_field_reads_as_anki_shows_it(field, text):
    assert Reading(apkg([(field, "a")])).rows == [[text, "a"]]


def test_a_picture_is_found_behind_any_attribute():
    name = next(iter(MEDIA))
    field = f'<IMG alt="a > src=b" data-src="c.png" src="{name}">'
    assert Reading(apkg([("owl", field)], MEDIA)).rows == [["owl", name]]


def test_a_card_in_a_filtered_deck_counts_for_its_home():
    assert Reading(apkg(PAIRS), where={"Deck": "German::Pets"}).rows == PAIRS


def test_an_image_occlusion_is_left_out_and_named():
    masked = ["{{c1::image-occlusion:rect:left=.1:top=.2}}", "<img src=map.png>"]
    notes = [*PAIRS, masked]
    for content in (apkg(notes), "\n".join(map("\t".join, notes))):
        read = Reading(content)
        assert read.rows == PAIRS
        assert 'row 8 ("map.png")' in read.warnings[0]
    with refused("list-occlusions"):
        Reading(apkg([masked]))


def test_raised_and_lowered_digits_stay_so():
    assert Reading(apkg([("5<sup>2</sup>", "H<sub>2</sub>O")])).rows == [["5²", "H₂O"]]
    power = run("5") + run("2", '<w:vertAlign w:val="superscript"/>')
    assert Reading(docx(table([[power, "25"]]))).rows == [["5²", "25"]]


def test_a_word_table_is_read_with_its_title_header_and_pictures():
    header = [run(name, "<w:b/>") for name in ("Ours", "theirs")]
    rows = [[run(a) + image(name), b] for (a, b), name in zip(PAIRS, MEDIA, strict=True)]
    parts = (paragraph("Week 3"), table([header, *rows[:4]]), paragraph("More"), table(rows[4:]))
    read = Reading(docx(table([["Name:", "Class:", "Date:"]]), *parts, media=MEDIA))
    assert read.rows == [[*pair, name] for pair, name in zip(PAIRS, MEDIA, strict=True)]
    assert {name: unpack() for name, unpack in read.pictures.items()} == MEDIA
    assert (read.title, read.told["list-other-tables"]) == ("Week 3", {"numbers": [1]})
    assert Reading(docx(*parts, media=MEDIA), worksheet="2").names == ["Bär", "Ente", "Esel"]


@pytest.mark.parametrize(
    "blocks",
    [
        [paragraph("Learn these for Monday."), *(paragraph(" – ".join(p), BULLET) for p in PAIRS)],
        [
            paragraph("Pets", '<w:pStyle w:val="berschrift1"/>'),
            *map(paragraph, map(": ".join, PAIRS)),
        ],
        [
            paragraph(run("Pets: 2") + "<w:r><w:instrText>PAGEREF _Toc1</w:instrText></w:r>"),
            *map(paragraph, map(": ".join, PAIRS)),
        ],
        [paragraph(run(a) + "<w:r><w:tab/></w:r>" * len(a) + run(b)) for a, b in PAIRS],
        [paragraph("<w:r><w:br/></w:r>".join(run(" = ".join(pair)) for pair in PAIRS))],
        [table([["<w:r><w:br/></w:r>".join(map(run, side)) for side in zip(*PAIRS, strict=True)]])],
        [
            table(
                [
                    [f"<w:del>{run('x')}</w:del>{run(a[0])}<w:ins>{run(a[1:])}</w:ins>", b]
                    for a, b in PAIRS
                ]
            )
        ],
        [table([["", run(a) + run("hidden", "<w:vanish/>"), b] for a, b in PAIRS])],
    ],
)
def test_every_form_of_a_word_list_gives_the_same_symbols(blocks):
    assert Reading(docx(*blocks)).rows == PAIRS


def test_words_equations_become_latex():
    def part(tag, text):
        return f"<m:{tag}><m:r><m:t>{text}</m:t></m:r></m:{tag}>"

    half = f"<m:oMath><m:f>{part('num', 1)}{part('den', 2)}</m:f></m:oMath>"
    root = f"<m:oMath><m:rad><m:deg/>{part('e', 9)}</m:rad></m:oMath>"
    rows = Reading(docx(table([[half, "0.5"], [root, "3"]]))).rows
    assert rows == [[r"\(\frac{1}{2}\)", "0.5"], [r"\(\sqrt{9}\)", "3"]]


def test_what_unpacks_too_far_is_refused(monkeypatch):
    monkeypatch.setattr(apkg_reader, "_MAX_COLLECTION_MEGABYTES", 1)
    large = bytes(2 << 20)
    for parts in ({"collection.anki2": large}, {"collection.anki21b": zstandard.compress(large)}):
        with refused("list-unpacks-large", megabytes=1):
            Reading(zipped(parts))
    with refused("list-unpacks-large", megabytes=30):
        Reading(docx(" " * (31 << 20)))
    read = Reading(apkg(PICTURED[:1], {next(iter(MEDIA)): bytes(51 << 20)}, new=True))
    with refused("list-unpacks-large", megabytes=50):
        read.pictures[read.rows[0][2]]()


@pytest.mark.parametrize(
    "parts",
    [
        {"collection.anki2": b""},
        {"collection.anki2": b"no database" * 99},
        {"collection.anki21b": zstandard.compress(collection(PAIRS))[:60]},
        {"collection.anki2": collection(PAIRS), "media": json.dumps({"0": 1})[:-1]},
        {"word/document.xml": "<a>"},
        {"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'},
        {"word/document.xml": "<a>" * 5000 + "</a>" * 5000},
    ],
    ids=range(7),
)
def test_a_damaged_file_is_refused(parts):
    with refused("list-damaged"):
        Reading(zipped(parts))


def test_a_file_that_is_cut_short_is_refused(tmp_path):
    (tmp_path / "a.apkg").write_bytes(apkg(PAIRS)[:200])
    with refused("list-damaged"):
        chosen_from(SymbolOptions(source=tmp_path / "a.apkg"), Remarks())


WHOLE = [("collection.anki2", apkg(PAIRS)), ("word/document.xml", docx(table(PAIRS)))]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(WHOLE), st.integers(0, 10**6), st.binary(min_size=1, max_size=4))
def test_any_damage_gives_symbols_or_a_message(whole, place, noise):
    name, parts = whole[0], unzipped(whole[1])
    filled = [at for at, byte in enumerate(parts[name]) if byte]
    at = filled[place % len(filled)]
    parts[name] = parts[name][:at] + noise + parts[name][at + len(noise) :]
    try:
        names = Reading(zipped(parts)).names
    except InputError:
        return
    assert len(set(names)) == len(names) > 0
