"""Loops and other lines."""
