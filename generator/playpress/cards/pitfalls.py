"""Options that do nothing as given, or that spoil the print without breaking a rule."""

from collections.abc import Iterator, Sequence

from playpress.cards.frame import CardFrame
from playpress.cards.options import CardRecipe
from playpress.drawing.ink import lightness
from playpress.model.messages import Message
from playpress.model.options import flag_of
from playpress.symbols.options import PART_OPTIONS, READING_OPTIONS, PictureOptions
from playpress.symbols.specs import SymbolSet, SymbolSpec

# On a darker background, black line work is lost.
_DARK = 0.3


def pitfalls(
    recipe: CardRecipe, symbol_set: SymbolSet, specs: Sequence[SymbolSpec], frame: CardFrame
) -> Iterator[Message]:
    """A warning for each."""
    kinds = {face.kind for spec in specs for face in spec.faces}
    of_book = [name for name, (one, _) in recipe.options().items() if one.section == "Rulebook"]
    of_list = [name for name in READING_OPTIONS if name not in PART_OPTIONS]
    needs = {
        "idle-without-back": (
            recipe.back or recipe.calibration,
            ("flip", "back_offset", "back_title"),
        ),
        "idle-without-box": (recipe.box or recipe.tin, ("thickness",)),
        "idle-without-color": (
            recipe.back or recipe.box or recipe.rulebook or recipe.tin or recipe.fold,
            ("back_color",),
        ),
        "idle-without-rulebook": (
            recipe.rulebook,
            set(of_book) - {"rulebook", "handout", "credit"},
        ),
        "idle-without-list": (symbol_set.kind == "list", of_list),
        "idle-without-pictures": ("picture" in kinds, tuple(PictureOptions.options())),
        "idle-without-words": (kinds & {"text", "caption", "math"}, ("font", "word_colors")),
    }
    chosen = recipe.chosen()
    for code, (met, names) in needs.items():
        if not met and (idle := [flag_of(name) for name in chosen if name in names]):
            yield Message(code, flags=idle)
    if lightness(frame.colors.background) < _DARK and kinds & {"emoji", "figure"}:
        yield Message("dark-background")
    if recipe.dpi and not (recipe.png or recipe.shop or recipe.cricut or recipe.tabletop):
        yield Message("idle-without-images")
    if recipe.cut == "marks" and frame.cut_shape.kind != "rectangle":
        yield Message("marks-show-box")
