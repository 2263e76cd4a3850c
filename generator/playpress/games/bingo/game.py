"""Bingo, as the jobs and the front ends see it."""

from typing import Any

from msgspec.structs import replace

from playpress.games.bingo.recipe import BingoRecipe
from playpress.games.bingo.saved import FORMAT, convert_bingo
from playpress.games.protocol import Book, Context, Game, Made, Verdict
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.model.saved import encode_saved


class BingoGame(Game[BingoRecipe]):
    """Print bingo: cards.pdf, calls.pdf, bingo.json and rulebook.pdf.

    SOURCE is a built-in set, a folder or zip of pictures, or a word list. With two faces to a
    symbol, the caller reads one and the cards show the other: 7 x 8 calls 56.
    """

    recipe, label = BingoRecipe, "Bingo"
    saved_file, saved_format = "bingo.json", FORMAT
    files = ("cards.pdf", "calls.pdf")
    design_options = ("seed", "cards", "grid", "free_center")

    def make(self, recipe: BingoRecipe, context: Context) -> Made:
        from playpress.cards import faces
        from playpress.games.bingo.book import book_of
        from playpress.games.bingo.make import make_bingo
        from playpress.publish.pdf import write_pdf

        reporter = context.reporter
        offered = context.symbols or faces.open_symbols(recipe, reporter, context.piped)
        art, printer = make_bingo(recipe, offered, reporter)
        game, contents = art.game, list(map(art.content, range(recipe.cards)))
        faces.require_legible(art.faces, art.uses)
        faces.warn_of_blur(art.faces, art.uses, reporter)
        calls = art.caller_pages(printer.paper, recipe.edge(), printer.credit)
        files = [("cards.pdf", printer.cards_pdf(contents)), (self.saved_file, encode_saved(game))]
        files.insert(1, ("calls.pdf", write_pdf(calls, game.title)))
        files += printer.extras(contents, reporter)
        size = Message("bingo-checked", cards=len(game.cards), symbols=len(game.symbols))
        summary = Message("bingo-summary", title=game.title, seed=game.seed, size=size)
        return Made(summary, files, lambda: book_of(game))

    def check(self, fields: dict[str, Any], label: str) -> Verdict:
        from playpress.games.bingo.check import check_bingo

        return Verdict(check_bingo(convert_bingo(fields, label), label))

    def book_facts(self, recipe: BingoRecipe) -> type:
        from playpress.games.bingo.book import Facts

        return Facts

    def book(self, recipe: BingoRecipe, saved: dict[str, Any] | None, reporter: Reporter) -> Book:
        from playpress.cards.faces import open_symbols
        from playpress.games.bingo.book import book_of
        from playpress.games.bingo.make import make_bingo

        if saved is None:
            return book_of(make_bingo(recipe, open_symbols(recipe, reporter), reporter)[0].game)
        game = convert_bingo(saved, self.saved_file)
        return book_of(replace(game, title=recipe.title or game.title))


GAME = BingoGame()
