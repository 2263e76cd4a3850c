"""From the chosen symbols to those on the cards: pictures for words, top-ups and faces."""

import dataclasses
from collections.abc import Sequence

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols import catalog
from playpress.symbols.maths import with_formulas
from playpress.symbols.options import FaceOptions
from playpress.symbols.specs import FaceSpec, SymbolSet, SymbolSpec


def take_symbols(
    symbol_set: SymbolSet,
    needed: int,
    options: FaceOptions,
    reporter: Reporter,
    *,
    color: bool = True,
) -> list[SymbolSpec]:
    """Just `needed` symbols: the first, and then built-in ones. Without `color`, no flags."""
    specs = list(symbol_set.specs[:needed])
    lacking = needed - len(specs)
    if symbol_set.finds_pictures:
        specs = _with_pictures(specs, symbol_set.picture_column, options, reporter, color=color)
    if not lacking:
        return specs
    if options.plain_top_up or symbol_set.kind in ("set", "lesson"):
        further = _plain_top_ups(symbol_set, specs, lacking, options.lang)
    else:
        picture_column = symbol_set.picture_column if symbol_set.finds_pictures else None
        further = catalog.top_up_list(specs, lacking, options.lang, picture_column, color=color)
    if symbol_set.kind != "set":
        reporter.note(Message("topped-up", count=lacking, names=[spec.name for spec in further]))
    return specs + further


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


def _with_pictures(
    specs: list[SymbolSpec], column: int, options: FaceOptions, reporter: Reporter, *, color: bool
) -> list[SymbolSpec]:
    if options.whole_names:
        choices = catalog.choose_by_whole_names(specs, options.lang)
    else:
        choices = catalog.choose_pictures(specs, options.lang, color=color)
    pictured, told, without = [], [], []
    for spec, choice in zip(specs, choices, strict=True):
        if choice:
            told.append(f"{spec.name} {choice.label}")
            picture = dataclasses.replace(choice.face, column=column)
            spec = dataclasses.replace(spec, faces=(*spec.faces, picture))
        elif all(face.kind == "text" for face in spec.faces):
            without.append(spec.name)
        pictured.append(spec)
    if told:
        reporter.note(Message("pictures-found", choices=told))
    if without:
        reporter.warning(Message("no-picture-found", names=without).about(*without))
    return pictured
