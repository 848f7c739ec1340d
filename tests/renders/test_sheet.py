from contextlib import suppress
from dataclasses import replace
from itertools import product

import pytest

from puzzles.errors import InputError
from puzzles.formats.penpa import open_link
from puzzles.formats.penpa.board import PenpaBoard, Place
from puzzles.formats.penpa.sheet import Fill, Glyph, GridStyle, Path, PenpaLine, Sheet, Stores, Text
from renders import colours as palette
from renders.canvas import Canvas
from renders.overlay import Overlay
from renders.sheet import UndrawableError, render_sheet, styles
from renders.sheet.symbols import FAMILIES, draw_symbol
from tests.corpus import needs_corpus, records
from tests.puzzles.penpa.drawings import Drawing
from tests.renders.pictures import COLS, ROWS, changed_box, changes_only, colour_at, opened

CELL = (1, 2)
WHITE, BLACK = styles.WHITE, styles.BLACK
PLAIN = PenpaBoard("square", COLS, ROWS)


def centre(cell, nudge=(0, 0)):
    return PLAIN.point(Place.centre(cell, nudge))


def vertex(y, x):
    return PLAIN.point(Place(2 * y, 2 * x))


def make_sheet(cells=None, view=None, **stores):
    live = frozenset(map(centre, cells or product(range(ROWS), range(COLS))))
    return Sheet(replace(PLAIN, live=live, **view or {}), Stores(**stores))


def picture(**parts):
    return render_sheet(make_sheet(**parts))


BLANK = picture()
POINT, NEXT = centre(CELL), centre((1, 3))


def test_surfaces_take_their_styles_colour_or_a_custom_one():
    assert colour_at(picture(surfaces={POINT: Fill((6,))}), 2.5, 1.5) == (255, 163, 163)
    assert colour_at(picture(surfaces={POINT: Fill((6,), (0, 0, 255, 255))}), 2.5, 1.5) == (0, 0, 255)
    assert colour_at(picture(surfaces={POINT: Fill((6,), (0, 0, 255, 51))}), 2.5, 1.5) == (204, 204, 255)
    both = picture(surfaces={POINT: Fill((4, 6))})
    assert {colour_at(both, 2.8, 1.2), colour_at(both, 2.2, 1.8)} == {BLACK, (255, 163, 163)}


def test_lines_edges_and_walls():
    assert colour_at(picture(lines={(POINT, NEXT): PenpaLine(8)}), 2.8, 1.5) == styles.RED
    assert colour_at(picture(edges={(vertex(1, 2), vertex(2, 3)): PenpaLine(9)}), 2.3, 1.3) == styles.SKY_BLUE
    wall = (PLAIN.point(Place(2, 5)), PLAIN.point(Place(4, 5)))
    assert colour_at(picture(walls={wall: PenpaLine(3)}), 2.5, 1.2) == styles.GREEN
    double = picture(lines={(POINT, NEXT): PenpaLine(30)})
    assert [colour_at(double, 2.8, y) for y in (1.37, 1.5, 1.63)] == [styles.GREEN, WHITE, styles.GREEN]


def test_a_cage_runs_just_inside_its_cell():
    side = (centre(CELL, (-1, -1)), centre(CELL, (-1, 1)))
    assert colour_at(picture(cages={side: PenpaLine(16)}), 2.5, 1.09) == BLACK


def test_each_kind_of_path_has_a_look_of_its_own():
    names = ["thermo", "nobulbthermo", "arrows", "direction", "squareframe", "polygon"]
    pictures = [picture(paths={name: (Path((POINT, NEXT, NEXT, centre((2, 3)))),)}) for name in names]
    assert all(changes_only(BLANK, each, CELL, (2, 3)) for each in pictures)
    assert len(set(pictures)) == len(names)


def test_removed_cells_erased_lines_and_grid_styles():
    notched = picture(cells=set(product(range(ROWS), range(COLS))) - {(0, 1)})
    assert (colour_at(notched, 1.5, 0), colour_at(notched, 1.5, 1.02)) == (WHITE, BLACK)
    assert colour_at(BLANK, 2.5, 1) == BLACK
    assert colour_at(picture(erased={(vertex(1, 2), vertex(1, 3)): PenpaLine(1)}), 2.5, 1) == WHITE
    dots = render_sheet(replace(make_sheet(), grid_style=GridStyle(3, points=True, frame=False)))
    assert [colour_at(dots, *point) for point in [(1, 1), (1.5, 1), (1.5, 0)]] == [BLACK, WHITE, WHITE]


def test_margins_show_only_where_they_hold_something():
    inner = list(product(range(1, ROWS), range(COLS)))
    bare, clued = picture(cells=inner), picture(cells=inner, numbers={centre((0, 1)): Text("5")})
    assert opened(bare).height < opened(clued).height == opened(BLANK).height


def test_an_overlay_counts_from_the_playing_grid():
    sheet = make_sheet(cells=product(range(1, ROWS), range(1, COLS)), numbers={centre((0, 0)): Text("5")})
    assert colour_at(render_sheet(sheet, overlay=Overlay(area=[(0, 1)])), 2.5, 1.5) == palette.AREA_TINT


def test_each_submode_has_a_look_of_its_own():
    texts = [*(Text("12", 1, mode) for mode in ["1", "10", "6", "5", "4", "7", "8"]), Text("12_3", 1, "2")]
    pictures = [picture(numbers={POINT: text}) for text in [*texts, Text("12", 6), Text("12", facing="U")]]
    pictures.append(picture(small_numbers={centre(CELL, (-1, -1)): Text("12", 1, "")}))
    assert all(changes_only(BLANK, each, CELL) for each in pictures)
    assert len(set(pictures)) == len(pictures)


def test_long_text_widens_the_page():
    assert opened(picture(numbers={NEXT: Text("a long way to the right", 1, "8")})).width > opened(BLANK).width


def test_a_mirrored_view_moves_cells_and_turns_arrows():
    mirrored = picture(view={"mirror_x": True}, symbols={POINT: Glyph("arrow_cross", flags=(1, 0, 0, 0))})
    left, _, right, _ = changed_box(BLANK, mirrored)
    assert 1.4 < left < right < 2
    number = picture(view={"angle": 180}, numbers={POINT: Text("3_0", 1, "2")})
    assert number == picture(numbers={centre((1, 1)): Text("3_3", 1, "2")})


def test_a_turned_number_turns_its_arrow():
    assert picture(numbers={POINT: Text("3_0", 1, "2", "D")}) == picture(numbers={POINT: Text("3_2", 1, "2")})


def test_a_slanted_text_keeps_its_slant_in_the_picture_and_the_play_link():
    drawing = Drawing(ROWS, COLS)
    link = open_link(drawing.put("number", [drawing.centre(*CELL)], ["\N{EM DASH}", 1, "1", "UR"]).url())
    painted = render_sheet(open_link(link.play_link()).sheet)
    left, top, right, bottom = changed_box(BLANK, painted)
    assert bottom - top > 0.8 * (right - left)


def test_a_symbols_depth_puts_it_behind_or_before_lines():
    line = {(POINT, NEXT): PenpaLine(8)}
    pictures = [picture(lines=line, symbols={POINT: Glyph("circle_L", 2, depth=depth)}) for depth in (1, 2)]
    assert [colour_at(each, 2.7, 1.5) for each in pictures] == [styles.RED, BLACK]


@pytest.mark.parametrize("family", FAMILIES)
def test_every_member_of_a_family_has_a_look_of_its_own(family):
    members = [key for key, figure in FAMILIES[family].figures.items() if figure]
    glyphs = [Glyph(family, flags=(0,) * n + (1,)) if FAMILIES[family].switched else Glyph(family, n) for n in members]
    pictures = set()
    for glyph in glyphs:
        canvas = Canvas((-4, -4), (4, 4), 38, styles.SURFACES[5])
        draw_symbol(canvas, PLAIN, (0, 0), glyph)
        pictures.add(canvas.image.tobytes())
    assert len(pictures) == len(glyphs) > 0


@pytest.mark.parametrize(
    ("glyph", "inked", "clear"),
    [
        (Glyph("tents", 3), (0.29, 0.18), (-0.3, 0.2)),  # a fish has a tail, where water has a wave
        (Glyph("arc", 1), (0.21, -0.21), (0, 0)),
        (Glyph("battleship_B+", 1), (0.3, 0.3), (-0.32, 0.32)),
        (Glyph("bars_B", 2), (0.3, 0), (0, 0.3)),
        (Glyph("tri", 6), (-0.3, 0.35), (-0.2, -0.35)),
        (Glyph("star", 0), (0.25, 0.25), (0.25, 0)),
    ],
)
def test_symbols_lie_as_in_penpa(glyph, inked, clear):
    painted = picture(symbols={POINT: glyph})
    assert [colour_at(painted, 2.5 + x, 1.5 + y) == WHITE for x, y in (inked, clear)] == [False, True]


def test_a_custom_colour_goes_only_where_penpa_puts_it():
    pictures = [picture(symbols={POINT: Glyph(f"arrow_B_{tone}", 1, colour=(255, 0, 0, 255))}) for tone in "BG"]
    assert [colour_at(each, 2.5, 1.5) for each in pictures] == [styles.RED, styles.LIGHT_GREY]


def test_a_symbol_that_spans_cells_widens_the_page():
    assert opened(picture(symbols={NEXT: Glyph("sudokumore", 3)})).width > opened(BLANK).width


def test_emoji_are_drawn_and_told_apart():
    pictures = [picture(numbers={POINT: Text(words)}) for words in ("\N{SHEEP}", "\N{WOLF FACE}", "\N{SHEEP}3")]
    assert all(changes_only(BLANK, each, CELL) for each in pictures)
    assert len(set(pictures)) == len(pictures)


def test_the_answer_layer_is_drawn_only_on_request():
    answer = Stores(surfaces={POINT: Fill((1,))}, numbers={centre((-1, -1)): Text("7")})
    sheet = replace(make_sheet(), answer=answer)
    assert render_sheet(sheet) == BLANK != render_sheet(sheet, answer=True)


@pytest.mark.parametrize(
    ("sheet", "named"),
    [
        (Sheet(PenpaBoard("hex", 4, 4)), "'hex'"),
        (replace(make_sheet(), background="{}"), "background image"),
        (make_sheet(symbols={POINT: Glyph("teapot", 1)}), "'teapot' number 1"),
        (make_sheet(symbols={POINT: Glyph("circle_L", 77)}), "'circle_L' number 77"),
        (make_sheet(view={"mirror_x": True}, symbols={POINT: Glyph("battleship_B+", 3)}), "on a mirrored"),
        (make_sheet(numbers={POINT: Text("\N{LARGE RED CIRCLE}")}), "1F534"),
        (make_sheet(numbers={POINT: Text("山")}), "'山'"),
        (make_sheet(numbers={POINT: Text("1", 1, "99")}), "submode '99'"),
        (make_sheet(lines={(POINT, NEXT): PenpaLine(77)}), "line in Penpa's style 77"),
        (make_sheet(paths={"polygon": (Path((vertex(0, 0), vertex(3, 4))),) * 2000}), "overlapping"),
    ],
)
def test_what_cannot_be_drawn_is_refused_by_name(sheet, named):
    with pytest.raises(UndrawableError, match=f"{named}.*Attach a picture"):
        render_sheet(sheet)


@needs_corpus
def test_most_square_boards_in_the_wild_are_drawn():
    links = [record["link"] for record in records("penpa-wild.jsonl") if record["rows"]]
    pictures = []
    for link in links:
        with suppress(InputError):
            pictures.append(render_sheet(open_link(link).sheet))
    assert len(pictures) >= 0.8 * len(links)


@needs_corpus
def test_the_archives_rarer_symbols_are_drawn_with_their_answers():
    names = ("battleships", "gapsabacus-", "greenergrasses", "triplets")
    keys = [open_link(record["link"]).key() for record in records("archive.jsonl") if record["id"].startswith(names)]
    assert len({render_sheet(key.solution_sheet(), answer=True) for key in keys}) == len(names)
