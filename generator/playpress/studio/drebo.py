"""Previews a DREBO kit, and has bots play it."""

import msgspec

from playpress.jobs.drebo import make_game, preview_pages
from playpress.jobs.simulate import simulate
from playpress.model.drebo import SIDES
from playpress.publish.svg import write_svg
from playpress.studio.job import Job
from playpress.studio.project import Project, write_drebo

# For each side. It puts a sheet's win rate within about two points.
_GAMES = 4000


class Kit(msgspec.Struct, frozen=True):
    """The kit to preview or to play."""

    project: Project


def preview(request: Kit, job: Job) -> None:
    """Each different page of the kit."""
    recipe = write_drebo(request.project, job).recipe
    game = make_game(recipe, job)
    pages = preview_pages(game, recipe)
    job.send("game", title=game.title, seed=game.seed, sheets=len(game.sheets), pages=list(pages))
    for name, page in pages.items():
        job.send("page", name=name, svg=write_svg(page))


def fairness(request: Kit, job: Job) -> None:
    """How often each sheet wins, on each side of the board."""
    game = make_game(write_drebo(request.project, job).recipe, job)
    for side in SIDES:
        job.send("side", fairness=simulate(game, side=side, games=_GAMES, listener=job))
