"""The classic shading genres."""

from puzzles.clues import Kind
from solvers.engine.rule import Ruleset
from solvers.rules.capes import CirclesAreCapes, NoOtherCapes
from solvers.rules.caves import NoCheckerboardInCave, ShadedReachEdge
from solvers.rules.dominoes import ShadedDominoes, TwoShadedPerRegion
from solvers.rules.islands import Islands, NoLoneSeaCell
from solvers.rules.mazes import MazeRoute, NoUnshadedRing, RegionsOneColour
from solvers.rules.repeats import NoUnshadedRepeats
from solvers.rules.rings import RingRuns
from solvers.rules.shading import CluesUnshaded, Connected, No2x2, NoCellWalledIn, ShadedApart, Shading
from solvers.rules.sight import NumbersSee
from solvers.rulesets.basics import NIKOLI, SHADE_CODES
from solvers.rulesets.shading import NUMBERS_UNSHADED

NURIKABE = Ruleset(
    "nurikabe",
    "Nurikabe",
    (Shading(), Connected(), No2x2(), NUMBERS_UNSHADED, Islands(), NoLoneSeaCell()),
    SHADE_CODES,
    aliases=("islands in the stream", "cell structure"),
    credit=NIKOLI,
)

CAVE = Ruleset(
    "cave",
    "Cave",
    (Shading(), Connected(shaded=False), ShadedReachEdge(), NUMBERS_UNSHADED, NumbersSee(), NoCheckerboardInCave()),
    SHADE_CODES,
    aliases=("corral", "bag"),
    credit=NIKOLI,
)

TAPA = Ruleset(
    "tapa",
    "Tapa",
    (Shading(), Connected(), No2x2(), CluesUnshaded(Kind.NUMBER, Kind.LIST), RingRuns()),
    SHADE_CODES,
    credit="Invented by Serkan Yürekli.",
)

HITORI = Ruleset(
    "hitori",
    "Hitori",
    (Shading(), ShadedApart(), Connected(shaded=False), NoUnshadedRepeats(), NoCellWalledIn()),
    ("cells", "runs", "first"),
    aliases=("hitori ni shite kure", "singles"),
    credit=NIKOLI,
)

NORINORI = Ruleset(
    "norinori",
    "Norinori",
    (Shading(), TwoShadedPerRegion(), ShadedDominoes()),
    ("cells", "runs", "first"),
    credit=NIKOLI,
)

NURIMISAKI = Ruleset(
    "nurimisaki",
    "Nurimisaki",
    (
        Shading(),
        Connected(shaded=False),
        No2x2(),
        No2x2(shaded=False),
        CluesUnshaded(Kind.NUMBER, text=""),
        CirclesAreCapes(),
        NoOtherCapes(),
    ),
    SHADE_CODES,
    credit=NIKOLI,
)

NURIMAZE = Ruleset(
    "nurimaze",
    "Nurimaze",
    (
        Shading(),
        RegionsOneColour(),
        CluesUnshaded(*MazeRoute.claims),
        Connected(shaded=False),
        NoUnshadedRing(),
        No2x2(),
        No2x2(shaded=False),
        MazeRoute(),
    ),
    SHADE_CODES,
    aliases=("nurimeizu",),
    credit=NIKOLI,
)

RULESETS = (NURIKABE, CAVE, TAPA, HITORI, NORINORI, NURIMISAKI, NURIMAZE)
