"""The outer wrapping of a link: parameters, compression, abbreviations and JSON, all within limits."""

import base64
import json
import re
import zlib
from urllib.parse import unquote

from puzzles.errors import InputError
from puzzles.limits import MAX_INFLATED_BYTES, MAX_NESTING, MAX_TEXT_BYTES

ADDRESS = "https://swaroopg92.github.io/penpa-edit/"
BEFORE_GENRE = "\N{NO-BREAK SPACE}("  # the space tells the name that we add to a title from the setter's own words

_WORDS = (
    "9qa Qpu_q Apu_a Ggrid Medit_mode Ssurface Lline ElineE Wwall Ccage Nnumber Ysymbol Pspecial Bboard Rcommand_redo "
    "Ucommand_undo 8command_replay 1numberS Ffreeline 2freelineE Tthermo 3arrows Ddirection 0squareframe 5polygon "
    "4deletelineE 6killercages 7nobulbthermo ___a"
)  # each is the character that follows `z`, then the word that the two stand for
_EXPANSIONS = {f"z{word[0]}": f'"{word[1:]}"' for word in _WORDS.split()} | {"zO": "null"}
_RULES_ESCAPES = {",": "%2C", "\n": "%2D", "&": "%2E", "=": "%2F"}
_BASE64_REPAIRS = str.maketrans(" -_", "++/")
_NOT_BASE64 = re.compile(r"[^A-Za-z0-9+/]+")
_MAX_TOKENS = 2_500_000  # parsing time goes with these, not with the length
_BRACKETS = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def damaged(part: str) -> InputError:
    return InputError(f"That Penpa+ link is damaged: {part} cannot be read. Make a new link with Share in Penpa+.")


def too_big() -> InputError:
    return InputError("That Penpa+ link holds too much. Open its Editing URL and take Clone URL to drop its history.")


def cut_off() -> InputError:
    return InputError(
        "That Penpa+ link is cut off or garbled. Long links do not fit in a message: "
        "save the whole link in a text file and attach that."
    )


def parameters(url: str) -> dict[str, str]:
    """Split by hand, because a query-string parser would turn the data's `+` into spaces."""
    if len(url) > MAX_TEXT_BYTES:
        raise too_big()
    found: dict[str, str] = {}
    for part in re.split(r"[#?&]", unquote(url.strip())):
        name, equals, value = part.partition("=")
        if equals:
            found.setdefault(name, value)
    return found


def inflate(data: str) -> str:
    """The data says where it ends, so words that follow it do no harm."""
    digits = _NOT_BASE64.sub("", data.translate(_BASE64_REPAIRS))
    packed = base64.b64decode(digits.removesuffix(digits[-1:] if len(digits) % 4 == 1 else "") + "==")
    inflater = zlib.decompressobj(wbits=-15)
    try:
        raw = inflater.decompress(packed, MAX_INFLATED_BYTES + 1)
    except zlib.error:
        raise cut_off() from None
    if len(raw) > MAX_INFLATED_BYTES or len(raw) - len(raw.translate(None, b'[{,"z')) > _MAX_TOKENS:
        raise too_big()
    if not inflater.eof:
        raise cut_off()
    return raw.decode(errors="replace")


def deflate(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(errors="replace"), level=9, wbits=-15)).decode()


def expand(text: str) -> str:
    """The text of `p` with its abbreviations written out."""
    for short, word in _EXPANSIONS.items():
        if len(text) + text.count(short) * (len(word) - len(short)) > MAX_INFLATED_BYTES:
            raise too_big()
        text = text.replace(short, word)
    return text.replace("zZ", "z")


def abbreviate(text: str) -> str:
    return text.replace("z", "zZ")


def escape_rules(text: str) -> str:
    return text.translate(str.maketrans(_RULES_ESCAPES))


def unescape_rules(text: str) -> str:
    for character, escape in _RULES_ESCAPES.items():
        text = text.replace(escape, character)
    return text


def load_json(text: str, part: str) -> object:
    if _nests_too_deeply(text):
        raise damaged(part)
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise damaged(part) from None


def dump_json(value: object) -> str:
    """Without spaces, since Penpa compares its answer check as text."""
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _nests_too_deeply(text: str) -> bool:
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = outside_strings.encode().translate(_BRACKETS, _NOT_BRACKETS)
    for _ in range(MAX_NESTING):
        if b"[]" not in brackets:
            break
        brackets = brackets.replace(b"[]", b"")
    return bool(brackets)
