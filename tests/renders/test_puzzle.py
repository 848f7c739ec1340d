from dataclasses import replace

import pytest

from puzzles import clue_types as types
from puzzles import pens
from puzzles.clues import Clue
from puzzles.genre import Paper, Ruling
from puzzles.grid import PENTOMINOES, parse_shape
from puzzles.looks import Pointing
from puzzles.marks import LINES, Layer, Spot, spots
from puzzles.samples import sample_text
from renders import colours as palette
from renders.canvas import to_png
from renders.overlay import Overlay
from renders.puzzle import paint, render_pair, render_puzzle
from solvers.loading import load
from solvers.rules.corners import CORNER_NUMBER
from tests.renders.pictures import (
    COLS,
    ROWS,
    changed_box,
    changes_only,
    colour_at,
    colours,
    inside_of,
    make_puzzle,
    opened,
)

CELL = (1, 2)
SHADE = Spot(Layer.SHADE, *CELL)
BLANK = render_puzzle(make_puzzle())
CLUES = {
    types.WHITE: (),
    types.BLACK: (),
    types.DASHED: (),
    types.WALL: (),
    types.UNSHADED: (),
    types.NUMBER: ((99999,),),
    types.LETTER: (("W",),),
    types.LIST: ((1, 12, "?", "A", 5),),
    types.POINTER: ((12,), "n"),
    types.ARROWS: ((), "ne"),
    types.PIECE: ((), "sw"),
    types.GREY: (),
    types.START: (),
    types.GOAL: (),
    types.TRIANGLE: (),
    types.BLANK: (),
}


def test_each_clue_has_a_look_of_its_own_and_keeps_to_its_cell():
    pictures = {kind: render_puzzle(make_puzzle(Clue(kind, (CELL,), *rest))) for kind, rest in CLUES.items()}
    assert [kind for kind, picture in pictures.items() if not changes_only(BLANK, picture, CELL)] == []
    assert len(set(pictures.values())) == len(CLUES)


@pytest.mark.parametrize("kind", [types.NUMBER, types.LIST, types.POINTER, types.ARROWS, types.DASHED, types.UNSHADED])
def test_clues_turn_white_on_a_shaded_cell(kind):
    picture = render_puzzle(make_puzzle(Clue(kind, (CELL,), *CLUES[kind])), {SHADE: 1})
    assert colour_at(picture, 2.05, 1.05) == palette.SHADE
    assert inside_of(picture, CELL).convert("L").getextrema()[1] == 255


@pytest.mark.parametrize("pointing", Pointing)
@pytest.mark.parametrize("values", [(), (2,)])
def test_the_eight_directions_look_different(pointing, values):
    kind = replace(types.POINTER, look=replace(types.WRITTEN, pointing=pointing))
    assert len({render_puzzle(make_puzzle(Clue(kind, (CELL,), values, way))) for way in "nesw↗↘↙↖"}) == 8


def test_a_piece_reaches_only_its_own_sides():
    picture = render_puzzle(make_puzzle(Clue(types.PIECE, (CELL,), (), "ne"), pens=[pens.LOOP]))
    arms = [colour_at(picture, x, y) for x, y in [(2.5, 1.2), (2.8, 1.5), (2.5, 1.8), (2.2, 1.5)]]
    assert arms == [palette.INK, palette.INK, palette.PAPER, palette.PAPER]


def test_a_number_looks_different_in_each_dress():
    dresses = [types.NUMBER, types.REGION_NUMBER, types.CIRCLED_NUMBER, types.WALL_NUMBER]
    assert len({render_puzzle(make_puzzle(dress.at(CELL, 3))) for dress in dresses}) == 4


@pytest.mark.parametrize("place", [(-1, 1), (ROWS, 1), (1, -1), (1, COLS)])
def test_clues_outside_are_on_the_page(place):
    clues = [
        Clue(types.OUTSIDE, (place,), (3,)),
        Clue(types.BEAM, (place,), ("A",)),
        Clue(types.BEAM, (place,), ("A", 3)),
    ]
    assert len({render_puzzle(make_puzzle(clue)) for clue in clues}) == 3


def test_kakuro_puts_the_down_sum_below_the_across_sum():
    def changed_top(values):
        empty, full = (render_puzzle(make_puzzle(Clue(types.SUMS, (CELL,), sums))) for sums in [(0, 0), values])
        return changed_box(empty, full)[1]

    assert changed_top((12, 0)) > changed_top((0, 12))


def test_kakuro_has_a_top_row_and_left_column_of_blocks():
    picture = render_puzzle(make_puzzle(paper=Paper(rim=types.WALL), rows=ROWS - 1, cols=COLS - 1))
    assert colour_at(picture, 0.5, 2.5) == colour_at(picture, 3.5, 0.5) == palette.INK
    assert colour_at(picture, 1.5, 1.5) == palette.PAPER


def test_borders_bridges_and_regionless_cells():
    assert colour_at(render_puzzle(make_puzzle(borders=frozenset({((1, 1), (1, 2))}))), 2, 1.5) == palette.INK
    assert colour_at(render_puzzle(make_puzzle(Clue(types.BRIDGE, ((0, 0), (0, 1), (1, 1))))), 1.5, 1) == palette.RED
    assert changes_only(BLANK, render_puzzle(make_puzzle(regionless=frozenset({CELL}))), CELL)


def test_the_bank_shows_each_shape_under_the_grid():
    one, other = (render_puzzle(make_puzzle(shapes=(parse_shape(rows),))) for rows in ["##/#.", "##/##"])
    assert changed_box(one, other)[1] > ROWS


def test_a_huge_bank_is_drawn_smaller():
    width, height = opened(render_puzzle(make_puzzle(shapes=PENTOMINOES * 8))).size
    assert height < 2 * width


def test_subgrids_stand_apart():
    puzzle = make_puzzle(options={"subgrids": (1, 2)})
    assert opened(render_puzzle(puzzle)).width > opened(BLANK).width
    assert changed_box(render_puzzle(puzzle), render_puzzle(puzzle, {SHADE: 1}))[0] > 2.3


def test_the_number_of_stars_is_shown():
    puzzle = load(sample_text("star-battle")).puzzle
    assert render_puzzle(replace(puzzle, options={"stars": 1})) != render_puzzle(replace(puzzle, options={"stars": 2}))


@pytest.mark.parametrize(
    ("spot", "point"),
    [
        (Spot(Layer.LINE_H, 1, 2), (3, 1.5)),
        (Spot(Layer.LINE_V, 1, 2), (2.5, 2)),
        (Spot(Layer.EDGE_H, 0, 2), (2.5, 0)),
        (Spot(Layer.EDGE_V, 1, COLS), (COLS, 1.5)),
    ],
)
def test_lines_and_edges_lie_where_they_belong(spot, point):
    puzzle = make_puzzle(pens=[pens.LOOP if spot.layer in LINES else pens.EDGE_LOOP], paper=Paper(Ruling.DOTS))
    assert colour_at(render_puzzle(puzzle, {spot: 1}), *point) == palette.LINE


def test_each_symbol_has_a_look_of_its_own():
    spot = Spot(Layer.MARK, *CELL)
    every = (pens.HALF_CELLS, pens.MIRRORS, pens.STARS, pens.LAMPS)
    pictures = [render_puzzle(make_puzzle(pens=[pen]), {spot: mark.value}) for pen in every for mark in pen.marks]
    assert all(changes_only(BLANK, picture, CELL) for picture in pictures)
    assert len(set(pictures)) == 8
    assert colour_at(pictures[0], 2.2, 1.8) == palette.SHADE
    assert colour_at(pictures[4], 2.75, 1.25) == palette.DIGIT


def test_given_digits_stand_apart_from_the_solvers():
    puzzle = make_puzzle(Clue(types.GIVEN_DIGIT, (CELL,), (4,)), pens=[pens.DIGITS])
    assert render_puzzle(puzzle, {Spot(Layer.DIGIT, *CELL): 4}) == render_puzzle(puzzle)
    assert palette.DIGIT in colours(render_puzzle(puzzle, {Spot(Layer.DIGIT, 0, 0): 4}))


def test_unequal_block_sizes_are_parted_by_an_edge():
    puzzle = make_puzzle(pens=[pens.BLOCK_SIZES])
    picture = render_puzzle(puzzle, {Spot(Layer.DIGIT, 1, c): size for c, size in enumerate([2, 2, 1])})
    assert [colour_at(picture, x, 1.5) == palette.LINE for x in (1, 2, 3)] == [False, True, True]


def test_yin_yang_is_drawn_with_circles():
    picture = render_puzzle(make_puzzle(pens=[pens.STONES]), {SHADE: 1})
    assert (colour_at(picture, 2.5, 1.5), colour_at(picture, 2.1, 1.1)) == (palette.SHADE, palette.PAPER)


@pytest.mark.parametrize("pen", [pens.SHADING, pens.LOOP, pens.STARS])
def test_empty_spots_are_notes_in_a_drawing_and_nothing_in_a_solution(pen):
    puzzle, layers = make_puzzle(pens=[pen]), pen.layers
    assert changes_only(BLANK, render_puzzle(puzzle, {Spot(layers[0], *CELL): 0}), CELL, (1, 3))
    assert render_puzzle(puzzle, {spot: 0 for layer in layers for spot in spots(layer, ROWS, COLS)}) == BLANK


def test_each_overlay_part_has_a_shape_of_its_own():
    parts = {
        "area": [CELL],
        "reasons": [CELL],
        "uses": [SHADE],
        "result": {SHADE: 0},
        "flagged": [SHADE],
        "conflict": [CELL],
    }
    silhouettes = set()
    for name, part in parts.items():
        picture = render_puzzle(make_puzzle(), None, Overlay(**{name: part}))
        grid = opened(picture).crop((0, 0, *opened(BLANK).size))
        assert changes_only(BLANK, picture, CELL)
        silhouettes.add(grid.convert("L").point(lambda level: level < 190).tobytes())
    assert len(silhouettes) == len(parts)


def test_code_arrows_point_at_their_row_and_column():
    assert changes_only(BLANK, render_puzzle(make_puzzle(), None, Overlay(code_rows={1})), (1, -1))
    assert changes_only(BLANK, render_puzzle(make_puzzle(), None, Overlay(code_cols={3})), (-1, 3))


def test_a_long_caption_adds_a_few_lines_and_no_width():
    width, height = opened(render_puzzle(make_puzzle(), None, Overlay(caption="word " * 900))).size
    assert width == opened(BLANK).width
    assert opened(BLANK).height < height < 1.4 * opened(BLANK).height


def test_a_picture_holds_nothing_of_those_drawn_before_it():
    puzzle = make_puzzle(Clue(types.WHITE, (CELL,)), title="Secret", notes="Secret")
    before = render_puzzle(puzzle)
    render_puzzle(puzzle, {SHADE: 1}, Overlay(result={Spot(Layer.SHADE, 0, 0): 1}))
    assert render_puzzle(puzzle) == before
    assert b"Secret" not in before


def test_a_pair_rings_its_differences():
    first = dict.fromkeys(spots(Layer.SHADE, ROWS, COLS), 0)
    picture = render_pair(make_puzzle(), first, first | {SHADE: 1})
    assert opened(picture).width == 2 * opened(BLANK).width
    assert colour_at(picture, 2.5, 1.06) == palette.ALERT
    assert colour_at(picture, 2.5 + COLS + 1.45, 1.5) == palette.SHADE
    assert palette.ALERT not in colours(render_pair(make_puzzle(), first, first))


def test_the_largest_grid_stays_within_reason():
    assert max(opened(render_puzzle(make_puzzle(rows=128, cols=3))).size) <= 3200


def test_a_clue_on_a_corner_is_bracketed_there():
    puzzle = make_puzzle(Clue(CORNER_NUMBER, ((0, 1), (0, 2), (1, 1), (1, 2)), (2,)))
    left, top, right, bottom = changed_box(render_puzzle(puzzle), to_png(paint(puzzle, {}, Overlay(reasons=[(0, 1)]))))
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((2, 1), abs=0.05)
