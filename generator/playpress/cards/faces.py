"""Gets a card game's symbols ready to draw, from its recipe or from its saved file."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from playpress.cards.colors import CardColors, colors_of
from playpress.cards.options import CardRecipe
from playpress.drawing.art import Art
from playpress.drawing.fonts import locate_font
from playpress.drawing.ink import legible_on
from playpress.drawing.scene import Stamp, Transform
from playpress.intake.files import is_file
from playpress.model.errors import InputError
from playpress.model.messages import Message, printed
from playpress.model.reporter import Reporter
from playpress.model.units import parse_color
from playpress.symbols import pictures
from playpress.symbols.color_words import has_colored_figures, is_about_colors
from playpress.symbols.faces import FaceRenderer, FaceStyle, is_photo
from playpress.symbols.saved import Face, Symbol
from playpress.symbols.sources import open_source
from playpress.symbols.specs import FaceSpec, SymbolSet, SymbolSpec

_LOOK_OPTIONS = ("ink", "lang", "font", "background", "border", "back_color", "word_colors")


def open_symbols(recipe: CardRecipe, reporter: Reporter, piped: bytes | None = None) -> SymbolSet:
    """The symbols on offer. A picture that is the cards' back is none of them."""
    backs = [recipe.locate(recipe.back)] if recipe.back else []
    found = open_source(recipe, reporter, piped, backs)
    folder = recipe.locate(recipe.source).resolve()
    for back in backs:
        if found.kind == "pictures" and is_file(back) and folder in back.resolve().parents:
            reporter.note(Message("pictures-back-left-out", name=back.name))
    return found


def word_colors_of(recipe: CardRecipe, specs: Sequence[SymbolSpec]) -> Any:
    """The --word-colors in force. Symbols that are colors must not print in another one."""
    if recipe.ink != "color" and has_colored_figures(specs):
        raise InputError(Message("lesson-needs-color", ink=recipe.ink))
    return recipe.word_colors or ("black" if is_about_colors(specs) else None)


def face_style(
    recipe: CardRecipe, *, any_font: bool = False, upright: bool = False, rotate: int = 180
) -> FaceStyle:
    """With `any_font`, the built-in font stands in for one that is not on this machine."""
    font, colors = None, colors_of(recipe)
    if recipe.font is not None:
        path = recipe.locate(recipe.font)
        with contextlib.suppress(*[InputError] * any_font):
            font = locate_font(str(path if is_file(path) else recipe.font))
    one_color = len(colors.word_palette(plain=recipe.word_colors == "black")) == 1
    return FaceStyle(
        recipe.ink,
        font,
        recipe.lang,
        legible_on(colors.background),
        one_color,
        upright,
        rotate,
        colors.background,
    )


def load_pictures(
    symbol_set: SymbolSet,
    specs: Iterable[SymbolSpec],
    largest: float,
    recipe: CardRecipe,
    reporter: Reporter,
    cache: pictures.PictureCache | None = None,
) -> dict[str, pictures.Picture]:
    """The user's pictures among the symbols, sharp at the `largest` size, by their labels."""
    faces = (face for spec in specs for face in spec.faces)
    files = [symbol_set.files[face.value] for face in faces if face.kind == "picture"]
    overrides, colors = recipe.crop_picture or {}, colors_of(recipe)
    icon_colors: tuple[str, ...] = ()
    if (recipe.icon_color or "").lower() == "varied":
        icon_colors = colors.word_palette(plain=False)
    elif recipe.icon_color:
        icon_colors = (parse_color(recipe.icon_color, "--icon-color"),)
    style = pictures.PictureStyle(
        largest,
        recipe.crop,
        recipe.photo_crop,
        overrides,
        recipe.outline,
        colors.background,
        icon_colors,
    )
    loaded = pictures.load_pictures(files, style, reporter, cache) if files else []
    if recipe.ink == "outline" and (photos := [one.label for one in loaded if is_photo(one)]):
        reporter.warning(Message("photos-have-no-lines", files=photos))
    return {picture.label: picture for picture in loaded}


def warn_of_blur(
    renderer: FaceRenderer, uses: Iterable[tuple[str, int, float]], reporter: Reporter
) -> None:
    """Each use is a symbol's name, one of its faces, and the size that it prints at."""
    largest: dict[str, float] = defaultdict(float)
    for name, number, size in uses:
        face = renderer.named(name, number).face
        face = renderer.named(name).face if face.kind == "caption" else face
        if face.kind == "picture":
            largest[face.value] = max(largest[face.value], size)
    shown = [renderer.pictures[label] for label in largest]
    pictures.warn_of_blur(shown, list(largest.values()), reporter)


def require_legible(renderer: FaceRenderer, uses: Iterable[tuple[str, int, float]]) -> None:
    """Refuse a face that prints too small to read. The uses are those of `warn_of_blur`."""
    for name, number, size in uses:
        if size < (face := renderer.named(name, number).face).legible_size:
            message = Message("face-too-small", text=face.value, share=face.legible_size / size)
            raise InputError(message.about(name))


def art_credit(specs: Iterable[SymbolSpec]) -> str:
    """The credit that the built-in art asks for, if any of it prints."""
    return (
        printed("art-credit")
        if any(face.kind == "emoji" for spec in specs for face in spec.faces)
        else ""
    )


def saved_faces(
    symbols: Sequence[Symbol], options: Mapping[str, Any], *, upright: bool = False
) -> tuple[FaceRenderer, CardColors]:
    """Users' pictures come from their previews. A symbol without faces is its name."""
    recipe = CardRecipe(**{key: options[key] for key in _LOOK_OPTIONS if key in options})
    specs = [
        SymbolSpec(
            s.name,
            tuple(FaceSpec(f.kind, f.value, f.lang) for f in s.faces or [Face("text", s.name)]),
        )
        for s in symbols
    ]
    if any(spec.faces[0].kind == "caption" for spec in specs):
        raise InputError(Message("caption-first"))
    faces = (face for symbol in symbols for face in symbol.faces if face.kind == "picture")
    previews = {face.value: _from_preview(face) for face in faces}
    rotate = turn if isinstance(turn := options.get("rotate"), int) else 180
    style = face_style(recipe, any_font=True, upright=upright, rotate=rotate)
    return FaceRenderer(specs, previews, style), colors_of(recipe)


def _from_preview(face: Face) -> pictures.Picture:
    art = Art(Stamp(pictures.preview_node(face)), face.outline, 1, Transform())
    return pictures.Picture(face.value, face.value, art, face.look, face.preview)
