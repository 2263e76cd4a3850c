"""What pupils say, in the language of their list."""

from collections.abc import Sequence

from playpress.symbols.catalog.languages import read_columns
from playpress.symbols.saved import Symbol
from playpress.symbols.specs import FaceSpec, SymbolSpec

# For each language of the catalog. They are model-labelled.
_WORDS = {
    "en": ("I have …", "Who has …?"),
    "ar": ("لديّ …", "من لديه …؟"),
    "de": ("Ich habe …", "Wer hat …?"),
    "es": ("Yo tengo …", "¿Quién tiene …?"),
    "fa": ("من … دارم", "چه کسی … دارد؟"),
    "fr": ("J’ai …", "Qui a … ?"),
    "id": ("Saya punya …", "Siapa punya …?"),
    "it": ("Io ho …", "Chi ha …?"),
    "ja": ("わたしは … です", "… はだれですか？"),
    "ko": ("나는 … 있어요", "누가 … 있어요?"),
    "pt": ("Eu tenho …", "Quem tem …?"),
    "ru": ("У меня …", "У кого …?"),
    "tr": ("Bende … var", "Kimde … var?"),
    "zh": ("我有 …", "谁有 …？"),
}


def usual_words(symbols: Sequence[Symbol], lang: str, locale: str | None) -> tuple[str, str]:
    """Of a list in two languages, the one that is being learned: that which is not the locale."""
    if lang != "en" and lang.partition("-")[0] in _WORDS:
        return _WORDS[lang.partition("-")[0]]
    home = locale or "en"
    specs = [
        SymbolSpec(
            s.name, tuple(FaceSpec(f.kind, f.value, column=n) for n, f in enumerate(s.faces))
        )
        for s in symbols
    ]
    foreign = (c.lang for c in read_columns(specs, "en") if c.lang in _WORDS and c.lang != home)
    return _WORDS[next(foreign, home)]
