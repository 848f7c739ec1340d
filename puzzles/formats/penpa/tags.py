"""Penpa's own genre tags. It ignores any other, so a genre gets the one whose name is in its own."""

import re

from puzzles.genre import Genre

_SUDOKU_TAGS = ("arrow", "consecutive", "irregular", "killer", "nonconsecutive", "thermo")
_NO_CONFLICT_CHECK = "noconflict"  # Penpa's check would fail a right answer in irregular boxes
_TAGS = (
    "aho, akari, aqre, araf, ayeheya (ekawayeh), balanceloop, battleships, canal view, castlewall, cave, "
    "chained block, choco banana, cojun, compass, country road, crossthestreams, detour, dotchi-loop, double back, "
    "double choco, easy as abc, factors, fillmat, fillomino, firefly (hotaru beam), geradeweg, haisu, hanare-gumi, "
    "hashiwokakero (hashi/bridges), hebi-ichigo, heyawake, hitori, ichimaga, juosan, kakuro, kropki, kurochute, "
    "kurodoko, kuromasu, kurotto, lits, lookair, masyu, maxi loop, meandering numbers, midloop, minesweeper, "
    "mochikoro, mochinyoro, moon or sun, nagenawa, nanro, nonogram, norinori, numberlink, nuribou, nurikabe, "
    "nurimaze, nurimisaki, one room one door, onsen, paintarea, pencils, pentominous, putteria, rassi silai, "
    "regional yajilin, renban (renban-madoguchi), ring-ring, ripple effect, roundtrip, scrin, shakashaka, shikaku, "
    "shimaguni (islands), simple loop, skyscrapers, slant (gokigen), slitherlink, snake, snakepit, spiralgalaxies, "
    "starbattle, statuepark, stostone, sukoro, sukororoom, symmetry area, tapa, tapalikeloop, tasquare, "
    "tatebo-yokobo, tents, territory (nawabari), tonttiraja, usoone, usotatami, view, yajikazu (yajisan-kazusan), "
    "yajilin, yin-yang"
)
_TAG_OF = {re.sub("[^a-z]", "", name): tag for tag in _TAGS.split(", ") for name in re.split("[(/]", tag)}


def genre_tags(genre: Genre) -> tuple[str, ...]:
    """A variant has the tag of the genre that it is named after. The longest run of its words wins."""
    words = genre.base.split("-")
    if genre.paper.boxes:
        return next((word for word in words if word in _SUDOKU_TAGS), "classic"), _NO_CONFLICT_CHECK
    lengths = range(len(words), 0, -1)
    names = ("".join(words[start : start + length]) for length in lengths for start in range(len(words) - length + 1))
    return next(((_TAG_OF[name],) for name in names if name in _TAG_OF), ())
