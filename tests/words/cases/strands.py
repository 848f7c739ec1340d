"""The words that follow a line."""

from itertools import permutations

from puzzles.clue_types import LIST, NUMBER
from solvers.words.clues import values
from solvers.words.logic import each
from solvers.words.rectangle_loops import loops_rectangular
from solvers.words.strands import ends_match, ring_passes
from tests.referees.common import all_cells, clues, move
from tests.referees.loop_clues import arms, passes_fit, strands
from tests.words.evaluator import UNKNOWN, Words, evaluates, read
from tests.words.every_grid import Case
from tests.words.making import LINES, numbers
from tests.words.places import turned


@evaluates(Words)
class StrandWords:
    def EndsMatch(node, at):
        ends = clues(at.puzzle, *(each.id for each in node.types))
        joined = strands(at.grid, all_cells(at.puzzle))
        return all(len({ends[cell].values for cell in strand if cell in ends}) < 2 for strand in joined)

    def RingPasses(node, at):
        return passes_fit(at.grid, at.cell, ["?" if each == UNKNOWN else each for each in read(node.lengths, at)])

    def LoopsRectangular(node, at):
        def sides(cell):
            """The straight lines that end in the cell."""
            found = arms(at.grid, cell)
            return {way: length for way, length in found.items() if turned(way, 2) not in found}

        return all(
            sides(move(cell, across, distance)).get(way) == length
            for cell in all_cells(at.puzzle)
            for (way, length), (across, distance) in permutations(sides(cell).items(), 2)
        )


CASES = {
    "loops_rectangular": Case(LINES, (2, 3), loops_rectangular, deniable=False),
    "ends_match": Case(LINES, (2, 3), ends_match(NUMBER), numbers("00=1", "12=1", "02=?"), deniable=False),
    "ring_passes": Case(LINES, (2, 3), each(LIST, ring_passes(values)), (((0, 1), LIST, (2, "?")),), deniable=False),
}
