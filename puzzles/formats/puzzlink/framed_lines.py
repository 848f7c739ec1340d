"""The lines of a saved file that also has entries for the frame, though no line may cross it."""

from puzzles.formats.puzzlink.blocks import FileLines, damaged
from puzzles.formats.puzzlink.board import SiteBoard
from puzzles.marks import line_between

_STROKES = {"1": 1, "-1": 0}


def framed_lines(lines: FileLines, board: SiteBoard) -> None:
    cells = set(board.cells())
    for down, across in (0, 1), (1, 0):
        for (r, c), token in lines.grid(range(board.rows + down), range(board.cols + across)):
            ends = (r - down, c - across), (r, c)
            if token in _STROKES and cells.issuperset(ends):
                board.marks[line_between(*ends)] = _STROKES[token]
            elif token not in ("0", "-1"):
                raise damaged("it has a line that does not join two cells")
