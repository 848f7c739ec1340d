"""The examples in the manual."""

import re
from pathlib import Path

_TEXT = (Path(__file__).parents[2] / "docs" / "twists.md").read_text(encoding="utf-8")
_EXAMPLE = re.compile(r"^([^\n`]+), on `([^`]+)`[^\n]*\n\n```twists\n(.*?)```", re.MULTILINE | re.DOTALL)

TWISTS, CLASSICS = (
    {title: (base, lines) for title, base, lines in _EXAMPLE.findall(half)} for half in _TEXT.split("## Classics")
)
BLOCKS = _TEXT.count("```twists")
