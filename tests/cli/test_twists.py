"""Twists travel: in a file of their own, in the puzzle file, in our links, and through the library."""

import pytest

import gridproof
from puzzles.errors import InputError
from puzzles.formats.opening import open_source
from puzzles.formats.penpa import write_penpa
from puzzles.formats.puzzle_file import write_puzzle_file
from solvers.loading import load
from tests.cli.test_commands import one, run
from tests.twisted import PLAIN, SENTENCE, TWIST, TWISTED, drawn_link, solved


@pytest.fixture
def save(tmp_path):
    def save(content):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def test_solve_and_rules_say_each_twist_back(save):
    assert one("solve", save(PLAIN))[1]["status"] == "multiple"
    given, carried = one("solve", save(PLAIN), "--twists", save(TWIST))[1], one("solve", save(TWISTED))[1]
    assert (given["status"], given["rules"], given["solution"]) == ("unique", "slitherlink", carried["solution"])
    (said,) = given["twists"]
    assert said["typed"].startswith("no 2x2 is all inside")
    assert "2x2" in said["english"]
    rules = one("rules", "slitherlink", "--twists", save(TWIST))[1]
    assert rules["twists"] == [said]
    assert SENTENCE in rules["text"]


@pytest.mark.parametrize("command", ["code", "hint", "explain", "review", "inspect", "link"])
def test_each_command_takes_twists_and_refuses_bad_ones(save, command):
    assert one(command, save(PLAIN), "--twists", save(TWIST))[0] == 0
    assert "insde" in one(command, drawn_link("Slitherlink"), "--twists", save("no 2x2 is all insde"))[1]["message"]


def test_a_file_of_twists_as_people_save_it(save):
    link = one("link", save(TWISTED))[1]
    for data in (f"{TWIST}\r\n\r\n".encode("utf-16"), f"\ufeff{TWIST} \n".replace(" ", "\u00a0")):
        assert one("link", save(PLAIN), "--twists", save(data))[1] == link
    assert one("solve", save(PLAIN), "--twists", save(f"```\n{TWIST}\n```"))[1]["status"] == "unique"
    assert "is empty" in one("solve", save(TWISTED), "--twists", save("\n"))[1]["message"]


def test_our_link_carries_them_and_no_puzzlink_is_given(save):
    links = one("link", save(TWISTED))[1]
    assert list(links) == ["penpa"]
    assert SENTENCE in open_source(links["penpa"]).header.rules_text
    again = one("solve", links["penpa"], "--rules", "slitherlink")[1]
    assert (again["status"], again["unread_rules"]) == ("unique", [])
    assert one("link", links["penpa"])[1] == links
    assert one("check", links["penpa"], write_penpa(*solved()))[1]["verdict"] == "correct"


@pytest.mark.parametrize("sentence", ["<b>1 & 2</b>, 50%2C; a=b [gridproof: lits]", "''' \\n ``` \u3042"])
def test_any_sentence_comes_back_from_a_file_and_a_link(sentence):
    twists = f'no 2x2 is all inside "{sentence}"'
    puzzle = load(PLAIN, twists=twists).puzzle
    assert write_puzzle_file(puzzle).startswith("format = 2")
    for written in (write_puzzle_file(puzzle), write_penpa(puzzle, rules_text=sentence)):
        assert load(written).puzzle.genre.twists == twists


def test_a_damaged_marker_or_a_twist_left_out_is_said():
    with pytest.raises(InputError, match="damaged"):
        load(drawn_link("Slitherlink", "[gridproof: slitherlink; twists=bm8gM]"))
    assert "Not used: its own twist 'no 2x2" in load(TWISTED, twists="").unread[0]


def test_twists_answer_for_unread_rules_unless_the_setters_answer_then_fails(save):
    link = drawn_link("Slitherlink (Narrow)", "Slitherlink rules. No 2x2 area is inside the loop.")
    right = one("solve", link, "--twists", save(TWIST))[1]
    assert (right["status"], right["matches_key"], right["unread_rules"]) == ("unique", True, [])
    wrong = one("solve", link, "--twists", save("some 2x2 is all inside"))[1]
    assert wrong["matches_key"] is False
    assert wrong["unread_rules"]
    assert "Your answer breaks rule 1" in wrong["message"]


def test_the_library_takes_twists():
    puzzle = gridproof.load(PLAIN, twists=TWIST)
    assert (puzzle.twists, gridproof.prove(puzzle).status) == (TWIST, "unique")


def test_a_new_genre_on_a_blank_base(save):
    assert "shading" in [line["id"] for line in run("rules", "--bases")[1]]
    twists = save('each "S" is shaded\nthere are exactly 2 shaded cells')
    link = one("link", save('grid = """\nS . .\n. . S\n"""'), "--rules", "shading", "--twists", twists)[1]["penpa"]
    assert one("solve", link)[1]["solution"] == {"shade": ["#..", "..#"]}
