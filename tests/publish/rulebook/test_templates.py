import random

import pytest

from playpress.drawing.scene import Page
from playpress.model.errors import InputError
from playpress.publish.rulebook.document import Paragraph, Table, plain
from playpress.publish.rulebook.html import html_body
from playpress.publish.rulebook.markdown import write_markdown
from playpress.publish.rulebook.pictures import pictures_in
from playpress.publish.rulebook.templates import Template
from support.rulebooks import AWKWARD, html_text, rendered

FIGURES = {"box": lambda: Page(10, 10, ())}
MACROS = '{% from "macros.md.jinja" import figure with context %}'


@pytest.fixture
def template(tmp_path):
    def load(source):
        path = tmp_path / "mine.md"
        path.write_text(source, encoding="utf-8")
        return Template("dobble", path, ["title"])

    return load


def awkward_texts():
    chance = random.Random(5)
    pieces = [*"\\`*_{}[]()<>&|~#$!+-=.:\"' 1aé", "&amp;", "<!--", "-->", "1. ", "---", "{{", "\n"]
    drawn = ("".join(chance.choices(pieces, k=chance.randint(1, 6))) for _ in range(250))
    fixed = [AWKWARD, "<!-- contents -->", "![x](box)", "1.", "- a", "===", "a\\", "<script>"]
    return [text for text in (*fixed, *map(str.strip, drawn)) if text]


def test_a_value_stays_text_wherever_it_is_printed(template):
    book = template(
        "{{ title }}\n\n## {{ title }}\n\n- {{ title }}\n\n| a |\n|---|\n| {{ title }} |"
    )
    for text in awkward_texts():
        document = book.document({"title": text}, FIGURES)
        words = " ".join(text.split())
        paragraph, _, _, table = document.blocks
        assert isinstance(paragraph, Paragraph)
        assert isinstance(table, Table)
        assert plain(paragraph.phrase) == plain(table.rows[0][0]) == words
        expected = f"{words} {words} {words} a {words}"
        assert html_text(html_body(document)) == expected
        assert html_text(rendered(write_markdown(document)["rulebook.md"].decode())) == expected


def test_a_value_is_escaped_once_through_a_macro(template):
    document = template(MACROS + '{{ figure("box", title) }}').document({"title": AWKWARD}, FIGURES)
    assert document.blocks[0].caption == AWKWARD


def test_markup_survives_the_way_through_markdown(template):
    source = "**a *b* c** [d](https://example.org) `e`\\\nf\n\n3. g\n   - h\n\n> i\n\n    j"
    markdown = write_markdown(template(source).document({"title": ""}, FIGURES))["rulebook.md"]
    html = rendered(markdown.decode())
    for part in ("<em><strong>b</strong></em>", '<a href="https://example.org">d</a>', "<br />"):
        assert part in html
    for part in ("<code>e</code>", '<ol start="3">', "<li>h</li>", "<blockquote>", "<p>j</p>"):
        assert part in html


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("a\n\n{{ titel }}", r"mine.md, line 3: there is no variable 'titel'. Did you mean title"),
        ("a\n{% if %}", r"mine.md, line 2: Expected an expression"),
        ("\n{% block infero %}{% endblock %}", r"line 2: there is no block 'infero'.*inferno"),
        ('\n{% include "../other.md" %}', r"line 2: there is no template '../other.md'"),
        ("{{ title|uper }}", r"line 1: No filter named 'uper'"),
    ],
)
def test_plain_mistakes_are_found_without_running(template, source, message):
    with pytest.raises(InputError, match=message):
        template(source)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\n{{ title.size }}", r"mine.md, line 2: .*no attribute 'size'"),
        ("\n\n{{ title.__class__.__mro__ }}", r"line 3: access to attribute '__class__'.*unsafe"),
        ("{{ title|length / 0 }}", r"line 1: division by zero"),
        (MACROS + '\n\n{{ figure("bx") }}', r"line 3: there is no figure 'bx'. Did you mean box"),
        ("![a](gone.png)", r"mine.md: there is no figure 'gone.png'"),
        ("{% macro a() %}{{ a() }}{% endmacro %}{{ a() }}", "calls itself without end"),
        ("{% for n in range(9999) %}{{ title * 99 }}{% endfor %}", r"mine.md: it prints over"),
        ("{# nothing #}", r"mine.md: it prints nothing"),
    ],
)
def test_a_mistake_in_running_names_its_place(template, source, message):
    with pytest.raises(InputError, match=message):
        template(source).document({"title": "Owls"}, FIGURES)


def test_a_mistake_in_an_included_file_names_that_file(template, tmp_path):
    (tmp_path / "part.md").write_text("\n{{ nope }}")
    with pytest.raises(InputError, match=r"part\.md, line 2"):
        template('{% include "part.md" %}')


def test_names_that_a_template_sets_or_guards_are_no_mistake(template):
    book = template(
        "{% set a = 1 %}{% for b in [2] %}{{ a + b + loop.index + c|default(3) }}{% endfor %}"
    )
    assert plain(book.document({"title": ""}, FIGURES).blocks[0].phrase) == "7"


def test_a_template_finds_pictures_by_every_usual_ending(tmp_path):
    pictures = {"a.png", "b.JPG", "c.tif", "d.tiff", "e.heic", "f.heif"}
    for name in (*pictures, "notes.txt"):
        (tmp_path / name).touch()
    assert set(pictures_in(tmp_path)) == pictures
