"""The variants of Masyu."""

from dataclasses import replace

from puzzles.clues import Kind
from puzzles.genre import Trait
from solvers.rules.circles import (
    CIRCLES,
    FITS_BLACK,
    FITS_WHITE,
    SHADE_CIRCLES,
    SYUMA_BLACK,
    SYUMA_WHITE,
    Circle,
    CirclesMove,
)
from solvers.rules.loops import ShadeOrLoop
from solvers.rules.myopia import ArrowsOffLoop, Myopia, fitting_cells
from solvers.rules.outside import OutsideCounts
from solvers.rules.shapes import RoomForShapes, ShapeBank, ShapesApart, ShapesOffLoop
from solvers.rules.turns import EqualTurnsPerRegion
from solvers.rules.visits import VisitedCellsUncovered, visit_rest
from solvers.rulesets.basics import LOOP_CODES, MASYU, SHADE_CODES

_WHITE, _BLACK = Circle(Kind.WHITE, FITS_WHITE), Circle(Kind.BLACK, FITS_BLACK)
_PLAIN = (_WHITE.name, _BLACK.name)

SHAPES_BESIDE_LOOP = (
    ShapeBank(
        "Shade each shape of the bank once, turned or flipped at will. The usual bank is the 12 pentominoes.",
        traits=(Trait.PENTOMINO_BANK,),
    ),
    ShapesApart(),
    ShapesOffLoop(),
    RoomForShapes(),
    VisitedCellsUncovered(),
)

DEFORMABLE_MASYU = MASYU.extend(
    "deformable-masyu", "Deformable Masyu", replace(_WHITE, deformed=FITS_BLACK), without=[_WHITE.name]
)

REGIONAL_MASYU = MASYU.extend("regional-masyu", "Regional Masyu", EqualTurnsPerRegion())

SYUMA = MASYU.extend("syuma", "Syuma", Circle(Kind.WHITE, SYUMA_WHITE), Circle(Kind.BLACK, SYUMA_BLACK), without=_PLAIN)

REVERSE_MASYU = MASYU.extend(
    "reverse-masyu",
    "Reverse Masyu",
    *visit_rest(*CIRCLES),
    replace(_WHITE, skippable=True),
    replace(_BLACK, skippable=True),
    without=(*_PLAIN, "full-option"),
)

FULL_MASYU = replace(
    MASYU.extend(
        "full-masyu",
        "Full Masyu",
        ShadeOrLoop(text="Shade every cell that is off the loop. Shaded cells may be adjacent."),
        replace(_WHITE, skippable=SHADE_CIRCLES),
        replace(_BLACK, skippable=SHADE_CIRCLES),
        without=(*_PLAIN, "full-option"),
    ),
    codes=LOOP_CODES + SHADE_CODES,
)

MYOPIA_MASYU = MASYU.extend(
    "myopia-masyu",
    "Myopia Masyu",
    ArrowsOffLoop(),
    Myopia(fitting_cells(FITS_WHITE, FITS_BLACK)),
    without=["full-option"],
)

LIAR_MASYU = MASYU.extend(
    "liar-masyu", "Liar Masyu", replace(_WHITE, lies=True), replace(_BLACK, lies=True), CirclesMove(), without=_PLAIN
)

MASYU_PENTOMINOES = replace(
    MASYU.extend(
        "masyu-pentominoes", "Masyu Pentominoes", *SHAPES_BESIDE_LOOP, OutsideCounts(), without=["full-option"]
    ),
    codes=LOOP_CODES + SHADE_CODES,
    aliases=("pentomino masyu", "masyu pentomino"),
)

RULESETS = (
    DEFORMABLE_MASYU,
    REGIONAL_MASYU,
    SYUMA,
    REVERSE_MASYU,
    FULL_MASYU,
    MYOPIA_MASYU,
    LIAR_MASYU,
    MASYU_PENTOMINOES,
)
