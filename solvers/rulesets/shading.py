"""The founding shading genres, and the hybrids made of them."""

from puzzles.clues import Kind
from solvers.engine.rule import Ruleset
from solvers.rules.kinds import KindsOfShading
from solvers.rules.lenses import Bridges, Lenses
from solvers.rules.outside import OutsideCounts
from solvers.rules.shading import CluesUnshaded, Connected, NoCellWalledIn, ShadedApart, Shading
from solvers.rules.shapes import RoomForShapes, ShapeBank, ShapesApart
from solvers.rules.sight import NumbersSee
from solvers.rules.snakes import SnakeApart, SnakeCircles, SnakePath
from solvers.rules.subgrids import RulesetPerSubgrid, SeamsMatch
from solvers.rulesets.basics import COUNTRY_ROAD, HEYAWAKE, LITS, NIKOLI, SHADE_CODES, YIN_YANG

NUMBERS_UNSHADED = CluesUnshaded(Kind.NUMBER, text="Cells with a number stay unshaded.")

KURODOKO = Ruleset(
    "kurodoko",
    "Kurodoko",
    (Shading(), ShadedApart(), Connected(shaded=False), NUMBERS_UNSHADED, NumbersSee(circled=True), NoCellWalledIn()),
    ("cells", "runs", "first"),
    aliases=("kuromasu", "where is black cells"),
    credit=NIKOLI,
)

SUNDOKO = Ruleset(
    "sundoko",
    "Sundoko",
    (
        Shading(),
        Bridges(),
        Lenses("Every shaded cell is in a lens. The unshaded cells need not be connected."),
        NUMBERS_UNSHADED,
        NumbersSee(),
    ),
    SHADE_CODES,
)

SNAKE = Ruleset(
    "snake",
    "Snake",
    (Shading(), SnakePath("The shaded cells form one snake"), SnakeApart(), SnakeCircles(), OutsideCounts()),
    SHADE_CODES,
)

SHAPE = Ruleset(
    "shape",
    "Shape",
    (Shading(), ShapeBank(), ShapesApart(), OutsideCounts(), RoomForShapes()),
    SHADE_CODES,
    aliases=("shapes", "shape placement"),
)

_LENSES = Ruleset("lens", "a lens", (Lenses(),), ())
_SNAKE = Ruleset("snake", "the snake", (SnakePath("There is one snake"), SnakeApart(), SnakeCircles()), ())
_BANK = ShapeBank("Each shape of the bank is placed once, turned or flipped at will.", optional=True)
_SHAPES = Ruleset("shape", "a shape", (_BANK, ShapesApart(), RoomForShapes()), ())

SSS = Ruleset(
    "sss",
    "SSS",
    (
        Shading(),
        KindsOfShading(
            _SNAKE,
            _SHAPES,
            _LENSES,
            opening="Each shaded cell is of one kind: part of the snake, of a shape or of a lens. "
            "All three count as shaded for the numbers, the bridges and any given shading.",
        ),
        Bridges(),
        NUMBERS_UNSHADED,
        NumbersSee(),
        OutsideCounts(),
    ),
    SHADE_CODES,
    aliases=("sundoko snake shape",),
)

SHADY_COMBINATION = Ruleset(
    "shady-combination",
    "Shady Combination",
    (Shading(), RulesetPerSubgrid(HEYAWAKE, LITS, YIN_YANG, COUNTRY_ROAD, loop=COUNTRY_ROAD), SeamsMatch()),
    ("cells", "runs", "first"),
)

RULESETS = (KURODOKO, SUNDOKO, SNAKE, SHAPE, SSS, SHADY_COMBINATION)
