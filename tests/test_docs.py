"""The examples in the manual work, and its links and flags exist."""

import dataclasses
import re
from pathlib import Path

import click
import pytest

import playpress
from playpress.cli import playpress as command_line
from support.printed import page_texts

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def build_quickly(path, out):
    recipe = playpress.load_recipe(path)
    quick = {"effort": "fast"} if isinstance(recipe, playpress.DobbleRecipe) else {}
    return playpress.build(dataclasses.replace(recipe, out=out, **quick))


@pytest.mark.parametrize(
    ("name", "pdf", "pages", "also"),
    [
        ("boxed", "cards.pdf", 20, ["box.pdf", "rulebook.pdf"]),
        ("class-set", "cards.pdf", 36, ["rulebook.pdf"]),
        ("print-shop", "cards.pdf", 62, ["png/card-31.png", "png/back.png"]),
        ("drebo-class", "sheets.pdf", 28, ["board.pdf", "rulebook.pdf"]),
    ],
)
def test_the_recipes_build(tmp_path, name, pdf, pages, also):
    built = build_quickly(ROOT / f"docs/recipes/{name}.toml", tmp_path)
    assert len(page_texts(tmp_path / pdf)) == pages
    assert {tmp_path / file for file in also} <= set(built.files)
    assert playpress.validate(next(tmp_path.glob("d*.json"))).valid


def test_the_recipe_in_the_formats_page_builds(tmp_path):
    (tmp_path / "mine.toml").write_text(blocks("formats.md", "toml")[0])
    assert "13 cards" in build_quickly(tmp_path / "mine.toml", tmp_path / "out").summary


def test_the_python_examples_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for example in blocks("api.md", "python") + blocks("check.md", "python"):
        exec(example, {})
    assert "no such plane exists" in capsys.readouterr().out
    assert (tmp_path / "animal-deck/cards.pdf").is_file()


def test_the_api_page_names_the_whole_api():
    text = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    assert [name for name in playpress.__all__ if f"`{name}" not in text] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_have_the_flags_that_are_shown(page):
    context = click.Context(command_line)
    shown = re.findall(
        r"(?:^|[`$] ?)playpress ([a-z]+)([^`\n#]*)", page.read_text(encoding="utf-8"), re.MULTILINE
    )
    for name, rest in shown:
        if name in command_line.list_commands(context):
            parameters = command_line.get_command(context, name).params
            known = {flag for one in parameters for flag in (*one.opts, *one.secondary_opts)}
            assert set(re.findall(r"--[a-z-]+", rest)) <= known | {"--help"}
