"""FiveCells: blocks of five cells, with numbers that count edges."""

from puzzles.grid import PENTOMINOES
from puzzles.pens import DIVISION
from solvers.engine.rule import Ruleset
from solvers.rules.credits import NIKOLI
from solvers.rules.division import DIVIDE
from solvers.rules.polyominoes import EDGE_COUNTS, blocks_of
from solvers.words.block_kinds import any_way_round, block_kind

_SIZE = blocks_of("five", block_kind(any_way_round(*PENTOMINOES)))

FIVE_CELLS = Ruleset("five-cells", "FiveCells", (DIVISION,), (DIVIDE, _SIZE, EDGE_COUNTS), credit=NIKOLI)
