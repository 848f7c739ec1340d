"""Penpa+ links: reading what setters and solvers draw, and writing links to solve in."""

from puzzles.formats.penpa.link import PenpaLink, open_link

__all__ = ["PenpaLink", "open_link"]
