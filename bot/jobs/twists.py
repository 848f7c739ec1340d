"""A setter's own rules: said back, and tested against their answer. Only workers parse them."""

from contextlib import suppress
from dataclasses import dataclass

from bot.jobs.prepared import Prepared
from puzzles.errors import InputError, quote
from puzzles.formats.opening import open_source
from puzzles.formats.source import Reading
from puzzles.options import split_options
from solvers.catalog import find_ruleset
from solvers.engine.rule import Ruleset, ruleset_of
from solvers.loading import tidy_twists
from solvers.reading.names import named
from solvers.twists.checking import broken_twists, said_back


@dataclass(frozen=True)
class TypedRules:
    """As a form holds them."""

    rules: str = ""
    options: str = ""
    twists: str = ""


@dataclass(frozen=True)
class Explained:
    id: str
    text: str
    said: list[tuple[str, str]]  # each line as it was typed, and in plain English


def note_twists(post: Prepared, reading: Reading) -> None:
    ruleset, findings = ruleset_of(reading.puzzle), post.findings
    if ruleset.twists:
        findings.twists, findings.said = ruleset.twists, _said(ruleset)
        post.twists = tuple(each.sentence for each in said_back(ruleset))
        if reading.setters_answer:
            findings.broken = list(broken_twists(reading.puzzle, reading.setters_answer))


def explain(typed: TypedRules) -> Explained:
    ruleset = find_ruleset(typed.rules, tidy_twists(typed.twists))
    ruleset.genre.read_options(split_options([typed.options]))
    return Explained(ruleset.id, ruleset.text, _said(ruleset))


def explain_new_genre(name: str, typed: TypedRules) -> Explained:
    if (known := named(name)) and known.ruleset:
        raise InputError(f"{quote(name)} is the name of a ruleset that I know already. Choose another name.")
    return explain(typed)


def carries_twists(text: str) -> bool:
    with suppress(InputError):
        return bool(open_source(text).header.twists)
    return False


def _said(ruleset: Ruleset) -> list[tuple[str, str]]:
    return [(each.typed, each.english) for each in said_back(ruleset)]
