"""Property tests are seeded and never timed, so that every run gives the same verdict."""

import itertools

import pytest
from hypothesis import HealthCheck, settings

from support.chromium import running_chromium

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


# Where platformdirs looks on Linux and macOS, and on Windows.
CACHE_VARIABLES = ("XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
_numbers = itertools.count()


@pytest.fixture(autouse=True, scope="session")
def shared_cache(tmp_path_factory):
    """Fixtures, and the commands that they start, leave the user's own cache alone."""
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        for name in CACHE_VARIABLES:
            patch.setenv(name, str(folder))
        yield folder


@pytest.fixture(autouse=True)
def empty_cache(shared_cache, monkeypatch):
    """No test depends on what another has drawn."""
    folder = shared_cache / str(next(_numbers))
    for name in CACHE_VARIABLES:
        monkeypatch.setenv(name, str(folder))


@pytest.fixture(scope="module")
def browser():
    with running_chromium() as chromium:
        yield chromium
