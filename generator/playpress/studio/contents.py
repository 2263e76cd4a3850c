"""How a project becomes a folder with a recipe. Every path in that recipe is made here."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from playpress.cards.options import BACK_DESIGNS
from playpress.games import GAMES, load_game
from playpress.model.errors import InputError
from playpress.model.messages import Message, did_you_mean
from playpress.model.options import Recipe, flag_of
from playpress.studio.names import FreeNames, safe_name
from playpress.studio.project import Face, Project, Symbol, file_options
from playpress.studio.store import StoredFile
from playpress.symbols import catalog, typed
from playpress.symbols.options import SymbolOptions
from playpress.symbols.row_symbols import default_name, numbered_apart
from playpress.symbols.specs import FaceSpec, SymbolSpec
from playpress.symbols.typed import written_faces


class Contents:
    """A project's `uploads` and `texts` by their paths, and its own symbols as `specs`."""

    def __init__(self, project: Project) -> None:
        if project.game not in GAMES:
            raise InputError(Message("studio-no-game", name=project.game))
        self._project = project
        self._kind: type[Recipe] = load_game(project.game).recipe
        self._values = {name: f"{name}/{safe_name(f.name)}" for name, f in project.files.items()}
        if unfit := [name for name in project.files if name not in file_options(self._kind)]:
            raise InputError(Message("studio-takes-no-file", flag=flag_of(unfit[0])))
        self.uploads = {self._values[name]: stored for name, stored in project.files.items()}
        self._names, self._crops = FreeNames(), dict[str, str]()
        self.specs = numbered_apart(
            [self._spec(*one) for one in enumerate(project.symbols or (), 1)]
        )
        self.title = project.name or "My deck"
        self.texts = (
            {typed.TYPED_FILE: typed.encode_typed(self.specs, self.title)} if self.specs else {}
        )

    def recipe(self, folder: Path) -> Recipe:
        """The recipe, for a folder that has the files."""
        project, known = self._project, self._kind.options()
        for name, value in project.options.items():
            if name not in known:
                hint = did_you_mean(name, known)
                raise InputError(
                    Message("studio-no-option", game=project.game, name=name, hint=hint)
                )
            if known[name][0].kind == "path" and not (name == "back" and value in BACK_DESIGNS):
                raise InputError(Message("studio-opens-no-path", flag=flag_of(name)))
        values: dict[str, Any] = project.options | self._values | {"folder": folder, "out": "."}
        values["edition"] = project.edition
        # JavaScript's numbers cannot hold the largest seeds.
        if isinstance(seed := values.get("seed"), str) and re.fullmatch("[0-9]{1,30}", seed):
            values["seed"] = int(seed)
        if issubclass(self._kind, SymbolOptions):
            values |= {"source": self._source(), "crop_picture": self._crops or None}
        return self._kind(**values)

    def _source(self) -> str:
        project = self._project
        if not re.fullmatch(r"[\w-]{1,35}", str(project.options.get("lang", "en"))):
            raise InputError(Message("studio-bad-language"))
        if project.symbols == []:
            raise InputError(Message("studio-no-symbols"))
        if not (project.symbols or project.set in catalog.set_names()):
            raise InputError(Message("studio-no-set", name=project.set))
        return typed.TYPED_FILE if project.symbols else project.set

    def _spec(self, number: int, faces: Symbol) -> SymbolSpec:
        first = next((face for face in faces if face.kind == "text"), faces[0])
        name = " ".join((faces[0].name or default_name(FaceSpec(first.kind, first.value))).split())
        origin = Message("studio-symbol", number=number, name=name)
        return SymbolSpec(name, tuple(one for face in faces for one in self._faces(face)), origin)

    def _faces(self, face: Face) -> Sequence[FaceSpec]:
        if face.kind == "text":
            return written_faces(" ".join(face.value.split()))
        if face.kind != "picture":
            return [FaceSpec(face.kind, face.value)]
        label = f"pictures/{self._names.take(face.value)}"
        self.uploads[label] = StoredFile(face.value, face.id)
        if face.crop:
            self._crops[label] = face.crop
        return [FaceSpec("picture", label)]
