"""Options that do nothing as given, or that spoil the print without breaking a rule."""

from collections.abc import Iterator, Sequence

from playpress.cards.colors import CardColors
from playpress.drawing.cut_shape import CutShape
from playpress.drawing.ink import lightness
from playpress.games.dobble.recipe import READING_OPTIONS, DobbleRecipe
from playpress.games.dobble.sizing import SymbolSet
from playpress.model.errors import listing
from playpress.model.options import flag_of
from playpress.symbols.specs import SymbolSpec

# On a darker background, black line work is lost.
_DARK = 0.3


def pitfalls(
    recipe: DobbleRecipe,
    symbol_set: SymbolSet,
    specs: Sequence[SymbolSpec],
    colors: CardColors,
    cut_shape: CutShape,
) -> Iterator[str]:
    """A warning for each."""
    kinds = {face.kind for spec in specs for face in spec.faces}
    needs = {
        "--back": (recipe.back or recipe.calibration, ("flip", "back_offset")),
        "--box": (recipe.box, ("thickness",)),
        "a back, a box or a rulebook": (
            recipe.back or recipe.box or recipe.rulebook,
            ("back_color",),
        ),
        "a rulebook": (recipe.rulebook, ("booklet", "template", "scoring")),
        "a word list": (symbol_set.kind == "list", READING_OPTIONS),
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
    if recipe.cut == "marks" and cut_shape.kind != "rectangle":
        yield "--cut marks shows only the box around each card. --cut line follows its edge."
