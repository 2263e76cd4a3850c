"""The CPU time that a rulebook adds to a build, imports included.

python tests/benchmarks/bench_rulebook.py drebo|ORDER
"""

import sys
import time

from playpress.drawing.scene import Page
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.drebo.recipe import DreboRecipe
from playpress.model.reporter import Reporter
from playpress.model.units import PAPERS
from playpress.publish.pdf import write_pdf


def after_drebo():
    from playpress.games.drebo.make import kit_files, make_game

    recipe = DreboRecipe()
    game = make_game(recipe)
    list(kit_files(game, recipe))
    return lambda books: books.drebo_rulebook(game, recipe)


def after_dobble(order):
    """A build draws every symbol and writes a PDF, but the book needs few cards laid out."""
    from playpress.jobs.rulebook_games import deck_for

    recipe = DobbleRecipe(order=order, effort="fast")
    deck, renderer = deck_for(recipe, None, Reporter())
    for symbol in deck.symbols:
        renderer.face(symbol.name)
    write_pdf([Page(*PAPERS["a4"], (renderer.cut_out(deck.cards[0]),))])
    return lambda books: books.dobble_rulebook(deck, renderer, recipe)


def main(game):
    write = after_drebo() if game == "drebo" else after_dobble(int(game))
    start = time.process_time()
    from playpress.jobs import rulebook

    size = len(write(rulebook))
    print(f"{game}: {time.process_time() - start:.2f} s of CPU, {size // 1000} kB")


if __name__ == "__main__":
    main(sys.argv[1])
