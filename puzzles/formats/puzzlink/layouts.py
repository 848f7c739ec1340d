"""How puzz.link lays out each genre, in a link and in a saved file."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from puzzles.clues import UNKNOWN
from puzzles.formats.puzzlink import blocks, codecs, tokens
from puzzles.formats.puzzlink.blocks import EDGES, LINES, Block, by_version, cells, rooms
from puzzles.formats.puzzlink.board import GREY, WALL, Board, number
from puzzles.formats.puzzlink.parts import Beams, Borders, Clues, IfAny, Part, StarCount
from puzzles.formats.puzzlink.tokens import either
from puzzles.options import OptionValue


@dataclass(frozen=True)
class Layout:
    ruleset: str
    ids: str  # the site's names for it; we write the first
    body: list[Part]
    blocks: list[Block]  # without those at the end that hold only notes
    flags: Mapping[str, Mapping[str, OptionValue]] = field(default_factory=dict)  # each letter's options
    one_size: bool = False  # a saved file gives one size for both sides
    ignores_zero: bool = False
    percent_is_clue: bool = False


_BORDERS = Borders()
_NUMBERS = Clues(codecs.NUMBERS)
_CIRCLES = Clues(codecs.CIRCLES)
_ARROWS = Clues(codecs.ARROWS)
_WALL_NUMBERS = Clues(codecs.small(WALL))
_REGION_NUMBERS = Clues(codecs.NUMBERS, Board.region_corners)

_ROOMS_OR_WALLS = by_version(rooms, blocks.WALLS)
_CLUES = cells(tokens.NUMBERS)
_SHADE = cells(tokens.SHADE)
_MIXED = cells(either(tokens.SHADE, tokens.NUMBERS))
_DIGITS = cells(tokens.digit)

LAYOUTS = (
    Layout("masyu", "mashu masyu pearl", [_CIRCLES], [cells(tokens.CIRCLES), LINES], {"f": {"full": True}}),
    Layout(
        "yajilin",
        "yajilin yajirin",
        [_ARROWS],
        [cells(tokens.ARROWS), _SHADE, LINES],
        {"o": {"outside": True}, "b": {}},
    ),
    Layout("heyawake", "heyawake heyawacky", [_BORDERS, _REGION_NUMBERS], [_ROOMS_OR_WALLS, _CLUES, _SHADE]),
    Layout("lits", "lits", [_BORDERS], [_ROOMS_OR_WALLS, _SHADE], {"c": {}, "d": {}}),
    Layout(
        "country-road",
        "country",
        [_BORDERS, _REGION_NUMBERS],
        [by_version(rooms, rooms, blocks.WALLS), _CLUES, LINES],
        {"e": {"skip_regions": True}},
        ignores_zero=True,
    ),
    Layout("yin-yang", "yinyang", [_CIRCLES], [cells(tokens.CIRCLES), cells(tokens.STONES)]),
    Layout("kurodoko", "kurodoko", [_NUMBERS], [_CLUES, _SHADE]),
    Layout(
        "kin-kon-kan",
        "kinkonkan",
        [_BORDERS, Beams()],
        [rooms, cells(tokens.MIRRORS, tokens.BEAMS, all_round=True), by_version(cells(tokens.MIRRORS), None)],
    ),
    Layout("lohkous", "lohkous", [Clues(codecs.Lohkous())], [_CLUES, EDGES]),
    Layout(
        "snake",
        "snake",
        [_CIRCLES, Clues(codecs.OUTSIDE_NUMBERS, Board.top_and_left)],
        [cells(tokens.snake_cell, tokens.OUTSIDE)],
    ),
    Layout("sudoku", "sudoku", [_NUMBERS], [_CLUES, _DIGITS], one_size=True),
    Layout(
        "slitherlink",
        "slither slitherlink",
        [Clues(codecs.small(number(UNKNOWN)))],
        [_CLUES, by_version(None, cells(tokens.ignored)), blocks.EDGES_AND_FRAME],
        {"f": {"full": True}},
    ),
    Layout("nurikabe", "nurikabe", [_NUMBERS], [_MIXED]),
    Layout("akari", "lightup akari bijutsukan", [_WALL_NUMBERS], [cells(either(tokens.STARS, tokens.WALL_NUMBERS))]),
    Layout("star-battle", "starbattle", [StarCount(), _BORDERS], [blocks.star_count, rooms, cells(tokens.STARS)]),
    Layout(
        "fillomino",
        "fillomino fillomino01",
        [_NUMBERS, IfAny(_BORDERS)],
        [_CLUES, _DIGITS, EDGES],
        {"t": {"max_size": 3}},
    ),
    Layout("tapa", "tapa", [Clues(codecs.TAPA)], [_MIXED]),
    Layout("shikaku", "shikaku", [_NUMBERS], [_CLUES, EDGES]),
    Layout("hitori", "hitori", [Clues(codecs.HITORI)], [_CLUES, _SHADE], percent_is_clue=True),
    Layout("norinori", "norinori", [_BORDERS], [_ROOMS_OR_WALLS, _SHADE]),
    Layout("nurimisaki", "nurimisaki", [_NUMBERS], [_CLUES, _SHADE]),
    Layout("shakashaka", "shakashaka", [_WALL_NUMBERS], [cells(tokens.WALL_NUMBERS), cells(tokens.HALVES)]),
    Layout("cave", "cave bag corral correl", [_NUMBERS], [_CLUES, _SHADE]),
    Layout("simple-loop", "simpleloop", [Clues(codecs.bits(WALL))], [cells(tokens.BLOCKED), LINES]),
    Layout(
        "kakuro",
        "kakuro",
        [Clues(codecs.KAKURO_CELLS), Clues(codecs.KAKURO_RIM, Board.open_runs)],
        [cells(tokens.SUMS, tokens.kakuro_rim), _DIGITS],
    ),
    Layout(
        "skyscrapers",
        "skyscrapers skyscraper building",
        [Clues(codecs.OUTSIDE_NUMBERS, Board.rim), IfAny(_NUMBERS)],
        [cells(either(tokens.GIVEN_DIGIT, tokens.digit), tokens.OUTSIDE, all_round=True)],
    ),
    Layout("double-choco", "dbchoco", [Clues(codecs.bits(GREY)), _NUMBERS], [cells(tokens.chocolate), EDGES]),
    Layout("sashigane", "sashigane", [Clues(codecs.SASHIGANE)], [cells(tokens.SASHIGANE), EDGES], percent_is_clue=True),
    Layout("nurimaze", "nurimaze", [_BORDERS, Clues(codecs.MAZE)], [rooms, cells(tokens.MAZE), _SHADE]),
    Layout("firefly", "firefly", [_ARROWS], [cells(tokens.ARROWS), LINES]),
)

BY_ID = {name: layout for layout in LAYOUTS for name in layout.ids.split()}
BY_RULESET = {layout.ruleset: layout for layout in LAYOUTS}
