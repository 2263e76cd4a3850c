"""From the symbols on offer to those of a game: pictures for words, top-ups and faces."""

import dataclasses
from collections.abc import Sequence

from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols import catalog
from playpress.symbols.maths import with_formulas
from playpress.symbols.options import SymbolOptions
from playpress.symbols.specs import SymbolSet, SymbolSpec


def take_symbols(
    symbol_set: SymbolSet, needed: int, options: SymbolOptions, reporter: Reporter
) -> list[SymbolSpec]:
    """Just `needed` symbols: the first on offer, and then built-in ones."""
    specs = list(symbol_set.specs[:needed])
    lacking = needed - len(specs)
    color = getattr(options, "ink", "color") == "color"
    if options.pictures:
        specs = _with_pictures(specs, options, reporter, color=color)
    if not lacking:
        return specs
    if options.edition == 1 or symbol_set.kind in ("set", "lesson"):
        further = catalog.top_up_symbols(specs, lacking, options.lang)
        if symbol_set.kind != "set" and all(len(spec.faces) == 1 for spec in specs):
            further = [dataclasses.replace(spec, faces=spec.faces[:1]) for spec in further]
    else:
        further = catalog.top_up_list(
            specs, lacking, options.lang, pictures=options.pictures, color=color
        )
    if symbol_set.kind != "set":
        reporter.note(Message("topped-up", count=lacking, names=[spec.name for spec in further]))
    return specs + further


def with_faces(specs: Sequence[SymbolSpec], mode: str, options: SymbolOptions) -> list[SymbolSpec]:
    """The symbols with the faces that the mode needs, as they print. A caption comes last."""
    if mode == "first":
        specs = [dataclasses.replace(spec, faces=spec.faces[:1]) for spec in specs]
    elif all(len(spec.faces) == 1 for spec in specs):
        raise InputError(Message("faces-only-one", mode=mode))
    specs = [_captioned(spec) if mode == "caption" else spec for spec in specs]
    if options.edition == 1 and not options.stack_fractions:
        return specs
    return with_formulas(specs, stacked=options.stack_fractions)


def _captioned(spec: SymbolSpec) -> SymbolSpec:
    above = next((face for face in spec.faces if face.kind != "text"), spec.faces[0])
    rest = [face for face in spec.faces if face is not above]
    words = [dataclasses.replace(face, kind="caption") for face in rest if face.kind == "text"]
    return dataclasses.replace(spec, faces=(above, *rest, *words[:1]) if words else (above,))


def _with_pictures(
    specs: list[SymbolSpec], options: SymbolOptions, reporter: Reporter, *, color: bool
) -> list[SymbolSpec]:
    lang = options.lang
    if options.edition == 1:
        choices = catalog.choose_by_whole_names(specs, lang)
    else:
        choices = catalog.choose_pictures(specs, lang, color=color)
    pictured, told, without = [], [], []
    for spec, choice in zip(specs, choices, strict=True):
        pictured.append(
            dataclasses.replace(spec, faces=(*spec.faces, choice.face)) if choice else spec
        )
        if choice:
            told.append(f"{spec.name} {choice.label}")
        elif all(face.kind == "text" for face in spec.faces):
            without.append(spec.name)
    if told:
        reporter.note(Message("pictures-found", choices=told))
    if without:
        reporter.warning(Message("no-picture-found", names=without).about(*without))
    return pictured
