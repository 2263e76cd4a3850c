"""Words messages for a page, which has controls and symbols in place of flags and files."""

import os
import re
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from playpress.model.data import data_folder
from playpress.model.locales import Locale
from playpress.model.messages import Message, templates

_IN_BACKTICKS = re.compile("`([^`]+)`")


@cache
def texts() -> dict[str, dict[str, Any]]:
    """The tables of texts.toml."""
    return tomllib.loads((data_folder("templates") / "studio/texts.toml").read_text("utf-8"))


def text_for(table: str, name: str, page: str) -> str:
    """What a table of texts.toml says of an option, on this page or else on any. It may be ""."""
    entries: dict[str, str] = texts()[table]
    return entries.get(f"{page}.{name}") or entries.get(name, "")


def label_of(name: str, page: str) -> str:
    """What an option's control is called."""
    return text_for("labels", name, page) or name.replace("_", " ").capitalize()


class PageWording(Locale):
    """Users never see the `folder` of their job, nor what it calls their files."""

    def __init__(self, locale: str, page: str = "", folder: Path | None = None) -> None:
        super().__init__(locale, "studio")
        self.page, self._prefix = page, f"{folder}{os.sep}"
        # What to call a file, and the row in the page's list of a symbol or of its picture.
        self.aliases: dict[str, object] = {}
        self.rows: dict[str, int] = {}
        self._controls: dict[str, str] = {}
        self._met: set[int] = set()

    def remark(self, message: Message) -> dict[str, object]:
        """The message, with the rows that it is about and the controls that it names."""
        self._controls = {}
        self._met = {self.rows[name] for name in message.symbols if name in self.rows}
        text = self.word(message)
        about = {"symbols": sorted(self._met), "controls": self._controls}
        # A file's name keeps its case.
        capital = isinstance(next(iter(message.places), None), Message)
        return {"message": text[:1].upper() + text[1:] if capital else text, **about}

    def word(self, message: Message) -> str:
        # A file's name may hold bytes that are no text.
        return super().word(message).encode(errors="replace").decode()

    def template(self, code: str) -> str:
        return self.translate(texts()["messages"].get(code, templates()[code]), code)

    def option(self, flag: str) -> str:
        name = flag.lower().removeprefix("--").removeprefix("no-").replace("-", "_")
        label = self.sentence(
            "studio-control", {"label": self.translate(label_of(name, self.page))}
        )
        self._controls[label] = name
        return label

    def sentence(self, code: str, values: Mapping[str, Any], places: Sequence[str] = ()) -> str:
        if code == "studio-row":
            self._met.add(values["number"] - 1)
        return super().sentence(code, {k: self._shown(v) for k, v in values.items()}, places)

    def _shown(self, value: Any) -> Any:
        if isinstance(value, list | tuple):
            return list(map(self._shown, value))
        if isinstance(value, Message) or not isinstance(value, str | Path):
            return value
        name = str(value).removeprefix(self._prefix)
        # Only a check's report sets these as code.
        if self.page != "check" and (marked := _IN_BACKTICKS.fullmatch(name)):
            return self.quote(marked[1])
        if name in self.aliases and name in self.rows:
            self._met.add(self.rows[name])
        return self.aliases.get(name, name)
