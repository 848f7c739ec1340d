"""Lohkous: clues that list the lengths of a block's horizontal and vertical runs."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations, pairwise

from puzzles.clue_types import LETTER, LIST, NUMBER
from puzzles.clues import UNKNOWN, Clue, Value
from puzzles.errors import InputError
from puzzles.grid import Cell, cell_name, step
from puzzles.options import Option, OptionType
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, TRUE, Clauses
from solvers.engine.rule import Lemma, Rule
from solvers.engine.wording import listed
from solvers.hybrids.block_clues import block_clues, blocks_of, refuse_zeros, territories

_Length = dict[int, int]
"""A literal for each length that an entry of a clue may stand for."""

_SPANS = "A block's spans are the lengths of all its horizontal and vertical runs of cells, from border to border."


class _Spans:
    def __init__(self, board: Board) -> None:
        self._board, puzzle, formula = board, board.puzzle, board.formula
        self.lengths = range(1, max(puzzle.rows, puzzle.cols) + 1)
        self._through = self._runs_through()
        self.allowed = {
            cell: dict(zip(self.lengths, formula.news(len(self.lengths)), strict=True)) for cell in puzzle.cells
        }
        """The lengths that each cell's block is allowed, which include all its spans."""
        for cell, runs in self._through.items():
            formula.definitions += [(-run, self.allowed[cell][length]) for length, run in runs.items()]
        for (a, b), edge in board.edges.items():
            formula.check_limits()
            for here, there in zip(self.allowed[a].values(), self.allowed[b].values(), strict=True):
                formula.definitions += (edge, -here, there), (edge, here, -there)
        self._shown: dict[tuple[tuple[int, int], ...], dict[Cell, int]] = {}

    def _runs_through(self) -> dict[Cell, _Length]:
        """For each cell and length, whether a run of that length passes through the cell."""
        board, blocks = self._board, blocks_of(self._board)
        runs: dict[Cell, defaultdict[int, list[int]]] = {cell: defaultdict(list) for cell in board.puzzle.cells}
        for first in runs:
            board.formula.check_limits()
            for forward in "es":
                for length in range(1, len(board.puzzle.ray(first, forward)) + 2):
                    run = blocks.run(first, forward, length)
                    for distance in range(length):
                        runs[step(first, forward, distance)][length].append(run)
        return {cell: {n: board.formula.any_of(runs[cell][n]) for n in self.lengths} for cell in runs}

    def meaning(self, value: Value) -> _Length:
        """What a number, a letter or a new `?` stands for."""
        if isinstance(value, int):
            return {value: TRUE} if value in self.lengths else {}
        if value == UNKNOWN:
            return dict(zip(self.lengths, self._board.formula.one_of(len(self.lengths)), strict=True))
        if value not in self._board.letters:
            places = [clue.cell for clue in block_clues(self._board.puzzle) if value in clue.values]
            self._board.offer_letter(value, self.lengths, places)
        return self._board.letters[value]

    def occurs(self, home: Cell, entry: _Length) -> Clauses:
        """Says that the block of the clue at `home` has a run as long as the entry."""
        formula, member = self._board.formula, self._board.shared(territories)[home]
        shown = self._shown_at(entry)
        witnesses = formula.news(len(member))
        for cell, witness in zip(member, witnesses, strict=True):
            formula.definitions += (-witness, member[cell]), (-witness, shown[cell])
        return [witnesses, *((-chosen, self.allowed[home][length]) for length, chosen in entry.items())]

    def _shown_at(self, entry: _Length) -> dict[Cell, int]:
        """For each cell, a literal that is true only if a run through it is as long as the entry."""
        key, formula = tuple(entry.items()), self._board.formula
        if key not in self._shown:
            shown = self._shown[key] = dict(zip(self._through, formula.news(len(self._through)), strict=True))
            for cell, runs in self._through.items():
                formula.definitions += [(-shown[cell], -chosen, runs[length]) for length, chosen in entry.items()]
        return self._shown[key] if entry else dict.fromkeys(self._through, FALSE)


def _differ(first: _Length, second: _Length) -> Clauses:
    return [(-chosen, -second[length]) for length, chosen in first.items() if length in second]


class SpansListed(Rule):
    name = "spans"
    reads = (NUMBER, LIST)
    text = (
        f"{_SPANS} The clue lists them: every span is in the list, and every number in the list is a span. "
        "Each ? stands for a number that its cell does not otherwise hold."
    )

    def check(self, puzzle: Puzzle) -> None:
        refuse_zeros(puzzle)
        for clue in puzzle.clues_of(LIST):
            known = [value for value in clue.values if value != UNKNOWN]
            if len(set(known)) < len(known):
                raise InputError(f"The clue at {cell_name(clue.cell)} repeats an entry. List each span once.")

    def encode(self, board: Board) -> None:
        spans = board.shared(_Spans)
        for clue in block_clues(board.puzzle):
            out = board.group(self._sentence(clue), (), clue)
            if len(clue.values) > len(spans.lengths):
                out.append((FALSE,))
                continue
            entries = [spans.meaning(value) for value in clue.values]
            for length, allowed in spans.allowed[clue.cell].items():
                out.append((-allowed, *(entry[length] for entry in entries if length in entry)))
            for entry in entries:
                out += spans.occurs(clue.cell, entry)
            for first, second in combinations(entries, 2):
                out += _differ(first, second)
            unknown = [entry for entry, value in zip(entries, clue.values, strict=True) if value == UNKNOWN]
            for first, second in pairwise(unknown):
                out += [(-first[longer], -second[shorter]) for shorter, longer in combinations(spans.lengths, 2)]

    def _sentence(self, clue: Clue) -> str:
        if len(clue.values) > 1:
            return f"The runs in the block at {{at}} have exactly the lengths {listed(map(str, clue.values))}."
        if clue.values == (UNKNOWN,):
            return "The block of the ? at {at} has runs of just one length, so it is a square."
        return "Every run in the block at {at} has length {n}, so it is a square."


class SpansFollowClue(Lemma):
    """Hands a clue's lengths straight to the cells of its block, before the way to them is known."""

    name = "spans-follow-clue"
    premises = ("spans",)
    in_reserve = True

    def encode(self, board: Board) -> None:
        allowed = board.shared(_Spans).allowed
        for home, members in board.shared(territories).items():
            out = board.group("A block has the same spans throughout.")
            for cell, member in members.items():
                for here, there in zip(allowed[cell].values(), allowed[home].values(), strict=True):
                    out += (-member, -here, there), (-member, here, -there)


class SpansOfPairs(Rule):
    name = "pair-spans"
    reads = (NUMBER, Option("distinct", OptionType.FLAG, "The two numbers in a block differ.", False))
    _TEXT = (
        f"{_SPANS} Every span is one of the block's two numbers, and each of those is a span. "
        "The two numbers {}. A ? stands for a number unlike its partner."
    )
    text = _TEXT.format("may be equal")

    def check(self, puzzle: Puzzle) -> None:
        refuse_zeros(puzzle)

    def describe(self, puzzle: Puzzle) -> str:
        return self._TEXT.format("differ") if puzzle.option("distinct") else self.text

    def encode(self, board: Board) -> None:
        spans, members, distinct = board.shared(_Spans), board.shared(territories), board.puzzle.option("distinct")
        clues = block_clues(board.puzzle)
        entries = {clue.cell: spans.meaning(clue.values[0]) for clue in clues}
        for clue in clues:
            entry, member, allowed = entries[clue.cell], members[clue.cell], spans.allowed[clue.cell]
            partners = {home: other for home, other in entries.items() if home != clue.cell}
            unlike = distinct or clue.number is None
            text = "The runs in the block at {at} have length {n} and the length of its partner clue"
            out = board.group(text + (", which is different." if unlike else "."), (), clue)
            out += spans.occurs(clue.cell, entry)
            for length, literal in allowed.items():
                givers = [member[home] for home, other in partners.items() if length in other]
                out.append((-literal, entry.get(length, FALSE), *givers))
            for a, b in combinations(spans.lengths, 2):
                out.append((-allowed[a], -allowed[b], entry.get(a, FALSE), entry.get(b, FALSE)))
            for home, other in partners.items() if unlike else ():
                out += [(-member[home], *clause) for clause in _differ(entry, other)]


class CodedSpans(Rule):
    name = "letters-differ"
    reads = (LETTER, replace(LIST, values=replace(LIST.values, letters=True)))
    text = (
        "Letters stand for numbers: one letter is the same number everywhere, and different letters are different "
        "numbers. A letter may equal a plain number in another cell, but no number repeats within a cell."
    )

    def encode(self, board: Board) -> None:
        places: defaultdict[Value, list[Cell]] = defaultdict(list)
        for clue in block_clues(board.puzzle):
            for letter in filter(lambda value: str(value).isalpha(), clue.values):
                places[letter].append(clue.cell)
        spans = board.shared(_Spans)
        for a, b in combinations(sorted(places), 2):
            out = board.group(f"{a} and {b} are different numbers.", places[a] + places[b], effort=0.5)
            out += _differ(spans.meaning(a), spans.meaning(b))
