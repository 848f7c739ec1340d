"""Instants as milliseconds since 1970, and times as people type and read them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from itertools import pairwise
from zoneinfo import ZoneInfo, available_timezones

from puzzles.errors import InputError, quote

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
FOREVER = 2**62

_UNITS = {"w": 7 * DAY, "d": DAY, "h": HOUR, "m": MINUTE}
_SPAN = re.compile(r"([0-9]{1,4}) ?(w|weeks?|d|days?|h|hours?|m|mins?|minutes?)(?![a-z]) ?")
_CLOCK = re.compile(r"([0-9]{1,2})(?:[:.]([0-9]{2}))? ?(am|pm)?")
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_YEARS = range(2000, 2200)


def to_millis(moment: datetime) -> int:
    return round(moment.timestamp() * SECOND)


def local_date(instant: int, zone: str) -> date:
    return datetime.fromtimestamp(instant / SECOND, UTC).astimezone(ZoneInfo(zone)).date()


def at_local(day: date, zone: str, clock: time = time()) -> int:
    """A time that the change to summer time skips falls an hour later; one that comes twice is the first."""
    return to_millis(datetime.combine(day, clock, ZoneInfo(zone)))


def next_at(clock: time, zone: str, after: int, weekday: int | None = None) -> int:
    days = (local_date(after, zone) + timedelta(days) for days in range(9))
    instants = (at_local(day, zone, clock) for day in days if weekday in (None, day.weekday()))
    return next(instant for instant in instants if instant > after)


def parse_clock(text: str) -> time:
    if (found := _CLOCK.fullmatch(text.strip().lower())) and (found[2] or found[3]):
        hour, half = int(found[1]), found[3]
        with suppress(ValueError):
            if not half or 1 <= hour <= 12:
                return time(hour % 12 + 12 * (half == "pm") if half else hour, int(found[2] or 0))
    raise InputError(f"{quote(text)} is not a time of day. Write it as 09:00 or 18:30.")


def parse_date(text: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(text.strip())).year in _YEARS:
            return day
    raise InputError(f"{quote(text)} is not a date. Write it as 2027-03-28.")


def parse_span(text: str) -> int | None:
    """A length of time, such as `2d 12h`, or None if it is anything else."""
    words = " ".join(text.lower().split()).removeprefix("in ")
    if not words or _SPAN.sub("", words):
        return None
    return sum(int(count) * _UNITS[unit[0]] for count, unit in _SPAN.findall(words))


def parse_moment(text: str, zone: str, after: int, not_before: int = 0) -> int:
    """A later time on the server's clock: `2027-03-28 09:00`, `friday 18:00`, `18:00`, or a span such as `2d 12h`.

    A time that comes round again, daily or weekly, is the first that is past `not_before` too.
    """
    words = " ".join(text.lower().split())
    day, _, clock = words.partition(" ")
    try:
        if (span := parse_span(words)) is not None:
            moment = after + span
        elif day in _WEEKDAYS:
            moment = next_at(parse_clock(clock), zone, max(after, not_before), _WEEKDAYS.index(day))
        elif day in ("today", "tomorrow"):
            moment = at_local(local_date(after, zone) + timedelta(day == "tomorrow"), zone, parse_clock(clock))
        elif "-" in day:
            moment = at_local(parse_date(day), zone, parse_clock(clock or "00:00"))
        else:
            moment = next_at(parse_clock(words), zone, max(after, not_before))
    except InputError:
        raise InputError(f"{quote(text)} is not a time. Try 2027-03-28 09:00, friday 18:00, 18:00 or 2d 12h.") from None
    if moment <= after:
        raise InputError(
            f"{quote(text)} is too early: by then it will have passed, in the server's time zone ({zone})."
        )
    return moment


def parse_standards(text: str) -> tuple[int, ...]:
    """Three rising times, such as `1:30, 2:15, 4:30`, in seconds. A bare number is minutes."""
    parts = re.split(r"[\s,;/]+", text.strip())
    if len(parts) == 3 and all(re.fullmatch(r"[0-9]{1,3}(:[0-5][0-9]){0,2}", part) for part in parts):
        fields = [(part if ":" in part else f"{part}:00").split(":") for part in parts]
        seconds = tuple(sum(int(n) * 60**power for power, n in enumerate(reversed(each))) for each in fields)
        if all(a < b for a, b in pairwise((0, *seconds))):
            return seconds
    raise InputError("Give three rising times, for Grandmaster, Master and Expert, such as 1:30, 2:15, 4:30.")


def format_duration(span: int) -> str:
    """`4:05`, `1:04:05`, or from a day up `2d 3h`."""
    minutes, seconds = divmod(span // SECOND, 60)
    hours, minutes = divmod(minutes, 60)
    if span >= DAY:
        return f"{hours // 24}d {hours % 24}h"
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def format_span(span: int) -> str:
    """As `parse_span` reads it."""
    parts = []
    for unit, size in _UNITS.items():
        count, span = divmod(span, size)
        parts += [f"{count}{unit}"] if count else []
    return " ".join(parts)


def format_wait(span: int) -> str:
    """Rounded up, so that trying again then works."""
    unit, size = ("hour", HOUR) if span > 2 * HOUR else ("minute", MINUTE) if span > 2 * MINUTE else ("second", SECOND)
    number = -(-span // size)
    return f"{number} {unit}{'s' * (number != 1)}"


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in sorted(available_timezones() - {"localtime", "Factory"})}


def matching_zones(typed: str) -> Iterator[str]:
    part = typed.strip().lower().replace(" ", "_")
    return (name for key, name in _zones().items() if part in key)


def find_zone(typed: str) -> str:
    if zone := _zones().get(typed.strip().lower().replace(" ", "_")):
        return zone
    raise InputError(f"There is no time zone called {quote(typed)}. Pick one from the list, such as Europe/Berlin.")
