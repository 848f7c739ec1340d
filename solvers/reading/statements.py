"""Finds the sentences of a rules text that say more than a ruleset does.

The ruleset's own text tells which terms and claims a plain restatement may use, so a new genre needs nothing here.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from solvers.reading.claims import PERMISSIONS, claims, counts
from solvers.reading.vocabulary import PAUSE, Sentence, forms, parse, vocabulary

_LONGEST_TEXT = 10_000
# The least share of a ruleset's terms that a restatement uses: if it refers to the rules too, is short, or is long.
_RESTATED_TOO, _RESTATED_BRIEFLY, _RESTATED_AT_LENGTH = 0.7, 0.45, 0.25
_LONG = 4  # sentences
_STRANGE_WORDS = 3  # a sentence of a restatement has fewer words than this that we do not know
_FOREIGN_LETTERS, _FOREIGN_SHARE = 30, 0.6

_RULING = frozenset({"all", "not", "may", "neednt", "only"})

_SENTENCE_END = re.compile(r"(?<!\be\.g\.)(?<!\bi\.e\.)(?<=[.!?\u3002])(?<! \?)[)\"']?\s+|(?<=\u3002)")
_BULLET = re.compile(r"^\s*(?:[-*\u2022\u30fb]|\(?\d{1,2}[.)])\s*")
_ON_ANSWERING = re.compile(
    r"\b(?:answer|solution|automatic)[- ](?:check|key|code|string|entry|format)|\bpenpa\b|\bpuzz\.link\b|\bsubmi"
    r"|\b(?:right|left)[- ]click|\bchecker\b|\b(?:be|are|is) accepted\b|^\W*(?:answer|code|controls?|theme|hint)\s*:",
    re.IGNORECASE,
)
_ELSEWHERE = re.compile(
    r"\b(?:see|check|read|refer to|visit)\b.{0,40}\bfor\b.{0,30}\b(?:full|complete|more|extra|special|other|rest)\b"
    r".{0,20}\b(?:details|rules)\b",
    re.IGNORECASE,
)
_ON_LAYOUT = re.compile(r"\b(?:clues|givens) (?:are|were) (?:\w+ )?symmetric|\bshould take\b", re.IGNORECASE)
_ADDRESS = re.compile(r"https?://\S+|</?[a-z][^<>]{0,200}>")
# Saying what does not count as touching or joined is no rule about diagonals.
_IDLE_DIAGONAL = re.compile(
    r"\b(?:not|only|may|even) (?:[\w|-]+ ){0,4}diagonal(?= touch)|\b(?:not|only|even) (?:[\w|-]+ ){0,4}diagonal"
    r"|\bmay (?:\w+ )?touch (?:\w+ )?diagonal|\bdiagonal (?:\w+ ){0,3}(?:not|may|only)|\btouch diagonal may"
)


class _Role(Enum):
    """What a sentence's place suggests that it is, and so how closely it must follow the ruleset."""

    RESTATEMENT = auto()
    SKETCH = auto()  # part of a text that gives only some of the rules
    ADDITION = auto()


@dataclass(frozen=True)
class Findings:
    unread: list[str]
    restates: bool  # it gives the rules in full, and does not just refer to them


class Meaning:
    """What a ruleset's text says."""

    def __init__(self, text: str) -> None:
        self._sentences = [parse(each) for paragraph in paragraphs(text) for each in paragraph]
        self._words = {form for each in self._sentences for word in each.words for form in forms(word)}
        self._claims = {claim for each in self._sentences for claim in claims(each)}
        self._allowed = set[str]().union(*map(_allowed_by, self._sentences))
        terms = _subject(term for each in self._sentences for term in each.terms) - {"cell", "grid", "number"}
        self.gist = terms | self._claims - PERMISSIONS.keys()

    def strange_words(self, sentence: Sentence) -> set[str]:
        return {word for word in sentence.others if self._words.isdisjoint(forms(word))}

    def is_exceeded_by(self, sentence: Sentence) -> bool:
        said = claims(sentence)
        lifted = {rule for claim in said - self._allowed for rule in PERMISSIONS.get(claim, ())}
        added = (_marked_terms(sentence) | said) - PERMISSIONS.keys() - self._allowed
        return bool(added or lifted & self._allowed)

    def is_echoed_by(self, sentence: Sentence, *, closely: bool) -> bool:
        """Whether it says one of the ruleset's sentences over again; `closely`, with the same denial if it has one."""
        subject = _subject(sentence.terms) - {"cell", "grid"}
        subject |= {"touch", "not"}.intersection(sentence.terms) if closely else set()
        echoes = claims(sentence) or any(subject <= _allowed_by(each) for each in self._sentences)
        return bool(echoes) and not self.strange_words(sentence)


def paragraphs(text: str) -> Iterator[list[str]]:
    """Each as its sentences. A line that breaks off in mid-sentence runs on."""
    for line in re.sub(r"(?<=[a-z,]) *\r?\n(?=[a-z])", " ", text[:_LONGEST_TEXT]).splitlines():
        if sentences := [each.strip() for each in _SENTENCE_END.split(_BULLET.sub("", line)) if each.strip()]:
            yield sentences


def examine(sentences: Iterable[Sentence], meaning: Meaning, *, refers: bool) -> Findings:
    """`refers` is whether they name the ruleset's rules, after which a setter usually gives only what differs."""
    sentences = list(sentences)
    used = set[str]().union(*map(_allowed_by, sentences))
    share = _RESTATED_TOO if refers else _RESTATED_BRIEFLY if len(sentences) < _LONG else _RESTATED_AT_LENGTH
    restates = len(meaning.gist & used) >= share * len(meaning.gist)
    chats = any(each.mentions(vocabulary().chatter) for each in sentences)
    role = _Role.RESTATEMENT if restates else _Role.ADDITION if refers else _Role.SKETCH
    unread = [
        each.text
        for each in sentences
        if not _is_chatter(each, chats) and _states_more(each, meaning, _Role.ADDITION if _adds(each) else role)
    ]
    return Findings(unread, restates)


def about_the_rules(paragraph: list[str]) -> Iterator[str]:
    """Less what it says on how to enter the answer. A heading to that effect covers the rest of the paragraph."""
    for text in paragraph:
        found = _ON_ANSWERING.search(text)
        if found and ":" in text[found.start() : found.end() + 8]:
            return
        if not found:
            yield _ADDRESS.sub("", text)


def _is_chatter(sentence: Sentence, among_chatter: bool) -> bool:
    if sentence.words[:2] == ("for", "example") or _ON_LAYOUT.search(sentence.text):
        return True
    if _ELSEWHERE.search(sentence.text) or _rules(sentence):
        return False
    is_idle = _RULING.isdisjoint(sentence.terms) and not _marked_terms(sentence) and not _is_foreign(sentence)
    return sentence.mentions(vocabulary().chatter) or (among_chatter and is_idle)


def _states_more(sentence: Sentence, meaning: Meaning, role: _Role) -> bool:
    if _ELSEWHERE.search(sentence.text) or _is_foreign(sentence):
        return True
    strange = meaning.strange_words(sentence)
    if not _subject(sentence.terms):
        return bool(strange) and (_rules(sentence) or sentence.mentions(vocabulary().additions - {"also"}))
    if meaning.is_exceeded_by(sentence):
        return True
    if role is _Role.RESTATEMENT:
        return len(strange) >= _STRANGE_WORDS
    return not meaning.is_echoed_by(sentence, closely=role is _Role.ADDITION)


def _rules(sentence: Sentence) -> bool:
    return not vocabulary().demands.isdisjoint(sentence.terms) or bool(claims(sentence))


def _adds(sentence: Sentence) -> bool:
    """Whether it announces a further rule. A restatement may hold a `however` or an `also` too."""
    opening = " ".join(sentence.words[:3]) + " "
    return any(opening.startswith(f"{each} ") for each in vocabulary().additions - {"however", "also"})


def _is_foreign(sentence: Sentence) -> bool:
    """Rules that we cannot read may say anything."""
    letters = sum(len(word) * (1 if word.isascii() else 2) for word in sentence.words if word != PAUSE)
    unknown = sum(len(word) * (1 if word.isascii() else 2) for word in sentence.words if word in sentence.others)
    english = sum(word in ("the", "a", "and", "to", "of", "is", "for", "you", "this", "by") for word in sentence.words)
    is_chatter = sentence.mentions(vocabulary().chatter)
    return letters >= _FOREIGN_LETTERS and unknown > _FOREIGN_SHARE * letters and not english and not is_chatter


def _subject(terms: Iterable[str]) -> set[str]:
    return set(terms) & (vocabulary().things | vocabulary().marked)


def _marked_terms(sentence: Sentence) -> set[str]:
    terms = _IDLE_DIAGONAL.sub(lambda found: found[0].replace("diagonal", ""), " ".join(sentence.terms)).split()
    return set(terms) & (vocabulary().marked | {"black-circle", "white-circle"})


def _allowed_by(sentence: Sentence) -> set[str]:
    words = vocabulary()
    implied = [words.implies.get(term, "") for term in sentence.terms]
    implied += [terms for phrase, terms in words.implied_by_phrases.items() if re.search(phrase, sentence.text)]
    return {*sentence.terms, *claims(sentence), *counts(sentence), *" ".join(implied).split()}
