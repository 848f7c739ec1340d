"""Reads a setter's drawing as a puzzle."""

from collections.abc import Mapping

from puzzles.clues import UNKNOWN, Clue, Kind
from puzzles.errors import InputError
from puzzles.formats.penpa import looks
from puzzles.formats.penpa.board import cells_beside
from puzzles.formats.penpa.cell_clues import CellReader, blocks_with_clues
from puzzles.formats.penpa.layout import Layout
from puzzles.formats.penpa.linework import Linework
from puzzles.formats.penpa.margins import Margins
from puzzles.formats.penpa.naming import read_marker
from puzzles.formats.penpa.printed import take_given_marks
from puzzles.formats.penpa.scene import Contents, Leftovers, Scene
from puzzles.formats.penpa.sheet import Glyph, Sheet, Text
from puzzles.formats.penpa.star_count import counts_in
from puzzles.formats.penpa.visible import visible_part
from puzzles.formats.penpa.wording import describe, plain
from puzzles.formats.source import Reading
from puzzles.genre import Genre, Trait
from puzzles.grid import Cell, Pair, cell_name
from puzzles.marks import Layer
from puzzles.options import OptionValue
from puzzles.puzzle import Puzzle
from puzzles.tidy import tidy

_ROOM_FOR_TWO_STARS = 8
_OUTLINED_KINDS = (Kind.SHADED, Kind.POINTER, Kind.ARROWS, Kind.SUMS, Kind.NUMBER, Kind.LIST)


def read_problem(sheet: Sheet, layout: Layout, genre: Genre, options: Mapping[str, OptionValue]) -> Reading:
    problem = visible_part(sheet.problem, sheet.board)
    scene = Scene(problem, layout)
    leftovers = Leftovers(scene)
    for point, text in {**sheet.problem.numbers, **sheet.problem.small_numbers}.items():
        if plain(text) and point not in problem.numbers and point not in problem.small_numbers:
            leftovers.add("text that has the colour of its background", layout.locate(point).cell)
    given_marks = take_given_marks(scene, genre)
    if Kind.POINTER in genre.clues:
        _move_arrows_to_numbers(scene)
    linework = Linework(scene, genre, leftovers)
    margins = Margins(scene, genre, linework.outside, leftovers)
    clues = _cell_clues(scene, genre, leftovers, {end for path in linework.bridges for end in (path[0], path[-1])})
    clues += _hole_clues(layout.holes, clues, genre, leftovers)
    for place, element in scene.between:
        if not isinstance(element, Text) or plain(element):
            leftovers.add(f"{describe(element)} on a grid line", place.cell)
    shown: dict[str, OptionValue] = {}
    if layout.subgrids != (1, 1):
        shown["subgrids"] = layout.subgrids
    notes = []
    if genre.has_option("stars") and "stars" not in options:
        stars = _star_count(sheet, margins.star_counts)
        if stars is None and scene.rows >= _ROOM_FOR_TWO_STARS:
            notes.append("The puzzle states no star count, so 1 was assumed. Set another with the option stars.")
        if stars is not None and stars != 1:
            shown["stars"] = stars
    puzzle = Puzzle(
        genre,
        scene.rows,
        scene.cols,
        clues=(*(clue for clue in clues if clue.kind is not Kind.REGIONS), *linework.pieces, *margins.clues),
        borders=_without_outlines(linework.borders, clues, genre),
        regionless=linework.uncaged | {clue.cell for clue in clues if clue.kind is Kind.REGIONS},
        shapes=tuple(margins.shapes),
        bridges=tuple(linework.bridges),
        options={**shown, **options},
        title=sheet.title,
        author=sheet.author,
        given_marks=given_marks,
    )
    return Reading(tidy(puzzle), (*leftovers.sentences(), *notes))


def _star_count(sheet: Sheet, in_margin: set[int]) -> int | None:
    """Our own links name their options, so their words are not asked."""
    if read_marker(sheet.rules):
        return min(in_margin, default=1)
    counts = in_margin | counts_in(sheet.title) | counts_in(sheet.rules)
    if len(counts) > 1:
        raise InputError(
            f"The title, rules and margin give different star counts: {' and '.join(map(str, sorted(counts)))}. "
            "Set the option stars to the right one."
        )
    return min(counts, default=None)


def _move_arrows_to_numbers(scene: Scene) -> None:
    """An arrow on a cell's side belongs to the number beside it, if there is just one."""
    written = {cell for cell, contents in scene.contents.items() if contents.texts}
    others = []
    for place, element in scene.between:
        owners = written.intersection(cells_beside(place) or ())
        if isinstance(element, Glyph) and looks.arrows(element) and len(owners) == 1:
            scene.contents[owners.pop()].glyphs.append(element)
        else:
            others.append((place, element))
    scene.between = others


def _cell_clues(scene: Scene, genre: Genre, leftovers: Leftovers, bridge_ends: set[Cell]) -> list[Clue]:
    """A clue of the kind `REGIONS` stands for a cell in no region."""
    clues: list[Clue] = []
    for cell, contents in sorted(scene.contents.items()):
        if cell in bridge_ends:  # a knob there is part of the bridge
            glyphs = [glyph for glyph in contents.glyphs if not looks.is_round(glyph)]
            contents = Contents(contents.texts, glyphs, contents.fill)
        if cell in scene:
            clues += CellReader(cell, scene, genre, leftovers).read(contents)
    return clues


def _hole_clues(holes: frozenset[Cell], drawn: list[Clue], genre: Genre, leftovers: Leftovers) -> list[Clue]:
    """Removed cells, as whichever clue takes a cell out of play in this genre."""
    kinds, shades = genre.clues, Layer.SHADE in genre.layers
    empty = sorted(holes - {clue.cell for clue in drawn})
    if Kind.SHADED in kinds and not shades:
        return [Clue(cell, Kind.SHADED) for cell in holes]
    if blocks_with_clues(genre):
        return [Clue(cell, Kind.NUMBER, (UNKNOWN,)) for cell in empty]
    if Kind.REGIONS in kinds and Trait.BOXES not in genre.traits:
        return [Clue(cell, Kind.REGIONS) for cell in holes]
    if empty and Kind.UNSHADED not in kinds:
        raise InputError(
            f"{genre.name} has no use for the removed cell at {cell_name(empty[0])}. "
            "Put it back with the Box tool, or post the puzzle with its own answer check."
        )
    for cell in empty if shades else ():
        leftovers.add("a hole, which counts as an ordinary unshaded cell,", cell)
    return [Clue(cell, Kind.UNSHADED) for cell in empty]


def _without_outlines(borders: set[Pair], clues: list[Clue], genre: Genre) -> frozenset[Pair]:
    """Where the rules know no borders, those round clue cells and blocks are only trim."""
    if genre.clues & {Kind.REGIONS, Kind.BORDERS}:
        return frozenset(borders)
    outlined = {clue.cell for clue in clues if clue.kind in _OUTLINED_KINDS}
    trim = {side for side in borders if not outlined.isdisjoint(side)}
    return frozenset(() if trim == borders else borders)
