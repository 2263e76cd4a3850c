import random
from pathlib import Path

import pytest

from playpress.drawing.scene import Page
from playpress.jobs.template_pictures import pictures_in
from playpress.publish.rulebook.document import Paragraph, Table, plain
from playpress.publish.rulebook.html import html_body
from playpress.publish.rulebook.markdown import write_markdown
from playpress.publish.rulebook.templates import Template
from support.remarks import refused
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


def place_of(raised):
    (place,) = raised.value.message.places
    return Path(place.values["file"]).name, place.values.get("line")


@pytest.mark.parametrize(
    ("source", "line", "code", "words"),
    [
        ("a\n\n{{ titel }}", 3, "template-no-variable", "'titel'. Did you mean title?"),
        ("a\n{% if %}", 2, "template-fault", "Expected an expression"),
        ("\n{% block infero %}{% endblock %}", 2, "template-no-block", "inferno"),
        ('\n{% include "../other.md" %}', 2, "template-missing", "../other.md"),
        ("{{ title|uper }}", 1, "template-fault", "No filter named 'uper'"),
    ],
)
def test_plain_mistakes_are_found_without_running(template, source, line, code, words):
    with refused(code) as raised:
        template(source)
    assert place_of(raised) == ("mine.md", line)
    assert words in raised.value.message


@pytest.mark.parametrize(
    ("source", "line", "code"),
    [
        ("\n{{ title.size }}", 2, "template-fault"),
        ("\n\n{{ title.__class__.__mro__ }}", 3, "template-fault"),
        ("{{ title|length / 0 }}", 1, "template-fault"),
        (MACROS + '\n\n{{ figure("bx") }}', 3, "template-no-figure"),
        ("![a](gone.png)", None, "template-no-figure"),
        ("{% macro a() %}{{ a() }}{% endmacro %}{{ a() }}", 1, "template-recursion"),
        ("{% for n in range(9999) %}{{ title * 99 }}{% endfor %}", None, "template-too-long"),
        ("{# nothing #}", None, "template-empty"),
    ],
)
def test_a_mistake_in_running_names_its_place(template, source, line, code):
    with refused(code) as raised:
        template(source).document({"title": "Owls"}, FIGURES)
    assert place_of(raised) == ("mine.md", line)


def test_a_mistake_in_an_included_file_names_that_file(template, tmp_path):
    (tmp_path / "part.md").write_text("\n{{ nope }}")
    with refused("template-no-variable", name="nope") as raised:
        template('{% include "part.md" %}')
    assert place_of(raised) == ("part.md", 2)


def test_the_filters_count_list_and_sign(template):
    source = """{{ 1|counted("card") }}; {{ 1200|counted("card") }}; {{ [1, 2, 3]|listing }};
    {{ [1, 2, 3, 4]|listing(2, "or") }}; {{ [1]|listing }}; {{ -5|signed }}"""
    (paragraph,) = template(source).document({"title": ""}, FIGURES).blocks
    assert plain(paragraph.phrase) == "1 card; 1,200 cards; 1, 2 and 3; 1, 2 or 2 more; 1; −5"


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


LOOP = "{% for n in range(99999) %}"


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (LOOP * 3 + "{% endfor %}" * 3, "endless"),
        ("{% set a = 'a' * 99999 %}" + "{% for n in a %}" * 2 + "{% endfor %}" * 2, "endless"),
        (
            "{% macro a(n) %}{% if n %}{{ a(n - 1) }}{{ a(n - 1) }}{% endif %}{% endmacro %}"
            "{{ a(60) }}",
            "endless",
        ),
        ("{{ 9 ** (9 ** 9) }}", "too-long"),
        ("{{ title * 10 ** 10 }}", "too-long"),
        ("{{ title|center(10 ** 10) }}", "too-long"),
        ("{{ title.ljust(10 ** 10) }}", "too-long"),
        ("{{ '%9999999999d' % 1 }}", "too-long"),
        (
            "{% set s = namespace(a='a') %}" + LOOP + "{% set s.a = s.a ~ s.a %}{% endfor %}",
            "too-long",
        ),
    ],
)
def test_a_runaway_template_is_stopped(template, source, code):
    with refused(f"template-{code}"):
        template(source).document({"title": "Owls"}, FIGURES)
