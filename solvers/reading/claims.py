"""Rules that are common to many genres, and are made of words that any restatement uses too.

"No 2x2 is unshaded" has no word that Nurikabe's rules lack. So these are told by the order of a sentence's terms.
"""

import re
from collections.abc import Iterator

from solvers.reading.vocabulary import PAUSE, Sentence

_FILLERS = ("must", "cell", "region", "grid", "exactly")
_COLOURS = {"shaded": "shaded", "shade": "shaded", "wall": "shaded", "unshaded": "unshaded", "island": "unshaded"}
_OPPOSITE = {"shaded": "unshaded", "unshaded": "shaded"}
_WORD = r"(?:(?!may|but|only)[\w+-]+ )"  # in the same clause, and not turning it round
_JOINED = r"(?:all )?(?:single(?! loop| line| not)|connected(?! island| number))"

_PATTERNS = {
    "shaded-connected": rf"(?<!not )\bshaded {_JOINED}",
    "unshaded-connected": rf"(?<!not )\b(?:unshaded|all island) {_JOINED}",
    "shaded-apart": r"\bshaded not touch(?! diagonal| congruent| edge| number)|\bnot shaded touch(?! diagonal| number)",
    "unshaded-apart": r"\bunshaded not touch(?! diagonal| edge)|\bnot unshaded touch(?! diagonal)",
    "no-corner-touch": rf"\bnot {_WORD}{{0,3}}(?:touch {_WORD}?(?:\| )?(?:(?:not )?even touch |(?:not )?even )?diagonal"
    rf"|diagonal touch)",
    "off-loop-apart": r"\boff-loop (?:loop )?not touch|\bnot off-loop (?:loop )?touch",
    "no-crossing": rf"\bnot {_WORD}{{0,3}}cross",
    "no-repeat": rf"\bnot {_WORD}{{0,3}}repeat",
    "black-straight": r"^(?:loop |line |visit |all )*black-circle (?:\| |loop |line |visit )*straight"
    r"|straight (?:visit |all )*black-circle",
    "white-turn": r"^(?:loop |line |visit |all )*white-circle (?:\| |loop |line |visit )*turn"
    r"|turn (?:all )?white-circle",
    "edge-touch": r"\b(?:island|shaded|unshaded|shape|all) (?:not )?touch edge$",
    "clues-may-shade": r"^number may shade",
    "may-cross": r"\bmay (?:touch |branch )?cross",
    "may-repeat": r"\bmay repeat|repeat may",
    "shaded-may-touch": r"\bshaded may touch(?! (?:only )?diagonal)",
    "may-be-apart": r"\bneednt (?:all |shaded |unshaded )*(?:connected|single)",
    "may-2x2": rf"\bmay {_WORD}{{0,2}}2x2|^(?:shaded |unshaded )?2x2 {_WORD}{{0,2}}may",
    "may-corner-touch": r"\bmay (?:only )?(?:touch (?:only )?diagonal|diagonal touch)",
}
_VISITS_ALL = re.compile(
    r"(?<!not )(?<!neednt )\bvisit all (?:unshaded )?cell(?! (?:\S*circle|number|at-most|repeat))"
    r"|^all (?:unshaded )?cell (?:grid )?(?:must )?(?:visit|loop)(?! at-most)"
)
_BY_WORDS = {
    "some-are-exempt": r"^some (?:of the )?(?:circles|pearls|islands|clues|numbers) (?:\w+ ){1,2}(?:no|not)\b",
    "one-clue-each": r"\b(?:exactly|only) one (?:given )?(?:number|clue)",
}
_QUANTITY = re.compile(
    r"\b(?:exactly|precisely|contains?|has|have|holds?) (two|three|four|2|3|4)\b(?! or|.* one colou?r|.* same colou?r)"
)
_NUMBERS = {"two": "2", "three": "3", "four": "4"}
_COUNTS = {"domino": "2", "tetromino": "4", "triomino": "3"}

PERMISSIONS = {
    "may-cross": {"no-crossing"},
    "clues-may-shade": {"clues-unshaded"},
    "may-repeat": {"no-repeat"},
    "shaded-may-touch": {"shaded-apart"},
    "may-be-apart": {"shaded-connected", "unshaded-connected"},
    "may-2x2": {"no-shaded-2x2", "no-unshaded-2x2"},
    "may-corner-touch": {"no-corner-touch"},
}
"""A claim that something is allowed is another rule only where the ruleset claims one of these."""


def claims(sentence: Sentence) -> set[str]:
    terms = _without_idle_mays(sentence.terms)
    gist = " ".join(term for term in terms if term not in _FILLERS)
    found = {claim for claim, pattern in _PATTERNS.items() if re.search(pattern, gist)}
    found.update(_about_2x2(gist))
    if "not" not in terms:
        found.update(f"count-{_NUMBERS.get(word, word)}" for word in _QUANTITY.findall(" ".join(sentence.words)))
    found.update(claim for claim, pattern in _BY_WORDS.items() if re.search(pattern, " ".join(sentence.words)))
    if _VISITS_ALL.search(" ".join(terms)):
        found.add("visits-all")
    return found


def counts(sentence: Sentence) -> set[str]:
    """The claims of a quantity that this sentence of a ruleset bears out."""
    numbers = [_NUMBERS.get(word, word) for word in sentence.words if word.isdigit()]
    return {f"count-{number}" for number in (*numbers, *(_COUNTS[term] for term in sentence.terms if term in _COUNTS))}


def _without_idle_mays(terms: tuple[str, ...]) -> list[str]:
    """`may not`, `not allowed` and `no cell may` allow nothing."""
    kept, denied = [], False
    for term, following in zip(terms, (*terms[1:], ""), strict=False):
        denied = term == "not" or (denied and term not in (PAUSE, "but"))
        if term != "may" or not (denied or following == "not"):
            kept.append(term)
    return kept


def _about_2x2(gist: str) -> Iterator[str]:
    for clause in re.split(r"\||\bbut\b", gist):
        terms = clause.split()
        if "2x2" not in terms or "may" in terms:
            continue
        at = terms.index("2x2")
        # On a tie, the colour that follows wins.
        colours = [(abs(index - at - 0.6), _COLOURS[term]) for index, term in enumerate(terms) if term in _COLOURS]
        if colours:
            colour = min(colours)[1]
            yield f"no-{colour if 'not' in terms else _OPPOSITE[colour]}-2x2"
