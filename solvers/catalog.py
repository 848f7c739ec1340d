"""Finds rulesets by the names that people type, and composes variants from add-ons."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TypeVar

import solvers.rulesets
from puzzles.errors import InputError, UnknownRulesError, quote
from solvers.engine.addon import AddOn, compose
from solvers.engine.rule import Ruleset

_Named = TypeVar("_Named", bound=Ruleset | AddOn)
_MODULES = [import_module(module.name) for module in iter_modules(solvers.rulesets.__path__, "solvers.rulesets.")]
_MAX_PARTS = 12

RULESETS: dict[str, Ruleset] = {each.id: each for module in _MODULES for each in getattr(module, "RULESETS", ())}
ADD_ONS: dict[str, AddOn] = {one.id: one for module in _MODULES for one in getattr(module, "ADD_ONS", ())}


def _key(name: str) -> str:
    """A name without its case, accents, spaces and punctuation."""
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", name).lower())


def _by_key(items: Iterable[_Named]) -> dict[str, _Named]:
    return {_key(name): item for item in items for name in (item.id, item.name, *item.aliases)}


_RULESET_KEYS, _ADD_ON_KEYS = _by_key(RULESETS.values()), _by_key(ADD_ONS.values())


@lru_cache(maxsize=256)
def find_ruleset(name: str) -> Ruleset:
    """The ruleset called `name`, which may be a base and add-ons: `masyu + liar`."""
    base, *add_ons = name.split("+")
    if len(add_ons) >= _MAX_PARTS:
        raise InputError(f"That ruleset has too many parts. Use a base and fewer than {_MAX_PARTS} add-ons.")
    ruleset = _find(base, _RULESET_KEYS, "ruleset")
    return compose(ruleset, [_find(add_on, _ADD_ON_KEYS, "add-on") for add_on in add_ons])


def _find(name: str, known: Mapping[str, _Named], what: str) -> _Named:
    key = _key(name[:100])
    if key in known:
        return known[key]
    near = dict.fromkeys(known[match].id for match in get_close_matches(key, known))
    advice = f"Did you mean {' or '.join(near)}?" if near else "The rules command lists them all."
    raise UnknownRulesError(f"There is no {what} called {quote(name)}. {advice}")


def complete_rules(typed: str) -> list[str]:
    """Valid names that `typed` may be the start of. After a `+` these are the add-ons that fit."""
    head, plus, tail = typed.rpartition("+")
    if not plus:
        return _matching(tail, _RULESET_KEYS)
    return list(filter(None, (_composed(f"{head}+{add_on}") for add_on in _matching(tail, _ADD_ON_KEYS))))


def _matching(typed: str, known: Mapping[str, _Named]) -> list[str]:
    part = _key(typed[:100])
    keys = sorted((key for key in known if part in key), key=lambda key: not key.startswith(part))
    return list(dict.fromkeys(known[key].id for key in keys or get_close_matches(part, known)))


def _composed(name: str) -> str | None:
    try:
        return find_ruleset(name).id
    except InputError:
        return None
