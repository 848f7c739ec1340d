"""Kin-Kon-Kan, Shivers, and their hybrid."""

from solvers.engine.rule import Ruleset
from solvers.rules.beams import BeamsPairUp, BounceCounts, MirrorPerRegion, MirrorsLit
from solvers.rules.lit_shivers import (
    BeamsAvoidShade,
    LettersCountBounces,
    MirrorOrShiver,
    RoomForMirror,
    ShiversOnOwnBeam,
)
from solvers.rules.shivers import (
    ShiverEnds,
    ShiverLengths,
    ShiverLetters,
    ShiversAvoidShade,
    ShiversCover,
    ShiversHaveEnds,
    ShiversNotShort,
    ShiversTurn,
)
from solvers.rulesets.basics import NIKOLI

KIN_KON_KAN = Ruleset(
    "kin-kon-kan",
    "Kin-Kon-Kan",
    (MirrorPerRegion(), BeamsPairUp(), BounceCounts(), MirrorsLit()),
    ("first",),
    credit=NIKOLI,
)

SHIVERS = Ruleset(
    "shivers",
    "Shivers",
    (
        ShiversTurn(),
        ShiversNotShort(),
        ShiversHaveEnds(),
        ShiversAvoidShade(),
        ShiversCover(),
        ShiverEnds(),
        ShiverLengths(),
        ShiverLetters(),
    ),
    ("sizes", "pieces", "turns", "value"),
    aliases=("shiver",),
)

KIN_KON_KAN_SHIVERS = Ruleset(
    "kin-kon-kan-shivers",
    "Kin-Kon-Kan Shivers",
    (
        *KIN_KON_KAN.rules,
        *(rule for rule in SHIVERS.rules if not isinstance(rule, ShiversCover)),
        MirrorOrShiver(),
        BeamsAvoidShade(),
        LettersCountBounces(),
        ShiversOnOwnBeam(),
        RoomForMirror(),
    ),
    ("pieces", "first", "turns", "value"),
)

RULESETS = (KIN_KON_KAN, SHIVERS, KIN_KON_KAN_SHIVERS)
