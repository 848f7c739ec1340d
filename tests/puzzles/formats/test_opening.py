import json
import textwrap
from urllib.parse import quote

import pytest

from puzzles.errors import InputError, OtherPuzzleError
from puzzles.formats.opening import find_short_link, is_source, is_sudoku_grid, open_source
from puzzles.formats.penpa import write_penpa
from puzzles.marks import Layer, Spot
from solvers.loading import load

LINK = "https://puzz.link/p?nurikabe/7/3/2j-10m.k3g"
PASTES = {
    "angle brackets": lambda link: f"<{link}>",
    "spoiler": lambda link: f"||{link}||",
    "markdown": lambda link: f"[my puzzle]({link})",
    "markdown of itself": lambda link: f"[{link}](<{link}>)",
    "bold": lambda link: f"**{link}**",
    "code": lambda link: f"`{link}`",
    "fence": lambda link: f"```\n{link}\n```",
    "words": lambda link: f"Have a go: {link} and tell me",
    "full stop": lambda link: f"It is at {link}.",
    "lines of words": lambda link: f"Hello\n{link}\nGood luck, all",
    "a word below": lambda link: f"{link}\nthanks",
    "after another link": lambda link: f"https://example.org/rules\n{link}",
    "encoded": lambda link: quote(link, safe=""),
    "encoded twice": lambda link: quote(quote(link, safe=""), safe=""),
    "encoded query": lambda link: quote(link, safe=":?#"),
    "broken": lambda link: "\r\n".join(textwrap.wrap(link, 13, break_on_hyphens=False)),
    "broken in a quote": lambda link: "".join(f"> {line}\n" for line in textwrap.wrap(link, 30)),
    "in JSON": lambda link: json.dumps({"penpa": link}),
    "after what looks like a key": lambda link: f"grid = 7x3, at {link}",
    "no scheme": lambda link: link.removeprefix("https://"),
    "html": lambda link: link.replace("&", "&amp;"),
    "byte order mark": lambda link: f"\ufeff{link}\n",
}
SUDOKU = "12.4" + "." * 76 + "9"


@pytest.mark.parametrize("paste", PASTES.values(), ids=PASTES)
@pytest.mark.parametrize("site", ["puzz.link", "penpa"])
def test_a_link_is_found_however_it_was_pasted(paste, site):
    puzzle = load(LINK).puzzle
    text = paste(LINK if site == "puzz.link" else write_penpa(puzzle))
    assert is_source(text)
    assert load(text).puzzle.signature() == puzzle.signature()


def test_words_below_a_link_do_not_become_its_optional_part():
    link = "https://puzz.link/p?fillomino/9/9/1zzzz"
    assert load(f"{link}\nthanks\nBob") == load(link)


def test_a_penpa_link_survives_a_query_parser():
    puzzle = load(LINK).puzzle
    link = write_penpa(puzzle)
    assert "+" in link
    assert load(link.replace("+", " ")).puzzle.signature() == puzzle.signature()


@pytest.mark.parametrize("word", ["a", "ok", "bye", "well"])
@pytest.mark.parametrize("gap", [" ", "\n"])
def test_a_word_after_a_link_leaves_its_answer_check_whole(word, gap):
    link = write_penpa(load(LINK).puzzle, check={Spot(Layer.SHADE, 0, 1): 1})
    assert open_source(link + gap + word).key() == open_source(link).key()


def test_a_penpa_import_is_its_puzzlink_address():
    assert load(f"https://example.org/penpa-edit/#m=edit&p={LINK}").puzzle == load(LINK).puzzle


@pytest.mark.parametrize("text", ["213,11", "SUUS", "||tpeen3||", "", "{abc}", "what?", "a/b", "1" * 81])
def test_a_code_is_no_source(text):
    assert not is_source(text)


@pytest.mark.parametrize(
    "text",
    [
        "https://puzz.link/p?nurik",
        "https://puzz.link/p?nurikabe/7",
        "https://example.org/penpa-edit/#m=edit&p=7VRNb",
        "https://example.org/pen",
        "pzprv3\nlits\n",
        '{"shade": ["#.',
        'rules = "masyu"\ngrid = """\n. o',
    ],
)
def test_what_was_cut_off_is_still_a_source_and_is_refused(text):
    assert is_source(text)
    with pytest.raises(InputError, match=r"cut|whole|too soon"):
        open_source(text)


def test_a_short_link_is_found_and_refused():
    assert find_short_link("see <http://tinyurl.com/ab12-c#Replay>.") == "https://tinyurl.com/ab12-c"
    with pytest.raises(InputError, match="shortened"):
        open_source("tinyurl.com/ab12")


@pytest.mark.parametrize(
    "text", ["https://tinyurl.com.example.org/a", "https://nottinyurl.com/a", "https://example.org/tinyurl.com/a"]
)
def test_no_other_host_passes_for_the_shortener(text):
    assert find_short_link(text) is None


@pytest.mark.parametrize("text", [SUDOKU, SUDOKU.replace(".", "0"), "\n".join(map(" ".join, textwrap.wrap(SUDOKU, 9)))])
def test_81_characters_are_a_sudoku(text):
    assert is_sudoku_grid(text)
    puzzle = load(text).puzzle
    assert puzzle.genre.id == "sudoku"
    assert {clue.cell: clue.number for clue in puzzle.clues} == {(0, 0): 1, (0, 1): 2, (0, 3): 4, (8, 8): 9}


def test_81_characters_are_a_drawing_unless_the_givens_differ():
    puzzle = load(SUDOKU).puzzle
    assert open_source("1234" + SUDOKU[4:]).read_drawing(puzzle)[Spot(Layer.DIGIT, 0, 2)] == 3
    with pytest.raises(OtherPuzzleError):
        open_source("5" * 81).read_drawing(puzzle)


def drawing(text):
    return open_source(text).read_drawing(load("https://puzz.link/p?nurikabe/3/2/1k").puzzle)


@pytest.mark.parametrize(
    "text",
    [
        '{"shade": [".#.", "..."]}',
        '// my answer\n{"shade": [".#.", "..."]}',
        '```json\n{"SHADE": [". # .", "..."],}\n```',
        "{\u201cshade\u201d:\u00a0['.#.', '...']}",
        json.dumps({"status": "unique", "solution": {"shade": [".#.", "..."]}}),
    ],
)
def test_layers_without_unknowns_hold_only_what_is_drawn(text):
    assert drawing(text) == {Spot(Layer.SHADE, 0, 1): 1}


def test_layers_with_unknowns_hold_notes_too():
    assert drawing('{"shade": ["?#.", "???"]}') == {Spot(Layer.SHADE, 0, 1): 1, Spot(Layer.SHADE, 0, 2): 0}


@pytest.mark.parametrize(("text", "cause"), [('{"digit": [[1]]}', "Give shade"), ('{"shade": ["#"]}', "2 rows of 3")])
def test_layers_of_another_shape_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        drawing(text)
