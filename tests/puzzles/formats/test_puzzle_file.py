from dataclasses import replace

import pytest

from puzzles.clue_types import BLACK, SUMS, WHITE
from puzzles.errors import InputError
from puzzles.formats.puzzle_file import write_puzzle_file
from puzzles.samples import sample_text
from solvers.catalog import RULESETS
from solvers.loading import load

FILE = '''rules = "regional-masyu"
grid = """
. . o
* . .
"""
regions = """
a a b
. a b
"""

[options]
turns = 2
'''
HABITS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "byte order mark": lambda text: "\ufeff" + text,
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "capitals": str.upper,
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "indented": lambda text: text.replace("\n", "  \n    "),
    "smart quotes": lambda text: text.replace('= "', "= \u201c").replace('"', "\u201d"),
    "no quotes": lambda text: text.replace('"regional-masyu"', "regional-masyu"),
    "fence": lambda text: f"Here it is:\n```toml\n{text}```\nEnjoy!",
    "options first": lambda text: "[options]\nturns = 2\n" + text.partition("[options]")[0],
    "format": lambda text: "format = 1\n" + text,
}


def one_row(rules, row, more=""):
    return f'rules = "{rules}"\ngrid = """\n{row}\n"""\n{more}'


def test_a_file_is_read():
    puzzle = load(FILE).puzzle
    assert puzzle.clues == (WHITE.at((0, 2)), BLACK.at((1, 0)))
    assert puzzle.regions == [[(0, 0), (0, 1), (1, 1)], [(0, 2), (1, 2)]]
    assert puzzle.options == {"turns": 2}


@pytest.mark.parametrize("habit", HABITS.values(), ids=HABITS)
def test_a_file_as_people_save_it_reads_the_same(habit):
    assert load(habit(FILE)).puzzle == load(FILE).puzzle


@pytest.mark.parametrize(
    ("rules", "token", "expected"),
    [
        ("yajilin", "12V", [("POINTER", (12,), "s")]),
        ("yajilin", "?<", [("POINTER", ("?",), "w")]),
        ("myopia-masyu", "<v>", [("ARROWS", (), "esw")]),
        ("roman-loop", "(SE)", [("PIECE", (), "es")]),
        ("lohkous-coded", "a,3,?", [("LIST", ("A", 3, "?"), "")]),
        ("lohkous-coded", "O", [("LETTER", ("O",), "")]),
        ("shivers", ":&5", [("DASHED", (), ""), ("NUMBER", (5,), "")]),
        ("kakuro", "\\3", [("SUMS", (0, 3), "")]),
        ("kakuro", "4\\3", [("SUMS", (4, 3), "")]),
        ("akari", "\\", [("SHADED", (), "")]),
        ("castle-wall", "O2V", [("WHITE_WALL", (2,), "s")]),
        ("castle-wall", "G", [("GREY_WALL", (), "")]),
        ("double-choco", "g&2", [("GREY", (), ""), ("NUMBER", (2,), "")]),
        ("sashigane", "??", [("BLANK", (), "")]),
    ],
)
def test_tokens(rules, token, expected):
    puzzle = load(one_row(rules, f"{token} . .\n. . .\n. . .")).puzzle
    assert [(clue.type.id, *clue[2:]) for clue in puzzle.clues] == expected
    assert load(write_puzzle_file(puzzle)).puzzle == puzzle


def test_an_unknown_sum_outside_stays_unknown():
    assert load(one_row("kakuro", ". .", 'top = "? ."')).puzzle.clues[0].values == ("?",)


def test_a_backslash_may_end_a_row():
    assert load(one_row("kakuro", "# 3\\\n\\1 .\n\\2 .")).puzzle.clues_of(SUMS)[0].values == (3, 0)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_sample_survives_being_stored(ruleset):
    puzzle = load(sample_text(ruleset)).puzzle
    assert load(write_puzzle_file(puzzle)).puzzle == puzzle


@pytest.mark.parametrize("rules", ["heyawake", "fillomino"])
def test_a_border_that_encloses_nothing_survives(rules):
    puzzle = load(one_row(rules, ". . .\n. . .", 'borders = ["r1c2 r1c1"]')).puzzle
    assert puzzle.borders == {((0, 0), (0, 1))}
    assert load(write_puzzle_file(puzzle)).puzzle == puzzle


@pytest.mark.parametrize(
    "text",
    ['"""\ngrid = """', "\u201cBob\u2019s\u201d\u00a0\\n", "```\nx\n```", "\U0001f9e9\u200b\r\x7f\0", "pzprv3/a/"],
)
def test_any_text_survives(text):
    puzzle = replace(load(FILE).puzzle, title=text, author=text, theme=text, notes=text)
    assert load(write_puzzle_file(puzzle)).puzzle == puzzle


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('titel = "x"\n' + FILE, "Did you mean 'title'"),
        ("turns = 2\n" + FILE, r"under \[options\]"),
        ("format = 3\n" + FILE, "Update gridproof"),
        ('rules = "lits"\n' + FILE, "Line 2.*once"),
        ('rules = "masyu"', "no grid"),
        (one_row("masyu", ". o\n."), "Row 2 of 'grid'"),
        (one_row("masyu", ". o!"), "'o!' at r1c2"),
        (one_row("masyu", ". 3"), "no use for the number at r1c2"),
        (one_row("masyu", ". " * 129), "1 to 128"),
        (one_row("lits", ". .", 'regions = "a"'), "one label for each cell"),
        (one_row("snake", ". .", 'top = "1"'), "'top' has 1 tokens and needs 2"),
        (one_row("shape", ". .", 'shapes = ["#.#"]'), "several pieces"),
        (one_row("sundoko", ". . .", 'bridges = ["r1c1 r1c3"]'), "touching the one before"),
        (one_row("sundoko", ". . .", 'bridges = ["r1c3 r1c4"]'), "r1c1 to r1c3"),
        (one_row("fillomino", ". . .", 'borders = ["r1c1 r1c3"]'), "not a border"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        load(text)
