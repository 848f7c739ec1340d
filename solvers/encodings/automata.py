"""Says that a machine, reading one symbol after another, ends in an accepting state."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from solvers.engine.formula import FALSE, TRUE, Clauses, Formula

State = TypeVar("State", bound=Hashable)


class Automaton(NamedTuple, Generic[State]):
    start: State
    moves: Callable[[State, int], Iterable[tuple[State, int]]]
    """Where a state may go on reading a value, each with a literal that allows it. At most one is ever allowed."""
    accepts: Callable[[State], int]


class _Move(NamedTuple, Generic[State]):
    source: State
    symbol: int
    allowed: int
    target: State


def accepted(formula: Formula, automaton: Automaton[State], symbols: Sequence[Mapping[int, int]]) -> int:
    """The exact literal. Each symbol has a literal for each value."""
    reached = {automaton.start: TRUE}
    for moves in _useful_moves(formula, automaton, symbols):
        ways = defaultdict(list)
        for move in moves:
            ways[move.target].append(formula.all_of((reached[move.source], move.symbol, move.allowed)))
        reached = {state: formula.any_of(literals) for state, literals in ways.items()}
    return formula.any_of([formula.all_of((here, automaton.accepts(state))) for state, here in reached.items()])


def accept(formula: Formula, automaton: Automaton[State], symbols: Sequence[Mapping[int, int]]) -> Clauses:
    """Clauses under which a value with no way through is ruled out at sight."""
    reached = {automaton.start: TRUE}
    out: Clauses = []
    for moves, options in zip(_useful_moves(formula, automaton, symbols), symbols, strict=True):
        leaving: dict[State, list[int]] = {state: [] for state in reached}
        reading: dict[int, list[int]] = {literal: [] for literal in options.values()}
        arriving = defaultdict(list)
        for move, taken in zip(moves, formula.news(len(moves)), strict=True):
            leaving[move.source].append(taken)
            reading[move.symbol].append(taken)
            arriving[move.target].append(taken)
            out += (-taken, reached[move.source]), (-taken, move.symbol)
            out += [(-taken, move.allowed)] if move.allowed != TRUE else []
        out += [(-reached[state], *taken) for state, taken in leaving.items()]
        out += [(-symbol, *taken) for symbol, taken in reading.items()]
        reached = {state: formula.any_of(taken) for state, taken in arriving.items()}
    return out + [(-here, automaton.accepts(state)) for state, here in reached.items()]


def _useful_moves(
    formula: Formula, automaton: Automaton[State], symbols: Sequence[Mapping[int, int]]
) -> list[list[_Move[State]]]:
    """For each symbol, the moves that lie on some way from the start to an accepting state."""
    steps, states = [], [automaton.start]
    for options in symbols:
        formula.check_limits()
        moves = [
            _Move(state, symbol, allowed, target)
            for state in states
            for value, symbol in options.items()
            if symbol != FALSE
            for target, allowed in automaton.moves(state, value)
            if allowed != FALSE
        ]
        steps.append(moves)
        states = list(dict.fromkeys(move.target for move in moves))
    alive = {state for state in states if automaton.accepts(state) != FALSE}
    for moves in reversed(steps):
        moves[:] = [move for move in moves if move.target in alive]
        alive = {move.source for move in moves}
    return steps
