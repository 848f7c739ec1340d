"""The words that the classics are written in."""

from puzzles.clue_types import ARROWS, BEAM, CAGE, GREY, LIST, NUMBER, OUTSIDE, OUTSIDE_LIST, POINTER, WALL, WHITE
from puzzles.clues import Clue
from puzzles.grid import TETROMINOES
from puzzles.pens import BLOCK_SIZES, MIRRORS, SLASH
from solvers.language.scope import Saying
from solvers.language.stencil import Stamped
from solvers.words.areas import area, block, count_areas, count_in, one_per_area, size, some_per_area
from solvers.words.around import (
    ahead,
    alongside,
    axes,
    back,
    cells,
    facing,
    frontiers,
    here,
    knights_moves,
    neighbours,
    offset,
    onward,
    opposite,
    ray,
    ray_until,
    region,
    region_borders,
    right,
    ring,
    row_or_column,
    spokes,
    ways,
)
from solvers.words.beams import beams_pair_up, bounces, lit
from solvers.words.blocks import edges_part, half, matching_halves, rectangle, sizes_differ, sizes_shown
from solvers.words.clues import (
    border,
    flag,
    has,
    has_blank,
    has_clue,
    how_many,
    is_known,
    nth_value,
    number_in,
    points,
    setting,
    value,
    values,
)
from solvers.words.counting import alike, all_equal, count, reaches, run, some, total
from solvers.words.digits import digit, distinct, no_repeats, records
from solvers.words.flows import enters, leaves, paths_between, turns_until
from solvers.words.graphs import connected, no_ring, reach_rim
from solvers.words.hidden import arrivals, hidden, moved, told
from solvers.words.logic import each, let, named, said, same, when
from solvers.words.loops import closed_paths, fills_grid, lines_connected, some_line, visits
from solvers.words.marks import double_line, edge, empty, holds, inside, line, shaded, turn, unshaded, visited
from solvers.words.nearest import points_to_nearest
from solvers.words.patterns import forbid
from solvers.words.runs import ring_runs, runs
from solvers.words.shapes import bank_placed, forms, meets, same_shape, shapes_apart
from solvers.words.sites import (
    CELLS,
    COLUMNS,
    CORNERS,
    DIAGONALS,
    GIVEN_BORDERS,
    INNER_CORNERS,
    OUTLINED_REGIONS,
    REGION_BORDERS,
    REGION_PAIRS,
    REGIONLESS,
    REGIONS,
    ROWS,
    ROWS_AND_COLUMNS,
    SIDES,
    crossings,
    stretches,
)
from tests.words.every_grid import Case
from tests.words.making import (
    ANY_NUMBER,
    BENT,
    BLOCKS,
    DOMINO,
    DOUBLE_LINES,
    EDGES,
    LINES,
    SWITCH,
    digits,
    division,
    numbers,
    regions,
    shading,
)

ROOMS = {"parts": regions("aab/cab/cc.")}
WIDE = {"size": (2, 4)}
CAGED = (Clue(CAGE, ((0, 0), (0, 1), (1, 1)), (6,)),)
SENDERS = (((0, 0), POINTER, (1,), "e"), ((1, 2), POINTER, ("?",), "w"))
LETTERS = (((0, -1), BEAM, ("A", 1)), ((-1, 1), BEAM, ("A",)))
ISLAND_SIZES = each(NUMBER, size(area(unshaded)) == value)
ONE_COLOUR = area(joined=same(shaded, shaded[ahead]) & ~border)
A_TRIO = forms(shaded, (DOMINO, BENT))

CASES = {
    "neighbours": shading(each(NUMBER, count(shaded[neighbours]) == value), numbers("00:1", "11:2", "21:?")),
    "ring": shading(each(CELLS, when(shaded, count(unshaded[ring]).among(1, 3, 6)))),
    "knights": shading(each(CELLS.without(NUMBER), ~(shaded & some(shaded[knights_moves]))), numbers("00:?")),
    "off the grid": shading(each(CELLS, unshaded[offset(1, 2)] | ~shaded[ahead][facing("n")])),
    "rows and columns": shading(
        each(ROWS, count(shaded[cells]) >= 2) & each(COLUMNS, count(shaded[cells]) != 2), **WIDE
    ),
    "diagonals": shading(each(DIAGONALS, alike(shaded[cells]))),
    "windows": shading(forbid(shaded, "#./.#", "#?#"), size=(3, 4)),
    "sides": shading(each(SIDES, shaded | (shaded[ahead] ^ border)), **ROOMS),
    "borders": shading(each(REGION_BORDERS, count(shaded[cells]) < 2) & each(REGIONLESS, shaded), **ROOMS),
    "regions": shading(each(OUTLINED_REGIONS, count(shaded[cells]) * 2 > how_many(cells)), **ROOMS),
    "region": shading(each(NUMBER, count(shaded[region]) <= value - count(shaded[here])), numbers("01:2"), **ROOMS),
    "crossings": shading(each(crossings(2), some(shaded[cells])), parts=regions("abbc/adec"), **WIDE),
    "stretches": shading(each(CELLS, count(shaded[alongside(stretches(WALL))]) <= 1), (((1, 1), WALL),)),
    "sight": shading(each(NUMBER, total(run(unshaded, ray)[ways]) + 1 == value), numbers("01:3", "13:4"), **WIDE),
    "sight as a bound": shading(each(NUMBER, total(run(shaded, onward)[axes]) >= value), numbers("00:4")),
    "ray until": shading(
        each(OUTSIDE, count(shaded[ray_until(WALL)]) == value), (((1, -1), OUTSIDE, (1,)), ((1, 2), WALL))
    ),
    "reaches": shading(
        each(CELLS, when(shaded, count(reaches(shaded, through=~has(WALL))[ways]) == 1)), (((1, 1), WALL),)
    ),
    "symmetry": shading(each(CELLS, same(shaded, shaded[opposite])), **WIDE),
    "named": shading(each(CELLS, named(has_clue | shaded) | named(shaded[ahead])[back]), numbers("00:1")),
    "options": shading(
        (count(shaded[CELLS]) == setting(ANY_NUMBER) + 1) & (flag(SWITCH) | shaded) & is_known(setting(ANY_NUMBER)),
        parts={"options": {"any": 2}},
    ),
    "blank": shading(each(CELLS, same(has_blank(NUMBER), shaded) | (number_in(NUMBER) > 1)), numbers("00:?", "11:2")),
    "a condition": shading(when(shaded, each(ROWS, some(unshaded[cells]))) & said(count(shaded[CELLS]) % 3 == 1, "")),
    "all equal": shading(all_equal(count(shaded[cells]), REGIONS, Saying(""), ("", "")), deniable=False, **ROOMS),
    "no repeats": shading(
        no_repeats(number_in(NUMBER), unshaded, ROWS_AND_COLUMNS, ""),
        numbers("00:1", "02:1", "20:1", "01:?"),
        deniable=False,
    ),
    "runs": shading(
        each(OUTSIDE_LIST, runs(shaded[row_or_column], values)),
        (((0, -1), OUTSIDE_LIST, (1, 2)), ((1, 5), OUTSIDE_LIST, ("?", 1)), ((-1, 1), OUTSIDE_LIST, (0,))),
        size=(2, 5),
    ),
    "ring runs": shading(each((NUMBER, LIST), ring_runs(shaded, values)), (((1, 1), LIST, (2, "?")), *numbers("00:?"))),
    "nearest": shading(each(ARROWS, points_to_nearest(shaded, ray)), (((1, 1), ARROWS, (), "ne"),), size=(3, 4)),
    "connected": shading(connected(shaded), size=(3, 4), deniable=False),
    "connected when dense": shading(connected(unshaded), size=(3, 4), given=(forbid(shaded, "##"),), deniable=False),
    "reach the rim": shading(reach_rim(shaded), size=(3, 4), deniable=False),
    "no ring": shading(no_ring(unshaded), size=(3, 4), deniable=False),
    "island sizes": shading(ISLAND_SIZES, numbers("00:3", "22:2")),
    "sizes of any area": shading(each(CELLS, when(shaded, size(area(shaded)).among(2, 5)))),
    "a size that is a count": shading(each(NUMBER, size(area(shaded)) == count(unshaded[CELLS]) + 1), numbers("01:?")),
    "largest area": shading(each(CELLS, size(area(shaded)) <= 3)),
    "count in an area": shading(
        each(CELLS, when(shaded, count_in(area(shaded), has(NUMBER)) == 2)), numbers("00:1", "12:1", "20:1")
    ),
    "pieces": shading(
        each(NUMBER, count_areas(ONE_COLOUR, region) == value),
        numbers("00:2"),
        parts=regions("aab/aab/aaa", [((0, 0), (1, 0))]),
    ),
    "areas in the grid": shading(count_areas(area(shaded), CELLS) == 2),
    "one in each area": shading(one_per_area(unshaded, NUMBER), numbers("00:?", "02:?", "21:?"), deniable=False),
    "islands": shading(
        ISLAND_SIZES & one_per_area(unshaded, NUMBER),
        numbers("00:4", "23:?"),
        size=(3, 4),
        given=(each(NUMBER, unshaded), connected(shaded)),
        deniable=False,
    ),
    "some in each area": shading(
        some_per_area(area(shaded), unshaded[offset(0, 1)] & ~has(WALL)), (((0, 0), WALL),), deniable=False
    ),
    "forms": shading(each(REGIONS, A_TRIO), parts=regions("aabb/aabb", [((0, 0), (1, 0))]), **WIDE),
    "same shape": shading(
        each(REGION_PAIRS, when(meets(shaded), ~same_shape(A_TRIO))),
        parts=regions("aabb/aabb"),
        **WIDE,
    ),
    "same shape everywhere": shading(
        each(REGION_PAIRS, ~same_shape(A_TRIO)), given=(each(REGIONS, A_TRIO),), parts=regions("aabb/aabb"), **WIDE
    ),
    "tetrominoes": shading(each(REGIONS, forms(shaded, TETROMINOES)), size=(3, 4)),
    "stamped": shading(count(Stamped(shaded & (count(shaded[neighbours]) < 2))[CELLS]) == 2),
    "frontiers": shading(each(NUMBER, count(meets(shaded)[frontiers]) == value), numbers("00:1"), **ROOMS),
    "bank": shading(bank_placed(shaded), parts={"shapes": (DOMINO, DOMINO, BENT)}, size=(3, 4), deniable=False),
    "bank apart": shading(
        shapes_apart(shaded),
        given=(bank_placed(shaded),),
        parts={"shapes": (DOMINO, BENT)},
        size=(3, 4),
        deniable=False,
    ),
    "hidden": shading(
        each(ROWS, count(hidden("mark", shaded, "")[cells]) == 1)
        & each(COLUMNS, count(hidden("mark", shaded, "")[cells]) <= 1)
        & told(shaded, "", ""),
        size=(2, 3),
        deniable=False,
    ),
    "moved": shading(
        each(WHITE, moved(shaded)) & each(CELLS, arrivals(WHITE) <= 1), (((0, 0), WHITE), ((0, 2), WHITE)), size=(2, 3)
    ),
    "lines": Case(LINES, (2, 3), each(CELLS, when(line, line[ahead] | line[right] | ~line[back]))),
    "turns": Case(LINES, (2, 3), each(COLUMNS, some(turn[cells]) | ~some(visited[cells]))),
    "visited": Case(
        LINES,
        (2, 3),
        each(NUMBER, visited) & each(WALL, ~visited) & visits(COLUMNS),
        (*numbers("01:?"), ((1, 1), WALL)),
    ),
    "region borders": Case(
        LINES, (2, 3), each(REGIONS, count(line[region_borders]) == 2), parts=regions("aab/aab", [((0, 0), (0, 1))])
    ),
    "points": Case(LINES, (2, 3), each(ARROWS, each(ways, same(points, line))), (((0, 1), ARROWS, (), "es"),)),
    "a loop": Case(LINES, (3, 3), closed_paths & lines_connected() & some_line, deniable=False),
    "lines connected": Case(
        LINES, (2, 4), lines_connected(), given=(each(NUMBER, visited),), clues=numbers("00:?"), deniable=False
    ),
    "some line": Case(LINES, (2, 2), some_line),
    "fills the grid": Case(LINES, (2, 3), fills_grid, deniable=False),
    "inside a loop of cells": Case(LINES, (3, 3), count(inside[CELLS]) == 3, given=(closed_paths,)),
    "double lines": Case(
        DOUBLE_LINES, (2, 3), each(NUMBER, count(line[ways]) + count(double_line[ways]) == value), numbers("01:3")
    ),
    "flow": Case(
        LINES,
        (2, 4),
        each(POINTER, leaves(POINTER) & ~enters(POINTER) & (turns_until(POINTER) == value)),
        SENDERS,
        given=(paths_between(POINTER),),
        deniable=False,
    ),
    "edges": Case(EDGES, (1, 3), each(NUMBER, count(edge[ways]) == value), numbers("00:3", "01:1")),
    "corners": Case(EDGES, (1, 3), each(CORNERS, count(edge[spokes]).among(0, 2))),
    "inside an edge loop": Case(
        EDGES, (2, 2), each(NUMBER, inside) & ~inside, numbers("11:?"), given=(closed_paths, lines_connected())
    ),
    "nearest edge": Case(EDGES, (1, 3), each(ARROWS, points_to_nearest(edge, onward)), (((0, 1), ARROWS, (), "ew"),)),
    "a full edge loop": Case(EDGES, (1, 3), fills_grid & closed_paths, deniable=False),
    "dead ends": Case(BLOCKS, (2, 4), each(INNER_CORNERS, count(edge[spokes]) != 1)),
    "edges part blocks": Case(BLOCKS, (3, 3), edges_part, deniable=False),
    "block sizes": division(each(NUMBER, size(block) == value), numbers("00:5", "13:2", "01:?")),
    "a block's size as a bound": division(each(SIDES, when(edge, size(block) != size(block)[ahead])), size=(2, 3)),
    "given borders": division(each(GIVEN_BORDERS, edge), size=(2, 3), parts={"borders": frozenset([((0, 0), (0, 1))])}),
    "rectangles": division(each(NUMBER, rectangle(value, NUMBER)), numbers("00:2", "13:?"), deniable=False),
    "covered by rectangles": division(
        each(NUMBER, rectangle(value, NUMBER)) & some_per_area(block, has(NUMBER)),
        numbers("00:?", "13:?", "02:?"),
        deniable=False,
    ),
    "halves": division(
        matching_halves(GREY), tuple((cell, GREY) for cell in ((0, 1), (0, 2), (1, 2), (1, 3))), deniable=False
    ),
    "sizes of halves": division(
        each(NUMBER, size(half(GREY)) == value),
        (*((cell, GREY) for cell in ((0, 2), (0, 3), (1, 2), (1, 3))), *numbers("00:4")),
        given=(matching_halves(GREY),),
    ),
    "sizes differ": Case((BLOCK_SIZES,), (2, 4), sizes_differ, given=(edges_part, sizes_shown), deniable=False),
    "digits as sizes": Case(
        (BLOCK_SIZES,),
        (2, 4),
        each(NUMBER, digit > value),
        numbers("00:2"),
        given=(edges_part, sizes_shown, sizes_differ),
    ),
    "distinct": digits(each(ROWS, distinct(digit[cells])), (((0, 1), WALL),)),
    "sums": digits(each(CAGE, total(digit[cells]) == value), CAGED),
    "sums of different digits": digits(each(CAGE, distinct(digit[cells]) & (total(digit[cells]) == value)), CAGED),
    "sums that may repeat": digits(
        each(CAGE, total(digit[cells]) == value), CAGED, given=(each(ROWS, distinct(digit[cells])),)
    ),
    "two sums": digits(total(digit[ROWS]) + 1 < total(digit[COLUMNS])),
    "arithmetic": digits(each(COLUMNS, (digit * digit[ahead] - 2 * digit) // 2 != digit[ahead] % 2)),
    "comparisons": digits(each(SIDES, (digit <= digit[ahead]) | (digit == 3)), (((1, 2), WALL),)),
    "looking back": digits(
        each(NUMBER, let(lambda start: count((digit == digit[start])[ring]) == nth_value(0))), numbers("01:2")
    ),
    "records": digits(each(OUTSIDE, records(digit[ray]) == value), (((0, -1), OUTSIDE, (2,)), ((2, 1), OUTSIDE, (1,)))),
    "symbols": Case((MIRRORS,), (2, 3), each(COLUMNS, holds(SLASH) | empty[ahead])),
    "beams": Case((MIRRORS,), (2, 3), beams_pair_up, LETTERS, deniable=False),
    "bounces": Case((MIRRORS,), (2, 3), each(BEAM, bounces == value), LETTERS),
    "lit": Case((MIRRORS,), (2, 3), each(CELLS, lit | empty), LETTERS),
}
