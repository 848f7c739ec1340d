"""Rules about the shading within each region."""

from puzzles.clue_types import REGION_NUMBER
from puzzles.grid import TETROMINOES
from solvers.engine.rule import Rule
from solvers.language.terms import Claim
from solvers.rules.shading import ONLY_IN_REGIONS
from solvers.words.areas import area, count_areas
from solvers.words.around import ahead, cells, region
from solvers.words.clues import value
from solvers.words.counting import alike, some
from solvers.words.logic import each, when
from solvers.words.marks import shaded
from solvers.words.shapes import forms, meets, same_shape
from solvers.words.sites import REGION_BORDERS, REGION_PAIRS, REGIONS, clues_among

_PIECES = count_areas(area(shaded), region)
_HAS_ZERO = some((~(value != 0))[clues_among(cells, REGION_NUMBER)])

APART_AT_BORDERS = Rule(
    "apart-at-borders",
    "No two shaded cells meet across a region border.",
    each(
        REGION_BORDERS,
        ~(shaded & shaded[ahead]),
        "A border parts {at} from {last}, so not both are shaded.",
        effort=0.4,
        obvious=True,
    ),
)
ONE_PIECE_EACH = Rule(
    "one-piece",
    "Every region without a 0 has some shaded cells, and they are connected within it.",
    each(REGIONS, some(shaded[cells]) | _HAS_ZERO, "The region at {at} needs a shaded cell.", effort=0.7),
    each(REGIONS, _PIECES <= 1, "The shaded cells of the region at {at} are all one piece."),
    ONLY_IN_REGIONS,
)
ONE_PIECE_AT_MOST = Rule(
    "one-piece",
    "The shaded cells of a region, if it has any, are connected within it.",
    each(REGIONS, _PIECES <= 1, "The shaded cells of the region at {at} are all one piece."),
    ONLY_IN_REGIONS,
)
REGIONS_ONE_COLOUR = Rule(
    "regions-one-colour",
    "Each region is wholly shaded or wholly unshaded.",
    each(REGIONS, alike(shaded[cells]), "The region at {at} is all one colour.", effort=0.3, obvious=True),
)


def tetromino_each(colour: Claim, text: str, say: str) -> tuple[Rule, Rule]:
    """One in each region, and none beside its like. `text` and `say` word the first rule."""
    tetromino = forms(colour, TETROMINOES)
    return (
        Rule("one-tetromino", text, each(REGIONS, tetromino, say), ONLY_IN_REGIONS),
        Rule(
            "tetrominoes-differ",
            "Two tetrominoes that share a side have different shapes; turning or flipping one makes no difference.",
            each(
                REGION_PAIRS,
                when(meets(colour), ~same_shape(tetromino)),
                "The tetrominoes of {site} differ in shape if they share a side.",
            ),
        ),
    )
