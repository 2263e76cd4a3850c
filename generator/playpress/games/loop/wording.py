"""What pupils say, in the language of their list."""

from collections.abc import Sequence

from playpress.symbols.catalog.languages import Column, languages_for, read_columns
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
# An encoding that has just the letters of a language tells it from others in its script.
_ALPHABETS = {"ar": "iso8859_6", "ja": "cp932", "ko": "johab", "zh": "gbk"}


def usual_words(symbols: Sequence[Symbol], lang: str, locale: str | None) -> tuple[str, str]:
    """Of a list in two languages, the one that is being learned: that which is not the locale."""
    if lang != "en" and lang.partition("-")[0] in _WORDS:
        return _WORDS[lang.partition("-")[0]]
    home = locale or "en"
    languages = map(_language_of, read_columns(list(map(_spec_of, symbols)), "en"))
    return _WORDS[next((one for one in languages if one in _WORDS and one != home), home)]


def _spec_of(symbol: Symbol) -> SymbolSpec:
    faces = (FaceSpec(face.kind, face.value, column=n) for n, face in enumerate(symbol.faces))
    return SymbolSpec(symbol.name, tuple(faces))


def _language_of(column: Column) -> str:
    """By its words, or else by its letters."""
    letters = "".join(filter(str.isalpha, "".join(column.cells)))
    by_letters = (
        lang
        for lang in languages_for(letters)
        if lang in _ALPHABETS and b"?" not in letters.encode(_ALPHABETS[lang], "replace")
    )
    return column.lang or next(by_letters, "")
