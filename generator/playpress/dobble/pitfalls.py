"""Options that do nothing as given, or that spoil the print without breaking a rule."""

from collections.abc import Iterator, Sequence

from playpress.dobble.colors import CardColors
from playpress.dobble.offer import Offer
from playpress.drawing.blank import Blank
from playpress.drawing.ink import lightness
from playpress.model.dobble_recipe import READING_OPTIONS, DobbleRecipe
from playpress.model.entries import Entry
from playpress.model.errors import listing
from playpress.model.options import flag_of

# On a darker background, black line work is lost.
_DARK = 0.3


def pitfalls(
    recipe: DobbleRecipe, offer: Offer, entries: Sequence[Entry], colors: CardColors, blank: Blank
) -> Iterator[str]:
    """A warning for each."""
    kinds = {face.kind for entry in entries for face in entry.faces}
    needs = {
        "--back": (recipe.back or recipe.calibration, ("flip", "back_offset")),
        "--box": (recipe.box, ("thickness",)),
        "a back, a box or a rulebook": (
            recipe.back or recipe.box or recipe.rulebook,
            ("back_color",),
        ),
        "a rulebook": (recipe.rulebook, ("booklet", "template", "scoring")),
        "a word list": (offer.kind == "list", READING_OPTIONS),
        "pictures of your own": (
            "picture" in kinds,
            ("crop", "photo_crop", "crop_picture", "outline"),
        ),
        "words on the cards": (kinds & {"text", "caption"}, ("font", "word_colors")),
    }
    chosen = recipe.chosen()
    for need, (met, names) in needs.items():
        if not met and (idle := [flag_of(name) for name in names if name in chosen]):
            yield f"{listing(idle)} {'has' if len(idle) == 1 else 'have'} no effect without {need}."
    if lightness(colors.background) < _DARK and kinds & {"emoji", "figure"}:
        yield "The built-in art has black lines, which a dark --background hides. Try --border."
    if recipe.cut == "marks" and blank.kind != "rectangle":
        yield "--cut marks shows only the box around each card. --cut line follows its edge."
