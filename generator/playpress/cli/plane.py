"""`playpress plane`: lists a bare deck."""

import click


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("order", type=int)
def plane(order: int) -> None:
    """List the projective plane of an ORDER: a card a line, with symbols numbered from 1.

    ORDER is a prime or a prime power up to 256. Each card has ORDER + 1 symbols.
    """
    from playpress.games.dobble.plane import plane_lines, require_plane

    require_plane(order)
    lines = plane_lines(order)
    names = [str(point + 1) for point in range(len(lines))]
    for start in range(0, len(lines), order):
        cards = lines[start : start + order].tolist()
        click.echo("\n".join(" ".join([names[point] for point in card]) for card in cards))
