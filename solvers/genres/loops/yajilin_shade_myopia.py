"""Yajilin with plain arrows that point to the nearest shaded cell."""

from puzzles.clue_types import ARROWS
from solvers.engine.rule import Ruleset
from solvers.genres.loops.yajilin import CLUE_CELLS, SHADE_THE_REST, YAJILIN
from solvers.rules.loops import ShadeOrLoop
from solvers.rules.myopia import myopia
from solvers.words.marks import shaded

YAJILIN_SHADE_MYOPIA = Ruleset(
    "yajilin-shade-myopia",
    "Yajilin (Shade Myopia)",
    YAJILIN.pens,
    (
        *(
            ShadeOrLoop(*CLUE_CELLS, ARROWS, text=SHADE_THE_REST) if isinstance(rule, ShadeOrLoop) else rule
            for rule in YAJILIN.rules
        ),
        myopia("shaded cell", shaded),
    ),
    aliases=("myopia yajilin", "yajilin myopia", "shade myopia"),
)
