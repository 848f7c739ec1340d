"""A module for each genre, named after its ruleset, with its `LAYOUT`. None is imported until it is needed."""

from functools import cache, lru_cache
from importlib import import_module
from pkgutil import iter_modules

from puzzles.formats.puzzlink.layout import Layout


@cache
def linked_rulesets() -> tuple[str, ...]:
    """The ids of the rulesets that puzz.link has."""
    return tuple(module.name.replace("_", "-") for module in iter_modules(__path__))


def layout_for(ruleset: str) -> Layout | None:
    if ruleset not in linked_rulesets():
        return None
    layout: Layout = import_module(f"{__name__}.{ruleset.replace('-', '_')}").LAYOUT
    return layout


@lru_cache(maxsize=256)
def layout_named(site_id: str) -> Layout | None:
    """Most of the site's names start as ours do, so those modules are tried first."""
    rulesets = sorted(linked_rulesets(), key=lambda ruleset: ruleset[:3] != site_id[:3])
    return next((each for each in map(layout_for, rulesets) if each and site_id in each.ids.split()), None)
