"""The built-in sets: pictures on a theme, and lessons."""

from dataclasses import dataclass

from playpress.model.errors import InputError, listing, suggestion
from playpress.symbols.catalog.files import declared, names_in
from playpress.symbols.catalog.lessons import lesson_symbols
from playpress.symbols.catalog.names import picture_symbol, require_language
from playpress.symbols.specs import SymbolSpec

DEFAULT_SET = "default"


@dataclass(frozen=True, slots=True)
class BuiltInSet:
    """A smaller deck takes the first entries. `faces` is the --faces mode that suits the set."""

    name: str
    title: str
    description: str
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
        raise InputError(
            f"There is no built-in set called {name!r}.{suggestion(name, known)} "
            f"The sets are {listing(known, limit=len(known))}."
        )
    lesson = name in names_in("lessons")
    file = declared(f"{'lessons' if lesson else 'sets'}/{name}")
    if lesson:
        specs = lesson_symbols(file, lang)
    else:
        specs = tuple(picture_symbol(english, lang) for english in file["pictures"])
    title = file["title"].get(lang, file["title"]["en"])
    faces = "mixed" if lesson else "first"
    return BuiltInSet(name, title, file["description"], lesson, specs, faces)
