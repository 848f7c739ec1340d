"""Beams of light, which enter at letters outside the grid and turn at mirrors."""

from functools import cached_property

from puzzles.clue_types import BEAM
from puzzles.errors import InputError
from solvers.encodings.amounts import Amount
from solvers.encodings.light import PAIRED, Bounces, Light, beam_ends
from solvers.engine.rule import Input
from solvers.engine.wording import listed
from solvers.language.kinds import Whole
from solvers.language.scope import Here, Saying
from solvers.language.terms import Claim, Number
from solvers.words.around import cells
from solvers.words.counting import count
from solvers.words.logic import each
from solvers.words.marks import empty
from solvers.words.sites import REGIONS

_ONE_MIRROR_EACH = each(REGIONS, count((~empty)[cells]) == 1)


class BeamsPairUp(Whole):
    @cached_property
    def states(self) -> frozenset[str]:
        return frozenset([PAIRED])

    @cached_property
    def reads(self) -> tuple[Input, ...]:
        return (BEAM,)

    def check(self, at: Here) -> None:
        puzzle = at.scope.puzzle
        for letter, ends in beam_ends(puzzle).items():
            if len(ends) % 2:
                places = listed(puzzle.place_name(clue.cell) for clue in ends)
                raise InputError(f"The letter {letter} stands at {places}, so a beam lacks its other end. Add that.")

    def state(self, at: Here) -> None:
        light = at.scope.board.shared(Light)
        for letter, ends in beam_ends(at.scope.puzzle).items():
            places = [clue.cell for clue in ends]
            route = "runs from {at} to {last}" if len(ends) == 2 else f"leaves at another {letter}"
            exits = [(light.rays[letter][ray] * (1 if ray[0] in places else -1),) for ray in light.exits]
            at.scope.give([*exits], Saying(f"Beam {letter} {route}."), places, ends[0])


class BouncesOf(Number):
    def amount(self, at: Here) -> Amount:
        puzzle = at.scope.puzzle
        mirrors = (
            len(puzzle.regions) + len(puzzle.regionless) if at.scope.relies_on(_ONE_MIRROR_EACH) else len(puzzle.cells)
        )
        return Bounces(at.scope.board, at.cell, most=2 * mirrors)


class Lit(Claim):
    def define(self, at: Here) -> int:
        return at.scope.formula.any_of([cells[at.cell] for cells in at.scope.board.shared(Light).lit.values()])


beams_pair_up = BeamsPairUp()
"""Each beam leaves at another place with its letter."""
bounces = BouncesOf()
"""How often the beam from this place outside turns."""
lit = Lit()
"""Some beam enters this cell."""
