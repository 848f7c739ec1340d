"""Keyed puzzles, and the links that publish them."""

import json

import pytest

from puzzles.codes import derive_code, parse_recipe
from puzzles.errors import InputError, OtherPuzzleError
from puzzles.formats.penpa import Key, open_link
from puzzles.formats.penpa.sheet import Stores
from puzzles.marks import Layer, Spot, drawn
from tests.puzzles.penpa.drawings import Drawing, unsqueeze

LOOP = ((0, 0), (0, 1), (1, 1), (1, 0), (0, 0))
FRAME = ((0, 0), (0, 3), (2, 3), (2, 0), (0, 0))


def board(**settings):
    return Drawing(2, 3, (1, 0, 0, 0), **settings).text(1, 2, "7").solve()


def shade_and_loop():
    return board().fill(1, (0, 2)).line(3, *LOOP)


def opened(drawing, **parameters):
    return open_link(drawing.url(**parameters))


def code_of(drawing, recipe):
    puzzle, solution = opened(drawing).key().as_puzzle()
    return derive_code(parse_recipe(recipe, puzzle), puzzle, solution)


@pytest.mark.parametrize(
    ("solution", "attempt", "verdict"),
    [
        (shade_and_loop(), board().fill(6, (0, 2)).line(9, *LOOP).text(0, 0, "1").cross(0, 1, "e"), "correct"),
        (shade_and_loop(), board().symbol(0, 2, 2, "square_LL").line(2, *LOOP).fill(1, (-1, 0)), "correct"),
        (shade_and_loop(), board().line(3, *LOOP), "incomplete"),
        (shade_and_loop(), board().line(3, *LOOP).fill(2, (0, 2)), "wrong"),
        (shade_and_loop(), board().cross(0, 0, "e"), "wrong"),
        (shade_and_loop(), shade_and_loop().fill(8, (1, 2)), "wrong"),
        (shade_and_loop(), shade_and_loop().line(8, (0, 1), (1, 2)), "wrong"),
        (board().line(30, (0, 0), (0, 1)), board().line(3, (0, 0), (0, 1)), "wrong"),
        (board().edge(3, (0, 1), (2, 1)), board().edge(2, (0, 1), (2, 1)).edge(3, *FRAME), "correct"),
        (board().edge(3, (0, 0), (0, 1), (2, 1)), board().edge(3, (0, 1), (2, 1)), "correct"),
        (board().edge(3, *LOOP), board().edge(3, (0, 1), (1, 1), (1, 0)), "incomplete"),
        (board().edge(3, (0, 0), (1, 1)), board().symbol(0, 0, 3, "line"), "correct"),
        (board().edge(3, (0, 0), (1, 1)), board().symbol(0, 0, 3, "line").edge(3, (1, 0), (0, 1)), "wrong"),
        (board().text(0, 0, "A"), board().text(0, 0, "a", 9).text(0, 1, "?").corner(1, 1, "B"), "correct"),
        (board().text(0, 0, "1"), board().text(0, 0, "1").text(1, 2, "7"), "correct"),
        (board().text(0, 0, "1"), board().text(0, 0, "12", 9, "6"), "incomplete"),
        (board().text(0, 0, "1").text(-1, 0, "2"), board().text(0, 0, "1"), "incomplete"),
        (board().symbol(0, 0, 2, "circle_M"), board().symbol(0, 0, 2, "circle_L").symbol(0, 1, 8, "ox_B"), "correct"),
        (board().symbol(0, 0, 2, "circle_M"), board().symbol(0, 0, 1, "circle_M"), "wrong"),
        (board().symbol(0, 0, 1, "diamond_L"), board().symbol(0, 0, 1, "diamond_S"), "correct"),
        (board().fill(5, (0, 0)).fill(6, (0, 1)), board().fill(6, (0, 0)).fill(5, (0, 1)), "wrong"),
        (board().text(0, 0, "1").fill(5, (0, 1)), board().text(0, 0, "1"), "correct"),
        (board(board="tri").fill(1, (0, 0)), board(board="tri").fill(4, (0, 0)), "correct"),
    ],
)
def test_verdict_against_a_drawn_solution(solution, attempt, verdict):
    assert opened(solution).key().judge(opened(attempt)) == verdict


def test_a_reading_does_not_tell_which_margin_cells_the_answer_fills():
    keys = [opened(board().text(0, 0, "1").text(-1, col, "2")).key() for col in (0, 1)]
    probe = opened(board().text(-1, 0, "5"))
    assert keys[0].reading(probe).answer == keys[1].reading(probe).answer
    assert [key.is_blank(probe) for key in keys] == [False, False]
    assert keys[0].judge(opened(board().text(0, 0, "1").text(-1, 0, "2").text(-1, 1, "9"))) == "correct"


def test_either_list_of_an_or_check_finishes_it_and_neither_may_be_wrong():
    setter = board().tick("or_surface", "or_star")
    key = opened(setter, a=[[str(setter.centre(0, 0))], [str(setter.centre(0, 1))]]).key()
    assert key.judge(opened(board().fill(1, (0, 0)))) == "correct"
    assert key.judge(opened(board().symbol(0, 1, 1, "star").fill(7, (1, 1)))) == "correct"
    assert key.judge(opened(board().fill(1, (0, 0)).symbol(1, 1, 2, "star"))) == "wrong"


def test_a_solvers_own_answer_check_and_clues_are_not_trusted():
    key = opened(shade_and_loop()).key()
    forger = board().fill(1, (0, 0))
    assert key.judge(opened(forger, a=[[str(forger.centre(0, 0))], [], [], [], [], []])) == "wrong"
    with pytest.raises(OtherPuzzleError):
        key.judge(opened(Drawing(2, 3, (1, 0, 0, 0)).solve().fill(1, (0, 2)).line(3, *LOOP)))


def test_no_answer_is_no_key():
    assert opened(board().fill(2, (0, 0)).cross(0, 0, "e"), a=[[]] * 6).key() is None


def test_a_key_survives_json_and_tells_a_blank():
    key = Key.from_json(json.loads(json.dumps(opened(shade_and_loop()).key().to_json())))
    assert key.is_blank(opened(board().fill(2, (0, 0))))
    assert not key.is_blank(opened(shade_and_loop()))


def test_mistakes_name_only_what_the_solver_drew():
    key = opened(shade_and_loop()).key()
    attempt = opened(board().fill(1, (1, 1)).cross(0, 0, "e").text(0, 0, "5"))
    assert [(found.text, found.spot) for found in key.mistakes(attempt)] == [
        ("You have a note between r1c1 and r1c2 that is wrong.", Spot(Layer.LINE_H, 0, 0)),
        ("You have shading at r2c2 that is wrong.", Spot(Layer.SHADE, 1, 1)),
    ]
    assert key.reading(attempt).answer.numbers == {}


def test_reveals_are_small_and_never_repeat():
    key, progress = opened(shade_and_loop()).key(), opened(board().line(3, (0, 0), (0, 1)))
    first = key.reveal(progress)
    second = key.reveal(progress, [found.id for found in first])
    assert (len(first), len(second)) == (3, 1)
    assert {found.spot for found in first + second} == drawn(key.as_puzzle()[1]).keys() - {Spot(Layer.LINE_H, 0, 0)}
    assert key.reveal(progress, [found.id for found in first + second]) == []


def test_layers_for_recipes_include_givens_and_tell_a_division_from_a_loop():
    puzzle, solution = opened(board().text(0, 0, "1").edge(3, (0, 1), (2, 1))).key().as_puzzle()
    assert solution[Spot(Layer.DIGIT, 1, 2)] == 7
    assert puzzle.genre.divides
    assert opened(board().edge(3, *LOOP)).key().as_puzzle()[0].genre.codes == ("inside",)
    assert opened(board(board="hex").fill(1, (0, 0))).key().as_puzzle() is None


def test_black_circles_beside_a_loop_are_no_shading():
    drawing = Drawing(2, 3).symbol(0, 0, 2, "circle_L").solve().line(3, *LOOP).fill(1, (0, 2))
    assert code_of(drawing, "cells row 1") == "UUS"


def test_shivers_are_known_by_their_shape():
    drawing = Drawing(2, 3).remove((1, 2)).solve().line(3, *LOOP[:-1]).edge(3, (1, 2), (0, 3))
    assert code_of(drawing, "pieces rows 1,2; sizes row 2") == "etp,et,44"


def test_a_play_link_holds_nothing_of_the_solution():
    setter = shade_and_loop()
    setter.problem["command_undo"] = {"__a": [["number", 30, ["secret", 1, "1"]]]}
    link = opened(setter, a=[[str(setter.centre(0, 2))], [], [], [], [], []])
    url = link.play_link()
    assert (
        url == opened(board().line(3, (1, 1), (1, 2)), a=[[str(setter.centre(1, 0))], [], [], [], [], []]).play_link()
    )
    assert "secret" not in unsqueeze(url.partition("&p=")[2])
    published = open_link(url)
    assert (published.sheet.answer, published.key()) == (Stores(), None)
    assert published.fingerprint() == link.fingerprint()


def test_penpas_check_is_written_from_a_drawn_solution_on_request():
    setter = board().fill(8, (0, 2)).line(9, (0, 0), (0, 1))
    url = opened(setter).play_link(answer_check=True)
    assert unsqueeze(url.partition("&a=")[2]) == '[["25"],["23,24,1"],[],[],[],[]]'
    assert open_link(url).key().judge(opened(setter)) == "correct"
    with pytest.raises(InputError, match="own check"):
        opened(board().symbol(0, 0, 1, "diamond_L")).play_link(answer_check=True)
