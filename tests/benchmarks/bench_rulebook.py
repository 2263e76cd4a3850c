"""The CPU time that a rulebook adds to a build, imports included.

python tests/benchmarks/bench_rulebook.py drebo|ORDER
"""

import sys
import time

from playpress.games import load_game
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.drebo.recipe import DreboRecipe
from playpress.model.reporter import Reporter


def after_drebo():
    from playpress.games.drebo.game import book_of
    from playpress.games.drebo.kit import Kit
    from playpress.games.drebo.make import make_game

    recipe = DreboRecipe()
    game = make_game(recipe)
    list(Kit(game, recipe).files())
    return recipe, lambda: book_of(game, recipe)


def after_dobble(order):
    """By then, a build has drawn every symbol and written a PDF."""
    from playpress.games.dobble.book import book_of
    from playpress.pipeline.start import new_game

    recipe = DobbleRecipe(order=order, effort="fast")
    run = new_game(load_game("dobble"), recipe, Reporter())
    run.files.cards_pdf(run.painted(run.numbers))
    deck = run.saved()
    return recipe, lambda: book_of(deck, run.painter(), recipe)


def main(game):
    recipe, book = after_drebo() if game == "drebo" else after_dobble(int(game))
    start = time.process_time()
    from playpress.jobs.rulebook import BookWriter

    ((_, pdf),) = BookWriter(load_game(recipe.game), recipe).files(book(), "pdf", Reporter())
    print(f"{game}: {time.process_time() - start:.2f} s of CPU, {len(pdf) // 1000} kB")


if __name__ == "__main__":
    main(sys.argv[1])
