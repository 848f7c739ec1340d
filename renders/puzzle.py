"""Pictures of puzzles, solutions, drawings and hints."""

from dataclasses import replace

from PIL import Image

from puzzles.marks import Marks, differences, drawn
from puzzles.puzzle import Puzzle
from puzzles.verdicts import givens
from renders.bank import bank_strips
from renders.canvas import Canvas, bounds, shift, to_png
from renders.clues import CluePainter
from renders.colours import FOG, PAPER
from renders.footer import stack, with_footer
from renders.geometry import Geometry, blank_page, straddled_cells
from renders.highlights import draw_highlights, draw_tints
from renders.legend import legend_strips
from renders.margins import heading_offsets, margin_offsets
from renders.marks import MarkPainter
from renders.overlay import Overlay
from renders.rulings import draw_frame, draw_grid
from renders.setting import ClueSetting, shown_clues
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
    picture, unit = _paint_under_fog(puzzle, marks, overlay, scale)
    return stack([picture, *bank_strips(puzzle, picture.width, unit), *legend_strips(puzzle, picture.width, unit)])


def _paint_under_fog(puzzle: Puzzle, marks: Marks, overlay: Overlay, scale: float) -> tuple[Image.Image, int]:
    """Covered cells are taken from a picture that has no clues, so nothing can show through."""
    covered = puzzle.covered
    showing = tuple(clue for clue in puzzle.clues if not covered.issuperset(clue.cells))
    canvas = _paint_grid(replace(puzzle, clues=showing) if covered else puzzle, marks, overlay, scale)
    if covered:
        outside = tuple(clue for clue in showing if any(cell not in puzzle for cell in clue.cells))
        bare = _paint_grid(replace(puzzle, clues=outside), marks, overlay, scale)
        for r, c in covered:
            canvas.copy_box(bare, (c, r), (c + 1, r + 1))
    return canvas.image, canvas.unit


def _paint_grid(puzzle: Puzzle, marks: Marks, overlay: Overlay, scale: float) -> Canvas:
    rows, cols = puzzle.subgrids[0]
    subgrid = (len(rows), len(cols)) if len(puzzle.subgrids) > 1 else None
    geometry = Geometry(
        puzzle.rows, puzzle.cols, subgrid, margins=margin_offsets(puzzle), straddled=straddled_cells(puzzle.clues)
    )
    canvas = blank_page(geometry, *_extent(puzzle, geometry), overlay, scale)

    answer = MarkPainter(canvas, geometry, puzzle, marks, overlay.result)
    setting = ClueSetting(geometry, puzzle, answer.surface)
    clues = CluePainter(canvas, geometry, puzzle, setting, drawn(givens(puzzle) | marks | overlay.result))
    draw_tints(canvas, geometry, overlay)
    for cell in puzzle.covered:
        canvas.square(geometry.centre(cell), FOG)
    answer.draw_ground()
    clues.draw_ground()
    draw_grid(canvas, geometry, puzzle)
    clues.draw_under_lines()
    answer.draw_figures(setting.surface)
    draw_frame(canvas, geometry, puzzle)
    draw_highlights(canvas, geometry, overlay)
    clues.draw_over_lines()
    return canvas


def _extent(puzzle: Puzzle, geometry: Geometry) -> tuple[Point, Point]:
    """The corners of the grid with the clues round it."""
    outside = {clue.cell for clue in shown_clues(puzzle) if len(clue.cells) == 1 and clue.cell not in puzzle}
    places = [(0, 0), (puzzle.rows - 1, puzzle.cols - 1), *outside]
    headings = (shift(geometry.centre((-1, -1)), x - 0.5, y - 0.5) for _, (x, y) in heading_offsets(puzzle))
    top_left, bottom_right = bounds([*headings, *(corner for place in places for corner in geometry.box(place))])
    on_frame = any(cell not in puzzle for clue in puzzle.clues if len(clue.cells) > 1 for cell in clue.cells)
    return shift(top_left, -0.25 * on_frame, -0.25 * on_frame), bottom_right
