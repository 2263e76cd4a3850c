"""Previews a few of the cards."""

from playpress.games.bingo.make import make_bingo
from playpress.games.bingo.recipe import BingoRecipe
from playpress.games.preview import Jobs, Viewer, card_svg, paper_needed
from playpress.model.messages import Message


def preview(recipe: BingoRecipe, viewer: Viewer) -> None:
    """The symbols, then the game, then each card of the viewer's page."""
    viewer.show_offer()
    viewer.send("tally", text=Message("tally-count", count=len(viewer.symbols.specs)), hints=[])
    art, files = make_bingo(recipe, viewer.symbols, viewer, viewer.pictures)
    game, shape = art.game, files.setup.cut_shape
    page = viewer.turn_to(range(1, recipe.cards + 1), shape)
    paper = paper_needed(
        files.setup, recipe.paper, recipe.cards, recipe.copies, two_sided=bool(files.backs)
    )
    summary = [Message("bingo-checked", cards=recipe.cards, symbols=len(game.symbols)), paper]
    about = {"title": game.title, "summary": summary, "total": recipe.cards, "shape": shape.kind}
    viewer.show_deck(art.faces.specs, **about, **page)
    for number in page["cards"]:
        names = [name for name, _ in game.cards[number - 1].squares()]
        svg = card_svg(art.frame.front(art.content(number - 1)), shape)
        viewer.send("card", number=number, symbols=names, svg=svg)
    viewer.send("backs", svgs=[card_svg(back, shape) for back in files.backs.values()])


JOBS: Jobs = {"bingo": preview}
