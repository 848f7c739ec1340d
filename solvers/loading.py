"""Reads a puzzle from any format, under the ruleset that it or its setter names."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from puzzles.errors import InputError, UnknownRulesError
from puzzles.formats.opening import open_source
from puzzles.formats.source import Header, Reading, Source
from solvers.catalog import RULESETS, find_ruleset
from solvers.engine.rule import Ruleset

_MAX_SUGGESTIONS = 6
_MAX_CELLS_TO_SUGGEST = 625  # suggesting reads the puzzle once for each ruleset
_MAX_NAME_WORDS = 4
_MAX_TITLE_WORDS = 20


def load(text: str, rules: str | None = None, options: Mapping[str, object] | None = None) -> Reading:
    """The puzzle in a link or a file's text. `rules` and `options` override what that says."""
    return read(open_source(text), rules, options)


def read(source: Source, rules: str | None = None, options: Mapping[str, object] | None = None) -> Reading:
    if rules:
        return _read_as(source, find_ruleset(rules), options or {})
    ruleset = named_ruleset(source.header)
    if ruleset is None:
        raise UnknownRulesError(
            f"The puzzle does not name its ruleset.{_advice(source)} Name one with the rules option."
        )
    return _read_as(source, ruleset, options or {})


def named_ruleset(header: Header) -> Ruleset | None:
    """The ruleset that the source states, or else the one that its tags and title name most fully."""
    if header.rules_stated:
        return find_ruleset(header.rules[0])
    found = [ruleset for name in header.rules for ruleset in _mentioned(name)]
    # The title "Liar Masyu" says more than the tag "masyu".
    return max(found, key=lambda ruleset: (found[0].id in ruleset.id) * len(ruleset.id), default=None)


def _advice(source: Source) -> str:
    if (source.header.rows or 0) * (source.header.cols or 0) > _MAX_CELLS_TO_SUGGEST:
        return ""
    fitting = suggest_rulesets(source)
    return f" Its clues fit {', '.join(fitting)}." if fitting else " Its clues fit none that can be proved."


def suggest_rulesets(source: Source) -> list[str]:
    """The rulesets that can read all of the source's clues, those that expect the fewest others first."""
    fitting = []
    for ruleset in RULESETS.values():
        with suppress(InputError):
            reading = _read_as(source, ruleset, {})
            used = {clue.kind for clue in reading.puzzle.clues}
            fitting.append((len(reading.unread), len(ruleset.genre.clues - used), len(ruleset.id), ruleset.id))
    fitting.sort()
    return [name for unread, *_, name in fitting[:_MAX_SUGGESTIONS] if unread == fitting[0][0]]


def _mentioned(text: str) -> Iterator[Ruleset]:
    """The rulesets whose name is `text`, or some words in a row of it."""
    words = re.findall(r"[^\W_]+", text)[:_MAX_TITLE_WORDS]
    runs = (words[i : i + length] for length in range(_MAX_NAME_WORDS, 0, -1) for i in range(len(words)))
    for name in (text, *map(" ".join, runs)):
        with suppress(InputError):
            yield find_ruleset(name)


def _read_as(source: Source, ruleset: Ruleset, given: Mapping[str, object]) -> Reading:
    genre, carried = ruleset.genre, source.header.options
    if carried and not _states(source.header, ruleset):
        carried = {option.name: carried[option.name] for option in genre.options if option.name in carried}
    reading = source.read_puzzle(genre, genre.read_options(carried) | genre.read_options(given))
    ruleset.check(reading.puzzle)
    return reading


def _states(header: Header, ruleset: Ruleset) -> bool:
    try:
        return header.rules_stated and find_ruleset(header.rules[0]).id == ruleset.id
    except InputError:
        return False
