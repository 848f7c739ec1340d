"""Penpa+ links: reading what setters and solvers draw, and writing links to solve in."""

from puzzles.formats.penpa.findings import Finding
from puzzles.formats.penpa.key import Key
from puzzles.formats.penpa.link import PenpaLink, open_link
from puzzles.formats.penpa.tools import HOW_TO_SHARE
from puzzles.formats.penpa.writer import write_penpa

__all__ = ["HOW_TO_SHARE", "Finding", "Key", "PenpaLink", "open_link", "write_penpa"]
