"""Holds an encoding against its referee."""

from itertools import islice, product

from puzzles.clues import Clue
from puzzles.marks import to_layers
from puzzles.puzzle import Puzzle
from puzzles.tidy import tidy
from solvers.catalog import find_ruleset
from solvers.engine.search import Search
from solvers.proof import encode
from tests.referees.common import Grid, beside


def as_clue(clue):
    if isinstance(clue, Clue):
        return clue
    cell, clue_type, *rest = clue
    return Clue(clue_type, (cell,), *rest)


def make(rules, rows, cols, clues=(), **parts):
    """A puzzle from `Clue`s or (cell, type, values, directions), and `Puzzle`'s other parts."""
    ruleset = find_ruleset(rules)
    puzzle = tidy(Puzzle(ruleset.genre, rows, cols, tuple(map(as_clue, clues)), **parts))
    ruleset.check(puzzle)
    return puzzle


def as_grid(puzzle, marks):
    return Grid.from_layers(to_layers(marks, puzzle.genre.layers, puzzle.rows, puzzle.cols))


def solutions(puzzle, explaining=False):
    """Every solution, each once however many hidden states it has."""
    board = encode(puzzle, explaining)
    with Search(board.formula, float("inf")) as search:
        while (model := search.solve(list(search.labels))) is not None:
            yield board.marks(model)
            search.add([board.differs_from(model)])


def explained_solutions(puzzle):
    """The solutions of the labelled encoding, which has none of a proof's shortcuts."""
    return solutions(puzzle, explaining=True)


def assert_agrees(puzzle, referee, candidates):
    """Both encodings find exactly the candidates that the referee accepts. Returns how many those are."""
    accepted = {grid for grid in candidates if not any(referee(puzzle, grid))}
    for enumerate_ in (solutions, explained_solutions):
        found = [as_grid(puzzle, marks) for marks in islice(enumerate_(puzzle), len(accepted) + 1)]
        assert set(found) == accepted, puzzle
        assert len(found) == len(accepted)
    return len(accepted)


def scatter(rng, rows, cols, count):
    return rng.sample(list(product(range(rows), range(cols))), count)


def random_borders(rng, rows, cols, regions):
    """The borders of that many regions, grown at random."""
    owner = {cell: index for index, cell in enumerate(scatter(rng, rows, cols, regions))}
    while len(owner) < rows * cols:
        cell = rng.choice(list(owner))
        r, c = rng.choice(beside(cell))
        if 0 <= r < rows and 0 <= c < cols:
            owner.setdefault((r, c), owner[cell])
    return frozenset((a, b) for a in owner for b in beside(a) if a < b and owner.get(b, owner[a]) != owner[a])
