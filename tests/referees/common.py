"""What referees share. Nothing under `referees/` imports `solvers`, or uses a puzzle's derived properties.

A referee takes a puzzle and a finished `Grid`, and yields the name of each rule that the grid breaks.
"""

from collections import Counter
from functools import cache
from itertools import product
from typing import NamedTuple

SIDES = {"n": (-1, 0), "e": (0, 1), "s": (1, 0), "w": (0, -1)}
SLANTS = {"↗": (-1, 1), "↘": (1, 1), "↙": (1, -1), "↖": (-1, -1)}


class Grid(NamedTuple):
    """A finished answer. Lines are sorted pairs of cells; so are edges, with a cell off the grid for the frame."""

    shade: frozenset = frozenset()
    lines: frozenset = frozenset()
    edges: frozenset = frozenset()
    digits: frozenset = frozenset()  # of (cell, digit)
    marks: frozenset = frozenset()  # of (cell, character)
    doubles: frozenset = frozenset()  # those of the lines that are drawn twice

    @classmethod
    def from_layers(cls, layers):
        def items(name, empty):
            rows = layers.get(name, ())
            return frozenset(((r, c), x) for r, row in enumerate(rows) for c, x in enumerate(row) if x != empty)

        def pairs(name, down, across, drawn="12"):
            return {link(cell, (cell[0] + down, cell[1] + across)) for cell, x in items(name, "0") if x in drawn}

        return cls(
            frozenset(cell for cell, _ in items("shade", ".")),
            frozenset(pairs("line_h", 0, 1) | pairs("line_v", 1, 0)),
            frozenset(pairs("edge_h", -1, 0) | pairs("edge_v", 0, -1)),
            items("digit", 0),
            items("mark", "."),
            frozenset(pairs("line_h", 0, 1, "2") | pairs("line_v", 1, 0, "2")),
        )


def link(a, b):
    return min(a, b), max(a, b)


def move(cell, side, steps=1):
    down, across = SIDES.get(side) or SLANTS[side]
    return cell[0] + down * steps, cell[1] + across * steps


def beside(cell):
    return [move(cell, side) for side in SIDES]


def all_cells(puzzle):
    return set(product(range(puzzle.rows), range(puzzle.cols)))


def clues(puzzle, *kinds):
    """The clues of the kinds with these names, by cell."""
    return {clue.cell: clue for clue in puzzle.clues if clue.type.id in kinds}


def sight(puzzle, cell, side):
    cells = (move(cell, side, steps) for steps in range(1, puzzle.rows + puzzle.cols + 1))
    return [(r, c) for r, c in cells if 0 <= r < puzzle.rows and 0 <= c < puzzle.cols]


def pieces(cells, joined=lambda a, b: True):
    left, found = set(cells), []
    while left:
        piece, frontier = set(), [min(left)]
        while frontier:
            cell = frontier.pop()
            if cell in left:
                left.remove(cell)
                piece.add(cell)
                frontier += [other for other in beside(cell) if other in left and joined(cell, other)]
        found.append(piece)
    return found


def unwalled(puzzle, cells):
    """The pieces of `cells` that no border parts."""
    return pieces(cells, lambda a, b: link(a, b) not in puzzle.borders)


def regions(puzzle):
    return unwalled(puzzle, all_cells(puzzle) - puzzle.regionless)


def has_2x2(cells):
    return any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= cells for r, c in cells)


def has_neighbours(cells):
    return any(other in cells for cell in cells for other in beside(cell))


def outline(cells):
    """Equal for congruent shapes."""
    forms = []
    for swap, down, across in product((False, True), (1, -1), (1, -1)):
        moved = [(c * down, r * across) if swap else (r * down, c * across) for r, c in cells]
        top, left = min(r for r, _ in moved), min(c for _, c in moved)
        forms.append(tuple(sorted((r - top, c - left) for r, c in moved)))
    return min(forms)


def exits(grid, cell):
    """The sides by which lines leave the cell, such as "ns"."""
    return "".join(side for side in SIDES if link(cell, move(cell, side)) in grid.lines)


def on_line(grid):
    return {cell for line in grid.lines for cell in line}


def is_straight(grid, cell):
    return exits(grid, cell) in ("ns", "ew")


def is_turn(grid, cell):
    return exits(grid, cell) in ("ne", "nw", "es", "sw")


def loop_faults(grid):
    if set(Counter(cell for line in grid.lines for cell in line).values()) - {2}:
        yield "loop-path"
    if len(pieces(on_line(grid), lambda a, b: link(a, b) in grid.lines)) != 1:
        yield "one-loop"


def given_faults(puzzle, grid):
    if set(clues(puzzle, "SHADED")) - grid.shade or set(clues(puzzle, "UNSHADED")) & grid.shade:
        yield "given-shading"


def subsets(items):
    items = sorted(items)
    for chosen in product((False, True), repeat=len(items)):
        yield frozenset(item for item, keep in zip(items, chosen, strict=True) if keep)


@cache
def all_shadings(rows, cols):
    return [Grid(shade=shade) for shade in subsets(product(range(rows), range(cols)))]


@cache
def all_loops(rows, cols):
    """Every single loop, as the outline of some set of the squares between cell centres."""
    loops = []
    for faces in subsets(product(range(rows - 1), range(cols - 1))):
        lines = set()
        for r, c in faces:
            a, b, d, e = (r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)
            lines ^= {(a, b), (a, d), (b, e), (d, e)}
        if not any(loop_faults(grid := Grid(lines=frozenset(lines)))):
            loops.append(grid)
    return loops
