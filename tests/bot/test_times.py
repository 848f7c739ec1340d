from datetime import UTC, datetime

import pytest

from bot.services.times import format_duration, parse_moment, parse_standards, to_millis
from puzzles.errors import InputError


def utc(*parts):
    return to_millis(datetime(2026, *parts, tzinfo=UTC))


FRIDAY_NOON = utc(3, 27, 11)  # in Berlin, two days before summer time


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("18:30", utc(3, 27, 17, 30)),
        ("9am", utc(3, 28, 8)),
        ("12 AM", utc(3, 27, 23)),
        ("Tomorrow 7.15", utc(3, 28, 6, 15)),
        ("friday 12:00", utc(4, 3, 10)),
        ("2026-03-29 02:30", utc(3, 29, 1, 30)),
        ("2026-10-25 02:30", utc(10, 25, 0, 30)),
        ("2026-04-01", utc(3, 31, 22)),
        ("in 2 days 3h", utc(3, 29, 14)),
    ],
)
def test_a_time_is_read_on_the_servers_clock(typed, expected):
    assert parse_moment(typed, "Europe/Berlin", FRIDAY_NOON) == expected


@pytest.mark.parametrize(
    "typed", ["", "soon", "9", "25:00", "13pm", "friday", "2026-02-30", "9999-12-31", "today 9:00", "0m"]
)
def test_anything_else_is_refused(typed):
    with pytest.raises(InputError):
        parse_moment(typed, "Europe/Berlin", FRIDAY_NOON)


def test_standards_are_three_rising_times():
    assert parse_standards("1:30 / 4, 1:00:05") == (90, 240, 3605)
    for typed in ("1, 2", "3, 2, 1", "0, 1, 2", "1:70, 2, 3"):
        with pytest.raises(InputError):
            parse_standards(typed)


def test_durations():
    assert [format_duration(s * 1000) for s in (5, 245, 3845, 183_600)] == ["0:05", "4:05", "1:04:05", "2d 3h"]
