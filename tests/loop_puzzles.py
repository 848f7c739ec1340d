"""Small random line puzzles, most of them built round a planted answer, each with the grids to try on it."""

from functools import cache
from itertools import product

from puzzles.clue_types import ARROWS, BLACK, NUMBER, OUTSIDE, PIECE, POINTER, SHADED, UNSHADED, WHITE
from tests.agreement import make, random_borders, scatter
from tests.referees import loops
from tests.referees.basics import fits_black, fits_white
from tests.referees.common import Grid, all_loops, beside, exits, link, move, on_line, subsets

ROWS, COLS = 4, 5
CELLS = frozenset(product(range(ROWS), range(COLS)))
DOMINO, SINGLE = ((0, 0), (0, 1)), ((0, 0),)


@cache
def closed_routes():
    """Every drawing without a dead end or branch, so with crossings and several loops too."""
    grids = []
    for faces in subsets(product(range(ROWS - 1), range(COLS - 1))):
        lines = set()
        for corner in faces:
            far = move(move(corner, "e"), "s")
            lines ^= {link(end, move(corner, side)) for end in (corner, far) for side in "es"}
        grids.append(Grid(lines=frozenset(lines)))
    return grids


@cache
def line_grids():
    """Every loop, with a sample of the drawings that are not one."""
    single = all_loops(ROWS, COLS)
    unclosed = [Grid(lines=loop.lines - {max(loop.lines)}) for loop in single[::20]]
    return list(dict.fromkeys([*single, *closed_routes()[::41], *unclosed]))


def shaded_off_loop(clue_cells=()):
    filled = [grid._replace(shade=CELLS - on_line(grid) - set(clue_cells)) for grid in line_grids()]
    return filled + [grid._replace(shade=grid.shade | {max(on_line(grid))}) for grid in filled[::9] if grid.lines]


def some(rng, items, most):
    items = sorted(items)
    return rng.sample(items, min(len(items), rng.randint(1, most)))


def long_loops(least):
    return [loop for loop in all_loops(ROWS, COLS) if len(loop.lines) >= least]


def planted(rng, least=4):
    return rng.choice(long_loops(least))


def circles_on(rng, loop, most, white=fits_white, black=fits_black):
    fits = ((WHITE, white), (BLACK, black))
    found = [clue for kind, fit in fits for clue in some(rng, [(c, kind) for c in CELLS if fit(loop, c)], most)]
    return list(dict(found).items())


def any_circles(rng, cells):
    return [(cell, rng.choice([WHITE, BLACK])) for cell in sorted(cells)]


def displaced(rng, circles):
    return list({rng.choice(sorted(CELLS.intersection(beside(cell)))): kind for cell, kind in circles}.items())


def arrows_at(puzzle, cells, is_target):
    return [(cell, ARROWS, (), loops.arrows_toward(puzzle, cell, is_target) or "n") for cell in cells]


def outside_numbers(rng, most, worth, cells=CELLS):
    lines = {(-1, c): [x for x in cells if x[1] == c] for _, c in cells}
    lines |= {(r, -1): [x for x in cells if x[0] == r] for r, _ in cells}
    return [(place, OUTSIDE, (sum(map(worth, lines[place])),)) for place in some(rng, lines, most)]


def deformable_masyu(rng):
    circles = circles_on(rng, planted(rng), 2, white=loops.fits_either)
    return make("deformable-masyu", ROWS, COLS, circles), line_grids()


def regional_masyu(rng):
    parts = {
        "borders": random_borders(rng, ROWS, COLS, rng.randint(1, 4)),
        "regionless": frozenset(scatter(rng, ROWS, COLS, rng.randint(0, 2))),
        "options": rng.choice([{}, {}, {"turns": rng.randint(0, 4)}]),
    }
    return make("regional-masyu", ROWS, COLS, circles_on(rng, planted(rng), 1), **parts), line_grids()


def syuma(rng):
    circles = circles_on(rng, planted(rng), 2, loops.syuma_white, loops.syuma_black)
    return make("syuma", ROWS, COLS, circles), line_grids()


def reverse_masyu(rng):
    loop = planted(rng, 12)
    circles = circles_on(rng, loop, 2) + any_circles(rng, CELLS - on_line(loop))
    return make("reverse-masyu", ROWS, COLS, circles), line_grids()


def full_masyu(rng):
    circles = any_circles(rng, CELLS) if rng.random() < 0.4 else circles_on(rng, planted(rng), 2)
    options = rng.choice([{}, {}, {"shade_circles": True}, {"shade_circles": False}])
    return make("full-masyu", ROWS, COLS, circles, options=options), shaded_off_loop()


def myopia_masyu(rng):
    loop, blank = planted(rng), make("masyu", ROWS, COLS)
    arrows = arrows_at(blank, some(rng, CELLS - on_line(loop), 2), lambda cell: loops.fits_either(loop, cell))
    return make("myopia-masyu", ROWS, COLS, arrows + circles_on(rng, loop, 1)[: rng.randint(0, 2)]), line_grids()


def liar_masyu(rng):
    return make("liar-masyu", ROWS, COLS, displaced(rng, circles_on(rng, planted(rng), 4))), line_grids()


def with_shapes(loop):
    """The loop with a domino and a single cell off it, in every way, touching or not."""
    free = CELLS - on_line(loop)
    shadings = {
        frozenset({a, b, single}) for a in free for b in free.intersection(beside(a)) for single in free - {a, b}
    }
    return [loop._replace(shade=shade) for shade in sorted(shadings, key=sorted)]


def shuffled_with_shapes(rng, least):
    """Loops of at least that length, in random order, each with its shapes apart."""
    blank, long = make("masyu-pentominoes", ROWS, COLS, shapes=(DOMINO, SINGLE)), long_loops(least)
    for loop in rng.sample(long, len(long)):
        yield from (grid for grid in with_shapes(loop) if not any(loops.shape_faults(blank, grid)))


def masyu_pentominoes(rng):
    answer = next(shuffled_with_shapes(rng, 12))
    clues = circles_on(rng, answer, 3) + outside_numbers(rng, 1, answer.shade.__contains__)
    puzzle = make("masyu-pentominoes", ROWS, COLS, clues, shapes=(DOMINO, SINGLE))
    fitting = [loop for loop in long_loops(4) if not any(loops.circle_faults(puzzle, loop, fits_white, fits_black))]
    grids = [grid for loop in fitting for grid in with_shapes(loop)]
    grids += [loop._replace(shade=answer.shade) for loop in line_grids()]
    return puzzle, grids + [answer._replace(shade=answer.shade - {cell}) for cell in answer.shade]


def yajilin_shade_myopia(rng):
    off = CELLS - on_line(planted(rng, 16))
    cells, blank = some(rng, off, 2), make("masyu", ROWS, COLS)
    clues = arrows_at(blank, cells[:1], (off - set(cells)).__contains__)
    clues += [(cell, POINTER, (rng.randint(0, 1),), rng.choice("nesw")) for cell in cells[1:]]
    return make("yajilin-shade-myopia", ROWS, COLS, clues), shaded_off_loop(cells)


def roman_loop(rng):
    route = rng.choice(closed_routes())
    given = [(cell, exits(route, cell)) for cell in scatter(rng, ROWS, COLS, 2)]
    clues = [(cell, PIECE if sides else UNSHADED, (), sides) for cell, sides in given]
    clues += outside_numbers(rng, 3, lambda cell: loops.roman_worth(route, cell))
    cell, sides = given[0]
    grids = [grid for grid in closed_routes() if exits(grid, cell) == sides] + closed_routes()[::20]
    grids += [Grid(lines=route.lines - {line}) for line in sorted(route.lines)]
    return make("roman-loop", ROWS, COLS, clues), list(dict.fromkeys(grids))


@cache
def edge_grids():
    def edges(grid):
        return frozenset((move(a, "n" if a[0] == b[0] else "w"), a) for a, b in grid.lines)

    return [Grid(edges=edges(grid)) for grid in line_grids()]


def slitherlink(rng):
    answer, cells = rng.choice(edge_grids()), scatter(rng, ROWS - 1, COLS - 1, rng.randint(1, 4))
    clues = [(cell, NUMBER, (loops.edge_count(answer, cell) if rng.random() < 0.9 else "?",)) for cell in cells]
    return make("slitherlink", ROWS - 1, COLS - 1, clues, options={"full": rng.random() < 0.3}), edge_grids()


def simple_loop(rng):
    blocks = CELLS - on_line(planted(rng, 16)) if rng.random() < 0.8 else scatter(rng, ROWS, COLS, 2)
    return make("simple-loop", ROWS, COLS, [(cell, SHADED) for cell in blocks]), line_grids()


def firefly(rng):
    points = list(product(range(3), range(4)))
    clues = []
    for point in scatter(rng, 3, 4, rng.randint(0, 4)):
        dot = rng.choice([side for side in "nesw" if move(point, side) in points])
        sender = (point, POINTER, (rng.choice(["?", "?", "?", 0, 1, 2, 3]),), dot)
        clues.append(sender if rng.random() < 0.8 else (point, NUMBER, ("?",)))
    grids = [Grid()]
    for point in points:
        onward = [(point, other) for other in beside(point) if point < other and other in points]
        grids = [Grid(lines=grid.lines | more) for grid in grids for more in subsets(onward)]
        if all(point != clue[0] for clue in clues):
            grids = [grid for grid in grids if len(exits(grid, point)) in (0, 2)]
    spurs = [Grid(lines=grid.lines | {((0, 0), (0, 1))}) for grid in grids]
    return make("firefly", 3, 4, clues), list(dict.fromkeys(grids + spurs))
