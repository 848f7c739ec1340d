"""Pictures of puzzles, solutions, drawings and hints."""

from PIL import Image

from puzzles.clues import Kind
from puzzles.marks import Marks, differences
from puzzles.puzzle import Puzzle
from renders.bank import bank_strips
from renders.board import Board, blank_page
from renders.canvas import bounds, shift, to_png
from renders.clues import CluePainter
from renders.colours import PAPER
from renders.footer import stack, with_footer
from renders.highlights import draw_highlights, draw_tints
from renders.marks import MarkPainter
from renders.overlay import Overlay
from renders.rulings import draw_frame, draw_grid
from renders.stencils import Point


def render_puzzle(puzzle: Puzzle, marks: Marks | None = None, overlay: Overlay | None = None) -> bytes:
    """A PNG of the puzzle, with a solution or a drawing on it."""
    overlay = overlay or Overlay()
    return to_png(with_footer(paint(puzzle, marks or {}, overlay), overlay))


def render_pair(puzzle: Puzzle, first: Marks, second: Marks) -> bytes:
    """A PNG of two solutions side by side, with their differences ringed."""
    flagged = differences(first, second)
    left, right = (
        with_footer(paint(puzzle, marks, Overlay(flagged=flagged)), Overlay(caption=f"Solution {number}"))
        for number, marks in enumerate((first, second), 1)
    )
    page = Image.new("RGB", (2 * left.width, left.height), PAPER)
    page.paste(left)
    page.paste(right, (left.width, 0))
    return to_png(page)


def paint(puzzle: Puzzle, marks: Marks, overlay: Overlay, scale: float = 1) -> Image.Image:
    """The picture without its footer. Its size depends on the puzzle alone."""
    rows, cols = puzzle.subgrids[0]
    board = Board(puzzle.rows, puzzle.cols, (len(rows), len(cols)) if len(puzzle.subgrids) > 1 else None)
    canvas = blank_page(board, *_extent(puzzle, board), overlay, scale)

    answer = MarkPainter(canvas, board, puzzle, marks, overlay.result)
    clues = CluePainter(canvas, board, puzzle, answer.shaded, answer.crossed)
    draw_tints(canvas, board, overlay)
    answer.draw_ground()
    clues.draw_ground()
    draw_grid(canvas, board, puzzle)
    clues.draw_under_lines()
    answer.draw_figures()
    draw_frame(canvas, board, puzzle)
    draw_highlights(canvas, board, overlay)
    clues.draw_over_lines()
    return stack([canvas.image, *bank_strips(puzzle, canvas.image.width, canvas.unit)])


def _extent(puzzle: Puzzle, board: Board) -> tuple[Point, Point]:
    """The corners of the grid with the clues round it."""
    corner = (-1, -1) if Kind.SUMS in puzzle.genre.clues else (0, 0)
    places = [corner, (puzzle.rows - 1, puzzle.cols - 1), *(clue.cell for clue in puzzle.clues)]
    first, last = bounds(map(board.centre, places))
    return shift(first, -0.5, -0.5), shift(last, 0.5, 0.5)
