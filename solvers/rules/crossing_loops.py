"""Loops that may cross, and the ice and water that they pass over."""

from dataclasses import replace

from puzzles.clue_types import GREY, NUMBER
from puzzles.clues import ClueType
from puzzles.looks import Look, Tone
from puzzles.pens import LOOP
from solvers.engine.rule import Rule
from solvers.lemmas.rectangle_loops import TurnsOneWay
from solvers.rules.crossings import CrossingInsideOutside, CrossingPaths, OneCrossingLoop
from solvers.words.areas import area, size
from solvers.words.around import ways
from solvers.words.checks import numbers_from, require
from solvers.words.clues import has, value
from solvers.words.counting import count
from solvers.words.logic import each, said
from solvers.words.loops import some_line
from solvers.words.marks import line, turn, visited
from solvers.words.rectangle_loops import loops_rectangular
from solvers.words.sites import CELLS

CROSSING_LOOP = replace(LOOP, crosses=True)
CROSSING_LOOPS = replace(CROSSING_LOOP, codes=("segments", "longest", "turns"))
ICE = replace(GREY, id="ICE", noun="ice cell", token="~", look=Look(fill=Tone.BLUE), other_looks=(GREY.look,))

ONE_CROSSING_LOOP = (CrossingPaths(), OneCrossingLoop(), CrossingInsideOutside())
ON_ICE = (
    Rule(
        "straight-on-ice",
        "It never turns on ice.",
        each(ICE, ~turn, "The loop cannot turn on the ice at {at}.", effort=0.6),
    ),
    Rule(
        "cross-on-ice",
        "It crosses itself only on ice.",
        each(CELLS.without(ICE), count(line[ways]) < 4, "{at} is not ice, so no lines cross there.", effort=0.4),
    ),
)
RECTANGLES = (
    Rule(
        "loop-paths",
        "Draw loops through the centres of adjacent cells. They may cross, but never branch or share a corner.",
        each(
            CELLS,
            count(line[ways]).among(0, 2, 4),
            "A line must carry on, without branching, at {at}.",
            effort=0.4,
            obvious=True,
        ),
        said(some_line, "There has to be a loop.", effort=2),
    ),
    Rule("rectangles", "Every loop is a rectangle.", loops_rectangular),
    TurnsOneWay(),
)


def walk_lengths(ground: ClueType, noun: str) -> Rule:
    return Rule(
        "walk-length",
        f"A number counts the cells in its stretch of the loop, which ends where the loop meets {noun}.",
        numbers_from(1, NUMBER, "it counts its own cell"),
        require(NUMBER, ~has(ground), f"The number at {{at}} is on {noun}. Move it, or clear the cell."),
        each(
            NUMBER,
            size(area(visited & ~has(ground), line)) == value,
            f"The {{n}} at {{at}} is in a stretch of loop that stays off {noun} for {{n}} cell{{s}}.",
        ),
    )
