"""The variables of the layers that a solver draws, and the way between them and marks."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain, product, repeat

from puzzles.genre import Trait
from puzzles.grid import Cell, Pair, areas
from puzzles.marks import EDGES, LINES, Layer, Marks, Spot, edge_between
from puzzles.puzzle import Puzzle
from solvers.engine.formula import FALSE, TRUE, Clause, Formula, Model
from solvers.engine.lines import Lines

OTHER = -1
"""Among a cell's digits, stands for every value that has no literal of its own."""


class Answer:
    """Each layer gets its variables when a rule first asks for it."""

    def __init__(self, formula: Formula, puzzle: Puzzle) -> None:
        self._formula, self._puzzle = formula, puzzle
        self.digits: dict[Cell, dict[int, int]] = {}
        """For each cell that takes a digit, a literal for each value. `offer_digits` fills it."""
        self.symbols: dict[Cell, dict[int, int]] = {}
        """For each cell that may take a symbol, a literal for each, and for 0. `offer_symbols` fills it."""

    @cached_property
    def shade(self) -> dict[Cell, int]:
        cells = self._puzzle.cells
        return dict(zip(cells, self._formula.news(len(cells)), strict=True))

    @cached_property
    def lines(self) -> Lines:
        puzzle = self._puzzle
        on_edges = Layer.EDGE_H in puzzle.genre.layers and Trait.DIVISION not in puzzle.genre.traits
        return Lines(self._formula, puzzle.rows + on_edges, puzzle.cols + on_edges, on_edges)

    @cached_property
    def edges(self) -> dict[Pair, int]:
        """For a region division: true where an edge parts the two cells."""
        pairs = self._puzzle.pairs
        return dict(zip(pairs, self._formula.news(len(pairs)), strict=True))

    def offer_digits(self, cell: Cell, values: Iterable[int]) -> None:
        every = list(values)
        self.digits[cell] = dict(zip(every, self._formula.one_of(len(every)), strict=True))

    def offer_symbols(self, cells: Iterable[Cell]) -> None:
        """Let these cells hold one of the genre's symbols, or none."""
        symbols = self._puzzle.genre.symbols
        for cell in cells:
            literals = self._formula.news(len(symbols))
            self._formula.definitions += self._formula.at_most(literals, 1)
            self.symbols[cell] = {0: -self._formula.any_of(literals), **dict(zip(symbols, literals, strict=True))}

    @cached_property
    def _flags(self) -> dict[Spot, int]:
        """The literal of each spot that is either drawn or not."""
        genre = self._puzzle.genre
        flags: dict[Spot, int] = {}
        if Layer.SHADE in genre.layers:
            flags |= dict(zip(self._spots(Layer.SHADE), self.shade.values(), strict=True))
        if Trait.DIVISION in genre.traits:
            flags |= dict.fromkeys(chain(*map(self._spots, EDGES)), FALSE)
            flags |= {edge_between(*pair): literal for pair, literal in self.edges.items()}
        elif Layer.EDGE_H in genre.layers or Layer.LINE_H in genre.layers:
            spots = chain(*map(self._spots, EDGES if self.lines.on_edges else LINES))
            flags |= dict(zip(spots, chain(*self.lines.across, *self.lines.down), strict=True))
        return flags

    @cached_property
    def _choices(self) -> dict[Spot, Mapping[int, int]]:
        """The literals of each spot that holds one of several values."""
        layers = {Layer.DIGIT: self.digits, Layer.MARK: self.symbols}
        return {
            spot: cells.get(spot[1:], {0: TRUE})
            for layer, cells in layers.items()
            if layer in self._puzzle.genre.layers
            for spot in self._spots(layer)
        }

    def _spots(self, layer: Layer) -> Iterator[Spot]:
        rows, cols = layer.size(self._puzzle.rows, self._puzzle.cols)
        # This skips the named tuple's constructor, which is a measurable share of a small proof.
        return map(tuple.__new__, repeat(Spot), product((layer,), range(rows), range(cols)))

    def declare_layers(self) -> None:
        """Give variables to the layers that no rule asked for, before the solver starts."""
        _ = self._flags, self._choices

    def differs_from(self, model: Model) -> Clause:
        """Says that some mark is not as in the model."""
        clause = [-flag if flag in model else flag for flag in self._flags.values()]
        return clause + [
            -literal for choices in self._choices.values() for literal in choices.values() if literal in model
        ]

    def literal(self, spot: Spot, value: int) -> int:
        """What is true when the spot holds that value."""
        if spot in self._flags:
            return self._flags[spot] if value else -self._flags[spot]
        choices = self._choices[spot]
        return choices.get(value, choices.get(OTHER, FALSE))

    def literals(self, marks: Marks) -> list[int]:
        flags = self._flags
        return [
            (flags[spot] if value else -flags[spot]) if spot in flags else self.literal(spot, value)
            for spot, value in marks.items()
        ]

    def marks(self, model: Model) -> Marks:
        marks = dict(zip(self._flags, map(int, map(model.__contains__, self._flags.values())), strict=True))
        for spot, choices in self._choices.items():
            marks[spot] = next(int(value) for value, literal in choices.items() if literal in model)
        if Trait.BLOCK_SIZES in self._puzzle.genre.traits:
            for block in areas(self._puzzle.cells, lambda pair: self.edges[pair] in model):
                marks |= {Spot(Layer.DIGIT, *cell): len(block) for cell in block}
        return marks

    def has_mark(self, literal: int) -> bool:
        return literal in self._meanings

    def settled(self, true: Iterable[int]) -> Marks:
        """The marks that these literals stand for."""
        return dict(self._meanings[literal] for literal in true if literal in self._meanings)

    @cached_property
    def _meanings(self) -> dict[int, tuple[Spot, int]]:
        meanings = {
            literal: (spot, value) for spot, flag in self._flags.items() for value, literal in enumerate((-flag, flag))
        }
        for spot, choices in self._choices.items():
            meanings |= {literal: (spot, int(value)) for value, literal in choices.items() if value != OTHER}
        return {literal: mark for literal, mark in meanings.items() if literal not in (TRUE, FALSE)}
