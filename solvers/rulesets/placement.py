"""Classics in which the solver places digits or symbols."""

from puzzles.genre import Trait
from puzzles.marks import TRIANGLES, Symbol
from solvers.engine.rule import Ruleset
from solvers.rules.digits import BoxesDiffer, FillDigits, LinesDiffer, Singles
from solvers.rules.lamps import EveryCellLit, LampsApart
from solvers.rules.skylines import BuildingsSeen
from solvers.rules.stars import StarsApart, StarsPerLine, StarsPerRegion
from solvers.rules.sums import FillWhiteCells, RunsDiffer, RunSums
from solvers.rules.triangles import WhiteRectangles
from solvers.rules.walls import SymbolsOffWalls, WallNumbers
from solvers.rulesets.basics import NIKOLI

SUDOKU = Ruleset(
    "sudoku",
    "Sudoku",
    (FillDigits(unknown_is_gap=True), LinesDiffer(), BoxesDiffer(), Singles(boxes=True)),
    ("digits",),
    aliases=("number place", "classic sudoku", "irregular sudoku", "jigsaw sudoku"),
)

SKYSCRAPERS = Ruleset(
    "skyscrapers",
    "Skyscrapers",
    (FillDigits(), LinesDiffer(), BuildingsSeen(), Singles()),
    ("digits",),
    aliases=("skyscraper", "building", "buildings", "towers"),
)

KAKURO = Ruleset(
    "kakuro",
    "Kakuro",
    (FillWhiteCells(), RunsDiffer(), RunSums()),
    ("digits",),
    aliases=("cross sums", "kakkuro"),
)

AKARI = Ruleset(
    "akari",
    "Akari",
    (
        SymbolsOffWalls("lamp", (Symbol.STAR,), "Put lamps in some white cells.", (Trait.LAMPS,)),
        EveryCellLit(),
        LampsApart(),
        WallNumbers("lamp"),
    ),
    ("first",),
    aliases=("light up", "bijutsukan"),
    credit=NIKOLI,
)

STAR_BATTLE = Ruleset(
    "star-battle",
    "Star Battle",
    (StarsPerLine(), StarsPerRegion(), StarsApart()),
    ("first",),
    aliases=("two not touch",),
    credit="Invented by Hans Eendebak.",
)

SHAKASHAKA = Ruleset(
    "shakashaka",
    "Shakashaka",
    (
        SymbolsOffWalls("triangle", TRIANGLES, "Put black triangles, each half a cell, in some white cells."),
        WhiteRectangles(),
        WallNumbers("triangle"),
    ),
    ("first",),
    aliases=("proof of quilt",),
    credit=NIKOLI,
)

RULESETS = (SUDOKU, SKYSCRAPERS, KAKURO, AKARI, STAR_BATTLE, SHAKASHAKA)
