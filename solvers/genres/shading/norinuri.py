"""Norinuri: numbered islands, parted by shaded dominoes."""

from solvers.genres.shading.nurikabe import NURIKABE
from solvers.rules.shaded_areas import DOMINOES

NORINURI = NURIKABE.extend("norinuri", "Norinuri", DOMINOES, without=["shaded-connected", "no-shaded-2x2"])
