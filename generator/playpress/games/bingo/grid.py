"""The squares of a card, and the lines through them."""

from typing import NamedTuple


class Grid(NamedTuple):
    """A `free` center holds no symbol."""

    rows: int
    columns: int
    free: bool

    @classmethod
    def named(cls, name: str, *, free: bool) -> "Grid":
        """Such as "4x5"."""
        rows, columns = name.split("x")
        return cls(int(rows), int(columns), free)

    @property
    def name(self) -> str:
        """As --grid has it."""
        return f"{self.rows}x{self.columns}"

    @property
    def has_center(self) -> bool:
        """Whether one square lies in the middle."""
        return self.rows % 2 == 1 and self.columns % 2 == 1

    @property
    def squares(self) -> list[tuple[int, int]]:
        """The row and column of each that holds a symbol, in reading order."""
        center = (self.rows // 2, self.columns // 2) if self.free else None
        return [(r, c) for r in range(self.rows) for c in range(self.columns) if (r, c) != center]

    def lines(self) -> list[list[int]]:
        """Each row, column and diagonal, as indexes of `squares`."""
        lines: dict[tuple[str, int], list[int]] = {}
        is_square = self.rows == self.columns
        for index, (row, column) in enumerate(self.squares):
            through = [("row", row), ("column", column)]
            if is_square and row == column:
                through.append(("diagonal", 0))
            if is_square and row + column == self.rows - 1:
                through.append(("diagonal", 1))
            for line in through:
                lines.setdefault(line, []).append(index)
        return list(lines.values())
