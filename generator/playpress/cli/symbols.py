"""`playpress symbols`: lists and searches the built-in sets and pictures."""

from typing import TYPE_CHECKING

import click

from playpress.model.messages import Message, did_you_mean

if TYPE_CHECKING:
    from playpress.symbols.catalog import BuiltInSet


@click.command()
@click.argument("query", nargs=-1, metavar="[QUERY]")
@click.option("--lang", default="en", metavar="CODE", help="Language of the names, such as fr.")
def symbols(query: tuple[str, ...], lang: str) -> None:
    """List the built-in sets, show one of them, or search the pictures.

    QUERY is a set's name, such as animals, or a word to look for, such as boat.
    """
    from playpress.symbols import catalog

    words = " ".join(query).strip()
    if not words:
        _list_sets([catalog.load_set(name, lang) for name in catalog.set_names()])
    elif words.lower() in catalog.set_names():
        _show_set(catalog.load_set(words.lower(), lang))
    elif matches := catalog.search(words, lang):
        for value, name, kind in matches:
            # A figure's value is no cell of a list, as an emoji is.
            click.echo(f"{value if kind == 'emoji' else catalog.describe(value)}  {name}")
    else:
        hint = did_you_mean(words, catalog.set_names()) or Message("try-a-language")
        click.echo(Message("nothing-called", name=words, hint=hint), err=True)


def _list_sets(sets: list["BuiltInSet"]) -> None:
    width = max(len(one.name) for one in sets)
    for heading, lesson in (("Pictures", False), ("Lessons", True)):
        click.echo(heading)
        for one in sets:
            if one.lesson == lesson:
                click.echo(f"  {one.name:<{width}}  {len(one.specs):>3}  {one.description}")
    click.echo("\nSee one with `playpress symbols NAME`. Print it with `playpress dobble NAME`.")


def _show_set(one: "BuiltInSet") -> None:
    from playpress.symbols.catalog import describe

    click.echo(Message("set-heading", title=one.title, count=len(one.specs)))
    for spec in one.specs:
        faces = (
            describe(face.value) if face.kind == "figure" else face.value for face in spec.faces
        )
        click.echo((" = " if one.lesson else "  ").join(faces))
