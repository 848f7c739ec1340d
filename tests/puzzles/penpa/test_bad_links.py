"""Whatever a link holds, only `InputError` may come out."""

import json
import os
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from puzzles.errors import InputError
from puzzles.formats.penpa import open_link
from puzzles.formats.penpa.sheet import PATH_STORES
from puzzles.limits import MAX_INFLATED_BYTES
from solvers.catalog import RULESETS
from tests.puzzles.penpa.drawings import ADDRESS, Drawing, link_of, squeeze

EXAMPLES = int(os.environ.get("GRIDPROOF_FUZZ_EXAMPLES", "50"))
fuzz = settings(
    max_examples=EXAMPLES, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


def seed():
    return Drawing(3, 4, (1, 1, 1, 1)).text(0, 0, "2").edge(2, (0, 1), (3, 1)).solve().fill(1, (1, 1))


def with_line(index, text):
    lines = seed().lines()
    lines[index] = text
    return link_of("\n".join(lines))


def test_percent_encoding_lost_padding_and_spaces_for_pluses_are_mended():
    url = seed().url()
    data = url.partition("&p=")[2]
    for damaged in (quote(data, safe=""), data.rstrip("="), data.replace("+", " ")):
        assert open_link(f"{ADDRESS}?m=solve&p={damaged}").sheet == open_link(url).sheet


@pytest.mark.parametrize("lost", [4, 5, 6, 7, 100])
def test_a_cut_off_link_says_to_attach_it(lost):
    with pytest.raises(InputError, match="text file"):
        open_link(seed().url()[:-lost])


def test_a_drawing_is_still_read_when_only_the_answer_check_is_cut_off():
    assert open_link(seed().url(a=[list(map(str, range(50)))])[:-20]).sheet.answer.surfaces


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        (lambda: ADDRESS, "holds no puzzle"),
        (lambda: Drawing(140, 150).url(), "over 20,000 cells"),
        (lambda: f"{ADDRESS}#p={squeeze('0' * (MAX_INFLATED_BYTES + 1))}", "too much"),
        (lambda: f"{ADDRESS}#p={squeeze('z8' * (MAX_INFLATED_BYTES // 8))}", "too much"),
        (lambda: with_line(3, '{"a":' + "[" * 40 + "]" * 40 + "}"), "damaged"),
        (lambda: with_line(3, '{"surface":{"999999":1}}'), "off the board"),
        (lambda: with_line(0, "square,9999,9999,38,0,1,1,1,1,1,1"), "cells a side"),
        (lambda: with_line(0, "10,10,38"), "earliest format"),
    ],
)
def test_refusals_name_the_cause(url, complaint):
    with pytest.raises(InputError, match=complaint):
        open_link(url())


def use_fully(url, genre):
    with suppress(InputError):
        link = open_link(url)
        with suppress(InputError):
            assert link.header.gridtype
        with suppress(InputError):
            puzzle = link.read_puzzle(genre, {}).puzzle
            assert isinstance(link.read_drawing(puzzle), dict)
        published = open_link(link.play_link())
        assert published.fingerprint() == link.fingerprint()
        if key := link.key():
            key.as_puzzle(), key.reveal(published), key.mistakes(link), key.reading(link), key.solution_sheet()
            link.play_link(answer_check=True)


genres = st.sampled_from([ruleset.genre for ruleset in RULESETS.values()])
PLANE = seed().plane
points = st.builds(lambda kind, index: kind * PLANE + index, st.integers(0, 3), st.integers(20, 70))
any_points = points | st.integers(0, 12 * PLANE - 1)
segments = st.builds(lambda a, gap: f"{a},{a + gap}", points, st.sampled_from([0, 1, 2, 9, 10, 11, PLANE, 2 * PLANE]))
styles = st.sampled_from([0, 1, 2, 3, 4, 6, 7, 8, 12, 30, 98, -1])
texts = st.text("0129?AbSx_,\\ →²٣ß∅★=", max_size=4) | st.integers(-1, 10**12)
families = st.sampled_from(
    [
        "circle_L",
        "square_LL",
        "arrow_cross",
        "arrow_S",
        "line",
        "cross",
        "firefly",
        "kakuro",
        "star",
        "tri",
        "ox_B",
        "{}",
    ]
)
flags = st.lists(st.integers(0, 1), max_size=9)
layers = st.fixed_dictionaries(
    {},
    optional={
        "surface": st.dictionaries(points, styles | flags, max_size=4),
        "number": st.dictionaries(points, st.tuples(texts | flags, styles, st.sampled_from("1246")), max_size=3),
        "numberS": st.dictionaries(any_points, st.tuples(texts, styles), max_size=3),
        "symbol": st.dictionaries(points, st.tuples(styles | flags, families), max_size=3),
        **dict.fromkeys(
            ["line", "lineE", "wall", "cage", "deletelineE"], st.dictionaries(segments, styles, max_size=5)
        ),
        **dict.fromkeys(PATH_STORES[1::5], st.lists(st.lists(any_points, max_size=3), max_size=2)),
    },
)
junk = st.recursive(
    st.none() | st.booleans() | st.floats() | any_points | texts | segments,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["number", "line", "33"]), inner),
    max_leaves=8,
)


@fuzz
@given(layers, layers, genres, st.sampled_from(["0,1,1", "90,-1,1"]), st.sampled_from(["square", "square", "hex"]))
def test_any_drawing(problem, answer, genre, view, board):
    drawing = Drawing(3, 4, (1, 1, 1, 1), view=view, board=board)
    drawing.problem, drawing.answer = problem, answer
    use_fully(drawing.url(), genre)


@fuzz
@given(st.integers(1, 18), junk, st.dictionaries(st.sampled_from("ar"), junk), genres)
def test_any_json_in_any_line_or_parameter(index, value, parameters, genre):
    lines = seed().tick("or_surface_exact", "or_loopline", "or_circle").lines()
    use_fully(link_of("\n".join(lines), **parameters), genre)
    lines[index] = json.dumps(value)
    use_fully(link_of("\n".join(lines)), genre)


@fuzz
@given(st.integers(0, 420), st.integers(0, 5), st.text('0159-,.\n"[]{}ez', max_size=4), genres)
def test_any_slip_in_the_inflated_text(start, length, insert, genre):
    text = "\n".join(seed().lines())
    use_fully(link_of(text[:start] + insert + text[start + length :]), genre)


def test_a_flood_of_small_items_is_refused_before_it_is_parsed():
    with pytest.raises(InputError, match="too much"):
        open_link(link_of("[]," * 2_000_000))
