"""All that a running studio holds. Only its projects and the user's collection outlast it."""

import os
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from playpress.studio.files.by_digest import Store
from playpress.studio.files.collection import Collection
from playpress.studio.projects.saving import SavedProjects

MAX_UPLOAD_BYTES = 500_000_000
_STORE_BYTES = 2_000_000_000


class Workspace:
    """Uploads and downloads are apart, so that no upload can be fetched as it came."""

    def __init__(self, folder: Path, store_bytes: int = _STORE_BYTES) -> None:
        self.folder = folder.resolve()
        usual = platformdirs.user_data_path("playpress", False) / "projects"
        self.projects = SavedProjects(
            Path(os.environ.get("PLAYPRESS_PROJECTS") or usual).absolute()
        )
        self.collection = Collection(self.projects.folder / ".my-pictures")
        self.uploads = Store(self.folder / "uploads", store_bytes, self.projects.find)
        self.downloads = Store(self.folder / "downloads", store_bytes)
        # The only pages that are served besides the studio's own. Only a build adds one.
        self.screens = Store(self.folder / "screens", store_bytes)
        # Set when the studio stops, which cancels all jobs.
        self.closing = threading.Event()

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """An empty folder that lasts for one job."""
        with tempfile.TemporaryDirectory(prefix="job-", dir=self.folder) as folder:
            yield Path(folder)
