"""The words that variant Sudoku brought."""

from collections import Counter
from itertools import combinations, pairwise
from types import SimpleNamespace

from puzzles.clue_types import LIST, NUMBER
from solvers.words.around import cells, here, ring
from solvers.words.clues import value, values
from solvers.words.counting import total
from solvers.words.digits import digit
from solvers.words.logic import each
from solvers.words.parts import includes, measured, parts, picked, related
from solvers.words.sites import ROWS
from tests.words.evaluator import UNKNOWN, Words, evaluates, known, read
from tests.words.making import digits, numbers
from tests.words.places import Sites


def _ask(function, at):
    return function(at.puzzle, SimpleNamespace(cells=at.cells, clue=at.clue))


@evaluates(Sites)
class PartSites:
    def Picked(node, at):
        return at.within(_ask(node.pick, at))

    def Parts(node, at):
        return [at.site(part, at.way)._replace(clue=at.clue) for part in _ask(node.cut, at)]


@evaluates(Words)
class PartWords:
    def Measured(node, at):
        return _ask(node.gauge, at)

    def Related(node, at):
        by = read(node.by, at)
        return by == UNKNOWN or all(node.test(a, b, by) for a, b in combinations(known(read(node.numbers, at)), 2))

    def Includes(node, at):
        offered = read(node.numbers, at)
        return UNKNOWN in offered or Counter(known(read(node.wanted, at))) <= Counter(known(offered))


STEPS = parts(lambda _, site: pairwise(site.cells))
TAIL = picked(lambda _, site: site.cells[1:])

CASES = {
    "picked": digits(each(ROWS, total(digit[TAIL]) == measured(lambda puzzle, site: puzzle.cols + site.cells[0][0]))),
    "parts": digits(each(ROWS, each(STEPS, related(digit[cells], lambda a, b, by: a + b > by + 1, digit)))),
    "related by a digit": digits(each(ROWS, related(digit[TAIL], lambda a, b, by: a - b == by, digit))),
    "related": digits(each(NUMBER, related(digit[ring], lambda a, b, by: a - b < by, value)), numbers("00:1", "12:?")),
    "includes": digits(each(LIST, includes(digit[ring], values)), (((0, 1), LIST, (1, 1, 3, "?")),)),
    "is included": digits(
        each(LIST, includes(values, digit[here])), (((0, 1), LIST, (1, 3)), ((1, 1), LIST, (1, "?")))
    ),
}
