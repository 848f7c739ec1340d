"""Works out, from a setter's answer, which marks count in a keyed puzzle and how to read them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from puzzles.formats.penpa import appearance
from puzzles.formats.penpa.board import Place, cells_beside
from puzzles.formats.penpa.sheet import PenpaLine, Sheet, Stores, Text
from puzzles.formats.penpa.tally import (
    EDGE,
    LINE,
    NUMBER,
    SHADE,
    WALL,
    Item,
    Lens,
    Tally,
    forms_loops,
    is_diagonal,
    tally,
)
from puzzles.grid import Cell, Pair, adjacent, pair, touching

_CHANNELS = {  # any other option of Penpa's check has the name of its channel
    **dict.fromkeys(("surface", "surface_exact", "square"), SHADE),
    **dict.fromkeys(("loopline", "loopline_exact", "ignoreloopline"), LINE),
    **dict.fromkeys(("loopedge", "loopedge_exact", "ignoreborder"), EDGE),
}
_COLOUR_DIVIDED_TAGS = {"fillomino", "araf", "pentominous", "spiralgalaxies", "compass"}
_BLACK_STYLE = 2
_SCRIBBLES = ("plain ox", "plain circle")


class Scheme:
    def __init__(self, sheet: Sheet) -> None:
        """The sheet's answer layer is the solution."""
        self.sheet = sheet
        self._ticked = {_CHANNELS.get(option, option) for option in sheet.check.options}
        lens, marks = self._read_solution()
        self.givens = self._free_marks(lens, marks)
        self.wanted: Tally = {item: element for item, element in marks.items() if self.givens.get(item) != element}
        used = frozenset(item.channel for item in self.wanted)
        self._channels = used | self._ticked
        self._open_margins = {item.channel for item in self.wanted if not self._is_inside(item)}
        self.routes = [frozenset({channel}) for channel in used] if sheet.check.any_of else [used]
        """The sets of channels, any one of which finishes the puzzle."""
        texts = [element.text for element in self.wanted.values() if isinstance(element, Text)]
        self.lens = replace(
            lens,
            colours_shade=SHADE in used and len(self.routes) == 1,
            doubles=PenpaLine(appearance.DOUBLE_STYLE) in self.wanted.values(),
            long_entries=any(len(text) > 1 for text in texts),
            entry=r"[0-9]+" if all(map(str.isdigit, texts)) else r"\w+" if all(map(str.isalnum, texts)) else r".+",
        )

    def read(self, stores: Stores) -> Tally:
        """The marks of a solver's layer that may count. Which they are tells nothing of where the answer lies."""
        marks = tally(stores, self.sheet.board, self.lens)
        if _COLOUR_DIVIDED_TAGS.intersection(self.sheet.tags) and not (stores.edges or stores.numbers):
            marks |= dict.fromkeys(self._colour_borders(stores), PenpaLine(3))
        return {
            item: element for item, element in marks.items() if self._counts(item) and self.givens.get(item) != element
        }

    def is_note(self, item: Item) -> bool:
        """A number in a part of the margin where the answer has none."""
        return item.channel == NUMBER and item not in self.wanted and not self._is_inside(item)

    def _counts(self, item: Item) -> bool:
        return item.channel in self._channels and (item.channel in self._open_margins or self._is_inside(item))

    def _read_solution(self) -> tuple[Lens, Tally]:
        """Colours, rings and the like are the setter's notes, unless there is nothing else."""
        answer, board, options = self.sheet.answer, self.sheet.board, self.sheet.check.options
        colours = {fill.styles for fill in answer.surfaces.values()}
        exact = {SHADE} if "surface_exact" in options and (len(colours) > 1 or (2,) in colours) else set()
        for option, store in (("loopline_exact", answer.lines), ("loopedge_exact", answer.edges)):
            if option in options and (
                len(set(store.values())) > 1 or not all(map(appearance.is_solid, store.values()))
            ):
                exact.add(_CHANNELS[option])
        mirrors = any(is_diagonal(Item(EDGE, segment), board) for segment in answer.edges) or (
            board.is_square and any(map(appearance.mirror, answer.symbols.values()))
        )
        entry = ".+" if "non-alphanumeric" in self.sheet.tags else r"-?[\w.]+"
        lens = Lens(frozenset(exact), "surface_exact" in options, doubles=True, mirrors=mirrors, entry=entry)
        if "tightfit" not in self.sheet.tags:
            answer = replace(answer, small_numbers={})
        marks = tally(answer, board, lens)
        for chosen in (self._ticked, {item.channel for item in marks}.difference(_SCRIBBLES)):
            if found := {item: element for item, element in marks.items() if item.channel in chosen}:
                return lens, found
        lens = replace(lens, colours_shade=True, exact=frozenset({SHADE} if len(colours - {(2,)}) > 1 else ()))
        return lens, tally(answer, board, lens)

    def _free_marks(self, lens: Lens, solution: Tally) -> Tally:
        """What the problem already shows, which a solver may trace or not.

        Strokes of one style go together. If the answer runs along only some of them, they are no givens,
        except that a division's frame and black borders always are.
        """
        problem, board = self.sheet.problem, self.sheet.board
        shown = tally(problem, board, replace(lens, colours_shade=False, mirrors=False))
        stores = {LINE: problem.lines, EDGE: problem.edges, WALL: problem.walls}
        groups: dict[object, Tally] = defaultdict(dict)
        for item, element in shown.items():
            stroke = stores[item.channel].get((item.points[0], item.points[1])) if item.channel in stores else None
            groups[(item.channel, stroke.style) if stroke else item][item] = element
        if board.is_square and self.sheet.grid_style.frame:
            frame = (pair(cell, other) for cell in board.cells for other in adjacent(cell) if other not in board.cells)
            groups["frame"] = dict.fromkeys(map(self._edge, frame), PenpaLine(3))
        always = () if forms_loops(solution) else ("frame", (EDGE, _BLACK_STYLE))
        free = (
            group
            for name, group in groups.items()
            if name in always or len(group.keys() & solution.keys()) in (0, len(group))
        )
        return {item: element for group in free for item, element in group.items()}

    def _sides(self) -> set[Pair]:
        return {pair(cell, other) for cell in self.sheet.board.cells for other in adjacent(cell)}

    def _edge(self, side: Pair) -> Item:
        (above, before), (r, c) = side
        ends = Place(2 * r, 2 * c), Place(2 * (above + 1), 2 * (before + 1))
        return Item(EDGE, tuple(sorted(map(self.sheet.board.point, ends))))

    def _colour_borders(self, stores: Stores) -> Iterator[Item]:
        """Under some tags Penpa takes two unlike colours for an edge."""
        board = self.sheet.board
        if board.is_square:
            colour: dict[Cell, object] = {board.place(point).cell: fill for point, fill in stores.surfaces.items()}
            yield from (
                self._edge((a, b)) for a, b in self._sides() if a in colour and colour.get(b, colour[a]) != colour[a]
            )

    def _is_inside(self, item: Item) -> bool:
        board = self.sheet.board
        if not board.is_square:
            return len(item.points) > 1 or item.points[0] in board.live
        places = [board.place(point) for point in item.points]
        if len(places) == 2 and places[0].is_vertex:
            places = [Place((places[0].y + places[1].y) // 2, (places[0].x + places[1].x) // 2)]
        return all(place.nudge == (0, 0) and not board.cells.isdisjoint(_cells_at(place)) for place in places)


def _cells_at(place: Place) -> tuple[Cell, ...]:
    if place.is_vertex:
        top_left, above, *_, left = touching(place.cell)
        return top_left, above, left, place.cell
    return cells_beside(place) or (place.cell,)
