"""Which of Penpa's tools a link should open with."""

from collections.abc import Collection
from typing import NamedTuple

from puzzles.formats.penpa.tally import CIRCLE, EDGE, LINE, NUMBER, SHADE
from puzzles.genre import Genre, Trait
from puzzles.marks import MIRRORS, Layer, Symbol
from puzzles.puzzle import Puzzle

HOW_TO_SHARE = "When you are done, press Share in Penpa+, then Clone URL, then Copy, and submit that link."


class Tool(NamedTuple):
    mode: str
    submode: str = ""
    style: int = 3


_TOOLS = {  # by the kinds of mark that each draws; the first that fits is chosen
    (LINE, SHADE): Tool("combi", "yajilin"),
    (LINE,): Tool("combi", "linex"),
    ("mirror",): Tool("lineE", "2"),
    ("digit",): Tool("sudoku", "1", 9),
    (EDGE,): Tool("combi", "edgex"),
    (NUMBER,): Tool("number", "1", 2),
    (CIRCLE,): Tool("combi", "blwh"),
    ("star",): Tool("combi", "star"),
    ("akari",): Tool("combi", "akari"),
    ("tri",): Tool("combi", "shaka"),
}
_SURFACE = Tool("surface", style=1)
_TAB_TOOLS = {  # Penpa hides the tools that a list leaves out, so each layer also has those for its notes
    Layer.SHADE: ("Composite",),
    Layer.LINE_H: ("Composite", "Line Normal", "Edge Normal"),
    Layer.EDGE_H: ("Composite", "Edge Normal", "Line Normal"),
    Layer.DIGIT: ("Sudoku Normal", "Sudoku Corner", "Sudoku Centre"),
    Layer.MARK: ("Composite",),
}
_MIRROR_TOOLS = ("Edge Diagonal", "Line Normal")


def tool_for(kinds: Collection[str]) -> Tool:
    return next((tool for drawn, tool in _TOOLS.items() if all(kind in kinds for kind in drawn)), _SURFACE)


def tab_tools(genre: Genre) -> tuple[str, ...]:
    """The tools that the Tab key goes through."""
    drawing = (name for layer in genre.drawable for name in _TAB_TOOLS.get(layer, ()))
    mirrors = _MIRROR_TOOLS if MIRRORS[0] in genre.symbols else ()
    return tuple(dict.fromkeys(("Surface", *mirrors, *drawing, "Number Normal")))


def is_solved_in_circles(genre: Genre) -> bool:
    """Subgrids may follow other rules, and are shaded."""
    return Trait.CIRCLES_AS_SHADE in genre.traits and not genre.has_option("subgrids")


def genre_tool(puzzle: Puzzle) -> Tool:
    genre = puzzle.genre
    one_key_digits = Trait.BLOCK_SIZES not in genre.traits and (puzzle.rows <= 9 or Trait.BOXES not in genre.traits)
    star = "akari" if Trait.LAMPS in genre.traits else "star"
    kinds = {
        Layer.SHADE: CIRCLE if is_solved_in_circles(genre) else SHADE,
        Layer.LINE_H: EDGE if Trait.POINTS in genre.traits else LINE,
        Layer.EDGE_H: EDGE,
        Layer.DIGIT: "digit" if one_key_digits else NUMBER,
        Layer.MARK: star if Symbol.STAR in genre.symbols else "mirror" if MIRRORS[0] in genre.symbols else "tri",
    }
    return tool_for({kinds[layer] for layer in genre.layers if layer in kinds})
