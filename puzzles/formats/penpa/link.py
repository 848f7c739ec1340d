"""An opened Penpa+ link."""

from dataclasses import dataclass

from puzzles.formats.penpa.sheet import Sheet
from puzzles.formats.penpa.unpack import unpack
from puzzles.formats.penpa.wire import parameters


@dataclass(frozen=True)
class PenpaLink:
    sheet: Sheet


def open_link(url: str) -> PenpaLink:
    return PenpaLink(unpack(parameters(url)))
