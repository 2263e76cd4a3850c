"""Settles the card and how it goes on paper, before any slow work starts."""

import dataclasses

from playpress.cards.dimensions import (
    DEFAULT_SIZE,
    Dimensions,
    dimensions_of,
    measure,
    natural_size,
)
from playpress.games.dobble.card import LETTERED_RIM
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.model.errors import InputError
from playpress.model.options import Length
from playpress.model.units import INCH, Point, parse_paper
from playpress.publish.imposition import Cut, PrintSetup, plan_sheet

CARD_PAPER = "card"
# The print-then-cut area of the older machines, which the newer ones can do too.
CRICUT_AREA = (6.75 * INCH, 9.25 * INCH)
_MAX_DRIFT = 10.0


def print_setup(recipe: DobbleRecipe, per_card: int) -> tuple[Dimensions, PrintSetup]:
    """Without --size, the card grows with the order for as long as it fits the paper."""
    size = natural_size(per_card)
    while True:
        dimensions = dimensions_of(recipe, size)
        setup = _setup(recipe, dimensions)
        if setup.paper is None or plan_sheet(setup, setup.paper).slots:
            break
        if size <= DEFAULT_SIZE:
            where = "Cricut's area" if recipe.cricut else f"{recipe.paper} paper"
            raise InputError(
                f"--size: a {dimensions.describe()} does not fit on {where}, with its margins. "
                "Choose a smaller --size, a larger --paper, or --paper card."
            )
        size -= 5
    if recipe.copies > 1 and dimensions.rim < LETTERED_RIM:
        raise InputError(f"--copies letters each set in the rim: give --rim {LETTERED_RIM:g}mm.")
    return dimensions, setup


def sheet_name(recipe: DobbleRecipe) -> str:
    """The paper of everything that is not a card, such as the box and the rulebook."""
    return "a4" if recipe.paper.lower() == CARD_PAPER else recipe.paper


def _setup(recipe: DobbleRecipe, dimensions: Dimensions) -> PrintSetup:
    alone = bool(recipe.shop) or recipe.paper.lower() == CARD_PAPER
    paper = parse_paper(sheet_name(recipe))
    unguided = recipe.cricut or (alone and dimensions.bleed)
    cut: Cut = recipe.cut or ("none" if unguided else "line")
    cut_shape = dimensions.cut_shape
    if alone and (recipe.cricut or cut in ("marks", "shared")):
        raise InputError(
            f"{'--cricut' if recipe.cricut else f'--cut {cut}'} is for sheets of several cards, "
            "and --shop or --paper card gives each card its own page. Leave one of them out."
        )
    if cut == "shared" and (cut_shape.kind != "rectangle" or dimensions.bleed):
        raise InputError(
            "--cut shared needs cards that touch: give --shape square, poker or rectangle, "
            "and no --bleed."
        )
    if cut in ("shared", "marks"):
        # Straight cuts leave square corners.
        cut_shape = dataclasses.replace(cut_shape, corner=0.0)
    area = CRICUT_AREA if recipe.cricut else None
    offset = _offset(recipe.back_offset)
    return PrintSetup(
        cut_shape, None if alone else paper, cut, dimensions.bleed, recipe.flip, offset, area
    )


def _offset(value: Length | None) -> Point:
    if value is None:
        return (0.0, 0.0)
    parts = str(value).split(",")
    if len(parts) != 2:
        raise InputError(
            f"--back-offset: {value!r} is not two lengths. Give right and down with a comma "
            "between, such as 1.5mm,-0.5mm."
        )
    x, y = (measure(part, "--back-offset", -_MAX_DRIFT, _MAX_DRIFT) for part in parts)
    return (x, y)
