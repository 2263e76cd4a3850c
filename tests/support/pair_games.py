"""Games of pairs: built, dealt without being drawn, or written by hand."""

import json
from random import Random

import msgspec
import pypdfium2

from playpress.games import load_game
from playpress.jobs.build import build_game
from playpress.symbols.saved import Face, Symbol
from support.printed import MM_PER_POINT
from support.remarks import Remarks

PAIR_GAMES = ("dominoes", "loop", "memory", "flashcards")


def build(name, folder, rows=None, heard=None, **options):
    """Builds into `folder`/out, from a list of `rows` if there are any. Gives the saved game."""
    if rows is not None:
        lines = ("\t".join(row) + "\n" for row in rows)
        (folder / "list.tsv").write_text("".join(lines), encoding="utf-8")
        options |= {"source": folder / "list.tsv", "header": False}
    recipe = load_game(name).recipe(out=folder / "out", **{"rulebook": False} | options)
    build_game(recipe, heard or Remarks())
    return json.loads((folder / "out" / f"{name}.json").read_bytes())


def dealt(name, count, seed, **options):
    """A saved game with just the fields that one written by hand has."""
    game = load_game(name)
    symbols = [
        Symbol(f"row {n}", (Face("text", f"{n} × 7"), Face("text", str(7 * n))))
        for n in range(1, count + 1)
    ]
    cards = game.steps().arrange(game.recipe(**options), symbols, Random(seed))
    saved = {"format": game.saved_format, "version": 1, "symbols": symbols, "cards": cards}
    return json.loads(msgspec.json.encode(saved))


def by_hand(name, rows, cards):
    """`cards` are lists of a row's index and a face, or None."""
    return {
        "format": f"playpress.{name}",
        "version": 1,
        "symbols": [
            {"name": f"s{n}", "faces": [{"kind": "text", "value": text} for text in row]}
            for n, row in enumerate(rows)
        ],
        "cards": [
            {"sides": [side and {"symbol": f"s{side[0]}", "face": side[1]} for side in sides]}
            for sides in cards
        ],
    }


def faults(saved):
    """The code and the cards of each broken rule."""
    game = load_game(saved["format"].removeprefix("playpress."))
    return [(found.code, found.cards) for found in game.check(saved, "game").report.errors]


def texts_of(saved):
    """For each card, what its sides show."""
    faces = {symbol["name"]: symbol["faces"] for symbol in saved["symbols"]}
    return [
        [side and faces[side["symbol"]][side["face"]]["value"] for side in card["sides"]]
        for card in saved["cards"]
    ]


def middle_of(pdf, page, word):
    """Where a word prints, in millimeters from the top left corner."""
    sheet = pypdfium2.PdfDocument(pdf.read_bytes())[page]
    text = sheet.get_textpage()
    start, length = text.search(word, match_whole_word=True).get_next()
    boxes = [text.get_charbox(index) for index in range(start, start + length)]
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    x, y = (min(lefts) + max(rights)) / 2, (min(bottoms) + max(tops)) / 2
    return (x * MM_PER_POINT, (sheet.get_height() - y) * MM_PER_POINT)
