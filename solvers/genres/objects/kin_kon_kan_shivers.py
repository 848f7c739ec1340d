"""Kin-Kon-Kan and Shivers in one grid, tied together by their letters."""

from puzzles.pens import MIRRORS, SHIVER_PATHS
from solvers.engine.rule import Ruleset
from solvers.genres.loops.shivers import SHIVERS
from solvers.genres.objects.kin_kon_kan import KIN_KON_KAN, ONE_MIRROR
from solvers.hybrids.lit_shivers import (
    BeamsAvoidShade,
    LettersCountBounces,
    MirrorOrShiver,
    RoomForMirror,
    ShiversOnOwnBeam,
)
from solvers.hybrids.shivers import ShiversCover

KIN_KON_KAN_SHIVERS = Ruleset(
    "kin-kon-kan-shivers",
    "Kin-Kon-Kan Shivers",
    (MIRRORS, SHIVER_PATHS),
    (
        *KIN_KON_KAN.rules,
        *(rule for rule in SHIVERS.rules if not isinstance(rule, ShiversCover)),
        MirrorOrShiver(),
        BeamsAvoidShade(),
        LettersCountBounces(),
        ShiversOnOwnBeam(),
        RoomForMirror(ONE_MIRROR),
    ),
    own_codes=("pieces", "first", "turns", "value"),
)
