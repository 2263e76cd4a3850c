"""Paints a deck again from its deck.json alone."""

import contextlib

from playpress.dobble.card import Painter
from playpress.dobble.colors import colors_of
from playpress.dobble.dimensions import USUAL_SIZE, blank_of
from playpress.dobble.faces import Artist, face_style
from playpress.drawing.art import Art
from playpress.drawing.fonts import locate_font
from playpress.drawing.scene import Stamp, Transform
from playpress.intake.pictures import Picture, preview_node
from playpress.model.deck import Deck, Face
from playpress.model.dobble_recipe import DobbleRecipe
from playpress.model.entries import Entry, FaceSpec
from playpress.model.errors import InputError

_LOOK_OPTIONS = ("ink", "lang", "font", "background", "border", "back_color", "word_colors")


def painter_of(deck: Deck) -> Painter:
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
    entries = [
        Entry(s.name, tuple(FaceSpec(f.kind, f.value) for f in s.faces or [Face("text", s.name)]))
        for s in deck.symbols
    ]
    if any(entry.faces[0].kind == "caption" for entry in entries):
        raise InputError("A symbol's first face cannot be a caption: a caption goes under it.")
    faces = (face for symbol in deck.symbols for face in symbol.faces if face.kind == "picture")
    pictures = {face.value: _from_preview(face) for face in faces}
    artist = Artist(entries, pictures, face_style(recipe, font))
    if (shape := deck.shape) is None:
        return Painter(artist, blank_of("circle", USUAL_SIZE, USUAL_SIZE), 0, colors)
    return Painter(artist, blank_of(shape.name, shape.width, shape.height), shape.rim, colors)


def _from_preview(face: Face) -> Picture:
    art = Art(Stamp(preview_node(face)), face.outline, 1, Transform())
    return Picture(face.value, face.value, art, face.look, face.preview)
