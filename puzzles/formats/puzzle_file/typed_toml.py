"""Reads TOML as people type it."""

import re
import tomllib
from collections.abc import Mapping

from puzzles.errors import InputError, quote
from puzzles.formats.text import DOUBLE_QUOTES, SINGLE_QUOTES, plain_spaces
from puzzles.limits import MAX_SIDE

_GRID = re.compile(r'^([ \t]*(?:grid|regions)[ \t]*=[ \t]*""")(.*?)(?="""|\Z)', re.I | re.M | re.S)
_SETTING = re.compile(r"^( *[\w-]+ *= *)(\S.*)", re.MULTILINE)
_PLAIN_VALUE = re.compile(r"""["'\[{]|(?:[0-9]+|true|false) *(?:#|$)""")
_BARE_LIST = re.compile(r"\[[A-Za-z][\w, -]*\]")
# A grid's row looks like a dotted key too, but is never this long.
_DEEP_KEY = re.compile(
    rf"""(?:^|[{{,\[])(?:[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.){{{MAX_SIDE + 1}}}""", re.MULTILINE
)
_MOST_ENTRIES = 4 * MAX_SIDE * MAX_SIDE


def parse_toml(text: str) -> dict[str, object]:
    """Mending may touch a title, so only a file that needs it is mended."""
    text = plain_spaces(text)
    if sum(map(text.count, ",=")) > _MOST_ENTRIES or _DEEP_KEY.search(text):  # tomllib would take seconds
        raise InputError("The puzzle file holds far more entries than any puzzle needs. Send just the puzzle.")
    try:
        try:
            return tomllib.loads(_keep_backslashes(text))
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_keep_backslashes(_mended(text)))
    except tomllib.TOMLDecodeError as error:
        raise InputError(_explain(error, text)) from None
    except (ValueError, RecursionError):
        raise InputError("The puzzle file holds a huge number or lists nested too deep. Remove that.") from None


def _keep_backslashes(text: str) -> str:
    """In a grid a backslash is part of a Kakuro clue, where TOML would take it for an escape."""
    return _GRID.sub(lambda grid: grid[1] + re.sub(r"\\++(?![nrtu])", r"\\\\", grid[2]), text)


def _mended(text: str) -> str:
    for curly, straight in ((DOUBLE_QUOTES, '"'), (SINGLE_QUOTES, "'")):
        text = re.sub(f"[{curly}{straight}]{{3}}", straight * 3, text)
        # Only where a string may open or close, so that quotes inside a title stay.
        text = re.sub(rf"([=\[,\n] {{0,40}})[{curly}]", rf"\1{straight}", text)
        text = re.sub(rf"(?m)[{curly}](?= *(?:[\],#]|$))", straight, text)
    return _SETTING.sub(lambda setting: setting[1] + _quoted(setting[2].rstrip()), text)


def _quoted(value: str) -> str:
    if _PLAIN_VALUE.match(value) and not _BARE_LIST.fullmatch(value):
        return value
    return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _explain(error: tomllib.TOMLDecodeError, text: str) -> str:
    place = re.search(r"\(at line ([0-9]+), column [0-9]+\)$", str(error))
    if not place:
        return 'The puzzle file ends too soon. Close every quote and bracket, and end each grid with """.'
    line = "".join(text.split("\n")[int(place[1]) - 1 :][:1])
    repeated = str(error).startswith(("Cannot overwrite", "Cannot declare"))
    fix = "Give each key once." if repeated else 'Write key = "value", with a grid between two lines of """.'
    return f"Line {place[1]} of the puzzle file, {quote(line)}, cannot be read. {fix}"


def entries_of(data: Mapping[str, object], key: str) -> list[str]:
    """The entries of a list, or the lines of a text."""
    value = data.get(key, [])
    items = value if isinstance(value, list) else value.splitlines() if isinstance(value, str) else [value]
    if not all(isinstance(item, str | int) for item in items):
        raise InputError(f"'{key}' takes text, or a list of texts. Put each in quotes.")
    return [text for item in items if (text := str(item).strip())]
