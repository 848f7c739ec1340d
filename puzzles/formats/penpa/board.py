"""A board's geometry: Penpa's point numbers, and where those points appear on screen."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from puzzles.grid import Cell, Pair

Vector = tuple[int, int]
"""A direction: down, then across, each -1, 0 or 1."""

_SQUARE_TYPES = ("square", "sudoku", "kakuro")
_PADDING = 2
_OFFSETS = ((1, 1), (2, 2), (2, 1), (1, 2))  # centre, bottom-right vertex, bottom side, right side
_NUDGES = (((-1, -1), (-1, 1), (1, -1), (1, 1)), ((-1, 0), (0, 1), (0, -1), (1, 0)))  # inner corners, inner sides


class Place(NamedTuple):
    """A point as seen, in half cells from the board's top left corner, margins included.

    A cell's centre has two odd coordinates and a vertex two even ones. A corner or side point inside a cell
    is that cell's centre with a `nudge`.
    """

    y: int
    x: int
    nudge: Vector = (0, 0)

    @classmethod
    def centre(cls, cell: Cell, nudge: Vector = (0, 0)) -> "Place":
        return cls(2 * cell[0] + 1, 2 * cell[1] + 1, nudge)

    @property
    def cell(self) -> Cell:
        """Its cell; for a point on a grid line, the cell below it or to its right."""
        return self.y // 2, self.x // 2

    @property
    def in_cell(self) -> bool:
        return self.y % 2 == self.x % 2 == 1

    @property
    def is_vertex(self) -> bool:
        return self.y % 2 == self.x % 2 == 0

    @property
    def xy(self) -> tuple[float, float]:
        """Across, then down, in cells."""
        down, across = self.nudge
        reach = 0.25 if down and across else 0.3
        return self.x / 2 + across * reach, self.y / 2 + down * reach


def cells_beside(place: Place) -> Pair | None:
    """The two cells that share a side, given its middle."""
    if place.in_cell or place.is_vertex:
        return None
    return ((place.y - 1) // 2, (place.x - 1) // 2), place.cell


@dataclass(frozen=True)
class PenpaBoard:
    """Everything from `shape` down holds only where the board `is_square`."""

    gridtype: str
    nx: int  # columns as stored, margins included
    ny: int
    space: tuple[int, ...] = (0, 0, 0, 0)  # margins: top, bottom, left, right
    live: frozenset[int] = frozenset()  # the centres of the cells that have grid lines
    angle: int = 0  # the view is turned clockwise by this many degrees, then mirrored
    mirror_x: bool = False
    mirror_y: bool = False

    @property
    def is_square(self) -> bool:
        return self.gridtype in _SQUARE_TYPES

    @cached_property
    def shape(self) -> tuple[int, int]:
        """Rows and columns as seen, margins included."""
        return (self.nx, self.ny) if self.angle % 180 else (self.ny, self.nx)

    @cached_property
    def cells(self) -> frozenset[Cell]:
        """The live cells as seen."""
        return frozenset(self.place(point).cell for point in self.live)

    @cached_property
    def point_count(self) -> int:
        return 12 * self._plane

    @cached_property
    def _width(self) -> int:
        return self.nx + 2 * _PADDING

    @cached_property
    def _plane(self) -> int:
        return self._width * (self.ny + 2 * _PADDING)

    def turn(self, vector: Vector) -> Vector:
        """How a stored direction appears."""
        down, across = vector
        for _ in range(self.angle // 90):
            down, across = across, -down
        return -down if self.mirror_y else down, -across if self.mirror_x else across

    def unturn(self, vector: Vector) -> Vector:
        down, across = -vector[0] if self.mirror_y else vector[0], -vector[1] if self.mirror_x else vector[1]
        for _ in range(self.angle // 90):
            down, across = -across, down
        return down, across

    def place(self, point: int) -> Place:
        """Where a point appears."""
        return self._places.get(point) or self._places.setdefault(point, self._find(point))

    @cached_property
    def _places(self) -> dict[int, Place]:
        return {}

    def _find(self, point: int) -> Place:
        kind, index = divmod(point, self._plane)
        nudge = (0, 0)
        if kind >= len(_OFFSETS):
            index, which = divmod(point % (4 * self._plane), 4)
            kind, nudge = 0, _NUDGES[kind // 4 - 1][which]
        row, col = divmod(index, self._width)
        y, x = 2 * (row - _PADDING) + _OFFSETS[kind][0], 2 * (col - _PADDING) + _OFFSETS[kind][1]
        y, x = self.turn((y - self.ny, x - self.nx))
        return Place(y + self.shape[0], x + self.shape[1], self.turn(nudge))

    def point(self, place: Place) -> int:
        """The point that appears at a place."""
        y, x = self.unturn((place.y - self.shape[0], place.x - self.shape[1]))
        (row, down), (col, across) = divmod(y + self.ny - 1, 2), divmod(x + self.nx - 1, 2)
        index = (row + _PADDING) * self._width + col + _PADDING
        nudge = self.unturn(place.nudge)
        for group, nudges in enumerate(_NUDGES, 1):
            if nudge in nudges:
                return 4 * group * self._plane + 4 * index + nudges.index(nudge)
        return _OFFSETS.index((down + 1, across + 1)) * self._plane + index
