"""Tents: a tent beside each tree."""

from dataclasses import replace

from puzzles.clues import ClueType, Where
from puzzles.looks import Form, Tone, figure_look
from puzzles.marks import mark_value
from puzzles.pens import STARS, Mark
from solvers.engine.rule import Lemma, Rule, Ruleset, Serves
from solvers.rules.shading import outside_counts
from solvers.words.around import ahead, back, neighbours, ring, ways
from solvers.words.clues import has
from solvers.words.counting import count, some
from solvers.words.hidden import hidden
from solvers.words.logic import each, given, when
from solvers.words.marks import empty, holds
from solvers.words.sites import CELLS

_TREE = ClueType("TREE", "tree", Where.CELL, figure_look(Form.TREE, Tone.GREEN), token="T")
_STAND_INS = (*map(figure_look, (Form.TRIANGLE, Form.STAR, Form.DISC)), figure_look(Form.DISC, Tone.WHITE))
_MARK = Mark(mark_value("A"), "tent", figure_look(Form.TENT), other_looks=_STAND_INS)
_TENT = holds(_MARK)
_TIED = hidden("tied", _TENT & has(_TREE)[ahead], "the tree one step {way} from {at} has its tent there")

_PAIRS = Rule(
    "tent-for-each-tree",
    "Put a tent in an empty cell beside each tree, so that trees and tents pair off. "
    "A tent may lie beside other trees too.",
    given(_TREE, empty, "The tree at {at} leaves no room for a tent."),
    each(_TREE, count(_TIED[back][neighbours]) == 1, "The tree at {at} has a tent of its own beside it."),
    each(
        CELLS.without(_TREE),
        when(_TENT, count(_TIED[ways]) == 1),
        "A tent at {at} can belong to only one tree, and needs one beside it.",
    ),
)
_APART = Rule(
    "tents-apart",
    "No two tents touch, even at a corner.",
    each(
        CELLS, when(_TENT, ~some(_TENT[ring])), "A tent at {at} empties the cells round it.", effort=0.4, obvious=True
    ),
)


class _OpenGround(Lemma):
    """Makes it bookkeeping that a cell beside no tree is empty."""

    name = "open-ground"
    premises = _PAIRS.statements
    serves = Serves.HINTS
    statements = (given(CELLS, when(_TENT, some(has(_TREE)[neighbours])), "No tree is beside {at}."),)


TENTS = Ruleset(
    "tents",
    "Tents",
    (replace(STARS, marks=(_MARK,)),),
    (_PAIRS, _APART, outside_counts(_TENT, "tents"), _OpenGround()),
    aliases=("tents and trees",),
)
