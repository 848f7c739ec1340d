"""Turns a sentence into the terms of `words.toml`, so that two ways of saying one thing look alike."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

PAUSE = "|"  # stands for a comma or the like

_LONGEST_PHRASE = 4
_ENDINGS = (("ies", "y"), ("s", ""), ("es", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"), ("ly", ""))
_REWORDINGS = [
    (re.compile(pattern), plainly)
    for pattern, plainly in (
        (r"\bcan['\u2019]?t\b|\bwon['\u2019]t\b", "cannot"),
        (r"n['\u2019]t\b", " not"),
        (r"\b(\d+) ?(?:[x\u00d7*]|-?by-?) ?(\d+)\b", r"\1x\2"),
        (r"\bor (?:larger|bigger)\b|\bline of sight\b|\bloops? back\b", ""),
        (r"\bwithout (?:any )?(?:\w+ or )?(?:crossing|intersection)s?\b", "not cross,"),
        (r"\ball (?:the )?(?:cells|squares) (?:with|containing|that (?:contain|have|hold))\b", "all"),
        (r"\b(?:every|each|all) (?:of )?(?:the )?(?:grid ?)?(?:dots?|points?|vertex|vertices)\b", "every cell"),
        (r"(?:question marks?|\?s?) (?:\w+ ){0,3}?replace\w*|replaced (?:by|with) (?:an? )?(?:question|\?)", "clue"),
        (r"\bdiagonal\w* (?:\w+ )?(?:is|are) (?:fine|ok|okay|allowed)\b", "but may touch diagonally"),
        (r"\ball (?:\S+ ){1,3}(?:are|have been) (?:given|shown|marked)\b", "all possible"),
        (r"\btwo[- ]by[- ]two\b", "2x2"),
        (r"\b(?:shar\w+|ha\w+) (?:an? |any )?(?:common )?(?:side|edge|border)s?\b", "touch"),
        (r"\b(?:at|by|on|in) (?:an? |the |their )?(?:single )?(?:corner|point)s?\b(?! of)", "diagonally"),
        (r"\b(?:or|nor|shar\w+) (?:an? )?(?:corner|vertex)s?\b", "diagonally"),
        (r"\b(?:making|with|at|by|using) (?:only )?(?:90\W*(?:degrees?)?|right.angled?) ?(?:turns|angles)", ""),
        (
            r"\b(?:connected|connects?) (?:\w+ ){0,5}?(?:to|with) (?:the|an?) (?:\w+ )?(?:edge|border|outside)",
            "reach edge",
        ),
        (r"\b(?:from )?[01] ?(?:to|through|[-\u2013~]) ?(?:\d+|n)\b", "from 1 to n"),
        (r"\b(?:one|1) or more\b|\bhorizontal(?:ly)? (?:or|and|and/or) vertical(?:ly)? straight\b", "some"),
        (r"\bstraight (?=lines? (?:between|connecting)|(?:line )?segments? (?:between|connecting))", ""),
    )
]


@dataclass(frozen=True)
class Vocabulary:
    terms: Mapping[str, str]  # by word or phrase
    marked: frozenset[str]
    things: frozenset[str]
    demands: frozenset[str]
    additions: frozenset[str]
    chatter: frozenset[str]
    plain: frozenset[str]
    implies: Mapping[str, str]
    implied_by_phrases: Mapping[str, str]


@dataclass(frozen=True)
class Sentence:
    text: str
    words: tuple[str, ...]
    terms: tuple[str, ...]  # in order
    others: frozenset[str]  # the words that are neither terms nor plain

    def mentions(self, phrases: frozenset[str]) -> bool:
        return any(not phrases.isdisjoint(forms(phrase)) for phrase in _phrases(self.words))


def read_data(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / name).read_text(encoding="utf-8"))


def listed(text: str) -> list[str]:
    return [" ".join(item.split()) for item in text.split(",")]


@cache
def vocabulary() -> Vocabulary:
    data = read_data("words.toml")
    return Vocabulary(
        terms={phrase: term for term, phrases in data["terms"].items() for phrase in listed(phrases)},
        marked=frozenset(data["marked"].split()),
        things=frozenset(data["things"].split()),
        demands=frozenset(data["demands"].split()),
        additions=frozenset(listed(data["additions"])),
        chatter=frozenset(listed(data["chatter"])),
        plain=frozenset(data["plain"].split()),
        implies=data["implies"],
        implied_by_phrases=data["implied_by_phrases"],
    )


def forms(phrase: str) -> list[str]:
    """The phrase, and what it may be a form of."""
    stems = [phrase.removesuffix(ending) + tail for ending, tail in _ENDINGS if phrase.endswith(ending)]
    undoubled = [stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]]
    return [phrase, *(stem for stem in stems + undoubled if len(stem) > 2)]


def parse(text: str) -> Sentence:
    plainly = unicodedata.normalize("NFKC", text).lower()
    for pattern, replacement in _REWORDINGS:
        plainly = pattern.sub(replacement, plainly)
    words = tuple(re.findall(r"[^\W_]+|\|", re.sub(r"[,;:()]", PAUSE, plainly)))
    terms, others, start = [], set(), 0
    while start < len(words):
        term, length = _term_at(words, start)
        if term:
            terms.append(term)
        elif vocabulary().plain.isdisjoint(forms(words[start])) and words[start].isalpha() and len(words[start]) > 1:
            others.add(words[start])
        start += length
    return Sentence(text, words, tuple(terms), frozenset(others))


def _term_at(words: tuple[str, ...], start: int) -> tuple[str | None, int]:
    """The term of the longest phrase that starts there, and how many words that is."""
    known = vocabulary().terms
    for length in range(min(_LONGEST_PHRASE, len(words) - start), 0, -1):
        for form in forms(" ".join(words[start : start + length])):
            if form in known:
                return known[form], length
    return (PAUSE if words[start] == PAUSE else None), 1


def _phrases(words: tuple[str, ...]) -> Iterator[str]:
    for start in range(len(words)):
        for length in range(1, _LONGEST_PHRASE):
            yield " ".join(words[start : start + length])
