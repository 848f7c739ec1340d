"""Twists that setters add to a ruleset by name."""
