"""Limits on input, set well above what people bring."""

from puzzles.errors import InputError

MAX_SIDE = 128
MAX_NUMBER = 99_999
MAX_TEXT_BYTES = 2_000_000
MAX_INFLATED_BYTES = 16_000_000
MAX_NESTING = 32
MAX_SHAPES = 100


def check_size(rows: int, cols: int) -> None:
    """Refuse a grid before anything is allocated for it."""
    if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
        raise InputError(f"A grid needs 1 to {MAX_SIDE} rows and as many columns. Check the puzzle's size.")
