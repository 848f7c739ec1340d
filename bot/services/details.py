"""What a setter says about a puzzle, and the limits on that."""

from dataclasses import dataclass
from typing import Any

from bot.services.times import parse_standards
from puzzles.errors import InputError

LENGTHS = {"title": 100, "author": 80, "genre": 60, "series": 40, "theme": 200, "notes": 500}
LONG_LENGTHS = {"rules_text": 3500, "instructions": 900}
CLEAR = "-"
_MAX_TAGS, _TAG_LENGTH = 8, 24


@dataclass(frozen=True)
class Details:
    """What a setter says about a puzzle. `None` leaves a part as it is, and `CLEAR` empties a text."""

    title: str | None = None
    author: str | None = None
    author_id: int | None = None
    genre: str | None = None
    theme: str | None = None
    series: str | None = None
    series_number: int | None = None
    tags: str | None = None
    notes: str | None = None
    rules_text: str | None = None
    instructions: str | None = None
    standards: str | None = None
    timed: bool | None = None
    ping: bool | None = None

    def changes(self) -> dict[str, Any]:
        given = {name: "" if value == CLEAR else value for name, value in vars(self).items() if value is not None}
        for name in given.keys() & LENGTHS:
            given[name] = _shortened(" ".join(given[name].split()), LENGTHS[name])
        for name in given.keys() & LONG_LENGTHS:
            given[name] = _shortened(given[name].strip(), LONG_LENGTHS[name])
        if "" in (given.get("title"), given.get("genre")):
            raise InputError("A puzzle needs a title and a genre.")
        if "tags" in given:
            tags = (" ".join(tag.lower().split())[:_TAG_LENGTH] for tag in given["tags"].split(","))
            given["tags"] = tuple(dict.fromkeys(filter(None, tags)))[:_MAX_TAGS]
        if "standards" in given:
            given["standards"] = parse_standards(given["standards"]) if given["standards"] else ()
        return given


def _shortened(text: str, limit: int) -> str:
    text = text.encode(errors="replace").decode()  # a link's title may hold half a surrogate pair
    return text if len(text) <= limit else text[: limit - 1] + "\u2026"
