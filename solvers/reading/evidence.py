"""What a source's title, rules text and tags each say its genre is."""

from dataclasses import dataclass

from puzzles.errors import quote
from puzzles.formats.source import Header
from solvers.reading.names import Name, named, read_title, references
from solvers.reading.statements import paragraphs


@dataclass(frozen=True)
class Witness:
    name: Name
    place: str

    def __str__(self) -> str:
        return f"its {self.place} says {self.name.text if self.name.ruleset else quote(self.name.text)}"


def witnesses(header: Header) -> list[Witness]:
    """One for each genre, the surest first. A tag comes last, since Penpa+ keeps it from the puzzle before."""
    if header.rules_stated:
        return [Witness(named(header.rules[0]) or Name(header.rules[0]), "format")]
    opening = next(paragraphs(header.rules_text), [""])[0]
    names = [
        (read_title(header.title).genre, "title"),
        *((name, "rules text") for name, _ in references(opening)),
        *((named(tag) or read_title(tag).genre, "tag") for tag in header.tags),
    ]
    found = [Witness(name, place) for name, place in reversed(names) if name]
    distinct = {each.name: each for each in found}.values()
    kept = [each for each in distinct if not any(_refines(other.name, each) for other in distinct)]
    return sorted(kept, key=lambda each: -found.index(each))


def _refines(name: Name, base: Witness) -> bool:
    """The title `Liar Masyu` does not disagree with the tag `masyu`."""
    is_longer = name.text != base.name.text and base.name.text.lower() in name.text.lower()
    return is_longer and base.place != "title"


def own_genre_name(header: Header) -> str:
    """What a puzzle that is not proved calls its genre, if anything."""
    title, found = read_title(header.title), witnesses(header)
    if header.rules_stated:
        return title.own_name if title.genre and title.variants else found[0].name.text
    if title.genre or not found:
        return title.own_name
    return title.own_name if title.own_name and found[0].place == "rules text" else found[0].name.text
