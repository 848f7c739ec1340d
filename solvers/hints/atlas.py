"""Which labelled groups apply where."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import product

from puzzles.grid import Cell
from solvers.engine.formula import Label

# A rule of the whole grid that takes this much effort stays out of the narrowest windows.
_SUBTLE = 2


class Atlas:
    def __init__(self, labels: Mapping[int, Label]) -> None:
        self._labels = labels
        self._everywhere = [selector for selector, label in labels.items() if not label.cells]
        self._windows: dict[tuple[tuple[Cell, ...], int], list[int]] = {}
        self.at: defaultdict[Cell, list[int]] = defaultdict(list)
        for selector, label in labels.items():
            for cell in label.cells:
                self.at[cell].append(selector)

    def around(self, cells: tuple[Cell, ...], radius: int | None) -> list[int]:
        """The groups near the cells, the nearest first, then the rules of the whole grid. With no radius, all."""
        if radius is None:
            return list(dict.fromkeys([*self.around(cells, 1), *self._labels]))
        if (cells, radius) not in self._windows:
            offsets = sorted(product(range(-radius, radius + 1), repeat=2), key=lambda by: abs(by[0]) + abs(by[1]))
            places = dict.fromkeys((r + down, c + across) for down, across in offsets for r, c in cells)
            near = dict.fromkeys(selector for place in places for selector in self.at.get(place, ()))
            wide = [selector for selector in self._everywhere if radius > 1 or self._labels[selector].effort < _SUBTLE]
            self._windows[cells, radius] = [*near, *wide]
        return self._windows[cells, radius]
