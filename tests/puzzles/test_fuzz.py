"""Whatever a reader is given, only `InputError` may come out. Set FUZZ_EXAMPLES for a longer run."""

import os
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from puzzles.codes import CodeForm, code_form, derive_code, instructions, parse_recipe
from puzzles.codes.pen_kinds import KIND_NAMES
from puzzles.errors import InputError
from puzzles.formats.opening import is_source, open_source
from puzzles.formats.puzzle_file import write_puzzle_file
from puzzles.formats.puzzlink import write_puzzlink
from puzzles.formats.puzzlink.genres import layout_for, linked_rulesets
from puzzles.formats.text import decode
from puzzles.limits import MAX_TEXT_BYTES
from puzzles.samples import sample_text
from solvers.catalog import RULESETS, find_ruleset
from solvers.loading import load

fuzz = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "60")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

SCRAPS = st.sampled_from([*"\n /\\\"'[]{},=&%?#.-+*:019axzAZ\u00b2\u0663\u201c\ud800", '"""', "9" * 5000, "r1c1"])
SAVED_TOKENS = st.sampled_from([*"...01125-+#*sf", "-1", "1,2", "4,-", "27,1", ",2", "q3", "o5", "c1", "-x", ".[1,,]"])
SIZES = st.integers(1, 3)
RULESET_IDS = st.sampled_from(sorted(RULESETS))
SITE_IDS = st.sampled_from([name for each in linked_rulesets() for name in layout_for(each).ids.split()])


@cache
def sample(ruleset):
    return load(sample_text(ruleset)).puzzle


@st.composite
def damaged(draw, texts):
    text = draw(texts)
    for _ in range(draw(st.integers(0, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(SCRAPS | st.just("")) + text[start + draw(st.integers(0, 3)) :]
    return text


@st.composite
def saved_files(draw):
    name, version, size = draw(SITE_IDS), draw(st.sampled_from(["", ".1", ".2"])), draw(SIZES)
    width = size + {"snake": 1, "kakuro": 1, "skyscrapers": 2}.get(name, 0)
    rows = draw(st.lists(st.lists(SAVED_TOKENS, min_size=width, max_size=width).map(" ".join), max_size=9))
    return "\n".join([f"pzprv3{version}", name, str(size), str(size), *draw(st.sampled_from([[], ["1"]])), *rows])


def read_every_way(text):
    assert is_source(text) in (True, False)
    with suppress(InputError):
        open_source(text).read_drawing(sample("sudoku"))
    try:
        source = open_source(text)
        genre = find_ruleset("".join(source.header.rules[:1])).genre
        puzzle = source.read_puzzle(genre, genre.read_options(source.header.options)).puzzle
    except InputError:
        return
    stored = write_puzzle_file(puzzle)
    assert open_source(stored).read_puzzle(genre, puzzle.options).puzzle.signature() == puzzle.signature()
    write_puzzlink(puzzle)
    with suppress(InputError):
        source.read_drawing(puzzle)


@pytest.mark.parametrize(
    "texts",
    [
        RULESET_IDS.map(sample_text),
        st.builds(
            "https://puzz.link/p?{}/{}/{}/{}".format, SITE_IDS, SIZES, SIZES, st.text("0125acgkzAB.-+/", max_size=9)
        ),
        saved_files(),
        st.sampled_from(['{"digit": [[1, "2", 0.5, null]], "solution": {"mark": ["./\\\\"]}}', "1." * 40 + "2"]),
    ],
    ids=["puzzle file", "link", "saved file", "answer"],
)
@fuzz
@given(data=st.data())
def test_readers(texts, data):
    read_every_way(data.draw(damaged(texts)))


@fuzz
@given(st.binary(max_size=20))
def test_bytes(data):
    with suppress(InputError):
        read_every_way(decode(data))


RECIPES = st.builds(
    "{} {} {}{}".format,
    st.sampled_from([*KIND_NAMES, "value"]),
    st.sampled_from(["row", "columns"]),
    st.sampled_from(["1", "2,3", "99"]),
    st.sampled_from(["", " last-digit", " letters=1O", " of each subgrid", "; value A"]),
)


@fuzz
@given(RULESET_IDS, damaged(RECIPES), damaged(st.text(max_size=8)))
def test_recipes_and_codes(ruleset, text, typed):
    puzzle, form = sample(ruleset), CodeForm()
    with suppress(InputError):
        recipe = parse_recipe(text, puzzle)
        form = code_form(recipe, puzzle)
        assert parse_recipe(str(recipe), puzzle) == recipe
        assert instructions(recipe, puzzle)
        derive_code(recipe, puzzle, {})
    with suppress(InputError):
        form.read(typed)


@pytest.mark.parametrize(
    "text",
    [
        "a" * (MAX_TEXT_BYTES + 1),
        "https://puzz.link/p?masyu/99999/99999/",
        "pzprv3/lits/99999/99999/",
        "grid = " + "[" * 5000,
        "grid = 1\n" + "a." * 100_000 + "a = 1",
        "grid = [" + "1," * 500_000 + "]",
        '{"shade": ' + "[" * 100_000,
        '{"digit": ' + "9" * 5000 + "}",
    ],
    ids=lambda text: text[:12],
)
def test_oversize_input_is_refused(text):
    with pytest.raises(InputError):
        open_source(text)
