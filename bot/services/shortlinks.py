"""Expands a tinyurl.com link by reading that one host's redirect. The target is never requested."""

from collections.abc import Mapping
from urllib.parse import urlsplit

import aiohttp

from puzzles.errors import InputError
from puzzles.formats.opening import find_short_link
from puzzles.formats.puzzle_file import is_puzzle_file
from puzzles.formats.text import unwrap

_SECONDS = 5.0
_LONGEST_TARGET = 500_000


async def expand(text: str, origin: str, seconds: float = _SECONDS) -> str:
    """The link that a short one in `text` stands for, or else `text` itself."""
    short = find_short_link(text)
    if short is None or is_puzzle_file(unwrap(text)):  # a file may mention a link in its notes
        return text
    limit = aiohttp.ClientTimeout(total=seconds)
    try:
        async with (
            aiohttp.ClientSession(timeout=limit, max_line_size=_LONGEST_TARGET, max_field_size=_LONGEST_TARGET) as http,
            http.get(origin + urlsplit(short).path, allow_redirects=False) as response,
        ):
            if response.status < 400 and (target := _target(response.headers)):
                return target
    except (aiohttp.ClientError, TimeoutError):
        pass
    raise InputError("tinyurl.com did not say where that link leads. Open it in a browser, and send the full link.")


def _target(headers: Mapping[str, str]) -> str | None:
    """A link that Penpa+ made is often sent to TinyURL's own preview page, with its target in a header."""
    for name in ("X-TinyURL-Target", "Location"):
        target = headers.get(name, "").strip()
        if target.lower().startswith(("http://", "https://")) and not find_short_link(target):
            return target
    return None
