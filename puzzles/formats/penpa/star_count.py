"""Finds a Star Battle's star count in what its setter wrote: a title, the rules, or a line of the margin."""

import re
import unicodedata

_WORDS = {"one": 1, "single": 1, "two": 2, "double": 2, "three": 3, "triple": 3, "four": 4, "five": 5, "six": 6}
_SIGN = "[★☆⭐✩✭✮✯✪🌟]"
_NUMBER = rf"(?<![\w#./])(?P<count>[0-9]{{1,2}}|{'|'.join(_WORDS)})"
_TIMES = "[x\N{MULTIPLICATION SIGN}]"
_MENTIONS = [
    re.compile(pattern)
    for pattern in (
        rf"{_NUMBER}\)?\s?(?:{_TIMES}\s?)?(?:{_SIGN}|\*(?!\s?[0-9]))",
        rf"{_NUMBER}\)?[\s-]?(?:stars\b|star\b(?![\s-]*battle))",
        rf"{_NUMBER}(?:-star battle|[\s-]not[\s-]touch)",
        rf"^(?=[2-4a-z]){_NUMBER} star battle",
        rf"(?:{_SIGN}|(?<![\w*])\*)\s?(?:{_TIMES}|[=:])?\s?(?P<count>[0-9]{{1,2}})(?![\w./])",
        rf"(?:\bstars|star count)(?: (?:per|in each|in every) [a-z ,/]{{1,40}}?)?\s?(?:[=:]|\bis\b)\s?{_NUMBER}\b",
    )
]
_ROW_OF_STARS = re.compile(r"(?:[★⭐]\s?)+")
_CLAUSE_END = re.compile(r"[.!;|\n](?![0-9])")
_RATING = re.compile(r"(?:difficulty|rat(?:ed|ing)|level)\W{0,3}(?:\w+\s){0,2}$")
_OUT_OF = re.compile(r"\s?(?:out of|/\s?[0-9]|difficulty|rating|in (?:all|total))")
_ANY_TWO = re.compile(r"\b(?:no|any|between|if|when|total of)\s$")
_APART = re.compile(r"\s(?:can\s?not|can't|(?:may|must|do|should|are) n(?:ot|ever)|don't|never|touch)")
_QUOTA = re.compile(r"\b(?:rows?|columns?|regions?|areas?|each|every|per)\b")
_LONGEST_LABEL = 40


def counts_in(text: str) -> set[int]:
    """Every count that the text states. `No two stars touch` states none, and nor does a rating."""
    counts = set()
    for clause in map(str.strip, _CLAUSE_END.split(_plain(text))):
        if len(clause) > _LONGEST_LABEL and not (_QUOTA.search(clause) or "battle" in clause):
            continue
        for found in (found for mention in _MENTIONS for found in mention.finditer(clause)):
            before, after = clause[: found.start()][-_LONGEST_LABEL:], clause[found.end() :]
            is_apart = _APART.match(after) and not _QUOTA.search(before)
            if not (_RATING.search(before) or _OUT_OF.match(after) or _ANY_TWO.search(before) or is_apart):
                counts.add(_WORDS.get(found["count"]) or int(found["count"]))
    return counts


def counts_in_margin(line: str) -> set[int]:
    """Beside the grid, stars in a row are a count too. In a title they are a rating."""
    return {len("".join(_plain(line).split()))} if _ROW_OF_STARS.fullmatch(_plain(line)) else counts_in(line)


def is_only_a_count(line: str) -> bool:
    return len(line) <= _LONGEST_LABEL and len(re.findall("[0-9]+", line)) <= 1


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("\N{VARIATION SELECTOR-16}", "").lower().strip()
