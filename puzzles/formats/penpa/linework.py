"""Reads the lines that a setter drew on the grid: borders, given pieces and bridges."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise

from puzzles.clues import Clue, Kind
from puzzles.formats.penpa.looks import arms, is_solid, is_thick
from puzzles.formats.penpa.scene import Leftovers, Line, Scene
from puzzles.genre import Genre, Trait
from puzzles.grid import DIRECTIONS, Cell, Pair, pair, step

_BRIDGE_PATHS = ("nobulbthermo", "squareframe")
_PATH_NAMES = {
    "thermo": "a thermometer",
    "nobulbthermo": "a thick line",
    "arrows": "an arrow from a circle",
    "direction": "a long arrow",
    "squareframe": "a thick bar",
    "polygon": "a polygon",
    "killercages": "a cage",
}


class Linework:
    def __init__(self, scene: Scene, genre: Genre, leftovers: Leftovers) -> None:
        self._scene, self._genre, self._leftovers = scene, genre, leftovers
        self._sides: dict[Pair, Line] = {}
        self._halves: dict[Cell, set[str]] = defaultdict(set)
        self._steps: set[Pair] = set()
        self.outside: list[Line] = []
        for line in scene.lines:
            self._sort(line)
        self.borders = self._read_borders()
        self.bridges = self._read_bridges() if Kind.BRIDGES in genre.clues else []
        self.pieces = list(self._read_pieces()) if Kind.PIECE in genre.clues else []
        self.uncaged = self._read_cages()
        for place in scene.crosses:
            leftovers.add("an x on a cell's side", place.cell)
        for side in {line.parts for line in scene.erased if line.parts} - self._sides.keys():
            if all(cell in scene and cell not in scene.layout.holes for cell in side) and not self._is_seam(side):
                leftovers.add("an erased grid line", side[1])

    def _is_seam(self, side: Pair) -> bool:
        layout = self._scene.layout
        (r, c), (below, right) = side
        return layout.rows[below] - layout.rows[r] + layout.cols[right] - layout.cols[c] > 1

    def _sort(self, line: Line) -> None:
        scene, kinds, solid = self._scene, self._genre.clues, is_solid(line.stroke)
        if (parts := line.parts) and (parts[0] in scene or parts[1] in scene):
            if parts[0] in scene and parts[1] in scene:  # else it traces the frame
                self._sides[parts] = line
        elif line.diagonal and (Kind.SUMS in kinds or self._is_marked_diagonal(line)):
            return
        elif line.middle.cell not in scene and not any(cell in scene for cell, _ in line.halves):
            self.outside.append(line)
        elif solid and Kind.PIECE in kinds and line.halves:
            for cell, side in line.halves:
                self._halves[cell].add(side)
        elif Kind.BRIDGES in kinds and line.start.in_cell and set(map(abs, line.reach)) <= {0, 2}:
            self._steps.add((line.start.cell, line.end.cell))
        elif not (Trait.POINTS in self._genre.traits and line.halves and not solid):  # else it is the lattice
            self._leftovers.add("a line", line.middle.cell)

    def _is_marked_diagonal(self, line: Line) -> bool:
        r, c = line.middle.cell
        return Trait.DIAGONALS in self._genre.traits and c in (r, self._scene.cols - 1 - r)

    def _read_borders(self) -> set[Pair]:
        rows, cols = self._scene.rows, self._scene.cols
        solid = {side for side, line in self._sides.items() if is_solid(line.stroke)}
        if len(self._sides) < 2 * rows * cols - rows - cols:
            for side in self._sides.keys() - solid:
                self._leftovers.add("a dotted edge", side[1])
            return solid
        # With every side drawn, the faint ones are the grid itself.
        return {side for side in solid if is_thick(self._sides[side].stroke)}

    def _read_bridges(self) -> list[tuple[Cell, ...]]:
        bridges = trace_paths(self._steps)
        for start, _ in self._steps - {pair(*ends) for bridge in bridges for ends in pairwise(bridge)}:
            self._leftovers.add("a line that branches or closes", start)
        drawn = (places for name, places in self._scene.paths if name in _BRIDGE_PATHS)
        return bridges + [tuple(place.cell for place in places) for places in drawn]

    def _read_pieces(self) -> Iterator[Clue]:
        scene, halves = self._scene, self._halves
        for cell, contents in scene.contents.items():
            for glyph in contents.glyphs:
                halves[cell].update(scene.directions(arms(glyph)))
        for cell, sides in halves.items():
            if cell in scene and len(sides) > 1:
                yield Clue(cell, Kind.PIECE, (), "".join(side for side in DIRECTIONS if side in sides))
            elif any(len(halves.get(step(cell, side), ())) < 2 for side in sides):  # else a piece's overhang
                self._leftovers.add("a line that stops in a cell", cell)

    def _read_cages(self) -> frozenset[Cell]:
        """Cages stand for regions where none are drawn. Returns the cells that this leaves in no region."""
        scene, genre = self._scene, self._genre
        cages = [places for name, places in scene.paths if name == "killercages"]
        as_regions = cages and Kind.REGIONS in genre.clues and Trait.BOXES not in genre.traits and not self.borders
        for name, places in scene.paths:
            is_read = as_regions if name == "killercages" else name in _BRIDGE_PATHS and Kind.BRIDGES in genre.clues
            if not is_read:
                self._leftovers.add(_PATH_NAMES[name], places[0].cell)
        cage_of = {place.cell: index for index, places in enumerate(cages) for place in places}
        for place in scene.cages:
            if place.cell not in cage_of:
                self._leftovers.add("a cage", place.cell)
        if not as_regions:
            return frozenset()
        cells = {(r, c) for r in range(scene.rows) for c in range(scene.cols)}
        sides = ((cell, step(cell, way)) for cell in cells for way in "es")
        self.borders = {(a, b) for a, b in sides if b in cells and cage_of.get(a) != cage_of.get(b)}
        return frozenset(cells - cage_of.keys())


def trace_paths(steps: Iterable[Pair]) -> list[tuple[Cell, ...]]:
    """The open paths that steps between cells make. Where two cross, each goes straight on."""
    around: dict[Cell, set[Cell]] = defaultdict(set)
    for a, b in steps:
        around[a].add(b)
        around[b].add(a)
    paths = []
    for start in sorted(cell for cell, others in around.items() if len(others) == 1):
        path = [start, *around[start]]
        while following := _next_cell(path[-2], path[-1], around[path[-1]]):
            path.append(following)
        if len(around[path[-1]]) == 1 and start < path[-1]:
            paths.append(tuple(path))
    return paths


def _next_cell(before: Cell, cell: Cell, around: set[Cell]) -> Cell | None:
    if len(around) == 2:
        return min(around - {before})
    ahead = 2 * cell[0] - before[0], 2 * cell[1] - before[1]
    return ahead if ahead in around else None
