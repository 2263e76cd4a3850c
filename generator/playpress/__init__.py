"""Print tabletop games. The names here are the public API; every submodule is private."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playpress.api import *  # noqa: F403
else:
    # The API is loaded on first use, so that the command line starts quickly.
    def __getattr__(name: str) -> object:
        if name == "__all__" or not _is_submodule_or_private(name):
            api = importlib.import_module("playpress.api")
            if name == "__all__" or name in api.__all__:
                return getattr(api, name)
        raise AttributeError(f"module 'playpress' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(importlib.import_module("playpress.api").__all__)

    def _is_submodule_or_private(name: str) -> bool:
        from importlib.util import find_spec

        return name.startswith("_") or find_spec(f"playpress.{name}") is not None
