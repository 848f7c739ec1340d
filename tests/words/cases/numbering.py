"""The words of numbered regions and of blocks with listed shapes."""

from puzzles.clue_types import LETTER
from solvers.language.terms import Fixed
from solvers.words.around import cells, neighbours
from solvers.words.block_kinds import any_way_round, block_kind
from solvers.words.caps import capped
from solvers.words.counting import count
from solvers.words.digits import digit
from solvers.words.letters import letter_among
from solvers.words.logic import each, when
from solvers.words.marks import shaded
from solvers.words.numbers import column_number
from solvers.words.occurrences import occurs, once_each
from solvers.words.region_facts import region_goes_on
from solvers.words.sites import CELLS, ROWS, SIDES
from tests.referees.common import move
from tests.words.evaluator import UNKNOWN, Words, blocks, evaluates, known, read
from tests.words.making import BENT, DOMINO, digits, division, regions, shading


@evaluates(Words)
class NumberingWords:
    def OnceEach(node, at):
        numbers = known(read(node.numbers, at))
        return all(numbers.count(wanted) == 1 for wanted in range(1, read(node.most, at) + 1))

    def Occurs(node, at):
        number, numbers = read(node.number, at), list(read(node.numbers, at))
        return UNKNOWN in (number, *numbers) or number in known(numbers)

    def Capped(node, at):
        return read(node.number, at) <= read(node.most, at)

    def RegionGoesOn(node, at):
        return move(at.cell, at.way) in at.region

    def LetterAmong(node, at):
        (letter,) = at.clue.values
        return UNKNOWN if letter == "?" else node.letters.find(letter) + 1

    def BlockKind(node, at):
        (block,) = (each for each in blocks(at) if at.cell in each)
        top, left = min(r for r, _ in block), min(c for _, c in block)
        shape = tuple(sorted((r - top, c - left) for r, c in block))
        is_whole = not any(block.issuperset(side) for side in at.grid.edges)
        return next((kind for kind, forms in enumerate(node.kinds, 1) if is_whole and shape in forms), 0)


CASES = {
    "once each": digits(each(ROWS, once_each(digit[cells], Fixed(2))), deniable=False),
    "occurs": digits(each(CELLS, when(digit > 1, occurs(digit - 1, digit[neighbours])))),
    "capped": digits(each(CELLS, capped(digit, column_number))),
    "region goes on": shading(each(SIDES, when(region_goes_on, shaded)), size=(2, 3), parts=regions("aab/cdb")),
    "letter among": shading(
        each(LETTER, count(shaded[neighbours]) == letter_among("LT")),
        (((0, 0), LETTER, ("T",)), ((1, 2), LETTER, ("L",))),
    ),
    "block kind": division(count((block_kind(any_way_round(DOMINO, BENT)) == 2)[CELLS]) == 3),
}
