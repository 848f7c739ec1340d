"""Loops and lines beyond Masyu."""

from puzzles.clues import Kind
from solvers.engine.rule import Ruleset
from solvers.rules.crossings import (
    CrossingInsideOutside,
    CrossingPaths,
    GivenPieces,
    OneCrossingLoop,
    PieceSums,
    TurnsPairUp,
)
from solvers.rules.edge_counts import EdgesPerCell
from solvers.rules.fireflies import (
    EveryDotStartsLine,
    LinesConnected,
    LinesLeaveByDots,
    PathsBetweenFireflies,
    TurnsFromFirefly,
)
from solvers.rules.loops import CluesOffLoop, FullOption, ShadeOrLoop, one_loop
from solvers.rules.myopia import SHADED_CELLS, Myopia
from solvers.rules.visits import ColoursBalance, visit_rest
from solvers.rulesets.basics import LOOP_CODES, NIKOLI, YAJILIN

YAJILIN_SHADE_MYOPIA = Ruleset(
    "yajilin-shade-myopia",
    "Yajilin (Shade Myopia)",
    (
        *(
            ShadeOrLoop(*rule.reads, Kind.ARROWS, text=rule.text) if isinstance(rule, ShadeOrLoop) else rule
            for rule in YAJILIN.rules
        ),
        Myopia(SHADED_CELLS),
    ),
    YAJILIN.codes,
    aliases=("myopia yajilin", "yajilin myopia", "shade myopia"),
)

ROMAN_LOOP = Ruleset(
    "roman-loop",
    "Roman Loop",
    (CrossingPaths(), OneCrossingLoop(), PieceSums(), GivenPieces(), TurnsPairUp(), CrossingInsideOutside()),
    ("path", "segments", "longest", "turns"),
)

SLITHERLINK = Ruleset(
    "slitherlink",
    "Slitherlink",
    (
        *one_loop(on_edges=True),
        EdgesPerCell(),
        FullOption("grid point"),
        ColoursBalance("full-option"),
    ),
    ("inside",),
    aliases=("slither", "fences", "loop the loop", "loopy", "takegaki", "suriza", "rundweg"),
    credit=NIKOLI,
)

SIMPLE_LOOP = Ruleset(
    "simple-loop",
    "Simple Loop",
    (
        *one_loop(),
        *visit_rest(Kind.SHADED),
        CluesOffLoop(Kind.SHADED, text="It stays out of the blocks."),
    ),
    LOOP_CODES,
    aliases=("pure loop",),
)

FIREFLY = Ruleset(
    "firefly",
    "Firefly",
    (PathsBetweenFireflies(), LinesLeaveByDots(), TurnsFromFirefly(), LinesConnected(), EveryDotStartsLine()),
    ("segments", "longest"),
    aliases=("hotaru beam", "hotaru", "fireflies"),
    credit=NIKOLI,
)

RULESETS = (YAJILIN_SHADE_MYOPIA, ROMAN_LOOP, SLITHERLINK, SIMPLE_LOOP, FIREFLY)
