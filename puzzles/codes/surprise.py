"""How unlikely a code is to someone who knows what this sort of answer looks like."""

from collections import Counter
from dataclasses import replace
from math import log2

from puzzles.codes.groups import Line, Solved
from puzzles.codes.kinds import CodeKind, Length
from puzzles.codes.recipe import LinesPart


def surprise(part: LinesPart, solved: Solved) -> float:
    """In bits, going by how often each item, and each length of group, occurs along all of the answer's lines.

    So runs that are nearly all 1 are worth little, however hard they are to find.
    """
    puzzle = solved.puzzle
    everywhere = replace(part, numbers=tuple(range(1, part.count(puzzle) + 1)))
    groups = {line: _open_items(part.kind, solved, line) for line in everywhere.lines(puzzle)}
    read = set(part.lines(puzzle))
    # A guesser expects us to pass over empty lines, so those do not make a mark rare.
    likely = [group for line, group in groups.items() if line in read or not part.kind.blanks.issuperset(group)]
    items = Counter(item for group in likely for item in group)
    lengths = Counter(map(len, likely))
    total = 0.0
    for group, repeats in Counter(groups[line] for line in read).items():
        bits = sum(log2(items.total() / items[item]) for item in group)
        if part.kind.length is Length.ANY:
            bits += log2(lengths.total() / lengths[len(group)])
        total += bits + min(bits, 1) * (repeats > 1)  # the same again is the first thing to try
    return total


def _open_items(kind: CodeKind, solved: Solved, line: Line) -> tuple[int | str, ...]:
    items = kind.read(solved, line)
    if not kind.printed:
        return tuple(items)
    return tuple(item for cell, item in zip(line.cells, items, strict=True) if cell not in kind.printed)
