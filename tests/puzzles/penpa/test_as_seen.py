"""A puzzle is what its solvers see: the star count in its words, its arrows, and nothing invisible."""

import pytest

from puzzles.errors import InputError
from solvers.loading import load
from tests.puzzles.penpa.drawings import Drawing
from tests.puzzles.penpa.test_setter import EMPTY, assert_reads_as, small, typed


def battle(**words):
    return Drawing(12, 12, (1, 0, 0, 0), **words)


@pytest.mark.parametrize(
    ("drawing", "stars"),
    [
        (battle(title="Star Battle (2 stars)"), 2),
        (battle(title="Two-Star Battle"), 2),
        (battle(title="Star Battle 12x12 3★"), 3),
        (battle(title="Star Battle #3 ★x2"), 2),
        (battle(title="Star Battle (2*)"), 2),
        (battle(title="Day 3 Star Battle ★★★", rules="Stars: 2"), 2),
        (battle(rules="Place two stars in each row%2C column and region. Difficulty: 3 stars"), 2),
        (battle(rules="Each row has exactly one star. No two stars touch. Two stars cannot share a corner."), 1),
        (battle(rules="Put 3 stars in every row so that no two stars touch (36 stars in total)."), 3),
        (battle(rules="Standard Star Battle rules apply to this puzzle (two stars)."), 2),
        (battle().text(-1, 0, "(2 stars)", mode="8"), 2),
        (battle().text(-1, 0, "★★"), 2),
        (battle().symbol(-1, 4, 2, "star").symbol(-1, 5, 2, "star"), 2),
        (battle().symbol(-1, 4, 2, "star").text(-1, 5, "=").text(-1, 6, "3"), 3),
        (battle().symbol(-1, 4, 1, "star").text(-1, 4, "2"), 2),
    ],
)
def test_the_star_count_is_read_wherever_it_is_written(drawing, stars):
    reading = load(drawing.url(), "star-battle")
    assert (reading.puzzle.option("stars"), reading.unread) == (stars, ())


def test_a_star_count_that_is_missing_or_in_doubt_is_not_guessed_in_silence():
    assert "1 was assumed" in load(battle(title="Star Battle 2").url(), "star-battle").unread[0]
    url = battle(title="Star Battle (2 stars)", rules="One star per row.").url()
    with pytest.raises(InputError, match="different star counts: 1 and 2"):
        load(url, "star-battle")
    assert load(url, "star-battle", {"stars": 2}).puzzle.option("stars") == 2


@pytest.mark.parametrize(
    ("family", "ways"), [("arrow_fouredge_B", ">v<^<^>v"), ("arrow_fouredge_E", ">v<^<^>v"), ("arrow_fourtip", ">v<^")]
)
def test_arrows_that_are_switched_on_one_by_one(family, ways):
    for index, way in enumerate(ways):
        flags = [int(other == index) for other in range(len(ways))]
        assert_reads_as(small().text(0, 1, "1").symbol(0, 1, flags, family), "yajilin", f". 1{way} ./. . .")


@pytest.mark.parametrize(("facing", "way"), [("U", "<"), ("L", "v"), ("D", ">")])
def test_a_turned_number_turns_its_arrow(facing, way):
    drawing = small().put("number", [small().centre(0, 1)], ["1_0", 1, "2", facing])
    assert_reads_as(drawing, "yajilin", f". 1{way} ./. . .")


def test_other_things_that_serve_as_a_numbers_arrow():
    drawing = small().text(0, 0, "1").symbol(0, 0, 2, "tridown_SS").text(0, 2, "0").symbol(0, 2, 1, "inequality")
    drawing.text(1, 1, "0").put("symbol", [drawing.side(1, 1, "s")], [5, "arrow_S", 2])
    assert_reads_as(drawing, "yajilin", "1v . 0</. 0> .")


@pytest.mark.parametrize(
    "drawing",
    [
        small().text(0, 0, "2", style=4),
        small().put("number", [small().centre(0, 0)], ["2", 1, "1"], "#ffffff"),
        small().put("number", [small().centre(0, 0)], ["2", 1, "1"], "rgba(0,0,0,0)"),
        small().fill(1, (0, 0), colour="#ffffff").text(0, 0, "2", style=4),
    ],
)
def test_text_that_cannot_be_seen_is_no_clue(drawing):
    reading = load(drawing.url(), "nurikabe")
    assert reading.puzzle.clues == ()
    assert reading.unread == ("Not read: text that has the colour of its background at r1c1.",)


def test_a_black_number_on_a_black_wall_is_no_clue():
    puzzle = load(small().fill(4, (0, 0)).text(0, 0, "2").url(), "akari").puzzle
    assert puzzle.signature() == typed("akari", "# . ./. . .").signature()


def test_shapes_and_cages_that_cannot_be_seen_are_no_clues():
    assert_reads_as(small().symbol(0, 0, 7, "circle_L").symbol(0, 1, 2, "circle_L", "#ffffff"), "masyu", EMPTY)
    drawing = small().path("killercages", (0, 0)).path("killercages", (1, 2)).cage((0, 0), (1, 0))
    assert_reads_as(drawing, "heyawake", EMPTY, 'regions = """\na . .\na . .\n"""')
