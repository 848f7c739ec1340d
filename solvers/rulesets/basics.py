"""The six genres that most variants and hybrids are built from."""

from puzzles.clues import Kind
from solvers.engine.rule import Ruleset
from solvers.rules.circles import FITS_BLACK, FITS_WHITE, Circle
from solvers.rules.loops import FullOption, NoDeadEndBesideShade, ShadeOrLoop, TwoWaysOrShaded, one_loop
from solvers.rules.pointers import PointersCountShade, ShadeOutsideLoop
from solvers.rules.regions import (
    BorderCellsVisited,
    LoopCellsPerRegion,
    NoRunOverTwoBorders,
    OnePassPerRegion,
    PiecesPerRegion,
    ShadedPerRegion,
)
from solvers.rules.shading import (
    CirclesAsShade,
    Connected,
    No2x2,
    NoCellWalledIn,
    NoCheckerboard,
    RimChangesTwice,
    ShadedApart,
    Shading,
)
from solvers.rules.tetrominoes import NeighboursDiffer, NeighboursPerRegion, RegionsLinked, TetrominoPerRegion
from solvers.rules.visits import ColoursBalance

LOOP_CODES = ("segments", "longest", "turns", "path")
SHADE_CODES = ("runs", "cells", "first")
NIKOLI = "First published by Nikoli."

MASYU = Ruleset(
    "masyu",
    "Masyu",
    (
        *one_loop(),
        Circle(Kind.WHITE, FITS_WHITE),
        Circle(Kind.BLACK, FITS_BLACK),
        FullOption(),
        ColoursBalance("full-option"),
    ),
    LOOP_CODES,
    aliases=("mashu", "pearl", "pearls"),
    credit=NIKOLI,
)

YAJILIN = Ruleset(
    "yajilin",
    "Yajilin",
    (
        *one_loop(),
        ShadeOrLoop(
            Kind.POINTER,
            Kind.NUMBER,
            text="Shade every cell that has no clue and is off the loop. Clue cells are never on the loop or shaded.",
        ),
        ShadedApart(),
        PointersCountShade(),
        ShadeOutsideLoop(),
        TwoWaysOrShaded(),
        NoDeadEndBesideShade(),
    ),
    LOOP_CODES + SHADE_CODES,
    aliases=("yajirin", "arrow ring"),
    credit=NIKOLI,
)

COUNTRY_ROAD = Ruleset(
    "country-road",
    "Country Road",
    (*one_loop(), OnePassPerRegion(), BorderCellsVisited(), LoopCellsPerRegion()),
    LOOP_CODES,
    aliases=("country",),
    credit=NIKOLI,
)

HEYAWAKE = Ruleset(
    "heyawake",
    "Heyawake",
    (Shading(), ShadedApart(), Connected(shaded=False), NoRunOverTwoBorders(), ShadedPerRegion(), NoCellWalledIn()),
    ("cells", "runs", "first"),
    aliases=("heyawacky",),
    credit=NIKOLI,
)

LITS = Ruleset(
    "lits",
    "LITS",
    (Shading(), TetrominoPerRegion(), Connected(), No2x2(), NeighboursDiffer(), NeighboursPerRegion(), RegionsLinked()),
    SHADE_CODES,
    aliases=("nuruomino",),
    credit=NIKOLI,
)

YIN_YANG = Ruleset(
    "yin-yang",
    "Yin-Yang",
    (
        Shading(),
        CirclesAsShade(),
        Connected(),
        Connected(shaded=False),
        No2x2(),
        No2x2(shaded=False),
        PiecesPerRegion(),
        NoCheckerboard(),
        RimChangesTwice(),
    ),
    SHADE_CODES,
    aliases=("shiromaru kuromaru",),
)

RULESETS = (MASYU, YAJILIN, COUNTRY_ROAD, HEYAWAKE, LITS, YIN_YANG)
