"""Clue types that the puzzle file has never heard of, in every place that a clue can lie."""

from dataclasses import replace

import pytest

from puzzles.clue_types import BRIDGE, CAGE, NUMBER, OUTSIDE_LIST, WRITTEN
from puzzles.clues import ONE_NUMBER, Clue, ClueType, Directions, Values, Where
from puzzles.errors import InputError
from puzzles.formats.puzzle_file import open_puzzle_file, write_puzzle_file
from puzzles.formats.puzzle_file.clue_table import key_of
from puzzles.formats.puzzle_file.tokens import read_token, write_token
from puzzles.genre import Genre
from puzzles.grid import SLANTS
from puzzles.pens import DIGITS
from puzzles.puzzle import Puzzle
from solvers.catalog import RULESETS

DOT = ClueType("DOT", "dot", Where.SIDE, WRITTEN, key="white_dot")
QUAD = ClueType("QUAD", "quadruple", Where.CORNER, WRITTEN, Values(1, 4))
THERMO = ClueType("THERMO", "thermometer", Where.PATH, WRITTEN)
ODD = ClueType("ODD", "odd cell", Where.CELL, WRITTEN)
DIAGONAL = ClueType(
    "DIAGONAL", "diagonal sum", Where.OUTSIDE, WRITTEN, ONE_NUMBER, Directions(1, 1, SLANTS), "{values}{arrows}"
)
GENRE = Genre("trial", "Trial", (DIGITS,), (NUMBER, OUTSIDE_LIST, BRIDGE, CAGE, DOT, QUAD, THERMO, ODD, DIAGONAL))
GRID = 'grid = [". . .", ". . ."]\n'


def read(more):
    return open_puzzle_file(GRID + more).read_puzzle(GENRE, {}).puzzle


@pytest.mark.parametrize(
    ("more", "clue", "is_new"),
    [
        ('[clues]\ncage = ["15 r2c1 r1c1"]', Clue(CAGE, ((0, 0), (1, 0)), (15,)), True),
        ('[clues]\ncage = ["r1c3"]', CAGE.at((0, 2)), True),
        ('[clues]\nwhite_dot = ["r2c3 r1c3"]', Clue(DOT, ((0, 2), (1, 2))), True),
        (
            '[clues]\nquad = ["1,? r0c0 r0c1 r1c0 r1c1"]',
            Clue(QUAD, ((-1, -1), (-1, 0), (0, -1), (0, 0)), (1, "?")),
            True,
        ),
        ('[clues]\nthermo = ["r2c2 r1c1 r1c2"]', Clue(THERMO, ((1, 1), (0, 0), (0, 1))), True),
        ('[clues]\nodd = ["r2c3"]', ODD.at((1, 2)), True),
        ('[clues]\ndiagonal = ["9↘ r0c0"]', DIAGONAL.at((-1, -1), 9, directions="↘"), True),
        ('top = "9↘ . ."', DIAGONAL.at((-1, 0), 9, directions="↘"), False),
        ('left = ". 1,3"', OUTSIDE_LIST.at((1, -1), 1, 3), False),
        ('left = ["2", "."]', OUTSIDE_LIST.at((0, -1), 2), False),
        ('left = ". 1, 3"', OUTSIDE_LIST.at((1, -1), 1, 3), False),
        ('left = [".", "1 3"]', OUTSIDE_LIST.at((1, -1), 1, 3), False),
        ("left = [[], [1, 3]]", OUTSIDE_LIST.at((1, -1), 1, 3), False),
        ('bridges = ["r1c3 r1c2"]', Clue(BRIDGE, ((0, 2), (0, 1))), False),
        ('[clues]\nbridges = ["r1c3 r1c2"]', Clue(BRIDGE, ((0, 2), (0, 1))), False),
    ],
)
def test_a_clue_is_read_and_stored(more, clue, is_new):
    puzzle = read(more)
    assert puzzle.clues == (clue,)
    stored = write_puzzle_file(puzzle)
    assert open_puzzle_file(stored).read_puzzle(GENRE, {}).puzzle == puzzle
    assert stored.startswith("format = 2") == is_new


@pytest.mark.parametrize(
    "more",
    [
        '[CLUES]\nCages = "15: R1C1, R1C2"',
        "[clues]\ncage = 15 r1c1 r1c2",
        '[clues]\ncage = """\n15 = r1c1-r1c2\n\n"""',
        '[clues]\ncage = ["15\tr1c1r1c2"]',
    ],
)
def test_an_entry_as_people_type_it(more):
    assert read(more) == read('[clues]\ncage = ["15 r1c1 r1c2"]')


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ('[clues]\ncgae = ["r1c1"]', "no 'cgae' under .clues.. Its keys are: bridges, cage, white_dot"),
        ('cage = ["r1c1"]', r"under \[clues\]"),
        ('[clues]\ncage = ["15"]', "Write one as 7 r1c1 r1c2"),
        ('[clues]\ncage = ["1 5 r1c1"]', "is not a cage"),
        ('[clues]\ncage = ["r1c1 15"]', "'15' is not a cell"),
        ('[clues]\ncage = ["r0c1"]', "'r0c1' is not a cell"),
        ('[clues]\ncage = ["r1c1 r1c1"]', "each named once"),
        ('[clues]\ncage = ["3 r1c1", "4 r1c1"]', "more than one cage at r1c1"),
        ('[clues]\nwhite_dot = ["r1c1 r2c2"]', "between two adjacent cells"),
        ('[clues]\nquad = ["1 r1c1 r1c2"]', "where four cells meet"),
        ('[clues]\ndiagonal = ["9↖ r0c0"]', "out of place"),
        ('bridges = ["r1c1 r1c2 r1c1"]', "once"),
        ('left = "1 2 3"', "has 3 tokens and needs 2"),
    ],
)
def test_a_fault_is_named(more, cause):
    with pytest.raises(InputError, match=cause):
        read(more)


def test_a_cage_is_refused_by_name_where_the_rules_have_none():
    with pytest.raises(InputError, match="no use for the cage at r1c1"):
        open_puzzle_file(GRID + '[clues]\ncage = ["r1c1"]').read_puzzle(replace(GENRE, clues=()), {})


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_genres_tokens_and_keys_tell_its_clues_apart(ruleset):
    genre = RULESETS[ruleset].genre
    assert len(set(map(key_of, genre.clues))) == len(genre.clues)
    for each in (each for each in genre.clues if each.token):
        allowed, place = each.values, (-1, 0) if each.where is Where.OUTSIDE else (0, 0)
        values = ["A" if allowed.labelled or not allowed.numbers else 7, *[7] * allowed.fewest][: allowed.fewest]
        clue = each.at(place, *values, directions=each.directions.among[: each.directions.fewest])
        assert read_token(write_token([clue]), place, Puzzle(genre, 2, 3)) == [clue]
