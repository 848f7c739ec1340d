"""Castle Wall: a loop with the white walls inside it and the black ones outside."""

from dataclasses import replace

from puzzles.clue_types import POINTER
from puzzles.clues import ClueType, Directions, Values, Where
from puzzles.looks import Figure, Form, Tone
from puzzles.pens import LOOP
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.loops import CluesOffLoop, one_loop
from solvers.words.around import ray, ways
from solvers.words.checks import require
from solvers.words.clues import is_known, points, value
from solvers.words.counting import count, some
from solvers.words.logic import each
from solvers.words.marks import inside, line


def _wall(colour: str, sign: str, tone: Tone) -> ClueType:
    look, token = replace(POINTER.look, figure=Figure(Form.SQUARE, tone)), sign + POINTER.token
    return ClueType(f"{colour.upper()}_WALL", f"{colour} wall", Where.CELL, look, Values(0, 1), Directions(0, 1), token)


_WHITE, _BLACK, _GREY = _WALLS = (
    _wall("white", "o", Tone.WHITE),
    _wall("black", "*", Tone.BLACK),
    _wall("grey", "g", Tone.PALE),
)
_SIDES = Rule(
    "wall-sides",
    "White walls are inside the loop and black walls outside. Grey walls may be either.",
    each(_WHITE, inside, "The white wall at {at} is inside the loop.", effort=1.2),
    each(_BLACK, ~inside, "The black wall at {at} is outside the loop.", effort=1.2),
)
_LENGTHS = Rule(
    "arrow-length",
    "A number with an arrow counts the loop's steps, from cell to cell, that lie along the line where it points.",
    require(_WALLS, ~is_known(value) | some(points[ways]), "The {n} at {at} has no arrow. Give it one, or remove it."),
    each(_WALLS, count(line[ray]) == value, "Looking {way} from the {n} at {at}, the loop runs {n} step{s} that way."),
)

CASTLE_WALL = Ruleset(
    "castle-wall",
    "Castle Wall",
    (LOOP,),
    (*one_loop(), CluesOffLoop(*_WALLS, text="It never enters a wall."), _SIDES, _LENGTHS),
    aliases=("castle",),
    credit="Invented by Palmer Mebane.",
)
