"""How a solver's marks are read."""

from itertools import product

import pytest

from puzzles.errors import OtherPuzzleError
from puzzles.formats.penpa import open_link
from puzzles.pens import BACKSLASH, SLASH, STAR, TOP_LEFT
from solvers.catalog import find_ruleset
from tests.puzzles.penpa.drawings import Drawing


def puzzle_of(drawing, rules):
    return open_link(drawing.url()).read_puzzle(find_ruleset(rules).genre, {}).puzzle


def marks(drawing, rules, puzzle=None, **parameters):
    found = open_link(drawing.url(**parameters)).read_drawing(puzzle or puzzle_of(drawing, rules))
    return {f"{layer} {r} {c}": value for (layer, r, c), value in found.items()}


def blank():
    return Drawing(2, 3, (1, 0, 0, 1)).solve()


READINGS = {
    "greys and a black square shade, and colours are then notes": (
        "cave",
        blank().fill(3, (0, 0)).symbol(0, 1, 2, "square_L").fill(7, (0, 2)).text(1, 0, "4"),
        {"shade 0 0": 1, "shade 0 1": 1},
    ),
    "with no grey, any colour but green": (
        "cave",
        blank().fill(5, (0, 0)).fill(2, (0, 1)),
        {"shade 0 0": 1, "shade 0 1": 0},
    ),
    "grey outranks any colour in the same cell": (
        "cave",
        blank().fill([1, 2], (0, 0)).fill([1, 7], (0, 1)),
        {"shade 0 0": 1, "shade 0 1": 1},
    ),
    "a custom colour counts as it looks": (
        "cave",
        blank().fill(1, (0, 0)).fill(1, (0, 1), colour="rgb(90, 220, 90)"),
        {"shade 0 0": 1, "shade 0 1": 0},
    ),
    "shading outranks a dot": (
        "cave",
        blank().fill(1, (0, 0)).symbol(0, 0, 8, "ox_B").symbol(0, 1, 4, "ox_G"),
        {"shade 0 0": 1, "shade 0 1": 0},
    ),
    "every colour in SSS": ("sss", blank().fill(1, (0, 0)).fill(6, (0, 1)), {"shade 0 0": 1, "shade 0 1": 1}),
    "circles in Yin-Yang": (
        "yin-yang",
        blank().symbol(0, 0, 2, "circle_SS").symbol(0, 1, 1, "circle_L"),
        {"shade 0 0": 1, "shade 0 1": 0},
    ),
    "the margin is ignored": ("cave", blank().fill(1, (-1, 0)).fill(5, (0, 0)), {"shade 0 0": 1}),
    "solid lines of any colour": (
        "masyu",
        blank().line(9, (0, 0), (0, 2), store="freeline").line(12, (1, 0), (1, 1)).line(3, (0, 2), (0, 3)),
        {"line_h 0 0": 1, "line_h 0 1": 1},
    ),
    "a line covers an x": (
        "masyu",
        blank().line(3, (0, 0), (1, 0)).cross(0, 0, "s").cross(0, 0, "e"),
        {"line_v 0 0": 1, "line_h 0 0": 0},
    ),
    "two halves make a line": ("masyu", blank().half(0, 0, "es").half(0, 1, "w"), {"line_h 0 0": 1}),
    "a slanted line goes round both ways": (
        "masyu",
        blank().line(3, (0, 2), (1, 1)).line(12, (0, 0), (1, 1)),
        {"line_h 0 1": 1, "line_h 1 1": 1, "line_v 0 1": 1, "line_v 0 2": 1},
    ),
    "beside mirrors, other colours trace beams": (
        "kin-kon-kan-shivers",
        blank().line(3, (0, 0), (0, 1)).line(8, (1, 0), (1, 1)),
        {"line_h 0 0": 1},
    ),
    "beside mirrors, with no green": ("kin-kon-kan-shivers", blank().line(8, (1, 0), (1, 1)), {"line_h 1 0": 1}),
    "mirrors by edge or symbol, and both diagonals as a cross": (
        "kin-kon-kan",
        blank().edge(2, (0, 0), (1, 1)).symbol(0, 1, 4, "line").edge(3, (1, 2), (2, 3)).symbol(1, 2, 6, "ox_B"),
        {"mark 0 0": BACKSLASH.value, "mark 0 1": SLASH.value, "mark 1 2": 0},
    ),
    "edges, the frame's too": (
        "slitherlink",
        blank().edge(5, (0, 0), (0, 1), (1, 1)).edge(13, (1, 0), (1, 1)).cross(1, 2, "e").line(3, (1, 0), (1, 1)),
        {"edge_h 0 0": 1, "edge_v 0 1": 1, "edge_v 1 3": 0},
    ),
    "digits, not pencil marks": (
        "kakuro",
        blank()
        .text(0, 0, "4", 10)
        .text(0, 1, "12", 9, "6")
        .corner(0, 2, "3")
        .text(1, 0, [0, 1, *[0] * 7], 9, "7")
        .text(1, 1, "?"),
        {"digit 0 0": 4, "digit 1 0": 2},
    ),
    "stars outrank circles": (
        "star-battle",
        blank().symbol(0, 0, 1, "star").symbol(0, 1, 0, "star").symbol(0, 2, 1, "circle_M"),
        {"mark 0 0": STAR.value, "mark 0 1": 0},
    ),
    "circles as lamps": ("akari", blank().symbol(0, 2, 1, "circle_M").fill(7, (0, 0)), {"mark 0 2": STAR.value}),
    "triangles": ("shakashaka", blank().symbol(0, 0, 1, "tri"), {"mark 0 0": TOP_LEFT.value}),
}


@pytest.mark.parametrize("name", READINGS)
def test_reading(name):
    rules, drawing, expected = READINGS[name]
    assert marks(drawing, rules) == expected


def test_two_half_edges_make_an_edge():
    drawing = blank()
    for vertex, cell in [((1, 0), (1, 0)), ((1, 1), (1, 0)), ((1, 2), (1, 2))]:
        drawing.put("lineE", [drawing.vertex(*vertex), drawing.side(*cell, "n")], 3)
    assert marks(drawing, "slitherlink") == {"edge_h 1 0": 1}


def test_a_replay_is_applied_oldest_first():
    drawing = blank()
    first, second = drawing.centre(0, 0), drawing.centre(0, 1)
    moves = [["surface", first, None, "pu_a"], ["surface", second, 1, "pu_a"], ["surface", first, 1, "pu_a"]]
    assert marks(drawing, "cave", r=moves) == {"shade 0 1": 1}


def test_the_embedded_answer_is_no_drawing():
    drawing = blank()
    assert marks(drawing, "cave", a=[[str(drawing.centre(0, 0))], [], [], [], [], []]) == {}


def test_style_margins_erased_lines_and_a_turned_view_leave_the_puzzle_the_same():
    puzzle = puzzle_of(Drawing(2, 3).symbol(0, 0, 1, "circle_L"), "masyu")
    drawing = Drawing(2, 3, (2, 0, 1, 0), view="270,-1,1").symbol(0, 0, 8, "circle_S")
    drawing.erase_round(*product([1], range(3))).solve().line(3, (0, 0), (0, 1))
    assert marks(drawing, "masyu", puzzle) == {"line_h 0 0": 1}


@pytest.mark.parametrize(
    "other",
    [
        Drawing(2, 3),
        Drawing(3, 2).symbol(0, 0, 1, "circle_L"),
        Drawing(2, 3).symbol(0, 2, 1, "circle_L"),
        Drawing(2, 3).symbol(0, 0, 1, "circle_L").text(1, 1, "3"),
        Drawing(2, 3, board="hex"),
    ],
)
def test_other_clues_are_another_puzzle(other):
    with pytest.raises(OtherPuzzleError):
        marks(other, "masyu", puzzle_of(Drawing(2, 3).symbol(0, 0, 1, "circle_L"), "masyu"))
