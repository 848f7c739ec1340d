import pytest

from bot.jobs.codes import derive_keyed
from puzzles.codes import AcceptedCodes
from puzzles.errors import InputError
from puzzles.formats.penpa import open_link
from tests.puzzles.penpa.drawings import Drawing


def derived(drawing, recipe=None):
    return derive_keyed(open_link(drawing.url()).key(), recipe)


def entries(*texts, drawing=None):
    drawing = (drawing or Drawing(2, 4)).solve()
    for col, text in enumerate(texts):
        drawing.text(0, col, text, 2)
    return drawing


def solving():
    return Drawing(2, 4).solve()


MINES = Drawing(2, 4).symbol(0, 3, 5, "sun_moon").symbol(0, 0, 2, "circle_M").solve().symbol(0, 1, 4, "sun_moon")
LAMPS = Drawing(2, 4).symbol(0, 0, 1, "tri").solve().symbol(0, 2, 3, "sun_moon")
OPEN_PATH = solving().line(3, (0, 0), (0, 1), (1, 1), (1, 2))


@pytest.mark.parametrize(
    ("drawing", "recipe", "code", "told"),
    [
        (entries("4", "-9", "0"), "digits row 1", "4-900", "minus sign"),
        (entries("12", "-35", "7"), "digits row 1", "12-3570", "in full"),
        (entries("12", "-35", "7"), "digits row 1 last-digit", "2-570", "only the last digit"),
        (entries("1.5", "2"), "digits row 1", "1.5200", "number in each cell"),
        (entries("a", "BC", "3", drawing=Drawing(2, 4).text(0, 3, "O")), "digits row 1", "ABC3O", "printed"),
        (entries("1", "2", drawing=Drawing(2, 4).text(0, 3, "Q").remove((0, 2))), "digits row 1", "1200", "gap"),
        (entries("1", "2", "3").edge(3, (0, 2), (1, 2)), "widths row 1", "22", "border"),
        (MINES, "marks row 1", "0M0M", "M for a mine"),
        (LAMPS, "first row 1", "3", "first lamp"),
        (solving().symbol(0, 0, 3, "arrow_S").symbol(0, 2, 8, "arrow_N_B"), "marks row 1", "1060", "6 down and left"),
        (solving().symbol(0, 0, 2, "math").symbol(0, 1, 3, "math"), "marks row 1", "PM00", "P for a plus"),
        (solving().symbol(1, 2, 2, "tents"), "marks column 3", "0T", "T for a tent"),
        (solving().fill(6, (0, 0)).fill(5, (0, 2)).tick("surface_exact"), "colours row 1", "R0B0", "R for red"),
        (solving().line(3, (0, 0), (1, 1), (0, 2), (0, 3)), "exits row 1", "1021", "directions"),
        (Drawing(2, 4, (0, 0, 1, 1)).solve().text(0, -1, "3", 2).text(0, 4, "7", 2), "outside row 1", "37", "outside"),
        (OPEN_PATH, "path column 2", "LL", "L where it turns"),
    ],
)
def test_a_code_is_what_its_instructions_say(drawing, recipe, code, told):
    result = derived(drawing, recipe)
    accepted = AcceptedCodes(result.form, (result.code,))
    assert result.code == code
    assert told in result.instructions
    assert accepted.accepts(accepted.read(code))
    assert derived(drawing).code


def test_a_sign_is_part_of_a_derived_code():
    result = derived(entries("4", "-9", "1", "2"), "digits row 1")
    accepted = AcceptedCodes(result.form, (result.code,))
    assert [accepted.accepts(accepted.read(typed)) for typed in ("4, -9, 1, 2", "4912")] == [True, False]


def test_a_recipe_is_refused_where_its_instructions_fall_short():
    with pytest.raises(InputError, match="no way to write what is at r1c1"):
        derived(OPEN_PATH, "path row 1")
    with pytest.raises(InputError, match=r"does not fit.*colours"):
        derived(solving().fill(6, (0, 0)).fill(2, (0, 2)).tick("surface_exact"), "runs row 1")


def test_lone_shaded_cells_get_a_code_that_tells_where_they_are():
    cells = [(row, (3 * row + step) % 9) for row in range(8) for step in (0, 2, 5 + row % 2)]
    drawing = Drawing(8, 9).solve().fill(1, *cells)
    chosen = derived(drawing)
    assert (str(chosen.recipe).split()[0], chosen.warning) == ("cells", None)
    assert "easy to guess" in derived(drawing, "runs rows 1,2,4,5").warning


def test_the_setter_is_warned_if_every_code_is_easy():
    assert "no harder one" in derived(solving().fill(1, (0, 0))).warning
