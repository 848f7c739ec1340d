"""The region divisions, judged from their rules text."""

from functools import cache
from itertools import permutations, product

from tests.referees.common import SIDES, Grid, all_cells, beside, clues, link, move, outline, pieces


def blocks(puzzle, grid):
    return pieces(all_cells(puzzle), lambda a, b: link(a, b) not in grid.edges)


def division_faults(puzzle, grid):
    if any({a, b} <= block for block in blocks(puzzle, grid) for a, b in grid.edges):
        yield "edges-part-blocks"


def clued_blocks(puzzle, grid):
    """Each block, with the values of each clue in it."""
    given = clues(puzzle, "NUMBER", "LIST", "LETTER")
    return [(block, [given[cell].values for cell in block & given.keys()]) for block in blocks(puzzle, grid)]


def clue_count_faults(puzzle, grid, wanted, name):
    yield from division_faults(puzzle, grid)
    for _, held in clued_blocks(puzzle, grid):
        if len(held) != wanted:
            yield name if held else "block-has-clue"


def spans(block):
    rows, cols = pieces(block, lambda a, b: a[0] == b[0]), pieces(block, lambda a, b: a[1] == b[1])
    return {len(run) for run in rows + cols}


def lists(entries, lengths):
    known = [entry for entry in entries if entry != "?"]
    return len(entries) == len(lengths) and len(set(known)) == len(known) and set(known) <= lengths


def lohkous(puzzle, grid):
    yield from clue_count_faults(puzzle, grid, 1, "one-clue-per-block")
    demands = [(entries, spans(block)) for block, held in clued_blocks(puzzle, grid) for entries in held]
    letters = sorted({entry for entries, _ in demands for entry in entries if str(entry).isalpha()})
    lengths = range(1, max(puzzle.rows, puzzle.cols) + 1)

    def fits(values):
        key = dict(zip(letters, values, strict=True))
        return all(lists([key.get(entry, entry) for entry in entries], found) for entries, found in demands)

    if not any(map(fits, permutations(lengths, len(letters)))):
        yield "letters-differ" if any(map(fits, product(lengths, repeat=len(letters)))) else "spans"


def lohkous_pairs(puzzle, grid):
    yield from clue_count_faults(puzzle, grid, 2, "two-clues-per-block")
    for block, held in clued_blocks(puzzle, grid):
        entries = [values[0] for values in held]
        if "?" not in entries and not puzzle.options.get("distinct"):
            entries = list(set(entries))
        if len(held) == 2 and not lists(entries, spans(block)):
            yield "pair-spans"


def shikaku(puzzle, grid):
    yield from clue_count_faults(puzzle, grid, 1, "rectangle-area")
    for block, held in clued_blocks(puzzle, grid):
        box = len({r for r, _ in block}) * len({c for _, c in block})
        if any(box != len(block) or values[0] not in ("?", box) for values in held):
            yield "rectangle-area"


def ways_on(block, cell):
    return "".join(side for side in SIDES if move(cell, side) in block)


def sashigane(puzzle, grid):
    yield from division_faults(puzzle, grid)
    for block in blocks(puzzle, grid):
        ways = {cell: ways_on(block, cell) for cell in block}
        bends = {cell for cell in block if ways[cell] in ("ne", "nw", "es", "sw")}
        if len(bends) != 1 or any(len(way) > 2 for way in ways.values()):
            yield "l-shapes"
        for cell, clue in clues(puzzle, "WHITE", "NUMBER").items():
            if cell in block and (cell not in bends or clue.values not in ((), ("?",), (len(block),))):
                yield "circle-at-bend"
        if any(ways[cell] != clue.directions for cell, clue in clues(puzzle, "ARROWS").items() if cell in block):
            yield "arrow-at-end"


def double_choco(puzzle, grid):
    yield from division_faults(puzzle, grid)
    grey = set(clues(puzzle, "GREY"))
    for block in blocks(puzzle, grid):
        dark, light = pieces(block & grey), pieces(block - grey)
        if (len(dark), len(light)) != (1, 1) or outline(dark[0]) != outline(light[0]):
            yield "matching-halves"
        for half, (cell, clue) in product(dark + light, clues(puzzle, "NUMBER").items()):
            if cell in half and clue.values[0] not in ("?", len(half)):
                yield "half-size"


def fillomino(puzzle, grid):
    """Neighbours are in one block unless their digits, an edge or a given border part them."""
    digit, walls = dict(grid.digits), grid.edges | puzzle.borders
    found = pieces(digit, lambda a, b: digit[a] == digit[b] and link(a, b) not in walls)
    size = {cell: len(block) for block in found for cell in block}
    if size != digit or any(clue.values[0] not in ("?", size[cell]) for cell, clue in clues(puzzle, "NUMBER").items()):
        yield "block-size"
    for a, b in walls:
        if size[a] == size[b]:
            yield "edges-part-blocks" if any({a, b} <= block for block in found) else "sizes-differ"
    if max(size.values()) > puzzle.options.get("max_size", len(size)):
        yield "max-size"


def divided(parts):
    owner = {cell: index for index, part in enumerate(parts) for cell in part}
    sides = (link(a, b) for a in owner for b in beside(a) if owner.get(b, owner[a]) != owner[a])
    return Grid(edges=frozenset(sides))


def numbered(parts):
    return Grid(digits=frozenset((cell, len(part)) for part in parts for cell in part))


@cache
def partitions(cells):
    """Every way to cut a frozen set of cells into connected parts."""
    if not cells:
        return [()]
    parts = [frozenset([min(cells)])]
    seen = set(parts)
    for part in parts:
        grown = {part | {other} for cell in part for other in beside(cell) if other in cells} - seen
        seen |= grown
        parts += sorted(grown, key=sorted)
    return [(part, *rest) for part in parts for rest in partitions(cells - part)]


def all_partitions(rows, cols):
    return partitions(frozenset(product(range(rows), range(cols))))
