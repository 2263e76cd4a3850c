"""Tells whose forms a list's Chinese characters take: 骨 and 直 differ from country to country."""

import dataclasses
from collections import defaultdict
from collections.abc import Sequence

from playpress.drawing.scripts import CJK_LANGUAGES, han_language, has_han
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols.specs import FaceSpec, SymbolSpec
from playpress.symbols.table import Column

_NAMES = {"zh": "han-forms-chinese", "ja": "han-forms-japanese", "ko": "han-forms-korean"}


def with_han_forms(
    specs: Sequence[SymbolSpec], columns: Sequence[Column], lang: str, reporter: Reporter
) -> list[SymbolSpec]:
    """A column has one language: its own, or else `lang`, or else that of its characters."""
    texts: defaultdict[int, str] = defaultdict(str)
    for spec in specs:
        for face in spec.faces:
            if face.kind == "text" and not face.value.isascii():
                texts[face.column] += face.value
    forms, guesses = {}, set()
    for column, text in texts.items():
        if not has_han(text):
            continue
        given = next(filter(_has_han_forms, (columns[column].lang, lang)), "")
        forms[column] = han_language(text, given, "".join(texts.values()))
        guess = forms[column].partition("-")[0]
        # Kana or hangul among the characters leave no doubt.
        if not given and (guess == "zh" or all(map(has_han, filter(str.isalpha, text)))):
            guesses.add(_NAMES[guess])
    for code in sorted(guesses):
        reporter.note(Message("han-forms-guessed", language=Message(code)))
    if not forms:
        return list(specs)

    def marked(face: FaceSpec) -> FaceSpec:
        if face.kind == "text" and has_han(face.value):
            return dataclasses.replace(face, lang=forms[face.column])
        return face

    return [dataclasses.replace(spec, faces=tuple(map(marked, spec.faces))) for spec in specs]


def _has_han_forms(lang: str) -> bool:
    return lang.partition("-")[0] in CJK_LANGUAGES
