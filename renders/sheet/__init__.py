"""Draws a square-grid Penpa+ link as Penpa+ shows it, whatever its rules."""

from renders.sheet.page import render_sheet
from renders.sheet.styles import UndrawableError

__all__ = ["UndrawableError", "render_sheet"]
