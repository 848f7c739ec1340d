"""Rulesets, as short lists of rules. Each module offers its own as `RULESETS`."""
