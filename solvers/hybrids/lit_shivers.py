"""How mirrors, beams and shivers share one grid."""

from puzzles.clue_types import LETTER, WALL
from puzzles.errors import InputError
from puzzles.grid import Cell, cell_name
from puzzles.puzzle import Puzzle
from solvers.encodings.light import Bounces, Light, beam_ends
from solvers.engine.board import Board
from solvers.engine.rule import Lemma, Rule, Serves
from solvers.hybrids.letter_counts import tie_to_letter
from solvers.hybrids.shivers import SHIVER_CLUES, Arms, open_cells


def _mirrors(board: Board) -> dict[Cell, int]:
    return {cell: -symbols[0] for cell, symbols in board.symbols.items()}


class MirrorOrShiver(Rule):
    name = "mirror-or-shiver"
    text = "Every unshaded cell holds either a mirror or part of a shiver, and a cell with a clue holds a shiver."

    def encode(self, board: Board) -> None:
        mirror, clued = _mirrors(board), {clue.cell for clue in board.puzzle.clues_of(*SHIVER_CLUES)}
        for cell in open_cells(board.puzzle):
            sides = board.lines.sides[cell]
            if cell in clued:
                out = board.group("The clue cell {at} holds a shiver and no mirror.", (cell,), effort=0.3, obvious=True)
                out += sides, (-mirror[cell],)
            else:
                out = board.group("{at} holds either a mirror or a shiver.", (cell,), effort=0.5, obvious=True)
                out += (mirror[cell], *sides), *((-mirror[cell], -side) for side in sides)


class RoomForMirror(Lemma):
    """One reason for what would take the region and each of its cells."""

    name = "room-for-mirror"
    serves = Serves.BOTH

    def __init__(self, one_mirror: Rule) -> None:
        self.premises = (*one_mirror.statements, MirrorOrShiver.name)

    def encode(self, board: Board) -> None:
        mirror, sides = _mirrors(board), board.lines.sides
        for region in board.puzzle.regions:
            text = "Shivers have to leave a cell of the region at {at} free for its mirror."
            out = board.group(text, region, effort=0.7)
            out.append([mirror[cell] for cell in region])
            out += [(-mirror[cell], -side) for cell in region for side in sides[cell]]


class BeamsAvoidShade(Rule):
    name = "beams-avoid-shade"
    text = "Shaded cells are in no region, and no beam may enter one. Beams pass through shivers."
    reads = (WALL,)

    def encode(self, board: Board) -> None:
        lit = board.shared(Light).lit.values()
        for clue in board.puzzle.clues_of(WALL):
            out = board.group("No beam may enter the shaded cell {at}.", (), clue, effort=0.5)
            out += [(-cells[clue.cell],) for cells in lit]


class LettersCountBounces(Rule):
    name = "letter-bounces"
    text = "Each letter has one value: its beam's bounces, and the length of every shiver with that letter."

    def check(self, puzzle: Puzzle) -> None:
        ends = beam_ends(puzzle)
        for letter, clues in ends.items():
            if len(clues) != 2:
                raise InputError(
                    f"The letter {letter} stands at {len(clues)} places outside the grid. Use exactly two."
                )
        for clue in puzzle.clues_of(LETTER):
            if clue.values[0] not in ends:
                raise InputError(
                    f"The letter {clue.values[0]} at {cell_name(clue.cell)} has no beam. "
                    "Put it at two places outside the grid, or remove it."
                )

    def encode(self, board: Board) -> None:
        for letter, ends in beam_ends(board.puzzle).items():
            for clue in ends:
                text = f"Beam {letter}, from {{at}}, bounces {letter} times."
                tie_to_letter(board, Bounces(board, clue.cell, most=2 * len(board.puzzle.cells)), clue, text)


class ShiversOnOwnBeam(Rule):
    name = "shiver-on-beam"
    text = "A shiver with a letter has a cell on that letter's beam, and no cell on any other beam."

    def encode(self, board: Board) -> None:
        arms, lit, clues = board.shared(Arms), board.shared(Light).lit, board.puzzle.clues_of(LETTER)
        for letter in sorted({str(clue.values[0]) for clue in clues}):
            board.formula.check_limits()
            others = [cells for other, cells in lit.items() if other != letter]
            own = arms.meeting(lit[letter])
            foreign = arms.meeting({cell: board.formula.any_of([cells[cell] for cells in others]) for cell in own})
            for clue in (clue for clue in clues if clue.values[0] == letter):
                out = board.group("Beam {n}, and no other beam, crosses the shiver through {at}.", (), clue)
                out += (own[clue.cell],), (-foreign[clue.cell],)
