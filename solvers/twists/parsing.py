"""From a typed line to its one parse, or to a refusal that points at the word."""

import re
import unicodedata
from bisect import bisect_right
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate

from lark import Lark, Token, Tree, UnexpectedEOF, UnexpectedToken

from puzzles.errors import InputError, quote
from solvers.engine.wording import listed

MOST_WORDS = 60
_MOST_SUGGESTED = 8

_WORD = re.compile(r""""[^"]*"|\d+ ?x ?\d+|\d+|'s\b|[^\W\d_]+|\S""")
_PUNCTUATION = str.maketrans("“”„‘’×−–", '"""\'\'x--')  # noqa: RUF001
_NUMERALS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SYNONYMS = {
    "are": "is",
    "equals": "is",
    "have": "has",
    "holds": "has",
    "hold": "has",
    "contains": "has",
    "contain": "has",
    "do": "does",
    "an": "a",
    "every": "each",
    "fewer": "less",
    "greater": "more",
    "which": "that",
    "gray": "grey",
    "neighbor": "neighbour",
    "neighboring": "neighbouring",
    "adjacent": "neighbouring",
    "thermo": "thermometer",
    "box": "region",
    "room": "region",
    "island": "area",
    "border": "edge",
    "plus": "+",
    "minus": "-",
    "times": "*",
    "total": "sum",
    "round": "around",
    "length": "size",
}
_OPEN_TOKENS = {"INT": "a whole number", "TEXT": "text in quotes"}
_FILLERS = ("the", ".")


@cache
def parser() -> Lark:
    grammar = files("solvers.twists").joinpath("grammar.lark").read_text(encoding="utf-8")
    return Lark(grammar, lexer="basic", ambiguity="explicit", maybe_placeholders=False)


@cache
def vocabulary() -> dict[str, str]:
    """Each word of the grammar, with the name of its token."""
    return {each.pattern.value: each.name for each in parser().terminals if each.pattern.type == "str"}


def plain(line: str) -> str:
    """Without the quotes, dashes and spaces that editors and phones put in."""
    return " ".join(unicodedata.normalize("NFKC", line.lstrip("\ufeff")).translate(_PUNCTUATION).split())


def _standard(typed: str, following: str) -> str:
    """A word as the grammar spells it."""
    word = typed.lower()
    if typed.startswith('"') and len(typed) > 1:
        return typed
    if re.fullmatch(r"[0-9]{1,4}|[0-9]{1,2} ?x ?[0-9]{1,2}", word):
        return word.replace(" ", "")
    if word in _NUMERALS and not (word == "two" and following.lower().startswith(("neighbo", "adjacent", "touching"))):
        return str(_NUMERALS.index(word))
    for stem in word, word.removesuffix("s"), word.removesuffix("es"):
        if (stem := _SYNONYMS.get(stem, stem)) in vocabulary():
            return stem
    if word == '"':
        raise InputError('A " has no partner. Close the quotation.')
    near = get_close_matches(word, [*sorted(vocabulary()), *_SYNONYMS], n=1)
    advice = f"Did you mean {near[0]}?" if near else "The manual's page on twists lists the words."
    raise InputError(f"We do not know the word {quote(typed)}. {advice}")


@lru_cache(maxsize=512)
def parse(line: str) -> Tree[Token]:
    typed = [word for word in _WORD.findall(line) if word.lower() not in _FILLERS]
    if len(typed) > MOST_WORDS:
        raise InputError(f"It has {len(typed)} words, and a rule may have {MOST_WORDS}. Split it into several rules.")
    words = [_standard(word, following) for word, following in zip(typed, [*typed[1:], ""], strict=False)]
    try:
        tree = parser().parse(" ".join(words))
    except (UnexpectedToken, UnexpectedEOF) as error:
        raise InputError(_unexpected(typed, words, error)) from None
    if any(part.data == "_ambig" for part in tree.iter_subtrees()):
        raise InputError("It can be read in two ways. Put brackets round a part, or split it into several rules.")
    return tree


def _unexpected(typed: list[str], words: list[str], error: UnexpectedToken | UnexpectedEOF) -> str:
    wanted = [quote(word) for word, name in vocabulary().items() if name in error.expected]
    wanted = [name for token, name in _OPEN_TOKENS.items() if token in error.expected] + wanted
    choices = (
        listed(wanted, "or") if len(wanted) <= _MOST_SUGGESTED else f"{', '.join(wanted[:_MOST_SUGGESTED])} or the like"
    )
    if isinstance(error, UnexpectedEOF):
        return f"It stops too soon. Next should come {choices}."
    starts = list(accumulate((len(word) + 1 for word in words), initial=0))
    index = bisect_right(starts, error.pos_in_stream or 0) - 1
    where = f"after {quote(' '.join(typed[max(index - 2, 0) : index]))}" if index else "at the start"
    return f"The word {quote(typed[index])} does not fit {where}. There should come {choices or 'nothing more'}."
