"""Names places and things in a solver's words."""

from collections.abc import Collection, Iterable, Sequence, Set
from itertools import count, product, takewhile
from math import prod

from puzzles.clues import Clue, Where
from puzzles.grid import Cell, cell_name
from puzzles.marks import Layer
from puzzles.puzzle import Puzzle
from solvers.engine.formula import Label
from solvers.engine.wording import listed
from solvers.hints.vocabulary import Vocabulary
from solvers.language.kinds import Named
from solvers.language.terms import AllOf, Claim, Not
from solvers.rules.numbering import numbered
from solvers.words.marks import edge, empty, turn

_SHORTEST_RUN = 3
_NOUNS = {
    numbered.key: "numbered cell",
    (~numbered).key: "empty cell",
    empty.key: "empty cell",
    (~empty).key: "filled cell",
    turn.key: "turn",
    (~edge).key: "open side",
}


def capital(text: str) -> str:
    """A cell's name stays as it is."""
    return text if text[1:2].isdigit() else text[:1].upper() + text[1:]


def counted(number: float, noun: str, plural: bool = True) -> str:
    return f"{int(number)} {noun}{'s' * (plural and bool(noun) and number != 1)}".strip()


def every_way(ways: int) -> str:
    return "both" if ways == 2 else f"all {ways}"


def a_digit(digit: int) -> str:
    return f"{'an' if digit in (8, 11, 18) else 'a'} {digit}"


def digit_list(digits: Sequence[int]) -> str:
    """`3 or 5`, or `2 to 7`."""
    return listed(_digit_names(digits), "or")


def digits_or_none(puzzle: Puzzle, digits: Sequence[int]) -> str:
    """`empty, 2 or 3`."""
    none = puzzle.genre.pen_of[Layer.DIGIT].unmarked.split(" or ") if 0 in digits else []
    return listed([*none, *_digit_names([digit for digit in digits if digit])], "or")


def _digit_names(digits: Sequence[int]) -> list[str]:
    is_run = len(digits) > _SHORTEST_RUN and max(digits) - min(digits) == len(digits) - 1
    return [f"{min(digits)} to {max(digits)}"] if is_run else [str(digit) for digit in sorted(digits)]


def is_digit(puzzle: Puzzle, cell: Cell, digits: Sequence[int]) -> str:
    return f"{cell_name(cell)} is {digits_or_none(puzzle, digits)}"


def cell_list(cells: Iterable[Cell], joiner: str = "and") -> str:
    """With each straight run or rectangle as `r1c1 to r1c4`."""
    left, names = set(cells), []
    while left:
        top, first = start = min(left)
        rows, cols = _largest_block(left, top, first)
        left.difference_update(product(range(top, top + rows), range(first, first + cols)))
        ends = dict.fromkeys(map(cell_name, (start, (top + rows - 1, first + cols - 1))))
        names.append(f"{'the rectangle ' * (min(rows, cols) > 1)}{' to '.join(ends)}")
    return listed(names, joiner)


def cells_are(cells: Collection[Cell], state: str) -> str:
    """One rectangle takes the singular."""
    names = cell_list(cells)
    is_one = len(cells) == 1 or (names.startswith("the ") and " and " not in names)
    return f"{names} {'is' if is_one else 'are'} {state}"


def _largest_block(cells: Set[Cell], top: int, first: int) -> tuple[int, int]:
    """The height and width of what is worth naming by its ends, from this corner."""
    width = len(list(takewhile(lambda c: (top, c) in cells, count(first))))
    height = len(list(takewhile(lambda r: (r, first) in cells, count(top))))
    tall = len(list(takewhile(lambda r: all((r, first + c) in cells for c in range(width)), count(top))))
    rows, cols = max((tall, width), (height, 1), key=prod)
    return (1, 1) if rows * cols < _SHORTEST_RUN or (rows, cols) == (2, 2) else (rows, cols)


def area_name(cells: Sequence[Cell]) -> str:
    """For a rectangle of cells in reading order: "rows 1 to 3, columns 4 to 6"."""

    def span(word: str, first: int, last: int) -> str:
        return f"{word} {first + 1}" if first == last else f"{word}s {first + 1} to {last + 1}"

    return f"{span('row', cells[0][0], cells[-1][0])}, {span('column', cells[0][1], cells[-1][1])}"


def corner_word(corner: tuple[str, str]) -> str:
    return f"{'top' if corner[0] == 'n' else 'bottom'} {'left' if corner[1] == 'w' else 'right'}"


def node_name(puzzle: Puzzle, node: Cell, on_edges: bool) -> str:
    """A cell, or for lines along the edges, a corner."""
    if not on_edges:
        return cell_name(node)
    cell = min(node[0], puzzle.rows - 1), min(node[1], puzzle.cols - 1)
    return f"the {corner_word(('ns'[node[0] > cell[0]], 'we'[node[1] > cell[1]]))} corner of {cell_name(cell)}"


def clue_name(puzzle: Puzzle, clue: Clue) -> str:
    what = ",".join(map(str, clue.values))
    if what and clue.type.where is Where.CORNER:
        last = clue.cells[-1]
        return f"the {what} at {node_name(puzzle, last, on_edges=True)}"
    if len(clue.cells) > 1 or not what or (len(clue.values) > 1 and clue.type.values.ordered):
        what = f"{what if len(clue.values) == 1 else ''} {clue.type.noun}".strip()
    return f"the {what} {_whereabouts(puzzle, clue.cell)}"


def _whereabouts(puzzle: Puzzle, place: Cell) -> str:
    r, c = place
    if place in puzzle:
        return f"at {cell_name(place)}"
    if 0 <= r < puzzle.rows:
        return f"{'left' if c < 0 else 'right'} of row {r + 1}"
    return f"{'above' if r < 0 else 'below'} column {c + 1}"


def subject_of(puzzle: Puzzle, label: Label) -> str:
    """The clue, row or region that a reason is about, if any."""
    if label.clue:
        return clue_name(puzzle, label.clue)
    name: str = label.source[1].site.name if isinstance(label.source, tuple) else ""
    return name


def thing_noun(claim: Claim) -> str:
    """What is there where the claim holds, if it has a name that is the same in every genre."""
    return _NOUNS.get(claim.key, "")


def cell_noun(claim: Claim) -> str:
    """For a cell where the claim holds. A compound goes by its first part: "unshaded, and no hole" by "unshaded"."""
    if (noun := thing_noun(claim)).endswith(" cell"):
        return noun
    match claim:
        case Named() if type(claim) is Named:
            return cell_noun(claim.claim)
        case AllOf(claims=(first, *_)):
            return cell_noun(first)
        case Not(claim=AllOf(claims=(first, *_))):
            return cell_noun(~first)
    return f"{claim.adjective} cell"


def noun_of(vocabulary: Vocabulary, literals: Iterable[int]) -> str:
    """What a count of these literals counts, where that is one of the genre's marks."""
    nouns = {_noun(vocabulary, literal) for literal in literals if abs(literal) > 1}
    return nouns.pop() if len(nouns) == 1 else ""


def _noun(vocabulary: Vocabulary, literal: int) -> str:
    if literal in vocabulary.facts:
        return "visited cell" * vocabulary.facts[literal].text.endswith(" is visited")
    spot, value = vocabulary.marks.get(literal) or vocabulary.denials.get(literal) or (None, 0)
    if spot is None or spot.layer is Layer.DIGIT:
        return ""
    pen = vocabulary.genre.pen_of[spot.layer]
    if literal in vocabulary.denials:
        return pen.noun * (not value and len({mark.noun for mark in pen.marks}) == 1)
    if not value:
        return "unshaded cell" * (spot.layer is Layer.SHADE)
    return next(mark.noun for mark in pen.marks if mark.value == value)
