"""Starts the browser that pages are tested in."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

PATIENCE_MS = int(os.environ.get("PLAYPRESS_TEST_PATIENCE_MS", 120_000))
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


@contextmanager
def running_chromium():
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.")
    api.expect.set_options(timeout=PATIENCE_MS)
    with api.sync_playwright() as playwright:
        found = [*filter(None, map(shutil.which, BROWSERS)), playwright.chromium.executable_path]
        if not Path(found[0]).exists():
            pytest.skip("No Chromium: put one on PATH, or run `playwright install chromium`.")
        chromium = playwright.chromium.launch(executable_path=found[0])
        yield chromium
        chromium.close()
