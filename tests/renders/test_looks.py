"""Clue types and marks that no genre has, painted from their looks alone."""

from dataclasses import replace
from itertools import product

import pytest

from puzzles import pens
from puzzles.clue_types import CAGE, OUTSIDE, OUTSIDE_LIST, POINTER, WALL, WRITTEN
from puzzles.clues import Clue, ClueType, Where
from puzzles.looks import Figure, Form, Look, Size, Stroke, Tone, Writing
from puzzles.marks import Layer, Spot
from renders import colours as palette
from renders import tones
from renders.overlay import Overlay
from renders.puzzle import paint, render_puzzle
from tests.renders.pictures import changed_box, changes_only, colour_at, colours, inside_of, make_puzzle, opened

CELL = (1, 2)
PLACES = {
    Where.CELL: (CELL,),
    Where.REGION: (CELL,),
    Where.OUTSIDE: ((-1, 2),),
    Where.SIDE: ((1, 1), (1, 2)),
    Where.CORNER: ((0, 1), (0, 2), (1, 1), (1, 2)),
    Where.PATH: ((0, 0), (1, 1), (1, 2)),
    Where.AREA: ((0, 0), (0, 1), (1, 1)),
}
BLANK = render_puzzle(make_puzzle())


def clue(where, look, *values, cells=None):
    return Clue(ClueType("MADE_UP", "clue", where, look), cells or PLACES[where], values)


def pixels(*clues, marks=None, **parts):
    return paint(make_puzzle(*clues, **parts), marks or {}, Overlay(), 0.5).tobytes()


@pytest.mark.parametrize("where", Where)
def test_every_figure_and_writing_shows_wherever_it_lies(where):
    figures = [Figure(form, Tone.BLUE) for form in Form] + [Figure(Form.DISC, tone, Size.DOT) for tone in Tone]
    assert len({pixels(clue(where, Look(figure=figure))) for figure in figures}) == len(figures)
    for writing in Writing:
        values = [(3,), (4,)] if writing in (Writing.CENTRE, Writing.SPLIT) else [(3, 4), (3, 5)]
        assert len({pixels(clue(where, Look(writing=writing), *each)) for each in values}) == 2


@pytest.mark.parametrize("pen", [pens.SHADING, pens.DIGITS])
def test_fills_of_every_tone_differ(pen):
    assert len({pixels(clue(Where.AREA, Look(fill=tone)), pens=[pen]) for tone in Tone}) == len(Tone)


def test_a_pens_marks_of_every_form_and_tone_differ():
    looks = [Look(figure=Figure(form, tone)) for form, tone in product(Form, [Tone.BLACK, Tone.GREEN, Tone.RED])]
    looks += [Look(fill=Tone.BLUE), Look(sign="A"), Look(figure=Figure(Form.DISC))]
    pen = replace(pens.STARS, marks=tuple(pens.Mark(value, "mark", look) for value, look in enumerate(looks, 1)))
    assert len({pixels(marks={Spot(Layer.MARK, *CELL): mark.value}, pens=[pen]) for mark in pen.marks}) == len(looks)


def test_a_cage_keeps_inside_its_cells():
    assert changes_only(BLANK, render_puzzle(make_puzzle(Clue(CAGE, PLACES[Where.AREA], (15,)))), (0, 0), (1, 1))


def test_a_dot_lies_on_its_side_or_corner():
    dot = Look(figure=Figure(Form.DISC, Tone.BLACK, Size.DOT))
    for where, middle in (Where.SIDE, (2, 1.5)), (Where.CORNER, (2, 1)):
        left, top, right, bottom = changed_box(BLANK, render_puzzle(make_puzzle(clue(where, dot))))
        assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx(middle, abs=0.03)


@pytest.mark.parametrize(("pen", "colour"), [(pens.DIGITS, tones.soft), (pens.SHADING, tones.full)])
def test_paths_along_the_same_cells_all_show(pen, colour):
    every = (Tone.GREEN, Tone.PURPLE, Tone.ORANGE)
    picture = render_puzzle(make_puzzle(*(clue(Where.PATH, Look(stroke=Stroke(tone))) for tone in every), pens=[pen]))
    assert set(map(colour, every)) <= colours(picture)


def test_a_digit_turns_white_on_a_black_cell():
    picture = render_puzzle(make_puzzle(WALL.at(CELL), pens=[pens.DIGITS]), {Spot(Layer.DIGIT, *CELL): 4})
    assert inside_of(picture, CELL).convert("L").getextrema()[1] == 255


def test_a_double_line_is_two_lines():
    picture = render_puzzle(make_puzzle(pens=[pens.DOUBLE_NETWORK]), {Spot(Layer.LINE_H, *CELL): 2})
    assert [colour_at(picture, 2.8, y) for y in (1.39, 1.5, 1.61)] == [palette.LINE, palette.PAPER, palette.LINE]


def test_a_code_arrow_lies_beyond_the_deepest_list():
    short, long = (make_puzzle(OUTSIDE_LIST.at((1, -1), *values)) for values in [(1,), (1, 2, 3, 4)])
    assert opened(render_puzzle(long)).width > opened(render_puzzle(short)).width
    assert changed_box(render_puzzle(long), render_puzzle(long, None, Overlay(code_rows={1})))[2] < 0


def test_clues_that_share_a_place_outside_all_show():
    slanted = replace(OUTSIDE, id="SLANTED", look=POINTER.look)

    def three(a, b, c):
        place = (-1, 1)
        return pixels(
            slanted.at(place, a, directions="↘"),
            slanted.at(place, b, directions="↙"),
            clue(Where.OUTSIDE, WRITTEN, c, cells=(place,)),
        )

    assert len({three(8, 8, 8), three(3, 8, 8), three(8, 3, 8), three(8, 8, 3)}) == 4
