"""Reads what a setter drew across several cells: thermometers and other paths, cages, and filled areas."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product

from puzzles.clues import Clue, Where
from puzzles.formats.matching.features import Features, Trail
from puzzles.formats.matching.spans import SpanMatcher, trace_paths
from puzzles.formats.penpa import appearance
from puzzles.formats.penpa.board import cells_beside
from puzzles.formats.penpa.linework import Linework
from puzzles.formats.penpa.scene import DIRECTION_OF, CellPath, Leftovers, Scene
from puzzles.formats.penpa.sheet import Glyph
from puzzles.genre import Genre, Part
from puzzles.grid import DIRECTIONS, Cell, Pair, adjacent, areas, pair, step
from puzzles.looks import Figure, Form, Stroke, Tone

_CAGES = "killercages"
_PATH_NAMES = {
    "thermo": "a thermometer",
    "nobulbthermo": "a thick line",
    "arrows": "an arrow from a circle",
    "direction": "a long arrow",
    "squareframe": "a thick bar",
    "polygon": "a polygon",
}


class Spans:
    def __init__(
        self, scene: Scene, genre: Genre, features: dict[Cell, Features], linework: Linework, leftovers: Leftovers
    ) -> None:
        """Takes from `features` those that belong to a path or an area."""
        self._scene, self._genre, self._leftovers = scene, genre, leftovers
        self._cells = set(product(range(scene.rows), range(scene.cols)))
        self._features, self._matcher = features, SpanMatcher(genre, features)
        self.borders = linework.borders
        self.uncaged: frozenset[Cell] = frozenset()
        """Where cages stand for regions, the cells that this leaves in none."""
        self.clues: list[Clue] = []
        self._read_cages()  # first, since a small number where a line crosses a cage is the cage's
        paths, unread = self._matcher.paths([*self._traced(linework), *self._stored()])
        self.clues += paths
        for trail in unread:
            leftovers.add(trail.name, trail.cells[0])
        self.clues += self._matcher.filled_areas()

    def _traced(self, linework: Linework) -> Iterator[Trail]:
        """Lines of several styles make one path only where the genre has one type of path."""
        styles_differ = sum(each.where is Where.PATH for each in self._genre.clues) > 1
        steps: dict[Stroke, set[Pair]] = defaultdict(set)
        for start, end, style in linework.steps:
            is_double = style.style == appearance.DOUBLE_STYLE
            stroke = Stroke(appearance.line_tone(style), appearance.is_thick(style), double=is_double)
            steps[stroke if styles_differ else next(iter(steps), stroke)].add((start.cell, end.cell))
        for stroke, own in steps.items():
            paths = trace_paths(own)
            yield from (Trail("a line", cells, stroke) for cells in paths)
            for cell, _ in own - {pair(*ends) for cells in paths for ends in pairwise(cells)}:
                self._leftovers.add("a line that branches or closes", cell)

    def _stored(self) -> Iterator[Trail]:
        for path in self._scene.paths:
            if path.store == "polygon":
                self._leftovers.add(_PATH_NAMES[path.store], path.cells[0])
            elif path.store != _CAGES:
                yield Trail(_PATH_NAMES[path.store], path.cells, _stroke(path))

    def _read_cages(self) -> None:
        """Cages stand for regions where the genre has no cages of its own, and no regions are drawn."""
        genre = self._genre
        cages = [path.cells for path in self._scene.paths if path.store == _CAGES]
        if self._matcher.reads_cages:
            cages = list(
                dict.fromkeys(tuple(sorted(set(cells))) for cells in (*cages, *self._outlined(), *self._tiled()))
            )
            self.clues += self._matcher.cages(cages)
        elif cages and Part.REGIONS in genre.parts and not genre.paper.boxes and not self.borders:
            self._take_as_regions(cages)
        else:
            for cells in cages:
                self._leftovers.add("a cage", cells[0])
        caged = {cell for cells in cages for cell in cells}
        for line in self._scene.cages:
            if line.start.cell not in caged:
                self._leftovers.add("a cage", line.start.cell)

    def _outlined(self) -> Iterator[tuple[Cell, ...]]:
        """The cages that were drawn freehand, and so have no list of cells."""
        walls = set()
        for start, end, _ in self._scene.cages:
            towards = (start.nudge[0] + end.nudge[0]) // 2, (start.nudge[1] + end.nudge[1]) // 2
            if start.cell == end.cell and DIRECTION_OF.get(towards, "none") in DIRECTIONS:
                walls.add((start.cell, step(start.cell, DIRECTION_OF[towards])))
        listed = {cell for path in self._scene.paths if path.store == _CAGES for cell in path.cells}
        for area in areas(self._cells - listed, lambda side: side in walls or side[::-1] in walls):
            if all(other in area or (cell, other) in walls for cell in area for other in adjacent(cell)):
                yield tuple(area)

    def _tiled(self) -> list[tuple[Cell, ...]]:
        """The cages that are drawn as squares in cells, joined by more squares on the sides between them."""
        scene, joints = self._scene, set()
        for place, item in list(scene.between):
            side = cells_beside(place)
            is_square = isinstance(item, Glyph) and appearance.form(item) == "square"
            if side and is_square and all(cell in scene and item in scene.contents[cell].glyphs for cell in side):
                joints.add(side)
                scene.between.remove((place, item))
        tiles = {cell for side in joints for cell in side}
        for own in map(self._features.__getitem__, tiles):
            own.symbols = [each for each in own.symbols if not (each.figure and each.figure.form is Form.SQUARE)]
        return list(map(tuple, areas(tiles, lambda side: side not in joints)))

    def _take_as_regions(self, cages: list[tuple[Cell, ...]]) -> None:
        cage_of = {cell: index for index, cells in enumerate(cages) for cell in cells}
        sides = ((cell, step(cell, way)) for cell in self._cells for way in "es")
        self.borders = {(a, b) for a, b in sides if b in self._cells and cage_of.get(a) != cage_of.get(b)}
        self.uncaged = frozenset(self._cells - cage_of.keys())


def _stroke(path: CellPath) -> Stroke:
    tone = appearance.colour_tone(path.colour) if path.colour else Tone.PALE
    is_arrow = path.store in ("arrows", "direction")
    start = {"thermo": Figure(Form.DISC, tone), "arrows": Figure(Form.DISC)}.get(path.store)
    return Stroke(tone, not is_arrow, start, Figure(Form.TRIANGLE, tone) if is_arrow else None)
