"""What a link holds, checked and typed. Stores are keyed by point number: the board says where those appear."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from puzzles.formats.penpa.board import PenpaBoard

Colour = tuple[int, int, int, int]
"""A custom colour, which replaces that of the element's style: red, green, blue and opacity, from 0 to 255."""

Segment = tuple[int, int]
"""Two points, the lower number first."""

SLANTS = {"DR": 45, "DL": 135, "UL": 225, "UR": 315}
"""The ways that a text may face between the four plain ones, in degrees clockwise."""


class Fill(NamedTuple):
    styles: tuple[int, ...]  # more than one is multicolour
    colour: Colour | None = None


class PenpaLine(NamedTuple):
    style: int
    colour: Colour | None = None


class Text(NamedTuple):
    text: str  # an arrow number keeps its suffix, as in `3_2`; candidates are their digits, as in `159`
    style: int = 1
    mode: str = "1"  # Penpa's submode; empty for corner and side numbers
    facing: str = "R"  # or U, L, D when the text is turned, or one of `SLANTS`
    colour: Colour | None = None


class Glyph(NamedTuple):
    """What Penpa calls a symbol."""

    family: str
    n: int = 0
    flags: tuple[int, ...] = ()  # in place of `n`, for families whose parts are switched one by one
    depth: int = 1  # 1 is behind lines, 2 in front
    colour: Colour | None = None


class Path(NamedTuple):
    points: tuple[int, ...]  # never empty
    colour: Colour | None = None


PATH_STORES = ("thermo", "nobulbthermo", "arrows", "direction", "squareframe", "polygon", "killercages")


@dataclass(frozen=True)
class Stores:
    """One layer of a sheet. On square boards, long strokes are cut at each point that they pass through."""

    surfaces: Mapping[int, Fill] = field(default_factory=dict)
    lines: Mapping[Segment, PenpaLine] = field(default_factory=dict)
    edges: Mapping[Segment, PenpaLine] = field(default_factory=dict)
    crosses: Mapping[int, PenpaLine] = field(default_factory=dict)  # x marks on cell sides
    erased: Mapping[Segment, PenpaLine] = field(default_factory=dict)  # hidden grid lines
    walls: Mapping[Segment, PenpaLine] = field(default_factory=dict)
    cages: Mapping[Segment, PenpaLine] = field(default_factory=dict)
    numbers: Mapping[int, Text] = field(default_factory=dict)
    small_numbers: Mapping[int, Text] = field(default_factory=dict)  # at corners and sides inside cells
    symbols: Mapping[int, Glyph] = field(default_factory=dict)
    paths: Mapping[str, tuple[Path, ...]] = field(default_factory=dict)  # by `PATH_STORES`; no entry is empty


class GridStyle(NamedTuple):
    lines: int = 1  # 1 solid, 2 dotted, 3 none
    points: bool = False
    frame: bool = True


class Check(NamedTuple):
    """The settings of Penpa's own answer check."""

    options: tuple[str, ...] = ()  # those ticked, without `sol_` or `sol_or_`, in the link's order
    any_of: bool = False


@dataclass(frozen=True)
class Sheet:
    board: PenpaBoard
    problem: Stores = field(default_factory=Stores)
    answer: Stores = field(default_factory=Stores)  # the setter's solution or the solver's marks
    grid_style: GridStyle = field(default_factory=GridStyle)
    title: str = ""
    genre_name: str = ""  # in a link that names its ruleset, shown after a title that lacks it
    author: str = ""
    rules: str = ""
    tags: tuple[str, ...] = ()
    tab_tools: tuple[str, ...] = ()  # the only tools offered to a solver; empty for all
    check: Check = field(default_factory=Check)
    background: str = ""  # the settings of a background picture, as JSON; empty without one
    cell_size: int = 38  # in pixels
    canvas: tuple[float, ...] = ()  # header fields 7 to 14, which only Penpa needs; empty for the usual ones
