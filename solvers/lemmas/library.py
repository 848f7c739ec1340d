"""Every general lemma, in the order in which they are encoded."""

from solvers.lemmas import division, loops, numbering, regions, shading, tiles

LEMMAS = (*shading.LEMMAS, *regions.LEMMAS, *tiles.LEMMAS, *loops.LEMMAS, *division.LEMMAS, *numbering.LEMMAS)
