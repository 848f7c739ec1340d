"""Names the ways to place a block."""

from collections.abc import Sequence

from solvers.engine.wording import listed
from solvers.hints.techniques.blocks.layout import Floor, singles, union
from solvers.hints.techniques.blocks.tiles import Tile

_MOST_CELLS, _MOST_WORDS = 12, 16  # in a list of ways


def whole_block(floor: Floor, tile: Tile) -> str:
    name = _outlined(floor, tile)
    return f"{name} is a whole block" if name else f"{floor.names(tile.cells)} make a whole block"


def spelt(floor: Floor, ways: Sequence[Tile], piece: int) -> str:
    """By their ends, or else by what they add to the piece. Nothing, if that would take long."""
    names, lead = [_outlined(floor, each) for each in ways], ""
    if not all(names):
        names = ["+".join(map(floor.name, singles(each.cells & ~piece))) or "nothing" for each in ways]
        lead = "adding "
    text = lead + listed(names, "or")
    return text if text.count("c") <= _MOST_CELLS and len(text.split()) <= _MOST_WORDS else ""


def aside(floor: Floor, ways: Sequence[Tile], piece: int) -> str:
    """What to add to a count of the ways: the ways themselves, or else the cells that they lie in."""
    if names := spelt(floor, ways, piece):
        return f" ({names})"
    room = floor.names(union(each.cells for each in ways))
    return f", within {room}" if len(room.split()) <= _MOST_WORDS else ""


def _outlined(floor: Floor, tile: Tile) -> str:
    """A rectangle by two corners, and an L by its ends and its bend."""
    cells = tile.cells
    first, last = cells & -cells, 1 << cells.bit_length() - 1
    (top, left), (bottom, right) = floor.first(first), floor.first(last)
    if left <= right and cells == floor.box(top, left, bottom - top + 1, right - left + 1):
        return " to ".join(map(floor.name, dict.fromkeys((first, last))))
    bottoms = tile.within >> floor.below << floor.below
    bends = floor.beside(bottoms) & floor.beside(tile.within ^ bottoms)
    tips = [cell for cell in singles(cells) if (floor.grown(cell) & cells).bit_count() == 2]
    is_l = bends.bit_count() == 1 and len(tips) == 2
    return " to ".join(map(floor.name, (tips[0], bends, tips[1]))) if is_l else ""
