"""Composed variants, judged from the add-ons' texts. Only whether a grid breaks something is meant to agree."""

from tests.referees import loops
from tests.referees.basics import fits_black, fits_white, miscounted
from tests.referees.common import (
    SIDES,
    all_cells,
    clues,
    has_2x2,
    has_neighbours,
    link,
    loop_faults,
    move,
    on_line,
    pieces,
    sight,
)

_TURNED_TRIANGLES = {"1": "3", "3": "1", "2": "4", "4": "2"}


def add_ons(puzzle):
    return set(puzzle.genre.id.split(" + ")[1:])


def is_symmetric(puzzle, grid):
    def turned(cell):
        return puzzle.rows - 1 - cell[0], puzzle.cols - 1 - cell[1]

    return (
        grid.shade == set(map(turned, grid.shade))
        and all(links == {link(turned(a), turned(b)) for a, b in links} for links in (grid.lines, grid.edges))
        and grid.digits == {(turned(cell), digit) for cell, digit in grid.digits}
        and grid.marks == {(turned(cell), _TURNED_TRIANGLES.get(mark, mark)) for cell, mark in grid.marks}
    )


def counted_cells(puzzle, grid):
    return grid.shade if "shade" in puzzle.genre.layers else on_line(grid)


def plain_faults(puzzle, grid):
    """The add-ons that only add a sentence to their base."""
    white, counted = all_cells(puzzle) - grid.shade, counted_cells(puzzle, grid)
    broken = {
        "equal-turns": lambda: any(loops.turn_faults(puzzle, grid)),
        "outside-counts": lambda: loops.outside_mismatch(puzzle, counted.__contains__),
        "region-counts": lambda: miscounted(puzzle, lambda region: len(region & counted)),
        "no-2x2": lambda: has_2x2(grid.shade),
        "no-unshaded-2x2": lambda: has_2x2(white),
        "shaded-connected": lambda: len(pieces(grid.shade)) > 1,
        "unshaded-connected": lambda: len(pieces(white)) > 1,
        "shaded-apart": lambda: has_neighbours(grid.shade),
        "symmetry": lambda: not is_symmetric(puzzle, grid),
    }
    return (name for name in add_ons(puzzle) & broken.keys() if broken[name]())


def plain_fits(puzzle):
    return (loops.syuma_white, loops.syuma_black) if puzzle.genre.id.startswith("syuma") else (fits_white, fits_black)


def circle_fits(puzzle):
    white, black = plain_fits(puzzle)
    fits = [white, black]
    if "deformable" in add_ons(puzzle):
        fits[0] = lambda grid, cell: white(grid, cell) or black(grid, cell)
    return list(map(loops.or_skipped, fits)) if "reverse" in add_ons(puzzle) else fits


def masyu_with_add_ons(puzzle, grid):
    named, fits, arrows = add_ons(puzzle), circle_fits(puzzle), set(clues(puzzle, "ARROWS"))
    if arrows & (on_line(grid) | grid.shade):
        yield "arrows-empty"
    yield from loops.myopia_faults(puzzle, lambda cell: any(fit(grid, cell) for fit in plain_fits(puzzle)))
    missed = all_cells(puzzle) - on_line(grid) - grid.shade - arrows
    if "visit-all" in named and missed:
        yield "visit-all"
    if "liar" in named:
        endings = loops.liar_landings(puzzle, grid, *fits)
    else:
        yield from loops.circle_faults(puzzle, grid, *fits)
        endings = [set(clues(puzzle, "WHITE", "BLACK"))]
    if not any("reverse" not in named or missed <= circled for circled in endings):
        yield "circles"
    yield from plain_faults(puzzle, grid)
    if "shapes" in named:
        yield from loops.shape_faults(puzzle, grid)
    yield from loop_faults(grid)


def edge_arrows(puzzle, grid, cell):
    looks = {
        side: [link(each, move(each, side)) in grid.edges for each in [cell, *sight(puzzle, cell, side)]]
        for side in SIDES
    }
    return loops.nearest_directions(looks)


def wanted_arrows(puzzle, grid, cell):
    """The Myopia arrows that belong in the cell, on a base without circles."""
    if "edge_h" in puzzle.genre.layers:
        return edge_arrows(puzzle, grid, cell)
    taken = cell in grid.shade | on_line(grid)
    return "" if taken else loops.arrows_toward(puzzle, cell, counted_cells(puzzle, grid).__contains__)
