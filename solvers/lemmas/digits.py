"""What solvers see at a glance in a Latin square."""

from collections.abc import Iterable

from puzzles.grid import Cell
from solvers.encodings.amounts import Amount
from solvers.encodings.sums import places_by_value
from solvers.engine.board import Board
from solvers.engine.formula import FALSE
from solvers.engine.rule import Lemma, Serves
from solvers.engine.wording import listed
from solvers.language.scope import Here, Site
from solvers.language.terms import ABSENT
from solvers.lemmas.matching import sites_where
from solvers.words.around import cells
from solvers.words.digits import digit, distinct
from solvers.words.logic import each
from solvers.words.sites import ROWS_AND_COLUMNS

# The clauses grow with the fourth power of the side.
_MAX_SIDE = 16
_DIFFER = distinct(digit[cells])


class Singles(Lemma):
    """Naked and hidden singles, each as one reason. Without this a hint would list every house that crosses them."""

    name = "singles"
    premises = (each(ROWS_AND_COLUMNS, _DIFFER),)
    serves = Serves.HINTS

    def encode(self, board: Board) -> None:
        puzzle, start = board.puzzle, Here.start(board)
        if max(puzzle.rows, puzzle.cols) > _MAX_SIDE:
            return
        found = {cell: digit.amount(start.moved(cell, start.way)) for cell in puzzle.cells}
        digits = {cell: amount for cell, amount in found.items() if amount is not None and amount is not ABSENT}
        houses = [
            here.site for here in sites_where(board, _DIFFER) if _noun(here.site) in ("row", "column", "box", "region")
        ]
        seen_in = listed(dict.fromkeys(map(_noun, houses)), "or")
        unseen = {cell: _unseen(board, digits, cell, houses) for cell in digits}
        for cell, clauses in unseen.items():
            out = board.group(f"{{at}} cannot hold a number that is already in its {seen_in}.", (cell,), effort=1.2)
            out += clauses.values()
        for house in houses:
            filled = [cell for cell in house.cells if cell in digits]
            places = places_by_value(map(digits.__getitem__, filled))
            for value, literals in places.items() if len(places) == len(filled) else ():
                text = f"The {value} of {house.name} must go in a cell that sees no other {value}."
                out = board.group(text, house.cells, effort=0.9 if _noun(house) in ("row", "column") else 0.7)
                out += [literals, *(unseen[cell][value] for cell in filled if value in unseen[cell])]


def _noun(house: Site) -> str:
    return house.name.removeprefix("the ").partition(" ")[0]


def _unseen(board: Board, digits: dict[Cell, Amount], cell: Cell, houses: Iterable[Site]) -> dict[int, tuple[int, int]]:
    """For each digit, the clause that keeps it out of `cell` if it is elsewhere in one of the cell's houses."""
    peers = {peer for house in houses if cell in house.cells for peer in house.cells if peer in digits} - {cell}
    return {
        value: (-digits[cell].options().get(value, FALSE), -board.formula.any_of(literals))
        for value, literals in places_by_value(map(digits.__getitem__, sorted(peers))).items()
    }


LEMMAS = (Singles(),)
