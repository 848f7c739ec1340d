"""Shady Combination: rulesets dealt out in secret to the subgrids of one grid."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from itertools import product

from puzzles.clue_types import BLACK_STONE, LIST, REGION_NUMBER, WHITE_STONE
from puzzles.errors import InputError
from puzzles.genre import Part
from puzzles.grid import cell_name
from puzzles.marks import Layer, Spot
from puzzles.options import Option, OptionType
from puzzles.puzzle import Puzzle
from puzzles.tidy import tidy
from puzzles.verdicts import givens
from solvers.applying import apply
from solvers.catalog import find_ruleset
from solvers.engine.board import Board
from solvers.engine.formula import equal
from solvers.engine.rule import Rule, Ruleset
from solvers.engine.wording import listed

_APART = "Two adjacent cells of the loop are always joined by it."
_CLUES = (REGION_NUMBER, replace(LIST, look=REGION_NUMBER.look), WHITE_STONE, BLACK_STONE)
_ROW_WORDS = {1: [""], 2: ["top", "bottom"], 3: ["top", "middle", "bottom"]}
_COLUMN_WORDS = {1: [""], 2: ["left", "right"], 3: ["left", "centre", "right"]}


class _LoopIsShading(Rule):
    name = "loop-is-shading"
    text = "The loop is not drawn: shade exactly the cells that it visits."

    def encode(self, board: Board) -> None:
        out = board.group("The loop visits just the shaded cells.", effort=0.2)
        for cell, shaded in board.shade.items():
            out += equal(shaded, board.lines.visited[cell])


class _LoopApart(Rule):
    name = "loop-apart"
    text = _APART

    def encode(self, board: Board) -> None:
        for a, b in board.puzzle.pairs:
            out = board.group("If {at} and {last} are both shaded, the loop joins them.", (a, b), effort=0.6)
            out.append((-board.shade[a], -board.shade[b], board.lines.between((a, b))))


@lru_cache(maxsize=32)
def _with_loop_as_shading(ruleset: Ruleset, apart: bool) -> Ruleset:
    return ruleset.extend(ruleset.id, ruleset.name, _LoopIsShading(), *([_LoopApart()] if apart else []))


class RulesetPerSubgrid(Rule):
    name = "each-once"

    def __init__(self, *usual: Ruleset, loop: Ruleset) -> None:
        """`usual` are dealt out by default. `loop` is the one loop genre that may be, with its loop as shading."""
        self._loop = loop
        self.reads = (
            *_CLUES,
            Part.REGIONS,
            Option("subgrids", OptionType.SIZE, "How many subgrids there are, down and across.", (2, 2)),
            Option("each_once", OptionType.NAMES, "The rulesets to deal out.", tuple(each.id for each in usual)),
            Option("loop_apart", OptionType.FLAG, f"In {loop.name}: {_APART}", False),
        )
        self.text = self._text([self._as_shading(each, apart=False) for each in usual], "equal subgrids")

    def describe(self, puzzle: Puzzle) -> str:
        down, across = _counts(puzzle)
        return self._text(self._dealt(puzzle), f"equal subgrids, {down} down by {across} across")

    def check(self, puzzle: Puzzle) -> None:
        dealt, names = self._dealt(puzzle), _names(puzzle)
        if len(dealt) != len(names):
            raise InputError(
                f"The number of subgrids is {len(names)}, but the option each_once deals out {len(dealt)}. "
                "List one ruleset for each subgrid, or change the option subgrids."
            )
        table = {each.name: [_read(puzzle, each, *part) for part in puzzle.subgrids] for each in dict.fromkeys(dealt)}
        for ruleset, readings in table.items():
            if all(isinstance(reading, InputError) for reading in readings):
                raise InputError(
                    f"{ruleset} cannot read the clues of any subgrid, so each_once cannot list it as they stand. "
                    f"In {names[0]}, taken alone: {readings[0]}"
                )
        for name, column in zip(names, zip(*table.values(), strict=True), strict=True):
            if all(isinstance(reading, InputError) for reading in column):
                raise InputError(f"No ruleset in each_once can read the clues of {name}. Taken alone: {column[0]}")

    def encode(self, board: Board) -> None:
        puzzle, formula = board.puzzle, board.formula
        dealt = Counter(self._dealt(puzzle))
        choices: dict[Ruleset, list[int]] = {ruleset: [] for ruleset in dealt}
        for name, (rows, cols) in zip(_names(puzzle), puzzle.subgrids, strict=True):
            switches = formula.news(len(dealt))
            formula.definitions += formula.at_most(switches, 1)
            text = f"One of the rulesets has to hold in {name}."
            board.group(text, list(product(rows, cols)), effort=0.5).append(switches)
            for ruleset, chosen in zip(dealt, switches, strict=True):
                choices[ruleset].append(chosen)
                _encode_choice(board, ruleset, chosen, name, rows, cols)
        for ruleset, copies in dealt.items():
            text = f"Exactly {'one subgrid is' if copies == 1 else f'{copies} subgrids are'} {ruleset.name}."
            board.group(text, effort=0.6).extend(formula.exactly(choices[ruleset], copies))

    def _dealt(self, puzzle: Puzzle) -> list[Ruleset]:
        names, apart = puzzle.option("each_once"), bool(puzzle.option("loop_apart"))
        assert isinstance(names, tuple)
        found = [find_ruleset(str(name)) for name in names]
        by_id = {ruleset.id: self._as_shading(ruleset, apart) for ruleset in found}
        return [by_id[ruleset.id] for ruleset in found]

    def _as_shading(self, ruleset: Ruleset, apart: bool) -> Ruleset:
        if self.name in ruleset.names:
            raise InputError(f"A subgrid cannot be {ruleset.name} again. Take that out of the option each_once.")
        if ruleset.genre.base == self._loop.id and Layer.SHADE not in ruleset.genre.layers:
            return _with_loop_as_shading(ruleset, apart)
        if ruleset.genre.layers != (Layer.SHADE,):
            raise InputError(
                f"The answer to {ruleset.name} is not shading alone, so no subgrid can use it. "
                f"In the option each_once, list shading rulesets or {self._loop.id}."
            )
        return ruleset

    @staticmethod
    def _text(dealt: list[Ruleset], subgrids: str) -> str:
        opening = (
            f"The grid is cut into {subgrids}, and the seams cut regions. Work out which subgrid is which of "
            f"{listed(ruleset.name for ruleset in dealt)}: each goes to one subgrid, and holds there as if that were "
            "the whole grid. A subgrid's ruleset must have a use for all of its clues, and says what its numbers "
            "mean. Adjacent cells of different subgrids are shaded alike."
        )
        return "\n\n".join([opening, *(f"{ruleset.name}: {ruleset.text}" for ruleset in dict.fromkeys(dealt))])


class SeamsMatch(Rule):
    name = "seams-match"
    text = ""

    def encode(self, board: Board) -> None:
        home = {cell: index for index, part in enumerate(board.puzzle.subgrids) for cell in product(*part)}
        text = "{at} and {last} face each other across a seam, so they are shaded alike."
        for a, b in board.puzzle.pairs:
            if home[a] != home[b]:
                board.group(text, (a, b), effort=0.5, obvious=True).extend(equal(board.shade[a], board.shade[b]))


def _encode_choice(board: Board, ruleset: Ruleset, chosen: int, name: str, rows: range, cols: range) -> None:
    cells = list(product(rows, cols))
    key = f"{{at}}={ruleset.id}"
    board.fact(key, chosen, f"{name} is {ruleset.name}", cells)
    board.fact(f"not {key}", -chosen, f"{name} is not {ruleset.name}", cells)
    part = _read(board.puzzle, ruleset, rows, cols)
    if isinstance(part, InputError):
        text = f"{ruleset.name} cannot read the clues of {name}."
        board.group(text, cells, effort=0.5).append((-chosen,))
        return
    view = board.view(part, cells[0], chosen, f"As {ruleset.name}, ")
    view.shade = dict(zip(part.cells, map(board.shade.__getitem__, cells), strict=True))
    apply(ruleset, view)


def _read(puzzle: Puzzle, ruleset: Ruleset, rows: range, cols: range) -> Puzzle | InputError:
    """The subgrid as a puzzle of its own, or why the ruleset cannot read it. Given shading stays with the grid."""
    moved = {(r, c): (r - rows.start, c - cols.start) for r, c in product(rows, cols)}
    clues = [clue._replace(cells=(moved[clue.cell],)) for clue in puzzle.clues_of(*_CLUES) if clue.cell in moved]
    borders = frozenset((moved[a], moved[b]) for a, b in puzzle.borders if a in moved and b in moved)
    regionless = frozenset(moved[cell] for cell in puzzle.regionless if cell in moved)
    if Part.REGIONS not in ruleset.genre.parts and len(regionless) == len(moved):
        regionless = frozenset()
    try:
        part = tidy(Puzzle(ruleset.genre, len(rows), len(cols), tuple(clues), borders, regionless))
        ruleset.check(part)
    except InputError as error:
        return error
    given = givens(part)
    if any(given.get(Spot(Layer.SHADE, *clue.cell)) for clue in part.clues_of(WHITE_STONE)):
        return InputError(f"{ruleset.name} would shade a white circle, which is unshaded here. Remove the circle.")
    return part


def _counts(puzzle: Puzzle) -> tuple[int, int]:
    rows, cols = puzzle.subgrids[0]
    return puzzle.rows // len(rows), puzzle.cols // len(cols)


def _names(puzzle: Puzzle) -> list[str]:
    """What solvers call each subgrid."""
    down, across = _counts(puzzle)
    if down in _ROW_WORDS and across in _COLUMN_WORDS and down * across > 1:
        places = product(_ROW_WORDS[down], _COLUMN_WORDS[across])
        return [f"the {'-'.join(filter(None, words))} subgrid" for words in places]
    return [f"the subgrid that starts at {cell_name((rows.start, cols.start))}" for rows, cols in puzzle.subgrids]
