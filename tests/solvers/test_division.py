"""The region divisions against their referees, on every way to divide a small grid."""

from functools import cache
from itertools import islice
from math import inf
from random import Random

import pytest

from puzzles.clue_types import ARROWS, BLANK, GREY, LETTER, LIST, NUMBER, WHITE
from puzzles.errors import InputError
from puzzles.marks import Layer, Spot
from solvers.engine.search import Search
from solvers.proof import Status, encode, letter_values, prove
from tests.agreement import as_grid, assert_agrees, make, scatter, solutions
from tests.faults import lone_faults
from tests.referees import division
from tests.referees.common import beside, link, outline
from tests.referees.division import all_partitions, divided, numbered, spans, ways_on

_SIZES = [(2, 4), (4, 2), (2, 5), (1, 6)]


@cache
def divisions(rows, cols, counts=range(1, 99), smallest=1):
    """Those whose number of blocks is one of `counts`."""
    every = all_partitions(rows, cols)
    return [divided(parts) for parts in every if len(parts) in counts and min(map(len, parts)) >= smallest]


def planted(rng, rows, cols, fits):
    """A random division for the clues to describe."""
    every = all_partitions(rows, cols)
    while not fits(parts := rng.choice(every)):
        pass
    return [sorted(part) for part in parts]


def blurred(rng, value):
    """Mostly the truth."""
    return rng.choices([value, "?", rng.randint(1, 4)], [14, 4, 1])[0]


def span_clues(rng, rows, cols, key):
    for part in planted(rng, rows, cols, lambda parts: len(parts) <= 3):
        values = [blurred(rng, span) for span in spans(part)]
        values = [rng.choice([value, key.get(value, value), key.get(value, value)]) for value in values]
        values = (*dict.fromkeys(value for value in values if value != "?"), *["?"] * values.count("?"))
        kind = LIST if len(values) > 1 else LETTER if str(values[0]).isalpha() else NUMBER
        yield rng.choice(part), kind, values


def lohkous(rng):
    size = rng.choice(_SIZES)
    return make("lohkous", *size, span_clues(rng, *size, {})), divisions(*size, range(1, 5))


def lohkous_coded(rng):
    size = rng.choice(_SIZES)
    return make("lohkous-coded", *size, span_clues(rng, *size, {1: "C", 2: "A", 3: "B"})), divisions(*size, range(1, 4))


def lohkous_pairs(rng):
    size, clues = rng.choice(_SIZES), []
    for part in planted(rng, *size, lambda parts: all(len(part) > 1 and len(spans(part)) < 3 for part in parts)):
        values = min(spans(part)), max(spans(part))
        clues += [(cell, NUMBER, (blurred(rng, n),)) for cell, n in zip(rng.sample(part, 2), values, strict=True)]
    puzzle = make("lohkous-pairs", *size, clues, options={"distinct": rng.random() < 0.3})
    return puzzle, divisions(*size, smallest=2) + divisions(*size, range(2, 4))


def shikaku(rng):
    size = rng.choice(_SIZES)
    parts = planted(rng, *size, lambda parts: len(parts) <= 4 and all(len(spans(part)) < 3 for part in parts))
    clues = [(rng.choice(part), NUMBER, (blurred(rng, len(part)),)) for part in parts]
    return make("shikaku", *size, clues), divisions(*size, range(1, 5))


def sashigane(rng):
    size, clues = rng.choice([(3, 4), (4, 3), (2, 5)]), []
    part = rng.choice(planted(rng, *size, lambda parts: min(map(len, parts)) > 2))
    for cell in rng.sample(part, rng.randint(0, 2)):
        ways = ways_on(part, cell)
        circle = (NUMBER, (len(part),)) if rng.random() < 0.6 else (WHITE,)
        clues.append((cell, *((BLANK,) if rng.random() < 0.3 else circle if ways[1:] else (ARROWS, (), ways))))
    return make("sashigane", *size, clues), divisions(*size, smallest=3)


def double_choco(rng):
    rows, cols = rng.choice([(3, 4), (2, 5), (4, 2), (1, 8)])
    halves = planted(rng, rows, cols, lambda parts: len(parts) <= 6 and _pair_off(parts))
    grey = [cell for half in sorted(halves, key=outline)[::2] for cell in half]
    clues = [(rng.choice(half), NUMBER, (blurred(rng, len(half)),)) for half in halves if rng.random() < 0.2]
    puzzle = make("double-choco", rows, cols, clues + [(cell, GREY) for cell in grey])
    return puzzle, divisions(rows, cols, smallest=2)


def _pair_off(parts):
    shapes = sorted(map(outline, parts))
    return shapes[::2] == shapes[1::2]


def fillomino(rng):
    size = rng.choice([(2, 4), (4, 2), (2, 5), (1, 7)])
    clues = [(cell, NUMBER, (rng.choice([1, 2, 3, 4, 5, "?"]),)) for cell in scatter(rng, *size, rng.randint(1, 3))]
    corner = rng.choice(beside((0, 0))[1:3] if size[0] > 1 else [(0, 1)])
    borders = frozenset([link((0, 0), corner)] * (rng.random() < 0.4))
    options = {"max_size": rng.randint(3, 5)} if rng.random() < 0.3 else {}
    return make("fillomino", *size, clues, borders=borders, options=options), set(map(numbered, all_partitions(*size)))


_RULES = {
    lohkous: {"spans"},
    lohkous_coded: {"spans", "letters-differ"},
    lohkous_pairs: {"pair-spans", "two-clues-per-block"},
    shikaku: {"rectangle-area", "block-has-clue"},
    sashigane: {"l-shapes", "circle-at-bend", "arrow-at-end"},
    double_choco: {"matching-halves", "half-size"},
    fillomino: {"block-size", "sizes-differ", "max-size"},
}


def referee_of(draw):
    return getattr(division, draw.__name__.removesuffix("_coded"))


@pytest.mark.parametrize("draw", _RULES)
def test_encoding_agrees_with_referee(draw):
    rng = Random(1)
    counts = [assert_agrees(puzzle, referee_of(draw), grids) for puzzle, grids in (draw(rng) for _ in range(6))]
    assert any(counts), "no puzzle had a solution, so the test shows little"


@pytest.mark.parametrize("draw", _RULES)
def test_diagnosis_names_the_one_broken_rule(draw):
    rng = Random(2)
    named = lone_faults((draw(rng) for _ in range(30)), referee_of(draw), _RULES[draw])
    assert named == dict.fromkeys(_RULES[draw], True)


def test_diagnosis_names_a_second_clue_and_an_edge_inside_a_block():
    puzzle = make("lohkous", 2, 4, [((0, 0), LIST, (2, "?")), ((1, 3), LIST, (2, "?"))])
    assert lone_faults([(puzzle, divisions(2, 4))], division.lohkous, {"one-clue-per-block"}) == {
        "one-clue-per-block": True
    }
    puzzle = make("double-choco", 2, 4, [((r, c), GREY) for r in (0, 1) for c in (0, 1)])
    stray = divisions(2, 4, range(1, 2))[0]._replace(edges=frozenset([((0, 1), (0, 2))]))
    assert lone_faults([(puzzle, [stray])], division.double_choco, {"edges-part-blocks"}) == {"edges-part-blocks": True}


def test_fillomino_blocks_may_be_larger_than_any_clue():
    """Those past 9 cells share one literal, so only cuts tell their sizes apart."""
    strip = make("fillomino", 1, 20, borders=frozenset([((0, 9), (0, 10))]))
    board = encode(strip)
    with Search(board.formula, inf) as search:
        first, second = ([-board.edges[(0, c), (0, c + 1)] for c in range(start, start + 9)] for start in (0, 10))
        assert board.marks(search.solve(first))[Spot(Layer.DIGIT, 0, 0)] == 10
        assert search.solve(first + second) is None
    puzzle = make("fillomino", 3, 5, [((1, 1), NUMBER, (1,))])
    found = [as_grid(puzzle, marks) for marks in islice(solutions(puzzle), 50)]
    assert not any(fault for grid in found for fault in division.fillomino(puzzle, grid))


def test_a_blank_sashigane_clue_may_lie_in_the_middle_of_an_arm():
    blank, bare = (make("sashigane", 2, 4, clues) for clues in ([((0, 1), BLANK)], []))
    assert {as_grid(blank, marks) for marks in solutions(blank)} == {as_grid(bare, marks) for marks in solutions(bare)}


def test_a_block_may_be_a_ring():
    puzzle = make("lohkous", 3, 3, [((1, 1), NUMBER, (1,)), ((0, 2), LIST, (1, 3))])
    assert assert_agrees(puzzle, division.lohkous, divisions(3, 3, range(1, 4))) == 1


def test_coded_letters_get_their_values():
    puzzle = make("lohkous-coded", 2, 5, [((0, 0), LETTER, ("A",)), ((0, 4), LIST, ("A", "B"))])
    proof = prove(puzzle)
    assert proof.status is Status.UNIQUE
    assert letter_values(puzzle, proof.solution) == {"A": 2, "B": 3}


@pytest.mark.parametrize("rules", ["lohkous", "lohkous-pairs", "shikaku", "sashigane", "double-choco", "fillomino"])
def test_a_huge_number_has_no_solution_and_zero_is_refused(rules):
    assert prove(make(rules, 4, 5, [((1, 1), NUMBER, (99_999,))])).status is Status.NONE
    with pytest.raises(InputError, match="r2c2"):
        make(rules, 4, 5, [((1, 1), NUMBER, (0,))])


def test_a_span_listed_twice_is_refused():
    with pytest.raises(InputError, match="repeats"):
        make("lohkous-coded", 3, 4, [((1, 1), LIST, ("A", "A"))])
