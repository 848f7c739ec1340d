"""Consequences of rules. Each is used in any ruleset that states its premises, twists included."""
