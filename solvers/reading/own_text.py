"""Tells the rules text that we put in a link from what a setter wrote."""

import re
from collections.abc import Iterable
from functools import cache

from solvers.engine.rule import Ruleset
from solvers.reading.statements import paragraphs
from solvers.reading.vocabulary import read_data


def pattern_of(sentence: str) -> str:
    """A sentence, whatever numbers a puzzle's size and options put in it."""
    return re.sub(r"\d+(?!x)(?<!x\d)", "#", " ".join(sentence.split()))


def sentences_of(text: str) -> set[str]:
    return {pattern_of(sentence) for paragraph in paragraphs(text) for sentence in paragraph}


def once_written(ruleset: Ruleset, options: Iterable[str]) -> set[str]:
    """The sentences that earlier releases wrote for this ruleset and these options, which links still carry."""
    base, *add_ons = ruleset.id.split(" + ")
    parts = {"rulesets": [base], "add_ons": add_ons, "options": options}
    texts = (_released()[kind].get(name, "") for kind, names in parts.items() for name in names)
    return {line for text in texts for line in text.splitlines()}


@cache
def _released() -> dict[str, dict[str, str]]:
    return read_data("released.toml")
