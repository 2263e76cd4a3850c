"""What `import playpress` offers: a recipe in, files out. docs/api.md has examples."""

from playpress.check.report import Finding, Report
from playpress.dobble.plane import plane_lines, require_plane
from playpress.drebo.simulation.results import Fairness, WinRate
from playpress.jobs.build import Built, build_game
from playpress.jobs.check import ReadAs
from playpress.jobs.check import check as validate
from playpress.jobs.recipes import load_recipe
from playpress.jobs.rulebook import write_rulebook
from playpress.jobs.simulate import simulate
from playpress.model.dobble_recipe import DobbleRecipe
from playpress.model.drebo_recipe import DreboRecipe
from playpress.model.errors import InputError, PlaypressError, RuleError
from playpress.model.events import Listener
from playpress.model.options import Recipe

__all__ = [
    "Built",
    "DobbleRecipe",
    "DreboRecipe",
    "Fairness",
    "Finding",
    "InputError",
    "Listener",
    "PlaypressError",
    "ReadAs",
    "Recipe",
    "Report",
    "RuleError",
    "WinRate",
    "build",
    "load_recipe",
    "plane",
    "simulate",
    "validate",
    "write_rulebook",
]


def build(recipe: Recipe, *, listener: Listener | None = None) -> Built:
    """Make the game, validate it, and write its files into the recipe's `out` folder.

    After an InputError or a RuleError, the folder is as it was.
    """
    return build_game(recipe, listener or Listener())


def plane(order: int) -> list[list[int]]:
    """The cards of the projective plane of an order, with symbols numbered from 1."""
    require_plane(order, f"Order {order}")
    cards: list[list[int]] = (plane_lines(order) + 1).tolist()
    return cards
