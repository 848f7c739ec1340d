"""Lohkous with letters for numbers."""

from dataclasses import replace

from solvers.genres.division.lohkous import LOHKOUS
from solvers.hybrids.spans import CodedSpans

LOHKOUS_CODED = replace(
    LOHKOUS.extend("lohkous-coded", "Coded Lohkous", CodedSpans()),
    own_codes=(*LOHKOUS.codes, "value"),
    aliases=("cipher lohkous",),
)
