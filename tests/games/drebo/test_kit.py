import functools
import json
from collections import Counter
from itertools import product

import numpy as np
import pytest

from playpress.games.drebo.art import pieces
from playpress.games.drebo.art.sheet import GRID_MIDDLE, GRID_PITCH
from playpress.games.drebo.die import STRAIGHT
from playpress.games.drebo.grid import SQUARES, at
from playpress.games.drebo.kit import Kit
from playpress.games.drebo.make import make_game
from playpress.games.drebo.recipe import DreboRecipe
from playpress.games.drebo.saved import EFFECTS, JOKERS, SIDES, HouseRules
from playpress.games.drebo.wording import SHOUTS, term
from playpress.model.errors import InputError, RuleError
from support.drebo_games import GAME, SAMPLE, minimal_fields, sample_fields
from support.printed import ink, ink_bounds, page_sizes, page_texts, render
from support.remarks import Remarks, flags_in, refused

PER_MM = 4
PDFS = ("board.pdf", "sheets.pdf", "aids.pdf", "pieces.pdf")
NAMES = [sheet.name for sheet in GAME.sheets]
AWKWARD = {
    "title": "<b>R&D</b> {{ 7*7 }} *x* | Łódź",
    "palette": "navy,black,#ff0000,gold,rose=#CC79A7",
    "joker_boxes": 3,
    "lightning_boxes": 6,
    "wrap": True,
    "combine_jokers": True,
    "paper": "letter",
    "sheets": 2,
}


@functools.cache
def kit(**options):
    recipe = DreboRecipe(source=SAMPLE, **options)
    return dict(Kit(make_game(recipe), recipe).files())


def patch(pixels, x, y, reach=0.0):
    """The pixels around a point, which is measured from the middle of the page."""
    row, column = (round(pixels.shape[n] / 2 + v * PER_MM) for n, v in enumerate((y, x)))
    span = round(reach * PER_MM)
    return pixels[row - span : row + span + 1, column - span : column + span + 1].astype(int)


def color_name(pixel):
    """The color of which this pixel is a tint."""
    if np.ptp(pixel) < 5:
        return None

    def hue(channels):
        return (255 - channels) / np.linalg.norm(255 - channels)

    inks = {c.name: np.array(list(bytes.fromhex(c.ink[1:]))) for c in GAME.colors}
    return max(inks, key=lambda name: hue(inks[name]) @ hue(pixel.ravel()))


def test_the_default_kit_is_the_sample_and_comes_out_the_same_every_time():
    files = dict(Kit(make_game(DreboRecipe()), DreboRecipe()).files())
    assert tuple(files) == (*PDFS, "drebo.json")
    assert files == kit()
    assert [len(page_sizes(files[name])) for name in PDFS] == [2, 8, 2, 1]


@pytest.mark.parametrize("options", [{}, AWKWARD, {"paper": "a5", "flip": "short", "sheets": 2}])
def test_all_ink_is_inside_the_printers_margins(options):
    for name, page in [*product(PDFS, [0]), ("board.pdf", 1), ("sheets.pdf", 1)]:
        width, height = page_sizes(kit(**options)[name])[page]
        left, top, right, bottom = ink_bounds(render(kit(**options)[name], page))
        assert min(left, top, width - right, height - bottom) >= 6.35 - 1 / PER_MM


@pytest.mark.parametrize(("options", "pitch"), [({}, 34), ({"die_size": "2cm", "sheets": 2}, 20)])
def test_the_printed_boards_are_the_saved_ones_at_the_dies_pitch(options, pitch):
    for page, side in enumerate(SIDES):
        pixels = render(kit(**options)["board.pdf"], page)
        for row, column in SQUARES:
            pixel = patch(pixels, (column - 2.35) * pitch, (row - 1.78) * pitch)
            assert color_name(pixel) == at(GAME.board(side), (row, column)).color


@pytest.mark.parametrize(("flip", "axis"), [("long", 1), ("short", 0)])
def test_the_two_sides_of_the_board_line_up(flip, axis):
    front, back = (render(kit(flip=flip, sheets=2)["board.pdf"], page) for page in (0, 1))
    frames = []
    for pixels in (front, np.flip(back, axis)):
        dark = pixels.max(axis=2) < 80
        frames.append([np.flatnonzero(dark.sum(n) > 160 * PER_MM)[[0, -1]] for n in (0, 1)])
    assert np.abs(np.subtract(*frames)).max() <= 1


def test_a_short_flip_prints_backs_upside_down():
    upright, turned = (render(kit(flip=f, sheets=5)["sheets.pdf"], 1) for f in ("long", "short"))
    assert np.abs(upright.astype(int) - turned[::-1, ::-1]).mean() < 4


def test_the_printed_sheets_are_the_saved_ones():
    for page, (sheet, text) in enumerate(
        zip(GAME.sheets, page_texts(kit()["sheets.pdf"]), strict=True)
    ):
        assert "".join(str(at(sheet.squares, s).number) for s in SQUARES) in text.replace(" ", "")
        assert all(word in text for word in (sheet.name, *SHOUTS, "bonus"))
        pixels = render(kit()["sheets.pdf"], page)
        for row, column in SQUARES:
            x, y = (column - 2) * GRID_PITCH, GRID_MIDDLE + (row - 2) * GRID_PITCH
            assert (
                color_name(patch(pixels, x - 6.4, y - 6.4))
                == at(sheet.squares, (row, column)).color
            )


@pytest.mark.parametrize("options", [{}, AWKWARD])
def test_pencil_shows_on_every_square_and_colors_differ_by_shape_alone(options):
    pixels = render(kit(**options)["sheets.pdf"])
    outlines = {}
    for row, column in SQUARES:
        x, y = (column - 2) * GRID_PITCH, GRID_MIDDLE + (row - 2) * GRID_PITCH
        gray = patch(pixels, x, y, 7.4) @ [0.299, 0.587, 0.114]
        assert np.percentile(gray, 25) > 180
        outlines[at(GAME.sheets[0].squares, (row, column)).color] = gray > 225
    shapes = list(outlines.values())
    assert min((a != b).mean() for n, a in enumerate(shapes) for b in shapes[:n]) > 0.06


def test_the_dotted_fold_halves_the_page_and_the_screen_gives_nothing_away():
    one, other = (render(kit()["sheets.pdf"], page) for page in (0, 5))
    middle = len(one) // 2
    assert np.array_equal(one[: middle + 8], other[: middle + 8])
    dotted = ink(one)[middle - 1 : middle + 1].any(axis=0)
    assert 80 < np.count_nonzero(np.diff(dotted.astype(int)) == 1) < 110


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"sheets": 5}, "1A,1B,1A,1B,3A,,3A,,2A,,2A,,4A,,4A,"),
        ({"sheets": 5, "single_sided": True}, "1A,1A,1B,1B,3A,3A,2A,2A,4A,4A"),
        ({"sheets": 2}, "1A,1A,3A,3A"),
    ],
)
def test_copies_make_a_pad_of_each_block(options, expected):
    pdf = kit(copies=2, **options)["sheets.pdf"]
    assert ",".join(text[-2:] for text in page_texts(pdf)) == expected
    assert (b"DuplexFlip" in pdf) == (options == {"sheets": 5})


def test_four_aids_explain_every_joker_and_effect_by_the_games_rules():
    usual, other = (" ".join(page_texts(kit(**options)["aids.pdf"])) for options in ({}, AWKWARD))
    for name, text in (term(key, GAME) for key in (*JOKERS, *EFFECTS)):
        assert usual.count(f"{name} {text}") == 4
    assert "Lightning has 4 boxes, each other joker 2. Use at most one joker a turn." in usual
    assert "Lightning has 6 boxes, each other joker 3." in other
    assert ("does not wrap" in usual, "does not wrap" in other) == (True, False)


def test_a_kit_without_boxes_never_offers_one():
    files = kit(joker_boxes=0, lightning_boxes=0, sheets=2)
    text = " ".join(text for name in PDFS for text in page_texts(files[name]))
    assert "box" not in text.replace("no joker boxes", "").replace("no boxes", "")


def test_the_ruler_has_a_label_on_small_paper():
    assert "50 mm" in page_texts(kit(paper="a5", flip="short", sheets=2)["sheets.pdf"])[0]


def warnings_of(**options):
    listener = Remarks()
    make_game(DreboRecipe(**options), listener)
    return listener.warnings


def test_nearly_alike_colors_get_a_warning():
    (warning,) = warnings_of(source=SAMPLE, palette="#ff0000,#ee0000,#00ff00,#0000ff,#ffff00")
    assert warning.code == "drebo-alike-colors"
    assert (warning.values["ink"], warning.values["other_ink"]) == ("#ff0000", "#ee0000")
    assert warnings_of(source=SAMPLE, palette="navy,red,teal,gold,rose=#CC79A7") == []


def test_a_reprint_warns_of_a_key_that_it_ignores(tmp_path):
    (warning,) = warnings_of(**saved(tmp_path, sample_fields() | {"author": "Ada"}))
    assert (warning.code, warning.values["key"]) == ("drebo-unknown-field", "`author`")


def test_a_zip_is_to_be_unzipped_first(tmp_path):
    (tmp_path / "kit.zip").write_bytes(b"PK\x03\x04\xff")
    with pytest.raises(InputError, match=r"kit\.zip is a zip\. Unzip it first"):
        make_game(DreboRecipe(source=tmp_path / "kit.zip"))


def test_the_title_and_the_palette_are_printed_letter_for_letter():
    text = page_texts(kit(**AWKWARD)["sheets.pdf"])[0]
    assert AWKWARD["title"] in text
    assert "navy black red gold rose" in text


def folded():
    """For each face of the net: its outward, down-the-page and rightward directions in space."""
    faces = {(1, 1): (np.array([0, 0, 1]), np.array([0, -1, 0]), np.array([1, 0, 0]))}
    for _ in pieces.NET:
        for ((row, column), (out, down, right)), (r, c) in product(list(faces.items()), STRAIGHT):
            if (row + r, column + c) in pieces.NET:
                turned = (r * down + c * right, -r * out if r else down, -c * out if c else right)
                faces.setdefault((row + r, column + c), turned)
    return faces


def test_the_net_folds_into_a_right_handed_die_with_one_tab_on_each_seam():
    faces = folded()
    outward = {pieces.NET[face]: frame[0] for face, frame in faces.items()}
    assert all((outward[n] == -outward[7 - n]).all() for n in (1, 2, 3))
    assert np.cross(outward[1], outward[2]) @ outward[3] == 1
    joints = Counter()
    for ((row, column), (out, down, right)), (r, c) in product(faces.items(), STRAIGHT):
        is_fold = (row + r, column + c) in faces
        is_tab = ((row, column), (r, c)) in pieces.TABS
        joints[tuple(out + r * down + c * right)] += is_fold / 2 + is_tab
    assert list(joints.values()) == [1] * 12


def test_the_printed_net_has_the_right_pips_on_faces_as_wide_as_the_squares():
    pixels = render(kit()["pieces.pdf"])
    left, top = pieces.NET_MIDDLE
    for (row, column), number in pieces.NET.items():
        x, y = left + (column - 1) * 34, top + (row - 1.5) * 34
        spots = (patch(pixels, x + 8 * i, y + 8 * j) for i, j in product((-1, 0, 1), repeat=2))
        assert sum(spot.max() < 80 for spot in spots) == number
    assert all(patch(pixels, left + x, top + 51, 0.25).min() < 140 for x in (-17, 17))


def test_the_studio_gets_every_page_by_name():
    assert list(Kit(GAME, DreboRecipe()).preview()) == [
        *("Beginner side", "Advanced side"),
        *(f"Sheet {name}" for name in NAMES),
        *("Player aids", "Die and token"),
    ]


def saved(folder, fields):
    (folder / "mine.json").write_text(json.dumps(fields))
    return {"source": "mine.json", "folder": folder}


def test_a_reprint_keeps_the_files_settings_but_for_those_given(tmp_path):
    fields = sample_fields() | {"title": "Mine", "rules": {"wrap": True, "joker_boxes": 1}}
    game = make_game(DreboRecipe(**saved(tmp_path, fields), wrap=False, slide_back=True))
    assert (game.title, game.rules) == ("Mine", HouseRules(joker_boxes=1, slide_back=True))


def test_a_minimal_file_gets_inks_for_its_colors(tmp_path):
    game = make_game(DreboRecipe(**saved(tmp_path, minimal_fields(orange="red", pink="zartrosa"))))
    inks = {color.name: color.ink for color in game.colors}
    assert (inks["blue"], inks["red"], inks["zartrosa"]) == ("#0072b2", "#ff0000", "#cc79a7")


def test_a_broken_file_is_not_printed(tmp_path):
    fields = sample_fields()
    fields["sheets"][0]["squares"][0][1]["number"] = 0
    with pytest.raises(RuleError, match=r"(?s)mine\.json.*`1A`, row 1, column 2"):
        make_game(DreboRecipe(**saved(tmp_path, fields)))


@pytest.mark.parametrize(
    ("options", "code", "values"),
    [
        ({"palette": "red,blue"}, "drebo-palette-count", {"count": 2}),
        ({"palette": "red,blue,Red,pink,gold"}, "drebo-color-twice", {"name": "red"}),
        ({"palette": "red,blue,gray,pink,gold"}, "drebo-gray-color", {"name": "gray"}),
        ({"die_size": "35mm"}, "drebo-die-size", {"low": 12, "high": 34}),
        ({"paper": "100x150mm"}, "drebo-small-paper", {}),
        ({"source": SAMPLE, "seed": 5}, "drebo-seed-with-file", {}),
        ({"source": SAMPLE, "sheets": 9}, "drebo-too-few-sheets", {"count": 8}),
    ],
)
def test_an_option_that_cannot_be_used_is_named(options, code, values):
    with refused(code, **values) as raised:
        make_game(DreboRecipe(**options))
    assert flags_in(raised.value.message)[0] == "--" + list(options)[-1].replace("_", "-")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"palette": "red,blue,grean,pink,gold"}, "--palette.*Did you mean green"),
        ({"source": "nowhere.json"}, "nowhere.json cannot be read"),
    ],
)
def test_the_shared_readers_name_what_they_cannot_read(options, words):
    with pytest.raises(InputError, match=words):
        make_game(DreboRecipe(**options))
