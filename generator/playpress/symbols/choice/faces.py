"""From the chosen symbols to those on the cards: pictures for words, top-ups and faces."""

import dataclasses
from collections.abc import Mapping, Sequence

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols import catalog
from playpress.symbols.maths import with_formulas
from playpress.symbols.meaning import text_meaning
from playpress.symbols.options import FaceOptions
from playpress.symbols.specs import FaceSpec, SymbolSet, SymbolSpec


@dataclasses.dataclass(frozen=True)
class BuiltIn:
    """The built-in art of a printed game, which stays though a new search would find other."""

    # By a row's id, the picture that its word got, or None.
    pictures: Mapping[str, FaceSpec | None] = dataclasses.field(default_factory=dict)
    top_ups: Sequence[SymbolSpec] = ()


def take_symbols(
    symbol_set: SymbolSet,
    needed: int,
    options: FaceOptions,
    reporter: Reporter,
    *,
    color: bool = True,
    printed: BuiltIn | None = None,
) -> list[SymbolSpec]:
    """Just `needed` symbols: the first, and then built-in ones. Without `color`, no flags."""
    specs, printed = list(symbol_set.specs[:needed]), printed or BuiltIn()
    if symbol_set.finds_pictures and options.pictures_from is not None:
        specs = _with_own_pictures(specs, symbol_set, reporter)
    if symbol_set.finds_pictures:
        specs = _with_pictures(specs, symbol_set.picture_column, printed, options, reporter, color)
    if len(specs) == needed:
        return specs
    further = _still_usable(printed.top_ups, specs)[: needed - len(specs)]
    taken = specs + further
    lacking = needed - len(taken)
    if options.plain_top_up or symbol_set.kind in ("set", "lesson"):
        further += _plain_top_ups(symbol_set, taken, lacking, options.lang)
    else:
        picture_column = symbol_set.picture_column if symbol_set.finds_pictures else None
        further += catalog.top_up_list(taken, lacking, options.lang, picture_column, color=color)
    if symbol_set.kind != "set":
        names = [spec.name for spec in further]
        reporter.note(Message("topped-up", count=len(further), names=names))
    return specs + further


def _still_usable(top_ups: Sequence[SymbolSpec], specs: Sequence[SymbolSpec]) -> list[SymbolSpec]:
    """Those that say nothing which the user's symbols say, with their faces in the same columns."""

    def sayings(spec: SymbolSpec) -> set[object]:
        return {text_meaning(spec.name), *(text_meaning(face.value) for face in spec.faces)}

    def form(spec: SymbolSpec) -> tuple[bool, ...]:
        return tuple(face.kind == "text" for face in spec.faces)

    said = set[object]().union(*map(sayings, specs))
    models = {form(spec): spec for spec in reversed(specs)}
    usable = []
    for spec in top_ups:
        if said.isdisjoint(sayings(spec)):
            pairs = zip(spec.faces, models.get(form(spec), spec).faces, strict=True)
            faces = (dataclasses.replace(face, column=model.column) for face, model in pairs)
            usable.append(dataclasses.replace(spec, faces=tuple(faces)))
    return usable


def _plain_top_ups(
    symbol_set: SymbolSet, specs: Sequence[SymbolSpec], count: int, lang: str
) -> list[SymbolSpec]:
    """Pictures with their names. Where there are questions, the picture is the answer."""
    further = catalog.top_up_symbols(specs, count, lang)
    if symbol_set.kind != "set" and all(len(spec.faces) == 1 for spec in specs):
        further = [dataclasses.replace(spec, faces=spec.faces[:1]) for spec in further]
    if symbol_set.question is None:
        return further
    word, picture = symbol_set.question
    if word == symbol_set.picture_column:
        word, picture = picture, word

    def placed(face: FaceSpec) -> FaceSpec:
        return dataclasses.replace(face, column=word if face.kind == "text" else picture)

    return [dataclasses.replace(spec, faces=tuple(map(placed, spec.faces))) for spec in further]


def with_faces(specs: Sequence[SymbolSpec], mode: str, options: FaceOptions) -> list[SymbolSpec]:
    """The symbols with the faces that the mode needs, as they print. A caption comes last."""
    if mode == "first":
        specs = [dataclasses.replace(spec, faces=spec.faces[:1]) for spec in specs]
    elif all(len(spec.faces) == 1 for spec in specs):
        raise InputError(Message("faces-only-one", mode=mode))
    specs = [_captioned(spec) if mode == "caption" else spec for spec in specs]
    if options.plain_maths and not options.stack_fractions:
        return specs
    return with_formulas(specs, stacked=options.stack_fractions)


def _captioned(spec: SymbolSpec) -> SymbolSpec:
    above = next((face for face in spec.faces if face.kind != "text"), spec.faces[0])
    rest = [face for face in spec.faces if face is not above]
    words = [dataclasses.replace(face, kind="caption") for face in rest if face.kind == "text"]
    return dataclasses.replace(spec, faces=(above, *rest, *words[:1]) if words else (above,))


def _with_own_pictures(
    specs: list[SymbolSpec], symbol_set: SymbolSet, reporter: Reporter
) -> list[SymbolSpec]:
    pictured, told = [], []
    for spec in specs:
        if label := symbol_set.own_pictures.get(spec.id):
            told.append(f"{spec.name} [{label}]")
            picture = FaceSpec("picture", label, column=symbol_set.picture_column)
            spec = dataclasses.replace(spec, faces=(*spec.faces, picture))
        pictured.append(spec)
    if told:
        reporter.note(Message("own-pictures-found", choices=told))
    else:
        reporter.warning(Message("own-pictures-none"))
    return pictured


def _with_pictures(
    specs: list[SymbolSpec],
    column: int,
    printed: BuiltIn,
    options: FaceOptions,
    reporter: Reporter,
    color: bool,
) -> list[SymbolSpec]:
    def pictured_with(spec: SymbolSpec, face: FaceSpec) -> SymbolSpec:
        picture = dataclasses.replace(face, column=column)
        return dataclasses.replace(spec, faces=(*spec.faces, picture))

    def as_printed(spec: SymbolSpec) -> SymbolSpec:
        face = printed.pictures.get(spec.id)
        has_own = any(own.kind == "picture" for own in spec.faces)
        return pictured_with(spec, face) if face and not has_own else spec

    specs = list(map(as_printed, specs))
    if options.whole_names:
        choices = catalog.choose_by_whole_names(specs, options.lang)
    else:
        choices = catalog.choose_pictures(specs, options.lang, color=color)
    pictured, told, without = [], [], []
    for spec, choice in zip(specs, choices, strict=True):
        if choice and spec.id not in printed.pictures:
            told.append(f"{spec.name} {choice.label}")
            spec = pictured_with(spec, choice.face)
        elif all(face.kind == "text" for face in spec.faces):
            without.append(spec.name)
        pictured.append(spec)
    if told:
        reporter.note(Message("pictures-found", choices=told))
    if without:
        reporter.warning(Message("no-picture-found", names=without).about(*without))
    return pictured
