"""One symbol at its place, with the tools for drawing it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import cos, radians, sin
from typing import TypeVar

from puzzles.errors import quote
from puzzles.formats.penpa.board import Board
from puzzles.formats.penpa.sheet import Glyph
from renders.canvas import Canvas, shift
from renders.colours import Colour
from renders.sheet.styles import PIXEL, Paint, UndrawableError
from renders.stencils import Point

_Look = TypeVar("_Look")


@dataclass(frozen=True)
class Stamp:
    """Its methods take points relative to the symbol's centre, and apply the symbol's custom colour."""

    canvas: Canvas
    board: Board
    at: Point
    glyph: Glyph

    def refusal(self) -> UndrawableError:
        number = "" if self.glyph.flags else f" number {self.glyph.n}"
        return UndrawableError(f"the Penpa+ symbol {quote(self.glyph.family)}{number}")

    def pick(self, looks: Mapping[int, _Look]) -> _Look:
        """The look that goes with the symbol's number."""
        if self.glyph.flags or self.glyph.n not in looks:
            raise self.refusal()
        return looks[self.glyph.n]

    def switched_on(self, count: int) -> list[int]:
        """Which of the symbol's `count` parts are shown."""
        flags = self.glyph.flags
        if not flags or any(flags[count:]):
            raise self.refusal()
        return [index for index, flag in enumerate(flags) if flag]

    def turned(self, points: Iterable[Point], degrees: float) -> list[Point]:
        """Points turned clockwise, and then as the view is."""
        c, s = cos(radians(degrees)), sin(radians(degrees))
        (right_y, right_x), (down_y, down_x) = self.board.turn((0, 1)), self.board.turn((1, 0))
        spun = ((x * c - y * s, x * s + y * c) for x, y in points)
        return [(x * right_x + y * down_x, x * right_y + y * down_y) for x, y in spun]

    def need_plain_view(self) -> None:
        """For symbols of which we do not know whether they turn with the view."""
        if self.board.angle or self.board.mirror_x or self.board.mirror_y:
            raise UndrawableError(f"the Penpa+ symbol {quote(self.glyph.family)} on a turned or mirrored board")

    def polygon(self, points: Iterable[Point], paint: Paint) -> None:
        placed = [shift(self.at, *point) for point in points]
        fill, rim = self._colours(paint)
        self.canvas.polygon(placed, fill, None if paint.dash else rim, paint.pixels * PIXEL)
        if paint.dash and rim:
            self.canvas.line([*placed, placed[0]], rim, paint.pixels * PIXEL, paint.dash)

    def circle(self, radius: float, paint: Paint, centre: Point = (0, 0)) -> None:
        self.canvas.circle(shift(self.at, *centre), radius, *self._colours(paint), paint.pixels * PIXEL, paint.dash)

    def stroke(self, points: Iterable[Point], colour: Colour, pixels: float) -> None:
        self.canvas.curve([shift(self.at, *point) for point in points], self.glyph.colour or colour, pixels * PIXEL)

    def _colours(self, paint: Paint) -> tuple[Colour | None, Colour | None]:
        custom = self.glyph.colour
        return (custom or paint.fill, paint.rim) if paint.fill else (None, custom or paint.rim)
