"""The die's 24 orientations, and how tilting and spinning lead from one to another."""

from typing import NamedTuple

from playpress.games.drebo.saved import NUMBERS

# A step in rows and columns. North is the top of the board.
Direction = tuple[int, int]
NORTH, EAST, SOUTH, WEST = (-1, 0), (0, 1), (1, 0), (0, -1)
STRAIGHT = (NORTH, EAST, SOUTH, WEST)
DIAGONAL = ((-1, 1), (1, 1), (1, -1), (-1, -1))


def opposite(face: int) -> int:
    """The number on the other side of the die."""
    return 7 - face


class Die(NamedTuple):
    """The numbers that face up, north and east."""

    top: int
    north: int
    east: int

    def tilted(self, direction: Direction) -> "Die":
        """Tipped over one edge: the side that faced away from the direction comes up."""
        top, north, east = self
        return {
            NORTH: Die(opposite(north), top, east),
            SOUTH: Die(north, opposite(top), east),
            EAST: Die(opposite(east), north, top),
            WEST: Die(east, north, opposite(top)),
        }[direction]

    def spun(self, quarters: int) -> "Die":
        """Turned clockwise on the spot."""
        die = self
        for _ in range(quarters % 4):
            die = Die(die.top, opposite(die.east), die.north)
        return die

    def mirrored(self) -> "Die":
        """A die of the other hand."""
        return Die(self.top, self.north, opposite(self.east))


def _orientations(die: Die) -> tuple[Die, ...]:
    faces_up = [die, die.tilted(NORTH).tilted(NORTH), *map(die.tilted, STRAIGHT)]
    return tuple(sorted(face_up.spun(quarters) for face_up in faces_up for quarters in range(4)))


# Right-handed, as most Western dice are: 1, 2 and 3 run counterclockwise around their corner.
UPRIGHT = Die(top=1, north=5, east=3)
ORIENTATIONS = _orientations(UPRIGHT)


def renumbering(die: Die) -> dict[int, int]:
    """For each number of the upright die, the number that `die` has in its place."""
    shown = dict(zip(UPRIGHT, die, strict=True))
    return {n: shown[n] if n in shown else opposite(shown[opposite(n)]) for n in NUMBERS}
