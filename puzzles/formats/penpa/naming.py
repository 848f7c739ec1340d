"""Which ruleset a link names: by our own marker in its rules, by its tags, or by its title."""

import re
from collections.abc import Mapping

from puzzles.formats.penpa.sheet import Sheet
from puzzles.options import OptionValue, split_options

_MARKER = re.compile(r"\[gridproof:([^;\n\]]{1,800})(?:;([^\n]{0,1000}))?\]", re.IGNORECASE)
_TAG_NAMES = {"classic": "sudoku"}
_SETTINGS_TAGS = ("noconflict", "alphabet", "non-alphanumeric")
_MAX_TAGS = 20


def write_marker(ruleset: str, options: Mapping[str, OptionValue]) -> str:
    """Penpa keeps the rules text in every link made from ours, so the marker goes there."""
    settings = (
        f"{name}={','.join(map(str, value)) if isinstance(value, tuple) else str(value).lower()}"
        for name, value in options.items()
    )
    return f"[gridproof: {'; '.join([ruleset, *settings])}]"


def read_marker(rules: str) -> tuple[str, dict[str, str]] | None:
    found = _MARKER.findall(rules)
    return (found[-1][0].strip(), split_options([found[-1][1]])) if found else None


def without_marker(rules: str) -> str:
    return _MARKER.sub("", rules).strip()


def hinted_names(sheet: Sheet) -> tuple[str, ...]:
    tags = (_TAG_NAMES.get(tag, tag) for tag in sheet.tags[:_MAX_TAGS] if tag not in _SETTINGS_TAGS)
    return (*tags, sheet.title) if sheet.title else tuple(tags)
