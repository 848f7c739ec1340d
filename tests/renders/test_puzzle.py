import pytest

from puzzles.clues import Clue, Kind
from puzzles.genre import Trait
from puzzles.grid import PENTOMINOES, parse_shape
from puzzles.marks import EDGES, LINES, Layer, Spot, Symbol, spots
from renders import colours as palette
from renders.overlay import Overlay
from renders.puzzle import render_pair, render_puzzle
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
    Kind.WHITE: (),
    Kind.BLACK: (),
    Kind.DASHED: (),
    Kind.SHADED: (),
    Kind.UNSHADED: (),
    Kind.NUMBER: ((99999,),),
    Kind.LETTER: (("W",),),
    Kind.LIST: ((1, 12, "?", "A", 5),),
    Kind.POINTER: ((12,), "n"),
    Kind.ARROWS: ((), "ne"),
    Kind.PIECE: ((), "sw"),
    Kind.GREY: (),
    Kind.START: (),
    Kind.GOAL: (),
    Kind.TRIANGLE: (),
    Kind.BLANK: (),
}


def test_every_kind_of_clue_has_a_test_here():
    elsewhere = {Kind.SUMS, Kind.OUTSIDE, Kind.BEAM, Kind.REGIONS, Kind.BORDERS, Kind.SHAPES, Kind.BRIDGES}
    assert set(CLUES) | elsewhere == set(Kind)


def test_each_clue_has_a_look_of_its_own_and_keeps_to_its_cell():
    pictures = {kind: render_puzzle(make_puzzle(Clue(CELL, kind, *rest))) for kind, rest in CLUES.items()}
    assert [kind for kind, picture in pictures.items() if not changes_only(BLANK, picture, CELL)] == []
    assert len(set(pictures.values())) == len(CLUES)


@pytest.mark.parametrize("kind", [Kind.NUMBER, Kind.LIST, Kind.POINTER, Kind.ARROWS, Kind.DASHED, Kind.UNSHADED])
def test_clues_turn_white_on_a_shaded_cell(kind):
    picture = render_puzzle(make_puzzle(Clue(CELL, kind, *CLUES[kind])), {SHADE: 1})
    assert colour_at(picture, 2.05, 1.05) == palette.SHADE
    assert inside_of(picture, CELL).convert("L").getextrema()[1] == 255


@pytest.mark.parametrize(
    ("kind", "values", "traits"),
    [
        (Kind.POINTER, (2,), ()),
        (Kind.POINTER, (2,), [Trait.POINTS]),
        (Kind.ARROWS, (), ()),
        (Kind.ARROWS, (), [Trait.DIVISION]),
    ],
)
def test_the_four_directions_look_different(kind, values, traits):
    assert len({render_puzzle(make_puzzle(Clue(CELL, kind, values, way), traits=traits)) for way in "nesw"}) == 4


def test_a_piece_reaches_only_its_own_sides():
    picture = render_puzzle(make_puzzle(Clue(CELL, Kind.PIECE, (), "ne"), layers=LINES))
    arms = [colour_at(picture, x, y) for x, y in [(2.5, 1.2), (2.8, 1.5), (2.5, 1.8), (2.2, 1.5)]]
    assert arms == [palette.INK, palette.INK, palette.PAPER, palette.PAPER]


def test_traits_dress_a_number():
    traits = [(), [Trait.REGION_NUMBERS], [Trait.CIRCLED_NUMBERS], [Trait.WALL_NUMBERS], [Trait.POINTS]]
    assert len({render_puzzle(make_puzzle(Clue(CELL, Kind.NUMBER, (3,)), traits=each)) for each in traits}) == 5


@pytest.mark.parametrize("place", [(-1, 1), (ROWS, 1), (1, -1), (1, COLS)])
def test_clues_outside_are_on_the_page(place):
    clues = [Clue(place, Kind.OUTSIDE, (3,)), Clue(place, Kind.BEAM, ("A",)), Clue(place, Kind.BEAM, ("A", 3))]
    assert len({render_puzzle(make_puzzle(clue)) for clue in clues}) == 3


def test_kakuro_puts_the_down_sum_below_the_across_sum():
    def changed_top(values):
        empty, full = (render_puzzle(make_puzzle(Clue(CELL, Kind.SUMS, sums))) for sums in [(0, 0), values])
        return changed_box(empty, full)[1]

    assert changed_top((12, 0)) > changed_top((0, 12))


def test_kakuro_has_a_top_row_and_left_column_of_blocks():
    picture = render_puzzle(make_puzzle(kinds=[Kind.SUMS], rows=ROWS - 1, cols=COLS - 1))
    assert colour_at(picture, 0.5, 2.5) == colour_at(picture, 3.5, 0.5) == palette.INK
    assert colour_at(picture, 1.5, 1.5) == palette.PAPER


def test_borders_bridges_and_regionless_cells():
    assert colour_at(render_puzzle(make_puzzle(borders=frozenset({((1, 1), (1, 2))}))), 2, 1.5) == palette.INK
    assert colour_at(render_puzzle(make_puzzle(bridges=(((0, 0), (0, 1), (1, 1)),))), 1.5, 1) == palette.BRIDGE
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
    assert render_puzzle(make_puzzle(options={"stars": 1})) != render_puzzle(make_puzzle(options={"stars": 2}))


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
    puzzle = make_puzzle(layers=LINES if spot.layer in LINES else EDGES)
    assert colour_at(render_puzzle(puzzle, {spot: 1}), *point) == palette.LINE


def test_each_symbol_has_a_look_of_its_own():
    spot = Spot(Layer.MARK, *CELL)
    pictures = [render_puzzle(make_puzzle(layers=[Layer.MARK]), {spot: symbol}) for symbol in Symbol]
    pictures.append(render_puzzle(make_puzzle(layers=[Layer.MARK], traits=[Trait.LAMPS]), {spot: Symbol.STAR}))
    assert all(changes_only(BLANK, picture, CELL) for picture in pictures)
    assert len(set(pictures)) == len(Symbol) + 1
    assert colour_at(pictures[0], 2.2, 1.8) == palette.SHADE
    assert colour_at(pictures[4], 2.75, 1.25) == palette.DIGIT


def test_given_digits_stand_apart_from_the_solvers():
    puzzle = make_puzzle(Clue(CELL, Kind.NUMBER, (4,)), layers=[Layer.DIGIT])
    assert render_puzzle(puzzle, {Spot(Layer.DIGIT, *CELL): 4}) == render_puzzle(puzzle)
    assert palette.DIGIT in colours(render_puzzle(puzzle, {Spot(Layer.DIGIT, 0, 0): 4}))


def test_unequal_block_sizes_are_parted_by_an_edge():
    puzzle = make_puzzle(layers=[Layer.DIGIT], traits=[Trait.DIVISION, Trait.BLOCK_SIZES])
    picture = render_puzzle(puzzle, {Spot(Layer.DIGIT, 1, c): size for c, size in enumerate([2, 2, 1])})
    assert [colour_at(picture, x, 1.5) == palette.LINE for x in (1, 2, 3)] == [False, True, True]


def test_yin_yang_is_drawn_with_circles():
    picture = render_puzzle(make_puzzle(traits=[Trait.CIRCLES_AS_SHADE]), {SHADE: 1})
    assert (colour_at(picture, 2.5, 1.5), colour_at(picture, 2.1, 1.1)) == (palette.SHADE, palette.PAPER)


@pytest.mark.parametrize("layers", [[Layer.SHADE], LINES, [Layer.MARK]])
def test_empty_spots_are_notes_in_a_drawing_and_nothing_in_a_solution(layers):
    puzzle = make_puzzle(layers=layers)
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
    puzzle = make_puzzle(Clue(CELL, Kind.WHITE), title="Secret", notes="Secret")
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
