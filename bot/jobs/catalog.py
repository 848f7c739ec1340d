"""The whole catalog. Workers are forked from a process that has imported this, so none loads it for itself."""

from solvers.catalog import ADD_ONS, RULESETS

LOADED = (*RULESETS.values(), *ADD_ONS.values())
