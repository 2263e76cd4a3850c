"""What users install has lower bounds, and the manual lists all that is not permissive."""

import re
import tomllib
from importlib.metadata import PackageNotFoundError, metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = {
    name: lines
    for name, lines in PROJECT["optional-dependencies"].items()
    if name not in ("all", "test", "dev")
}
DECLARED = [
    Requirement(line) for lines in (PROJECT["dependencies"], *EXTRAS.values()) for line in lines
]
NOT_PERMISSIVE = re.compile(r"GPL|MPL|EPL|EUPL|OFL|ODbL|BY-SA|BY-NC|Mozilla|Proprietary")


def test_each_dependency_has_a_lower_bound():
    assert [r.name for r in DECLARED if ">=" not in {s.operator for s in r.specifier}] == []


def test_the_extra_all_has_every_extra_for_users():
    lines = PROJECT["optional-dependencies"]["all"]
    assert {extra for line in lines for extra in Requirement(line).extras} == set(EXTRAS)


def test_the_manual_lists_each_dependency_that_declares_a_license_with_conditions():
    """What a wheel bundles is seldom in its metadata, and has to be looked for."""
    terms, waiting = {}, list(DECLARED)
    while waiting:
        name = canonicalize_name(waiting.pop().name)
        try:
            about = metadata(name)
        except PackageNotFoundError:
            continue
        if name not in terms:
            fields = ("License-Expression", "License", "Classifier")
            terms[name] = " ".join(text[:100] for key in fields for text in about.get_all(key, []))
            needs = map(Requirement, about.get_all("Requires-Dist", []))
            waiting += [r for r in needs if not r.marker or r.marker.evaluate({"extra": ""})]
    found = {name for name, text in terms.items() if NOT_PERMISSIVE.search(text)}
    listed = (ROOT / "docs/install.md").read_text(encoding="utf-8").partition("## Licenses")[2]
    assert "python-bidi" in found
    assert found <= set(re.findall(r"`(.+?)`", listed))
