"""Firefly: a line of light from each firefly, all joined up."""

from dataclasses import replace

from puzzles.clue_types import CIRCLED_NUMBER, POINTER, WHITE_DISC
from puzzles.genre import Paper, Ruling
from puzzles.looks import Look, Pointing, Writing
from puzzles.pens import NETWORK
from solvers.engine.rule import Lemma, Rule, Ruleset, Serves
from solvers.language.terms import ALWAYS
from solvers.rules.credits import NIKOLI
from solvers.words.around import ahead, ways
from solvers.words.checks import require
from solvers.words.clues import how_many, is_known, points, value
from solvers.words.counting import some
from solvers.words.flows import enters, leaves, paths_between, turns_until
from solvers.words.logic import each, said, when
from solvers.words.loops import lines_connected, some_line
from solvers.words.marks import line, visited
from solvers.words.sites import clues

_SENDER = replace(POINTER, look=Look(figure=WHITE_DISC, writing=Writing.CENTRE, pointing=Pointing.DOT))
_FIREFLIES = (_SENDER, CIRCLED_NUMBER)
_LEAVES = leaves(*_FIREFLIES)
_SENDS = line & ~enters(*_FIREFLIES) & each(ways, points | ~_LEAVES)


class _EveryDotStartsLine(Lemma):
    """Lets one hint draw the first step from all the dots."""

    name = "every-dot"
    premises = (each(_SENDER, line),)
    serves = Serves.HINTS
    statements = (said(each(_SENDER, line), "A line starts at every dot.", effort=0.2),)


_DOTS = Rule(
    "firefly-dot",
    "One line leaves each firefly by its dot, and ends at a firefly, maybe the same one, on a side without a dot. "
    "There are no other lines. A firefly with no dot sends none, and need not be reached.",
    require(
        CIRCLED_NUMBER, ~is_known(value), "The firefly at {at} has a number but no dot. Give it a dot, or make it a ?."
    ),
    require(
        _SENDER, ALWAYS[ahead], "The firefly at {at} has its dot facing off the grid. Move the dot to another side."
    ),
    each(
        _SENDER,
        visited & _SENDS,
        "The firefly at {at} sends a line {way} from its dot, and none may end there.",
        effort=0.6,
    ),
    each(CIRCLED_NUMBER, ~some(_LEAVES[ways]), "The firefly at {at} has no dot, so lines only end there.", effort=0.6),
    when(how_many(clues(_SENDER)) == 0, said(~some_line, "No firefly has a dot, so there are no lines.")),
)
_PATHS = "Draw lines along the grid from firefly to firefly. Between fireflies they never branch, cross or stop."
_TURNS = "The line from the firefly at {at} reaches a firefly after exactly {n} turn{s}."
_JOINED = lines_connected("All the lines must connect, so no group may close off alone.")

FIREFLY = Ruleset(
    "firefly",
    "Firefly",
    (NETWORK,),
    (
        Rule("firefly-path", _PATHS, paths_between(*_FIREFLIES)),
        _DOTS,
        Rule(
            "firefly-turns",
            "A number counts the turns of the line that leaves its firefly.",
            each(_SENDER, turns_until(*_FIREFLIES) == value, _TURNS),
        ),
        Rule("lines-connected", "All the lines are connected, through the fireflies.", _JOINED),
        _EveryDotStartsLine(),
    ),
    Paper(Ruling.POINTS),
    aliases=("hotaru beam", "hotaru", "fireflies"),
    credit=NIKOLI,
)
