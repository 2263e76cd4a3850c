"""The built-in sets: pictures on a theme, and lessons."""

from dataclasses import dataclass

from playpress.model.errors import InputError
from playpress.model.messages import Message, did_you_mean
from playpress.symbols.catalog.files import declared, names_in
from playpress.symbols.catalog.lessons import lesson_symbols
from playpress.symbols.catalog.names import picture_symbol, require_language
from playpress.symbols.specs import SymbolSpec

DEFAULT_SET = "default"


@dataclass(frozen=True, slots=True)
class BuiltInSet:
    """A smaller deck takes the first symbols. `faces` is the --faces mode that suits the set."""

    name: str
    title: str
    description: Message
    lesson: bool
    specs: tuple[SymbolSpec, ...]
    faces: str


def set_names() -> list[str]:
    """The default set, the themes, then the lessons."""
    themes = [name for name in names_in("sets") if name != DEFAULT_SET]
    return [DEFAULT_SET, *themes, *names_in("lessons")]


def load_set(name: str, lang: str = "en") -> BuiltInSet:
    """A built-in set, with its title and its words in a language."""
    require_language(lang)
    if name not in (known := set_names()):
        hint = did_you_mean(name, known)
        raise InputError(Message("catalog-no-set", name=name, hint=hint, known=known))
    lesson = name in names_in("lessons")
    file = declared(f"{'lessons' if lesson else 'sets'}/{name}")
    pictures = (picture_symbol(english, lang) for english in file.get("pictures", ()))
    specs = lesson_symbols(file, lang) if lesson else tuple(pictures)
    title = file["title"].get(lang, file["title"]["en"])
    faces = "mixed" if lesson else "first"
    return BuiltInSet(name, title, Message(f"set-{name}"), lesson, specs, faces)
