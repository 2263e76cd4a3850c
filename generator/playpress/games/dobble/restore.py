"""Paints a deck again from its deck.json alone."""

import contextlib

from playpress.cards.colors import colors_of
from playpress.cards.dimensions import DEFAULT_SIZE, cut_shape_of
from playpress.drawing.art import Art
from playpress.drawing.fonts import locate_font
from playpress.drawing.scene import Stamp, Transform
from playpress.games.dobble.card import CardRenderer
from playpress.games.dobble.recipe import DobbleRecipe
from playpress.games.dobble.saved import Deck, Face
from playpress.model.errors import InputError
from playpress.symbols.faces import FaceRenderer, face_style
from playpress.symbols.pictures import Picture, preview_node
from playpress.symbols.specs import FaceSpec, SymbolSpec

_LOOK_OPTIONS = ("ink", "lang", "font", "background", "border", "back_color", "word_colors")


def renderer_of(deck: Deck) -> CardRenderer:
    """Users' pictures come from their previews. A symbol without faces is its name."""
    recipe = DobbleRecipe(
        **{key: deck.options[key] for key in _LOOK_OPTIONS if key in deck.options}
    )
    colors = colors_of(recipe)
    font = None
    if recipe.font:
        # The deck may have been made on another machine; then the built-in font stands in.
        with contextlib.suppress(InputError):
            font = locate_font(str(recipe.font))
    specs = [
        SymbolSpec(
            s.name, tuple(FaceSpec(f.kind, f.value) for f in s.faces or [Face("text", s.name)])
        )
        for s in deck.symbols
    ]
    if any(spec.faces[0].kind == "caption" for spec in specs):
        raise InputError("A symbol's first face cannot be a caption: a caption goes under it.")
    faces = (face for symbol in deck.symbols for face in symbol.faces if face.kind == "picture")
    pictures = {face.value: _from_preview(face) for face in faces}
    face_renderer = FaceRenderer(specs, pictures, face_style(recipe, font))
    if (shape := deck.shape) is None:
        return CardRenderer(
            face_renderer, cut_shape_of("circle", DEFAULT_SIZE, DEFAULT_SIZE), 0, colors
        )
    return CardRenderer(
        face_renderer, cut_shape_of(shape.name, shape.width, shape.height), shape.rim, colors
    )


def _from_preview(face: Face) -> Picture:
    art = Art(Stamp(preview_node(face)), face.outline, 1, Transform())
    return Picture(face.value, face.value, art, face.look, face.preview)
