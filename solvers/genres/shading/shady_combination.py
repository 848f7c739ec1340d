"""Shady Combination: four genres dealt out in secret to the quarters of a grid."""

from puzzles.pens import SPARSE_SHADING
from solvers.engine.rule import Ruleset
from solvers.genres.loops.country_road import COUNTRY_ROAD
from solvers.genres.shading.heyawake import HEYAWAKE
from solvers.genres.shading.lits import LITS
from solvers.genres.shading.yin_yang import YIN_YANG
from solvers.hybrids.subgrids import RulesetPerSubgrid, SeamsMatch
from solvers.rules.shading import GIVEN_SHADING

SHADY_COMBINATION = Ruleset(
    "shady-combination",
    "Shady Combination",
    (SPARSE_SHADING,),
    (GIVEN_SHADING, RulesetPerSubgrid(HEYAWAKE, LITS, YIN_YANG, COUNTRY_ROAD, loop=COUNTRY_ROAD), SeamsMatch()),
)
