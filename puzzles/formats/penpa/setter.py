"""Reads a setter's drawing as a puzzle."""

from collections.abc import Mapping

from puzzles.clues import UNKNOWN, Clue, Kind
from puzzles.errors import InputError
from puzzles.formats.penpa import looks
from puzzles.formats.penpa.cell_clues import CellReader, blocks_with_clues
from puzzles.formats.penpa.layout import Layout
from puzzles.formats.penpa.linework import Linework
from puzzles.formats.penpa.margins import Margins
from puzzles.formats.penpa.scene import Contents, Leftovers, Scene
from puzzles.formats.penpa.sheet import Sheet, Text
from puzzles.formats.penpa.wording import describe, plain
from puzzles.formats.source import Reading
from puzzles.genre import Genre, Trait
from puzzles.grid import Cell, Pair, cell_name
from puzzles.marks import Layer
from puzzles.options import OptionValue
from puzzles.puzzle import Puzzle
from puzzles.tidy import tidy

_OUTLINED_KINDS = (Kind.SHADED, Kind.POINTER, Kind.ARROWS, Kind.SUMS, Kind.NUMBER, Kind.LIST)


def read_problem(sheet: Sheet, layout: Layout, genre: Genre, options: Mapping[str, OptionValue]) -> Reading:
    scene = Scene(sheet.problem, layout)
    leftovers = Leftovers(scene)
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
    if margins.stars is not None:
        shown["stars"] = margins.stars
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
    )
    return Reading(tidy(puzzle), tuple(leftovers.sentences()))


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
    if genre.clues & {Kind.REGIONS, Kind.BORDERS} or Layer.EDGE_H in genre.layers:
        return frozenset(borders)
    outlined = {clue.cell for clue in clues if clue.kind in _OUTLINED_KINDS}
    trim = {side for side in borders if not outlined.isdisjoint(side)}
    return frozenset(() if trim == borders else borders)
