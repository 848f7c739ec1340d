"""Penpa's own genre tags."""

from puzzles.genre import Genre

_NAMESAKES = (
    "akari cave country-road double-choco fillomino heyawake hitori kakuro kurodoko lits masyu norinori nurikabe "
    "nurimaze nurimisaki shakashaka shikaku simple-loop skyscrapers slitherlink snake tapa yajilin"
)
_TAGS = {name: (name.replace("-", " "),) for name in _NAMESAKES.split()} | {
    "firefly": ("firefly (hotaru beam)",),
    "star-battle": ("starbattle",),
    "sudoku": ("classic", "noconflict"),  # Penpa's conflict check would fail a right answer in irregular boxes
    "yin-yang": ("yin-yang",),
}


def genre_tags(genre: Genre) -> tuple[str, ...]:
    """A variant has the tag of the genre that it is named after."""
    return next((tags for name, tags in _TAGS.items() if f"-{name}-" in f"-{genre.base}-"), ())
