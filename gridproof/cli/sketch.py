"""A solution drawn in text."""

from puzzles.marks import EDGES, Layer, Marks, Spot, to_layers
from puzzles.puzzle import Puzzle

# By the sides that a line reaches: north counts 1, east 2, south 4 and west 8.
_JOINTS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"


def sketch(puzzle: Puzzle, solution: Marks) -> str:
    contents = _contents(puzzle, solution)
    width = max(len(text) for row in contents for text in row)
    if any(spot.layer in EDGES for spot in solution):
        return _with_edges(puzzle, solution, contents, width)
    lines = []
    for r, row in enumerate(contents):
        joins = ("─" if solution.get(Spot(Layer.LINE_H, r, c)) else " " for c in range(puzzle.cols))
        lines.append("".join(text.rjust(width) + join for text, join in zip(row, joins, strict=True)).rstrip())
    return "\n".join(lines)


def _contents(puzzle: Puzzle, solution: Marks) -> list[list[str]]:
    contents = [[_joint(solution, r, c).strip() or "·" for c in range(puzzle.cols)] for r in range(puzzle.rows)]
    layers = [layer for layer in (Layer.SHADE, Layer.DIGIT, Layer.MARK) if layer in puzzle.genre.layers]
    for rows in to_layers(solution, layers, puzzle.rows, puzzle.cols).values():
        for r, c in puzzle.cells:
            if rows[r][c] not in (".", 0):
                contents[r][c] = str(rows[r][c])
    return contents


def _joint(marks: Marks, r: int, c: int, across: Layer = Layer.LINE_H, down: Layer = Layer.LINE_V) -> str:
    sides = Spot(down, r - 1, c), Spot(across, r, c), Spot(down, r, c), Spot(across, r, c - 1)
    return _JOINTS[sum(marks.get(side, 0) << bit for bit, side in enumerate(sides))]


def _with_edges(puzzle: Puzzle, solution: Marks, contents: list[list[str]], width: int) -> str:
    def edge(layer: Layer, r: int, c: int, drawn: str) -> str:
        return drawn if solution.get(Spot(layer, r, c)) else " " * len(drawn)

    lines, columns = [], range(puzzle.cols + 1)
    for r, row in enumerate([*contents, []]):
        corners = (_joint(solution, r, c, *EDGES) + edge(Layer.EDGE_H, r, c, "─" * (width + 2)) for c in columns)
        cells = (edge(Layer.EDGE_V, r, c, "│") + text.center(width + 2) for c, text in enumerate([*row, ""]))
        lines += ["".join(corners).rstrip(), "".join(cells).rstrip()]
    return "\n".join(lines).rstrip()
