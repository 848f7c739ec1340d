"""Names places the way solvers do."""

from collections.abc import Iterable, Sequence

from puzzles.clues import Clue
from puzzles.grid import DIRECTION_WORDS, Cell
from puzzles.puzzle import Puzzle


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def lowered(sentence: str) -> str:
    """The sentence as a clause. A name, or a letter that is a clue, keeps its capital."""
    first, _, rest = sentence.partition(" ")
    is_word = first[1:].islower() or (first == "A" and not rest.startswith("is "))
    return f"{first.lower()} {rest}" if is_word else sentence


def quoted(quote: str, sentence: str) -> str:
    """The sentence, saying which rule it comes from if there is one to quote."""
    if not quote:
        return sentence
    if sentence.startswith("The rule "):
        return f"The rule “{quote}” {sentence.removeprefix('The rule ')}"
    return f"By the rule “{quote}”, {lowered(sentence)}"


def fill(template: str, puzzle: Puzzle, cells: Sequence[Cell], clue: Clue | None = None) -> str:
    """Fill in a rule's sentence for one place.

    `{at}` is the first of the cells, which is the clue's if there is one; `{last}` is the last and `{cells}` all of
    them. `{line}` is the row or column that they lie in. `{n}` is the clue's values, `{s}` the plural's
    ending for them, `{clue}` its noun and `{way}` its directions.
    """
    if "{" not in template:
        return template
    inside = [cell for cell in cells if cell in puzzle]
    fields = {"rows": str(puzzle.rows)}
    if cells:
        fields |= {"at": puzzle.place_name(cells[0]), "last": puzzle.place_name(cells[-1])}
    if "{cells}" in template:
        fields["cells"] = listed(map(puzzle.place_name, cells))
    if inside:
        (row, col), level = inside[-1], cells[0][0] == inside[-1][0]
        fields["line"] = f"row {row + 1}" if level else f"column {col + 1}"
    if clue:
        fields["n"] = ",".join(map(str, clue.values))
        fields |= {"s": "s" * (clue.values != (1,)), "clue": clue.type.noun}
        fields["way"] = listed(DIRECTION_WORDS[direction] for direction in clue.directions)
    return template.format_map(fields)
