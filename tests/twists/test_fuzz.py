"""Random sentences of the grammar are refused in words, or else proved as brute force would."""

from collections import defaultdict
from random import Random

import pytest

from puzzles.clues import Clue, Where
from puzzles.errors import InputError
from puzzles.genre import Part
from solvers.catalog import find_ruleset
from solvers.twists.parsing import parser
from tests.agreement import random_borders, scatter
from tests.sweeps import swept
from tests.twists.brute_force import answers, blank_answers, twisted_puzzle
from tests.words.every_grid import found

SIZES = {"shading": (2, 3), "loop": (3, 3), "edge-loop": (2, 2), "latin": (3, 3), "division": (2, 3), "objects": (2, 3)}
_OPEN_TOKENS = {"INT": "0112234", "WINDOW": ("2x2", "1x2", "3x3"), "TEXT": ('"S"', '"##"')}
_DECLARATIONS = ("digits_are", "hidden_numbers_are", "also_shade", "also_place_stars")
_PROVED_EACH = 25


def sentence(rng):
    """Short expansions are the likelier, and ever more so with depth."""
    choices = defaultdict(list)
    for rule in parser().rules:
        if rule.alias not in _DECLARATIONS:
            choices[rule.origin.name].append(rule.expansion)

    def expand(symbol, depth):
        if symbol.is_term:
            spellings = _OPEN_TOKENS.get(symbol.name) or [parser().get_terminal(symbol.name).pattern.value]
            return [rng.choice(spellings)]
        options = choices[symbol.name]
        weights = [(2 + depth / 2) ** -sum(not each.is_term for each in option) for option in options]
        return [word for each in rng.choices(options, weights)[0] for word in expand(each, depth + 1)]

    return " ".join(expand(parser().rules[0].origin, 0))


def random_clue(rng, clue_type, size):
    ((r, c),) = scatter(rng, size[0], size[1] - 1, 1)
    cells = {Where.OUTSIDE: ((r, -1),), Where.CELL: ((r, c),)}.get(clue_type.where, ((r, c), (r, c + 1)))
    written = "AB" if not clue_type.values.numbers else (1, 2, 3)
    values = tuple(rng.choice(written) for _ in range(min(clue_type.values.most, max(clue_type.values.fewest, 1))))
    return Clue(clue_type, cells, values, rng.choice("nesw") * clue_type.directions.fewest)


@pytest.mark.parametrize("seed", [swept(seed) for seed in range(4)])
@pytest.mark.parametrize("base", SIZES)
def test_a_random_sentence_is_refused_or_proved_rightly(base, seed):
    rng, size, proved = Random(f"{base} {seed}"), SIZES[base], 0
    while proved < _PROVED_EACH:
        line = sentence(rng)
        try:
            genre = find_ruleset(base, line).genre
            clues = [random_clue(rng, each, size) for each in genre.clues if not each.gives]
            parts = {"borders": random_borders(rng, *size, 2)} if Part.REGIONS in genre.parts else {}
            puzzle = twisted_puzzle(base, line, size, clues, **parts)
            ours = found(puzzle)
        except InputError:
            continue
        assert ours == answers(puzzle, blank_answers(base, size)) == found(puzzle, explaining=True), (line, clues)
        proved += 1
