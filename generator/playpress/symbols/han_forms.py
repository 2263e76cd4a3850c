"""Tells whose forms a list's Chinese characters take: 骨 and 直 differ from country to country."""

import dataclasses
from collections import defaultdict
from collections.abc import Sequence

from playpress.drawing.scripts import CJK_LANGUAGES, han_language, has_han
from playpress.model.messages import Message
from playpress.model.reporter import Reporter
from playpress.symbols.specs import SymbolSpec


def with_han_forms(specs: Sequence[SymbolSpec], lang: str, reporter: Reporter) -> list[SymbolSpec]:
    """A column has one language: its header's, or else `lang`, or else that of its characters."""
    columns: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
    for spec in specs:
        for at, face in enumerate(spec.faces):
            if face.kind == "text" and not face.value.isascii():
                columns[at, face.lang].append(face.value)
    texts = {column: "".join(values) for column, values in columns.items()}
    found, guesses = {}, set()
    for (at, headed), text in texts.items():
        if has_han(text):
            given = headed or (lang if lang.partition("-")[0] in CJK_LANGUAGES else "")
            found[at, headed] = han_language(text, given, "".join(texts.values()))
            if not given and found[at, headed].startswith("zh"):
                guesses.add("chinese")
            elif not given and all(map(has_han, filter(str.isalpha, text))):
                guesses.add("korean" if found[at, headed] == "ko" else "japanese")
    for guess in sorted(guesses):
        reporter.note(Message("han-forms-guessed", language=Message(f"han-forms-{guess}")))

    def marked(spec: SymbolSpec) -> SymbolSpec:
        faces = (
            dataclasses.replace(face, lang=found.get((at, face.lang), "") * has_han(face.value))
            for at, face in enumerate(spec.faces)
        )
        return dataclasses.replace(spec, faces=tuple(faces))

    return list(map(marked, specs) if found else specs)
