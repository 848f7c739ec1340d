"""Puts users' text into messages so that it stays text, and within Discord's limits."""

import re
import unicodedata
from collections.abc import Iterable

from discord.utils import escape_mentions

from bot.services.times import SECOND

MESSAGE, DESCRIPTION, FIELD, TITLE, CHOICE = 2000, 4096, 1024, 256, 100

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f\u202a-\u202e\u2066-\u2069]")
_ADDRESS = r"\bhttps?://[a-zA-Z0-9][a-zA-Z0-9_./~%?=&#+-]+"  # Discord would take a backslash as part of it
# The library's own escape backtracks badly on a text of brackets. `#12` is no heading, and stays as it is.
_MARKDOWN = re.compile(rf"(?P<address>{_ADDRESS})|[\\*_~|`\[\]]|(?<=\])\(|^[>-]|^#(?![0-9])", re.MULTILINE)
_TAG = re.compile(r"<(?=[@#:/]|[at]:|id:)")


def clip(text: str, limit: int) -> str:
    """Counted in UTF-16 units, which is never fewer than Discord counts."""
    units = text.encode("utf-16-le", "replace")
    if len(units) <= 2 * limit:
        return units.decode("utf-16-le")
    return units[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "\u2026"


def isolated(text: str) -> str:
    """For places that show no markdown. Right-to-left text cannot reorder what stands round it."""
    text = _CONTROLS.sub("", text).strip()  # Discord refuses a field or a choice that is only spaces
    start = next((i for i, char in enumerate(text) if unicodedata.bidirectional(char) in ("R", "AL")), None)
    return text if start is None else f"{text[:start]}\u2068{text[start:]}\u2069"


def plain(text: str, limit: int = FIELD) -> str:
    """It shows as typed: no markdown, no mention and no masked link."""
    escaped = _MARKDOWN.sub(lambda found: found["address"] or f"\\{found[0]}", isolated(text))
    return clip(_TAG.sub("<\u200b", escape_mentions(escaped)), limit)


def named(name: str) -> str:
    return f"**{plain(name, 250)}**"


def mention(user_id: int) -> str:
    """For a message's own text. In an embed, a client that has not met the member shows only their id."""
    return f"<@{user_id}>"


def member(user_id: int | None, name: str | None) -> str:
    """For an embed."""
    return plain(name or "", 80) or (mention(user_id) if user_id else "An erased member")


def moment(instant: int, style: str = "f") -> str:
    """Each reader sees it in their own time zone."""
    return f"<t:{instant // SECOND}:{style}>"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def joined(items: Iterable[str], limit: int, separator: str = "\n") -> str:
    """As many whole items as fit, and a count of the rest."""
    every = list(items)
    kept: list[str] = []
    room = limit - len(f"{separator}and {len(every)} more")
    for item in every:
        room -= len(f"{separator}{item}".encode("utf-16-le")) // 2
        if room < 0:
            return separator.join([*kept, f"and {len(every) - len(kept)} more"])
        kept.append(item)
    return separator.join(kept)
