"""Each import contract in pyproject.toml fails on an import that it is meant to stop."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import playpress

pytest.importorskip("importlinter")

PACKAGE = Path(playpress.__file__).parent
PYPROJECT = Path(__file__).parent.parent / "pyproject.toml"
LINT = "from importlinter.cli import lint_imports_command as lint; lint()"
NEW_GAME = ["games/new/__init__.py", "games/new/check.py", "games/new/deal.py"]

LAYERS = "Imports run down the layers"
GAMES = "Games do not import each other"
PROTOCOL = "The jobs and the studio know games by their protocol alone"
VALIDATOR = "The validator shares no method with what it checks"
CIRCLES = "No package has a circle of imports"


@pytest.mark.parametrize(
    ("imports", "broken"),
    [
        ({}, []),
        ({"model/units.py": "cli.check"}, [LAYERS]),
        ({"games/bingo/deal.py": "games.dobble.plane"}, [GAMES]),
        ({"games/drebo/die.py": "games.new.deal"}, [GAMES]),
        ({"studio/app.py": "games.dobble.plane"}, [PROTOCOL]),
        ({"jobs/build.py": "games.new"}, [PROTOCOL]),
        ({"games/new/check.py": "games.new.deal"}, [VALIDATOR]),
        ({"games/new/deal.py": "games.new.a", "games/new/a.py": "games.new.deal"}, [CIRCLES]),
    ],
)
def test_an_import_breaks_its_contract(imports, broken, tmp_path):
    """The stand-in has the package's modules and a further game, empty but for these imports."""
    names = [path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py")]
    for name in {*names, *NEW_GAME, *imports}:
        path = tmp_path / "playpress" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"import playpress.{imports[name]}" if name in imports else "")
    (tmp_path / "pyproject.toml").write_bytes(PYPROJECT.read_bytes())
    command = [sys.executable, "-X", "utf8", "-c", LINT, "--no-cache"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert re.findall(r"^(.*) BROKEN", run.stdout, re.MULTILINE) == broken, run.stdout
    assert run.returncode == (1 if broken else 0), run.stdout + run.stderr
