"""Draws clues from their looks."""

from puzzles.looks import Form, Tone
from puzzles.puzzle import Puzzle
from renders import tones
from renders.cages import draw_cages
from renders.canvas import Canvas, shift
from renders.forms import draw_figure
from renders.geometry import Geometry
from renders.inscriptions import Inscriber
from renders.paths import draw_paths
from renders.setting import ON_GRID_LINES, ClueSetting, fills_cell


class CluePainter:
    """Clues go on in three coats, since the grid and a solver's marks lie between them."""

    def __init__(self, canvas: Canvas, geometry: Geometry, puzzle: Puzzle, setting: ClueSetting) -> None:
        self._canvas, self._geometry, self._puzzle, self._setting = canvas, geometry, puzzle, setting

    def draw_ground(self) -> None:
        """What lies under the grid's lines."""
        fills = {
            (at, tone)
            for clue in self._setting.clues
            if (tone := clue.type.look.fill)
            for at in self._setting.centres(clue)
        }
        holes = self._puzzle.regionless - self._setting.ground.fills.keys()
        fills |= {(self._geometry.centre(cell), Tone.PALE) for cell in holes}
        for at, tone in sorted(fills, key=lambda fill: (fill[1] is Tone.BLACK, fill[1].value)):
            self._canvas.square(at, tones.wash(tone))
        if self._setting.has_digits:
            draw_paths(self._canvas, self._geometry, self._setting.clues, under_digits=True)

    def draw_under_lines(self) -> None:
        draw_cages(
            self._canvas,
            self._geometry,
            self._setting.ground,
            (clue for clue in self._setting.clues if clue.type.look.cage),
        )
        if not self._setting.has_digits:
            draw_paths(self._canvas, self._geometry, self._setting.clues, under_digits=False)
        self._draw_figures(on_top=False)

    def draw_over_lines(self) -> None:
        self._draw_figures(on_top=True)
        Inscriber(self._canvas, self._geometry, self._puzzle, self._setting).draw()

    def _draw_figures(self, *, on_top: bool) -> None:
        """A solver's line ends at a figure that is written in, and runs over a bare one."""
        for clue in self._setting.clues:
            look, on_line = clue.type.look, clue.type.where in ON_GRID_LINES
            if not look.figure or on_top != bool(
                on_line or look.writing or look.sign or look.figure.form is Form.CROSS
            ):
                continue
            dress = self._setting.dress(clue, look.figure)
            for at in [self._setting.anchor(clue)] if on_line else self._setting.centres(clue):
                if look.figure.form is Form.CROSS and not on_line and any(map(fills_cell, self._setting.others(clue))):
                    draw_figure(self._canvas, look.figure, shift(at, 0.33, 0.33), dress._replace(radius=0.14))
                else:
                    draw_figure(self._canvas, look.figure, at, dress)
