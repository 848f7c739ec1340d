"""Gathers what recipes read off a keyed puzzle, and finds where their instructions would not match it."""

from collections import Counter
from collections.abc import Iterator

from puzzles.formats.penpa import appearance
from puzzles.formats.penpa.charts import Charter
from puzzles.formats.penpa.findings import Locator
from puzzles.formats.penpa.keyed_puzzle import keyed_puzzle
from puzzles.formats.penpa.layout import whole_board
from puzzles.formats.penpa.scheme import Scheme
from puzzles.formats.penpa.tally import CIRCLE, EDGE, LINE, SHADE, Item, is_diagonal
from puzzles.genre import Genre
from puzzles.grid import Cell
from puzzles.keyed import KeyedAnswer
from puzzles.marks import Layer, Marks, Spot
from puzzles.puzzle import Puzzle


def keyed_answer(scheme: Scheme, locator: Locator) -> KeyedAnswer | None:
    """None unless the board is square."""
    board = scheme.sheet.board
    if not (board.is_square and board.live):
        return None
    layout, charter = whole_board(board), Charter(scheme, locator)
    bare = Puzzle(Genre("keyed", "Keyed puzzle", ()), len(layout.rows), len(layout.cols))
    puzzle, solution = keyed_puzzle(scheme, locator) or (bare, {})
    audit = _Audit(scheme, locator, puzzle)
    unclear = {kind: frozenset(cells) for kinds, cells in audit.unclear() for kind in kinds}
    own, printed = ({charter.cell(item) for item in marks} for marks in (scheme.wanted, scheme.givens))
    return KeyedAnswer(
        puzzle,
        audit.without_other_symbols(solution),
        charter.charts,
        unclear | {"marks": frozenset(charter.crowded)},
        audit.notes(),
        frozenset(filter(None, printed - own)),
        layout.holes,
    )


class _Audit:
    """Layers were made for known genres. A keyed answer may hold more than they do, or mean something else by it."""

    def __init__(self, scheme: Scheme, locator: Locator, puzzle: Puzzle) -> None:
        self._scheme, self._locator, self._puzzle = scheme, locator, puzzle
        marks = scheme.givens | scheme.wanted
        self._spots: dict[Item, Spot | None] = {
            item: found[0] if (found := locator.spot(item, mark)) else None for item, mark in marks.items()
        }
        self._symbols = {item.channel for item in scheme.wanted if self._layer(item) is Layer.MARK}

    def without_other_symbols(self, solution: Marks) -> Marks:
        """A printed mirror is not the first lamp."""
        others = {spot for item, spot in self._spots.items() if item.channel not in self._symbols}
        others -= {spot for item, spot in self._spots.items() if item.channel in self._symbols}
        return {spot: 0 if spot.layer is Layer.MARK and spot in others else value for spot, value in solution.items()}

    def unclear(self) -> Iterator[tuple[tuple[str, ...], set[Cell]]]:
        """Kinds of code, and the cells at which they fail."""
        scheme, everywhere = self._scheme, set(self._puzzle.cells)
        lines = self._of(LINE)
        odd = {item: set(self._locator.cells(item)) for item in lines if not self._spots[item]}
        bent = set().union(*odd.values())
        exits = Counter(cell for item in lines if (spot := self._spots[item]) for cell in spot.cells)
        yield ("turns", "pieces"), bent
        yield ("path",), bent | {cell for cell, count in exits.items() if count % 2}
        yield ("segments", "longest"), set().union(*(cells for item, cells in odd.items() if self._is_half(item)))
        edges = [item for item in self._of(EDGE) if item in scheme.wanted]
        yield ("inside",), everywhere if any(self._layer(item) in (None, Layer.MARK) for item in edges) else set()
        thin = (item for item in self._of(EDGE) if item not in scheme.wanted and self._is_thin(item))
        faint = {cell for item in thin for cell in self._locator.cells(item)}
        yield ("widths",), faint
        yield ("sizes",), everywhere if faint or bent else set()
        coloured = SHADE in scheme.lens.exact
        yield ("cells", "runs"), everywhere if coloured else set()
        yield ("first",), everywhere if len(self._symbols) > 1 or (coloured and not self._symbols) else set()
        yield ("digits",), everywhere if len(self._symbols) > 1 and "tri" in self._symbols else set()

    def notes(self) -> dict[Layer, str]:
        scheme, puzzle = self._scheme, self._puzzle
        inside = [item for item, spot in self._spots.items() if spot and all(cell in puzzle for cell in spot.cells)]
        printed = {item.channel for item in inside if item not in scheme.wanted}
        own = {item.channel for item in scheme.wanted}
        leaves = any(cell not in puzzle for item in self._of(LINE) for cell in self._locator.cells(item))
        circles = CIRCLE in own or (CIRCLE in printed and LINE not in own)
        return {
            Layer.SHADE: " Printed shading counts too." * (SHADE in printed) + " A black circle is shaded." * circles,
            Layer.LINE_H: " Printed lines count too." * (LINE in printed) + " Stop at the grid's last cell." * leaves,
            Layer.EDGE_H: " Printed borders count too." * (EDGE in printed and "widths" in puzzle.genre.codes),
            Layer.MARK: " Printed ones count too." * bool(printed & self._symbols - {EDGE}),
        }

    def _of(self, channel: str) -> list[Item]:
        return [item for item in self._spots if item.channel == channel]

    def _layer(self, item: Item) -> Layer | None:
        return spot.layer if (spot := self._spots[item]) else None

    def _is_half(self, item: Item) -> bool:
        start, end = map(self._scheme.sheet.board.place, item.points)
        return abs(start.y - end.y) + abs(start.x - end.x) == 1

    def _is_thin(self, item: Item) -> bool:
        """Such an edge may be a grid line that the setter drew by hand."""
        sheet = self._scheme.sheet
        stroke = sheet.problem.edges.get((item.points[0], item.points[1]))
        return stroke is not None and not appearance.is_thick(stroke) and not is_diagonal(item, sheet.board)
