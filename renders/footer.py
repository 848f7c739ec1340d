"""The strip under a picture: its caption, and the key to a hint's highlights."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from puzzles.marks import Layer, Spot
from renders.canvas import Canvas
from renders.colours import LABEL, PAPER
from renders.geometry import Geometry
from renders.highlights import draw_highlights, draw_tints
from renders.lettering import font, legible, wrap
from renders.overlay import Overlay

_WIDTH = 24  # in the footer's own cells, so that its text is in proportion to the picture
_MIN_UNIT = 20
_TEXT = 0.7
_MAX_LINES = 4
_SAMPLE = Spot(Layer.SHADE, 0, 0)
_SAMPLES = {
    "look here": Overlay(area=[(0, 0)]),
    "clues used": Overlay(reasons=[(0, 0)]),
    "marks used": Overlay(uses=[Spot(Layer.LINE_H, 0, 0)]),
    "new": Overlay(result={_SAMPLE: 0}),
    "tried": Overlay(moves=[{Spot(Layer.LINE_H, 0, 0): 1}]),
    "tried empty": Overlay(moves=[{Spot(Layer.LINE_H, 0, 0): 0}]),
    "fails": Overlay(conflict=[(0, 0)]),
}


def with_footer(image: Image.Image, overlay: Overlay) -> Image.Image:
    strips = [image]
    parts = (
        overlay.area,
        overlay.reasons,
        overlay.uses,
        overlay.result,
        any(value for marks in overlay.moves for value in marks.values()),
        not all(value for marks in overlay.moves for value in marks.values()),
        (overlay.result or overlay.uses) and overlay.conflict,
    )
    if labels := [label for label, part in zip(_SAMPLES, parts, strict=True) if part]:
        strips.append(key_strip(image.width, tuple(labels)))
    if lines := caption_lines(image.width, overlay.caption):
        strips.append(caption_strip(image.width, lines, len(lines)))
    return stack(strips)


def stack(strips: Sequence[Image.Image]) -> Image.Image:
    """Images one under another, centred."""
    if len(strips) == 1:
        return strips[0]
    page = Image.new("RGB", (max(strip.width for strip in strips), sum(strip.height for strip in strips)), PAPER)
    top = 0
    for strip in strips:
        page.paste(strip, ((page.width - strip.width) // 2, top))
        top += strip.height
    return page


def _unit(width: int) -> int:
    return max(width // _WIDTH, _MIN_UNIT)


def caption_lines(width: int, caption: str) -> list[str]:
    unit = _unit(width)
    return wrap(legible(caption), font(round(_TEXT * unit)), (_WIDTH - 1.5) * unit, _MAX_LINES)


def caption_strip(width: int, lines: Sequence[str], room: int) -> Image.Image:
    """A caption, with `room` for that many lines."""
    canvas = Canvas((0, 0), (_WIDTH, room + 0.5), _unit(width))
    for index, line in enumerate(lines):
        canvas.text((_WIDTH / 2, index + 0.5), line, _TEXT)
    return canvas.image


@lru_cache(maxsize=32)
def key_strip(width: int, labels: tuple[str, ...] = tuple(_SAMPLES)[:4]) -> Image.Image:
    lengths = [2 + font(100).getlength(label) * 0.006 for label in labels]
    unit = min(_unit(width), int(max(width, _WIDTH * _MIN_UNIT) / sum(lengths)))
    strip = Image.new("RGB", (round(sum(lengths) * unit), round(1.6 * unit)), PAPER)
    left = 0.0
    for label, length in zip(labels, lengths, strict=True):
        sample = _SAMPLES[label]
        # A diamond is small, so its sample is drawn at twice the scale.
        icon = (
            Canvas((0.7, 0.2), (1.3, 0.8), 2 * unit)
            if sample.uses or sample.moves
            else Canvas((-0.1, -0.1), (1.1, 1.1), unit)
        )
        draw_tints(icon, Geometry(1, 1), sample)
        draw_highlights(icon, Geometry(1, 1), sample)
        entry = Canvas((0, -0.6), (length, 0.6), unit)
        entry.image.paste(icon.image)
        entry.text((1.4, 0), label, 0.6, LABEL, align="l")
        strip.paste(entry.image, (round((left + 0.3) * unit), 0))
        left += length
    return strip
