"""Given parts of the answer, in their one form: a clue where the rules have one that says as much, or else a mark."""

from collections import Counter
from dataclasses import replace

from puzzles.clues import Clue, Kind
from puzzles.errors import InputError
from puzzles.genre import Genre, Trait
from puzzles.grid import cell_name, pair, step
from puzzles.limits import MAX_NUMBER
from puzzles.marks import EDGES, LINES, Layer, Marks, Spot, drawn
from puzzles.puzzle import Puzzle
from puzzles.verdicts import givens

_LAYERS_OF = {
    Kind.SHADED: {Layer.SHADE},
    Kind.UNSHADED: {Layer.SHADE, Layer.MARK},
    Kind.NUMBER: {Layer.DIGIT},
    Kind.PIECE: set(LINES),
}
_NOUNS = {Layer.SHADE: "shading", Layer.DIGIT: "digit", Layer.MARK: "symbol"}
_NOUNS |= dict.fromkeys(LINES, "line") | dict.fromkeys(EDGES, "edge")


def kinds_read_as_marks(genre: Genre) -> set[Kind]:
    """The kinds of clue that the rules do not read, but that show a part of this genre's answer."""
    return {kind for kind, layers in _LAYERS_OF.items() if kind not in genre.clues and layers & set(genre.layers)}


def settle_givens(puzzle: Puzzle) -> Puzzle:
    """Moves each given to where it belongs, drops those that say nothing new, and refuses those that cannot be."""
    showing = _clues_that_show_marks(puzzle)
    if not (showing or puzzle.given_marks):
        return puzzle
    bare = replace(puzzle, clues=tuple(clue for clue in puzzle.clues if clue not in showing), given_marks={})
    known = givens(bare)
    marks: Marks = {}
    for part in (puzzle.given_marks, *(_marks_shown(clue, puzzle) for clue in sorted(showing))):
        for spot, value in part.items():
            _check(puzzle, spot, value)
            if known.get(spot, marks.get(spot, value)) != value:
                raise InputError(f"The {_name(puzzle, spot)} contradicts another given or clue there. Keep one.")
            is_frame = Trait.DIVISION in puzzle.genre.traits and not all(cell in puzzle for cell in spot.cells)
            if spot not in known and not is_frame:
                marks[spot] = int(value)
    _check_lines_apart(puzzle, marks)
    clued = _with_clues_for(marks, bare)
    stated = givens(clued)
    return replace(clued, given_marks={spot: marks[spot] for spot in sorted(marks) if stated.get(spot) != marks[spot]})


def _clues_that_show_marks(puzzle: Puzzle) -> set[Clue]:
    """A number that shares its cell, as with a Kakuro's block, is no digit of the answer."""
    candidates = [clue for clue in puzzle.clues_of(*kinds_read_as_marks(puzzle.genre)) if clue.cell in puzzle]
    crowd = Counter(clue.cell for clue in puzzle.clues) if candidates else {}
    return {
        clue
        for clue in candidates
        if all(step(clue.cell, side) in puzzle for side in clue.directions)
        and (not clue.values or (clue.number is not None and crowd[clue.cell] == 1))
    }


def _marks_shown(clue: Clue, puzzle: Puzzle) -> Marks:
    return givens(Puzzle(puzzle.genre, puzzle.rows, puzzle.cols, (clue,))) or {Spot(Layer.MARK, *clue.cell): 0}


def _with_clues_for(marks: Marks, puzzle: Puzzle) -> Puzzle:
    """The puzzle with a clue or a border for each of the marks that its rules have one for."""
    kinds = puzzle.genre.clues
    clues, borders = [], set(puzzle.borders)
    for spot, value in marks.items():
        if spot.layer is Layer.SHADE:
            clues.append(Clue(spot.cells[0], Kind.SHADED if value else Kind.UNSHADED))
        elif spot.layer is Layer.DIGIT:
            clues.append(Clue(spot.cells[0], Kind.NUMBER, (value,)))
        elif spot.layer in EDGES and value and Kind.BORDERS in kinds:
            borders.add(pair(*spot.cells))
    usable = (clue for clue in clues if clue.kind in kinds)
    return replace(puzzle, clues=(*puzzle.clues, *usable), borders=frozenset(borders))


def _check(puzzle: Puzzle, spot: Spot, value: int) -> None:
    genre = puzzle.genre
    if spot.layer not in genre.drawable or (spot.layer is Layer.MARK and value not in (0, *genre.symbols)):
        raise InputError(
            f"{genre.name} has no use for the {_name(puzzle, spot)}. Remove that, or choose a ruleset that reads it."
        )
    if spot.layer is Layer.DIGIT and not 1 <= value <= MAX_NUMBER:
        raise InputError(f"The {_name(puzzle, spot)} must be from 1 to {MAX_NUMBER}.")


def _check_lines_apart(puzzle: Puzzle, marks: Marks) -> None:
    """Lines that meet look like a piece, which also says what its cell does not hold."""
    ends = Counter(cell for spot in drawn(marks) if spot.layer in LINES for cell in spot.cells)
    for cell, count in ends.items() if Kind.PIECE in puzzle.genre.clues else ():
        if count > 1:
            raise InputError(f"Given lines meet at {cell_name(cell)}. Give a whole line piece there instead.")


def _name(puzzle: Puzzle, spot: Spot) -> str:
    places = " and ".join(puzzle.place_name(cell) for cell in spot.cells if cell in puzzle)
    return f"given {_NOUNS[spot.layer]} at {places}"
