"""Reads the rules text of a variant Sudoku, where one word turns a usual rule into another.

So a sentence passes only if each of its words is known to restate a constraint that the puzzle has.
"""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from puzzles.puzzle import Puzzle
from solvers.reading.vocabulary import read_data

_NEGATIVES = {"nonconsecutive", "negative-ratio", "negative-xv"}
_NO_NEGATIVE = re.compile(
    r"not all (?:possible )?(?:(?:dot|x|v|xv|clue|and|or) )+(?:are|have been) (?:necessarily )?(?:given|shown)"
    r"|(?:there is )?no negative constraint(?: other pair of (?:digit|cell) may (?:also )?"
    r"(?:(?:be|consecutive|or|have|a|2|1|ratio|sum|to|5|10) ?)+)?"
)
_MAY_REPEAT = re.compile(r"(?:these )?digit (?:may|can) repeat if allowed by (?:the )?other rule")
_ALTERS_ANY = re.compile(
    r"\b(?:all|every|no|not)\b.*\b(?:are|is|been) (?:given|shown|marked|indicated)$|\bnot (?:have|need)\b|\bneed not\b"
)


@cache
def _data() -> dict[str, Any]:
    return read_data("sudoku.toml")


def knows(parts: Iterable[str]) -> bool:
    """Whether these are Sudoku and its own add-ons."""
    return all(isinstance(_data().get(part), dict) for part in parts)


def states_more(sentence: str, puzzle: Puzzle) -> bool:
    parts = puzzle.genre.id.split(" + ")
    clauses = (_plain(clause) for clause in re.split("[;\u2022]", sentence))
    return not all(_restates(clause, parts, puzzle.rows) for clause in clauses)


def _plain(text: str) -> str:
    text = re.sub(r"['\u2019]s\b|^\W*[0-9]+[.)]", "", text.lower())
    text = re.sub(r"can['\u2019]t", "cannot", text)
    return " ".join(re.sub("(?<=[a-z]{2}[^si])s$|(?<=^[xv])s$", "", word) for word in _words(text))


def _words(text: str) -> list[str]:
    """A sign such as < may be the whole of a rule, so it counts as a word."""
    return re.findall(r"[^\W_]+|[<>=\u2260\u2264\u2265]", re.sub(r"n['\u2019]t\b", " not", text))


def _restates(clause: str, parts: list[str], size: int) -> bool:
    if _NO_NEGATIVE.fullmatch(clause):
        return _NEGATIVES.isdisjoint(parts)
    if re.match(_data()["chatter"], clause) or _MAY_REPEAT.fullmatch(clause):
        return True
    known = [_data()[part] for part in parts]
    named = [each for each in known if re.search(rf"\b(?:{each.get('names', '(?!)')})\b", clause)]
    words = set(clause.split()) - set(_plain(_data()["common"]).split())
    if not words:  # such as "Normal rules apply", but not "Each marked cell contains a digit that is shown"
        return bool(re.search(r"\b(?:rule|sudoku)\b|^$", clause))
    numbers = {"n": size, "gap": (size + 1) // 2, "dutch": (size - 1) // 2}
    allowed = [set(_plain(each["words"].format(**numbers)).split()) for each in named]
    if clause.endswith("apply") and words <= set(_plain(" ".join(parts)).split()) | {"cage", "line"}:
        return True  # a list of the constraints by name
    return not _ALTERS_ANY.search(clause) and any(
        words <= own and not re.search(each.get("twist", "(?!)"), clause)
        for each, own in zip(named, allowed, strict=True)
    )
