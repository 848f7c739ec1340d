"""The literals that a hint can put into words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from functools import cached_property
from itertools import combinations
from math import inf

from puzzles.clues import Clue
from puzzles.grid import Cell, cell_name
from puzzles.marks import Layer, Marks, Spot
from solvers.engine.board import Board
from solvers.engine.formula import FALSE, TRUE, Fact
from solvers.hints.bridges import has_bridges
from solvers.language.scope import Scope
from solvers.lemmas.territories import SomeClueReaches
from solvers.words.areas import OnePerArea
from solvers.words.logic import Each
from solvers.words.partners import SizeBetween
from solvers.words.territories import members_of

_THEN = " => "


class Vocabulary:
    def __init__(self, board: Board) -> None:
        """Make it before any search, since it may define literals of its own."""
        self._formula, self.genre = board.formula, board.puzzle.genre
        self.marks = board.meanings
        """Each is a spot and the value that it holds."""
        outlined = {layer for pen in self.genre.pens if pen.outlines for layer in pen.layers}
        self._outlines = {literal for literal, (spot, _) in self.marks.items() if spot.layer in outlined}
        self.denials = {-literal: mark for literal, mark in self.marks.items() if -literal not in self.marks}
        """Each is a spot and a value that it does not hold, such as a candidate that is struck out."""
        self.singles = {each for each, (_, value) in self.marks.items() if value == 1 and has_bridges(board.puzzle)}
        """Solvers reach a single bridge by "at least one" and "at most one", and never by supposing "not one"."""
        visits = list(_visits(board))
        self.unvisited = {fact.literal for fact in visits[1::2]}
        """One of these says in a word what would take four empties."""
        facts = (*board.formula.facts, *visits, *_owners(board), *_territories(board), *_partners(board))
        self.facts = {fact.literal: fact for fact in facts if fact.literal not in (TRUE, FALSE)}
        self.implications: dict[int, tuple[int, int]] = {}
        """Each says that one literal leads to another. They are the parts of a long argument."""
        self.cells = {literal: fact.cells for literal, fact in self.facts.items()}
        self.cells |= {literal: spot.cells for literal, (spot, _) in (self.denials | self.marks).items()}

    @cached_property
    def at(self) -> defaultdict[Cell, list[int]]:
        found = defaultdict(list)
        for literal, cells in self.cells.items():
            for cell in cells:
                found[cell].append(literal)
        return found

    def as_marks(self, literals: Iterable[int]) -> Marks:
        return dict(self.marks[literal] for literal in literals if literal in self.marks)

    def as_places(self, literals: Sequence[int]) -> Marks:
        """To point at them in a picture: a hidden fact stands as a mark in its first cell, and a denial as an empty."""
        hidden = ((each, self.cells.get(each) or self.cells.get(-each)) for each in literals if each not in self.marks)
        return self.as_marks(literals) or {
            Spot(Layer.MARK, *cells[0]): int(each in self.facts and each not in self.unvisited)
            for each, cells in hidden
            if cells
        }

    def candidates(self, spot: Spot, true: Set[int]) -> list[int]:
        """The values that the spot may still hold."""
        held = ((self.marks.get(literal), literal) for literal in self.at[spot.cells[0]])
        return [mark[1] for mark, literal in held if mark and mark[0] == spot and -literal not in true]

    def is_drawn(self, literal: int) -> bool:
        """Outlines that nobody need draw count as empties."""
        return literal in self.marks and self.marks[literal][1] != 0 and literal not in self._outlines

    def is_empty(self, literal: int) -> bool:
        return literal in self.marks and self.marks[literal][1] == 0

    def rank(self, literal: int) -> int:
        """Drawn marks come before empties, and those before hidden facts."""
        return 2 if literal not in self.marks else int(not self.is_drawn(literal))

    def cells_of(self, literals: Iterable[int]) -> list[Cell]:
        return list(dict.fromkeys(cell for literal in literals for cell in self.cells.get(literal, ())))

    def implication(self, condition: int, outcome: int) -> int:
        literal = self._formula.any_of((-condition, outcome))
        self.implications[literal] = condition, outcome
        self.cells[literal] = tuple(self.cells_of((condition, -condition, outcome)))
        return literal

    def key(self, literal: int) -> str:
        """Names it for good: stored hints hold these."""
        if literal in self.implications:
            return _THEN.join(map(self.key, self.implications[literal]))
        if literal in self.facts and literal not in self.marks:
            return self.facts[literal].key
        return _mark_key(*self.marks[literal]) if literal in self.marks else f"!{self.key(-literal)}"

    def literal_of(self, key: str) -> int | None:
        condition, then, outcome = key.partition(_THEN)
        if then:
            first, second = self.literal_of(condition), self.literal_of(outcome)
            return self.implication(first, second) if first and second else None
        if key.startswith("!"):
            return -literal if (literal := self.literal_of(key[1:])) else None
        return self._by_key.get(key)

    @cached_property
    def _by_key(self) -> dict[str, int]:
        marks = {_mark_key(*mark): literal for literal, mark in self.marks.items()}
        return marks | {fact.key: fact.literal for fact in (*self.facts.values(), *self._formula.facts)}


def _mark_key(spot: Spot, value: int) -> str:
    return f"{spot.layer} {cell_name(spot[1:])}={value}"


def _visits(board: Board) -> Iterable[Fact]:
    """Solvers dot a cell that the line must visit, unless its being unshaded says so already."""
    genre = board.puzzle.genre
    if Layer.LINE_H in genre.layers and Layer.SHADE not in genre.implied and not has_bridges(board.puzzle):
        for cell, visited in board.lines.visited.items():
            name = cell_name(cell)
            yield Fact(f"{name} visited", visited, f"{name} is visited", (cell,))
            yield Fact(f"{name} unvisited", -visited, f"{name} is unvisited", (cell,))


def _owners(board: Board) -> Iterable[Fact]:
    """Which clue's area a cell is in, where each area has one."""
    for word in (each for each in board.statements if isinstance(each, OnePerArea)):
        areas = word.areas.on(board.shared(Scope))
        for clue in board.puzzle.clues_of(*word.types):
            home = cell_name(clue.cell)
            for cell, member in areas.rooted(clue.cell, areas.bounds.get(clue.cell, (0, inf))[1]).items():
                name = cell_name(cell)
                if cell != clue.cell:
                    yield Fact(f"{name} of {home}", member, f"{name} is in the {word.noun} of {home}", (cell,))


def _territories(board: Board) -> Iterable[Fact]:
    """Likewise for blocks."""
    sources = (group.label.source for group in board.formula.groups if group.label and not group.switches)
    for lemma in {each for each in sources if isinstance(each, SomeClueReaches)}:
        for clue in board.puzzle.clues_of(*lemma.types):
            home, owner = cell_name(clue.cell), owner_name(clue)
            for cell, member in members_of(board.shared(Scope), lemma.areas, clue.cell).items():
                if cell != clue.cell:
                    name = cell_name(cell)
                    yield Fact(f"{name} of {home}", member, f"{name} is in the block of {owner}", (cell,))


def _partners(board: Board) -> Iterable[Fact]:
    """Which two numbers share a block."""
    claims = (each.claim for each in board.statements if isinstance(each, Each))
    for word in (each for each in claims if isinstance(each, SizeBetween)):
        for a, b in combinations(sorted(board.puzzle.clues_of(word.type), key=lambda clue: clue.cell), 2):
            key = f"{cell_name(b.cell)} of {cell_name(a.cell)}"
            member = members_of(board.shared(Scope), word.areas, a.cell)[b.cell]
            yield Fact(key, member, f"{owner_name(a)} pairs with {owner_name(b)}", (a.cell, b.cell))


def owner_noun(clue: Clue) -> str:
    """ "dot", for a white dot on a side."""
    return clue.type.noun.partition(" on ")[0].split()[-1]


def owner_name(clue: Clue) -> str:
    first, last = cell_name(clue.cells[0]), cell_name(clue.cells[-1])
    what = clue.values[0] if len(clue.values) == 1 else owner_noun(clue)
    return f"the {what} at {first}" if first == last else f"the {what} between {first} and {last}"
