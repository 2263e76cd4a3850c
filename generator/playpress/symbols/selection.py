"""From the symbols on offer to those of a game: pictures for words, top-ups and faces."""

import dataclasses
from collections.abc import Sequence

from playpress.drawing.emoji import bare_emoji
from playpress.model.errors import InputError
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols import catalog
from playpress.symbols.maths import with_formulas
from playpress.symbols.options import SymbolOptions
from playpress.symbols.specs import FaceSpec, SymbolSet, SymbolSpec


def take_symbols(
    symbol_set: SymbolSet, needed: int, options: SymbolOptions, reporter: Reporter
) -> list[SymbolSpec]:
    """Just `needed` symbols: the first on offer, and then built-in ones."""
    specs = list(symbol_set.specs[:needed])
    lacking = needed - len(specs)
    if options.pictures:
        specs = _with_pictures(specs, options.lang, reporter)
    further = catalog.top_up_symbols(specs, lacking, options.lang) if lacking else []
    if symbol_set.kind != "set" and further:
        reporter.note(Message("topped-up", count=lacking, names=[spec.name for spec in further]))
        if all(len(spec.faces) == 1 for spec in specs):
            further = [dataclasses.replace(spec, faces=spec.faces[:1]) for spec in further]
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


def _with_pictures(specs: list[SymbolSpec], lang: str, reporter: Reporter) -> list[SymbolSpec]:
    taken = {bare_emoji(f.value) for spec in specs for f in spec.faces if f.kind == "emoji"}
    pictured, without = [], []
    for spec in specs:
        faces = spec.faces
        if all(face.kind == "text" for face in faces):
            emoji = catalog.find_picture(faces[0].value, lang)
            if emoji and bare_emoji(emoji) not in taken:
                taken.add(bare_emoji(emoji))
                faces = (*faces, FaceSpec("emoji", emoji))
            else:
                without.append(spec.name)
        pictured.append(dataclasses.replace(spec, faces=faces))
    if without:
        reporter.warning(Message("no-picture-found", names=without, lang=lang).about(*without))
    return pictured
