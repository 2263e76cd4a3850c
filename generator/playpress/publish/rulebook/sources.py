"""Finds templates: the user's own first, then the built-in ones."""

from collections.abc import Callable
from pathlib import Path

import jinja2
from jinja2.loaders import split_template_path

from playpress.intake.decoding import decode_text
from playpress.intake.files import read_file
from playpress.model.data import data_folder
from playpress.model.messages import Message

SHARED_TEMPLATES = ("frame.md.jinja", "macros.md.jinja", "page.html.jinja")
# The name by which the file of --template is loaded, whatever it is called.
OWN = "--template"


def read_text(path: Path, option: str) -> str:
    """A small text file that an option names, in any usual encoding."""
    label = f"{option}: {path}"
    return decode_text(read_file(path, 1, Message("template-advice"), label), label).text


class Sources(jinja2.BaseLoader):
    """Templates by name. A file beside the user's template replaces the built-in one."""

    def __init__(self, own: Path | None) -> None:
        self.own = own
        self.built_in = [data_folder("rulebooks"), data_folder("templates")]
        # Each file that was loaded, and whether it is the user's.
        self.loaded: dict[str, bool] = {}

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool] | None]:
        path = self.own if self.own and template == OWN else self._find(template)
        self.loaded[str(path)] = path.parent not in self.built_in
        return read_text(path, OWN), str(path), None

    def _find(self, name: str) -> Path:
        folders = [self.own.parent, *self.built_in] if self.own else self.built_in
        for folder in folders:
            path = folder.joinpath(*split_template_path(name))
            # The user's dobble.md.jinja can extend the built-in one of that name.
            if path.is_file() and path != self.own:
                return path
        raise jinja2.TemplateNotFound(name)
