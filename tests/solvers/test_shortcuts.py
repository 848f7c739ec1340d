"""A proof takes shortcuts that an explanation does not, and the two must allow the same answers."""

from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice, product
from math import inf
from random import Random

import pytest

from puzzles.clue_types import CIRCLED_NUMBER
from puzzles.errors import InputError
from puzzles.samples import sample_text
from solvers.catalog import RULESETS
from solvers.encodings.sight import runs_total
from solvers.encodings.sliding import sliding_runs
from solvers.engine.formula import Formula, given_that
from solvers.engine.rule import ruleset_of
from solvers.engine.search import Search
from solvers.engine.templates import shortest_clauses
from solvers.loading import load
from solvers.proof import encode
from tests.agreement import make, scatter, solutions
from tests.sweeps import one_in

_MOST_ANSWERS = 12
_TOO_HARD_AS_A_DRAFT = "lohkous-coded"


def _drafts(puzzle):
    """With fewer clues, as far as its rules take that, and then with all."""
    rng = Random(puzzle.genre.id)
    for share in (0.2, 0.5, 0):
        draft = replace(puzzle, clues=tuple(clue for clue in puzzle.clues if rng.random() >= share))
        with suppress(InputError):
            ruleset_of(draft).check(draft)
            yield draft


def _assert_allows(puzzle, explaining, answers):
    board = encode(puzzle, explaining)
    while board.formula.reserves:
        board.formula.reserves.pop()()
    with Search(board.formula, inf) as search:
        for marks in answers:
            assert search.solve([*search.labels, *board.literals(marks)]) is not None, puzzle


@pytest.mark.parametrize("ruleset", one_in(12, {name: name for name in RULESETS if name != _TOO_HARD_AS_A_DRAFT}))
def test_each_encoding_allows_the_others_answers_to_a_draft(ruleset):
    for draft in _drafts(load(sample_text(ruleset)).puzzle):
        for explaining in (False, True):
            _assert_allows(draft, not explaining, islice(solutions(draft, explaining), _MOST_ANSWERS))


def test_taut_ties_lose_no_division():
    rng, found = Random(3), 0
    for _ in range(12):
        cells = scatter(rng, 3, 4, 4)
        puzzle = make(
            "araf", 3, 4, [(cell, CIRCLED_NUMBER, (n,)) for cell, n in zip(cells, (1, 2, 8, 12), strict=True)]
        )
        answers = list(islice(solutions(puzzle, explaining=True), 60))
        _assert_allows(puzzle, False, answers)
        found += len(answers)
    assert found > 200


def _allowed(formula, literals):
    """The rows of values that the literals can take."""
    with Search(formula, inf) as search:
        rows = product((False, True), repeat=len(literals))
        signed = ((row, [each if true else -each for each, true in zip(literals, row, strict=True)]) for row in rows)
        return {row for row, assumed in signed if search.solve(assumed) is not None}


@pytest.mark.parametrize("limit", range(1, 6))
def test_a_bound_binds_only_under_its_condition_and_is_exact_once_named(limit):
    rows = list(product((False, True), repeat=8))
    formula = Formula(explaining=False)
    condition, *counted = literals = formula.news(8)
    formula.definitions += given_that(condition, formula.at_most(counted, limit))
    assert formula.bounds
    assert _allowed(formula, literals) == {row for row in rows if not row[0] or sum(row[1:]) <= limit}

    formula = Formula(explaining=False)
    counted = formula.news(7)
    named = formula.holds(formula.at_most(counted, limit))
    assert _allowed(formula, [named, *counted]) == {row for row in rows if row[0] == (sum(row[1:]) <= limit)}


@pytest.mark.parametrize("lengths", [(1,), (7,), (8,), (2, 1), (1, 1, 1, 1), (3, 3), (4, 3), (1, 2, 1)])
def test_sliding_runs_allow_just_the_lines_that_have_them(lengths):
    formula = Formula(explaining=False)
    cells = formula.news(7)
    formula.definitions += sliding_runs(formula, cells, lengths)
    drawn = {row: "".join(" #"[true] for true in row) for row in product((False, True), repeat=7)}
    assert _allowed(formula, cells) == {row for row, text in drawn.items() if tuple(map(len, text.split())) == lengths}


@pytest.mark.parametrize("count", [1, 5, 20, 31])
def test_the_shortest_clauses_allow_just_the_rows(count):
    rows = Random(count).sample(list(product((False, True), repeat=5)), count)
    formula = Formula(explaining=False)
    literals = formula.news(5)
    formula.definitions += [
        [each + 1 if each > 0 else each - 1 for each in clause] for clause in shortest_clauses(rows)
    ]
    assert _allowed(formula, literals) == set(rows)


def _answers(puzzle, explaining=False):
    return {frozenset(marks.items()) for marks in solutions(puzzle, explaining)}


@pytest.mark.parametrize("ruleset", ["masyu", "slitherlink"])
def test_routes_lose_no_loop(ruleset, monkeypatch):
    puzzle = make(ruleset, *((4, 5) if ruleset == "masyu" else (3, 3)))
    expected = _answers(puzzle, explaining=True)
    monkeypatch.setattr("solvers.engine.routes._LARGE", 0)
    monkeypatch.setattr("solvers.engine.routes._PATIENCE", 1)
    assert _answers(puzzle) == expected


@pytest.mark.parametrize("ruleset", ["creek", "tapa"])  # with whole 2x2s, and without
@pytest.mark.parametrize("size", [(3, 4), (4, 3), (1, 5), (5, 1)])
def test_a_spanning_tree_loses_no_shading(ruleset, size, monkeypatch):
    puzzle = make(ruleset, *size)
    expected = _answers(puzzle, explaining=True)
    monkeypatch.setattr("solvers.engine.spanning._CUTS_PER_CELL", 0)
    assert _answers(puzzle) == expected


@pytest.mark.parametrize("ruleset", ["nurikabe", "tapa", "yin-yang", "heyawake"])
def test_probing_loses_no_shading(ruleset):
    draft = next(_drafts(load(sample_text(ruleset)).puzzle))
    expected = list(islice(solutions(draft, explaining=True), _MOST_ANSWERS))
    board = encode(draft)
    with Search(board.formula, inf) as search:
        settled = []
        for prober in board.formula.probers:
            for clause in prober(search.propagate):
                search.add([clause])
                settled.append(clause)
        assert settled
        assert all(search.solve(board.literals(marks)) is not None for marks in expected)


@pytest.mark.parametrize("lengths", [(), (3,), (2, 0, 4), (1, 2, 2, 3)], ids=str)
@pytest.mark.parametrize("total", range(-1, 8))
def test_runs_add_up_to_just_their_total(lengths, total):
    formula = Formula(explaining=False)
    sights = [list(formula.news(length)) for length in lengths]
    formula.definitions += runs_total(formula, sights, total)

    def seen(row):
        cells = iter(row)
        return sum([*islice(cells, length), False].index(False) for length in lengths)

    rows = product((False, True), repeat=sum(lengths))
    assert _allowed(formula, list(chain(*sights))) == {row for row in rows if seen(row) == total}
