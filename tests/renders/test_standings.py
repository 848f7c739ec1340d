from PIL import ImageChops

from renders.standings import render_standings
from tests.renders.pictures import opened

COLUMNS = ["#", "Solver", "Points"]


def picture(*names, title="Week", highlight=None):
    rows = [[str(place), name, "10"] for place, name in enumerate(names, 1)]
    return opened(render_standings(title, COLUMNS, rows, highlight))


def test_the_highlight_is_on_its_own_row():
    names = ("Ada", "Bo", "Cy")
    _, top, _, bottom = ImageChops.difference(picture(*names), picture(*names, highlight=1)).getbbox()
    row_height = picture(*names).height - picture(*names[:2]).height
    assert bottom - top == row_height
    assert row_height < picture(*names).height - bottom < 2 * row_height


def test_names_that_the_font_lacks_are_replaced():
    assert picture("山田", "مرحبا") == picture("(see text)", "(see text)") != picture("Ada", "Bo")


def test_long_text_does_not_stretch_the_picture():
    assert picture("W" * 500, title="W" * 500).size == picture("Ada").size


def test_empty_and_ragged_tables_are_drawn():
    assert picture() != picture("")
    assert opened(render_standings("Week", COLUMNS, [["1"]], None)).size == picture("Ada").size
