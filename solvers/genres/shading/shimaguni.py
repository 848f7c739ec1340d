"""Shimaguni: an island in each region, unlike its neighbours in size."""

from operator import neg

from puzzles.clue_types import REGION_NUMBER
from puzzles.pens import SHADING
from solvers.engine.board import Board
from solvers.engine.formula import FALSE
from solvers.engine.rule import Lemma, Rule, Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.shaded_regions import APART_AT_BORDERS, ONE_PIECE_EACH
from solvers.rules.shading import GIVEN_SHADING, REGION_COUNTS
from solvers.words.around import ahead, region
from solvers.words.counting import count
from solvers.words.logic import each
from solvers.words.marks import shaded
from solvers.words.sites import REGION_PAIRS, frontiers_of

_SIZE = count(shaded[region])
_SIZES_DIFFER = Rule(
    "neighbours-differ",
    "Two regions that share a border have different numbers of shaded cells.",
    each(
        REGION_PAIRS,
        _SIZE != _SIZE[ahead],
        "The islands of {site} differ in size, since those are neighbours.",
    ),
)


class _CountedOnce(Lemma):
    """A region is counted once for all its neighbours, and not at all if its size is printed."""

    name = "sizes-counted-once"
    premises = (*_SIZES_DIFFER.statements, *REGION_COUNTS.statements)
    supersedes = _SIZES_DIFFER.statements

    def encode(self, board: Board) -> None:
        puzzle, out = board.puzzle, board.group("Neighbouring islands differ in size.")
        printed = {puzzle.region_of.get(clue.cell): clue.number for clue in puzzle.clues_of(REGION_NUMBER)}
        other_than = []  # for each region and size, literals of which one is true unless it has that size
        for index, members in enumerate(puzzle.regions):
            if (number := printed.get(index)) is None:
                floors = board.formula.tally([board.shade[cell] for cell in members], len(members) + 1)
                other_than.append(dict(enumerate(zip(map(neg, floors), floors[1:], strict=False))))
            else:
                other_than.append({number: (FALSE, FALSE)})
        for a, b in frontiers_of(puzzle):
            out += [other_than[a][size] + other_than[b][size] for size in other_than[a].keys() & other_than[b].keys()]


SHIMAGUNI = Ruleset(
    "shimaguni",
    "Shimaguni",
    (SHADING,),
    (GIVEN_SHADING, ONE_PIECE_EACH, APART_AT_BORDERS, REGION_COUNTS, _SIZES_DIFFER, _CountedOnce()),
    credit=NIKOLI,
)
