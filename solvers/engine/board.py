"""What a rule sees while it encodes: a grid, its variables, and a place to put labelled clauses."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

from puzzles.clues import Clue
from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from solvers.engine.answer import Answer
from solvers.engine.formula import TRUE, Clauses, Cuts, Fact, Formula, Group, Guess, Label
from solvers.engine.rule import Lemma, Rule, Ruleset
from solvers.engine.wording import fill, lowered

_T = TypeVar("_T")


class Board(Answer):
    """A view of the grid: all of it, or a part on which some rules hold while a switch is on."""

    def __init__(self, formula: Formula, puzzle: Puzzle) -> None:
        super().__init__(formula, puzzle)
        self.formula, self.puzzle, self.explaining = formula, puzzle, formula.explaining
        self.letters: dict[str, dict[int, int]] = {}
        """For each letter with a hidden value, a literal for each value. `offer_letter` fills it."""
        self._whole, self._origin, self._preface = puzzle, (0, 0), ""
        self._switches: tuple[int, ...] = ()
        self._rule, self._in_lemma, self._rules = "", False, frozenset[str]()
        self._shared: dict[Callable[[Board], Any], Any] = {}
        self._unlabelled = Group()
        formula.groups.append(self._unlabelled)

    def apply(self, ruleset: Ruleset) -> None:
        self._rules |= ruleset.names
        for rule in ruleset.in_force(self.explaining):
            if isinstance(rule, Lemma) and rule.in_reserve and not self.explaining:
                self.formula.reserves.append(partial(self._encode, rule))
            else:
                self._encode(rule)

    def fix_given_marks(self) -> None:
        self._rule = "given-marks"
        for spot, value in self.puzzle.given_marks.items():
            cells = [cell for cell in spot.cells if cell in self.puzzle]
            self.group("The mark at {cells} is given.", cells).append([self.literal(spot, value)])

    def _encode(self, rule: Rule) -> None:
        outer = self._rule, self._in_lemma
        self._rule, self._in_lemma = rule.name, isinstance(rule, Lemma)
        rule.encode(self)
        self._rule, self._in_lemma = outer

    def view(self, puzzle: Puzzle, origin: Cell = (0, 0), switch: int = TRUE, preface: str = "") -> Board:
        """A board for `puzzle`, which lies here at `origin`, with variables of its own until the caller sets them.

        Its rules hold while `switch` is true, and `preface` starts their sentences: "As LITS, ".
        """
        view = Board(self.formula, puzzle)
        view._whole, view._preface = self._whole, self._preface + preface
        view._origin = self._origin[0] + origin[0], self._origin[1] + origin[1]
        view._switches = view._unlabelled.switches = self._switches + ((switch,) if switch != TRUE else ())
        return view

    def relies_on(self, *rules: str) -> bool:
        """Whether a shortcut may take these rules for granted. An explanation switches rules off, so it may not."""
        return not self.explaining and self._rules.issuperset(rules)

    def shared(self, make: Callable[[Board], _T]) -> _T:
        """Variables that several rules speak of, made once for each board."""
        if make not in self._shared:
            self._shared[make] = make(self)
        made: _T = self._shared[make]
        return made

    def group(
        self,
        text: str,
        cells: Sequence[Cell] = (),
        clue: Clue | None = None,
        *,
        effort: float = 1,
        obvious: bool = False,
        cuts: Cuts | None = None,
        guess: Guess | None = None,
    ) -> Clauses:
        """The list for the clauses of one reason: one clue, or one rule in one place.

        `text` says in a solver's words what they state, with the fields of `wording.fill`. `cells` is where it
        applies; a rule of the whole grid has none. The empties that an `obvious` group forces are bookkeeping,
        on which no hint is spent. `cuts` states lazily what would take too many clauses.
        """
        self.formula.mind_clock()
        if not (self.explaining or cuts):
            return self._unlabelled.clauses
        group = Group(self._switches, None, cuts, guess)
        if self.explaining:
            places = self._outer([clue.cell, *cells] if clue else cells)
            clue = clue._replace(cell=places[0]) if clue else None
            sentence = fill(text, self._whole, places, clue)
            sentence = self._preface + lowered(sentence) if self._preface else sentence
            group.label = Label(self._rule, sentence, places, clue, effort, obvious, self._in_lemma)
            group.selector = self.formula.new()
        self.formula.groups.append(group)
        return group.clauses

    def fact(self, key: str, literal: int, text: str, cells: Sequence[Cell] = ()) -> None:
        """Let a hint tell `text` once `literal` is forced. `key` names the fact for good; both take `fill`'s fields."""
        if self.explaining and not self._switches:
            places = self._outer(cells)
            key, text = (fill(template, self._whole, places) for template in (key, text))
            self.formula.facts.append(Fact(key, literal, text, places))

    def offer_letter(self, letter: str, values: Iterable[int], cells: Sequence[Cell]) -> dict[int, int]:
        """Give a letter, seen at `cells`, one hidden value."""
        every = list(values)
        self.letters[letter] = dict(zip(every, self.formula.one_of(len(every)), strict=True))
        for value, literal in self.letters[letter].items():
            self.fact(f"{letter}={value}", literal, f"{letter} is {value}", cells)
        return self.letters[letter]

    def _outer(self, cells: Sequence[Cell]) -> tuple[Cell, ...]:
        down, across = self._origin
        return tuple(dict.fromkeys((r + down, c + across) for r, c in cells))
