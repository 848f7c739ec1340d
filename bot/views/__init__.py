"""Screens: each runs a use case, and words its result for Discord."""
