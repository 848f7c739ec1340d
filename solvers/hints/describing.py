"""Says what some marks and hidden facts are."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from itertools import takewhile

from puzzles.grid import Cell, areas, cell_name
from puzzles.marks import EDGES, LINES, Layer, Marks, Spot, drawn
from puzzles.pens import Course
from puzzles.puzzle import Puzzle
from solvers.engine.wording import listed
from solvers.hints.bridges import DENIED, HELD, bridges, has_bridges
from solvers.hints.phrases import cell_list, cells_are, digits_or_none
from solvers.hints.vocabulary import Vocabulary

_SIDES = {Layer.EDGE_H: ("bottom", "top"), Layer.EDGE_V: ("right", "left")}


def said(puzzle: Puzzle, vocabulary: Vocabulary, literals: Collection[int], true: Set[int] = frozenset()) -> str:
    """One clause for any literals. With what is `true` beside them, it may name the candidates that are left."""
    marks = vocabulary.as_marks(literals)
    blacked = (spot for spot in drawn(marks) if spot.layer is Layer.SHADE and spot.layer in puzzle.genre.implied)
    settled = {*marks, *(Spot(Layer.DIGIT, *spot.cells[0]) for spot in blacked)}
    denials = [each for each in literals if each in vocabulary.denials and vocabulary.denials[each][0] not in settled]
    others = [each for each in literals if each not in vocabulary.marks and each not in vocabulary.denials]
    leads: defaultdict[int, list[int]] = defaultdict(list)
    for condition, outcome in filter(None, map(vocabulary.implications.get, others)):
        leads[condition].append(outcome)
    facts = (_fact(vocabulary, each) for each in others if each not in vocabulary.implications)
    ifs = (f"if {said(puzzle, vocabulary, [a])}, then {said(puzzle, vocabulary, b)}" for a, b in leads.items())
    return joined([*_facts(facts), *describe(puzzle, marks), *_denials(puzzle, vocabulary, denials, true), *ifs])


def joined(clauses: Sequence[str]) -> str:
    """Clauses may hold an "and" of their own, so a comma keeps them apart."""
    return ", and ".join(clauses) if len(clauses) < 3 else f"{', '.join(clauses[:-1])}, and {clauses[-1]}"


def describe(puzzle: Puzzle, marks: Marks) -> list[str]:
    """Clauses such as "r1c1 and r1c2 are shaded", with what is drawn before what is empty."""
    marks, vacant = _without_echoes(puzzle, marks)
    by_kind: defaultdict[tuple[int, Layer], list[Spot]] = defaultdict(list)
    for spot, value in sorted(marks.items()):
        family = LINES[0] if spot.layer in LINES else EDGES[0] if spot.layer in EDGES else spot.layer
        by_kind[value, family].append(spot)
    if puzzle.genre.divides and (joins := by_kind.pop((0, EDGES[0]), None)):
        blocks, by_kind[1, EDGES[0]] = _blocks(puzzle, joins, by_kind[1, EDGES[0]])
    else:
        blocks = []
    kinds = sorted(filter(by_kind.__getitem__, by_kind), key=lambda kind: (not kind[0], kind[1], by_kind[kind][0]))
    clauses = [*blocks, *(_clause(puzzle, family, value, by_kind[value, family]) for value, family in kinds)]
    return [*clauses, cells_are(vacant, "empty")] if vacant else clauses


def _without_echoes(puzzle: Puzzle, marks: Marks) -> tuple[Marks, list[Cell]]:
    """Where a cell takes a digit or a mark, as for View's 0: what is worth saying, and the cells that have neither."""
    digits = puzzle.genre.pen_of.get(Layer.DIGIT)
    if digits and Layer.SHADE in puzzle.genre.implied:
        return {spot: value for spot, value in marks.items() if value or not _is_echo(spot, marks)}, []
    if not (digits and Layer.MARK in puzzle.genre.pen_of and " or " in digits.unmarked):
        return marks, []
    left, vacant = dict(marks), []
    for cell in (spot.cells[0] for spot in marks if spot.layer is Layer.DIGIT):
        both = Spot(Layer.DIGIT, *cell), Spot(Layer.MARK, *cell)
        if both[1] in marks:
            left = {spot: value for spot, value in left.items() if value or spot not in both}
            vacant += [] if any(marks[spot] for spot in both) else [cell]
    return left, vacant


def _is_echo(empty: Spot, marks: Marks) -> bool:
    """A shaded cell is empty, and one with a digit is unshaded."""
    return bool(marks.get(Spot(Layer.SHADE if empty.layer is Layer.DIGIT else Layer.DIGIT, *empty.cells[0])))


def _clause(puzzle: Puzzle, family: Layer, value: int, spots: list[Spot]) -> str:
    if family in LINES:
        return bridges(puzzle, HELD[value], spots) if has_bridges(puzzle) else _lines(puzzle, value, spots)
    if family in EDGES:
        return _edges(puzzle, value, spots)
    cells = [spot.cells[0] for spot in spots]
    if family is Layer.MARK:
        if not value and len({mark.noun for mark in puzzle.genre.symbols.values()}) > 1:
            return cells_are(cells, "empty")
        verb = ("each hold" if value else "hold") if cells[1:] else "holds"
        return f"{cell_list(cells)} {verb} {_symbol(puzzle, value)}"
    state = (value or puzzle.genre.pen_of[family].unmarked) if family is Layer.DIGIT else _colour(puzzle, value)
    return cells_are(cells, str(state))


def _colour(puzzle: Puzzle, shaded: int) -> str:
    is_loop = Layer.SHADE in puzzle.genre.implied and Layer.LINE_H in puzzle.genre.layers
    return "shaded" if shaded else "on the loop" if is_loop else "unshaded"


def _symbol(puzzle: Puzzle, value: int) -> str:
    pen = puzzle.genre.pen_of[Layer.MARK]
    if not value:
        return f"no {listed(dict.fromkeys(mark.noun for mark in pen.marks), 'or')}"
    mark = puzzle.genre.symbols[value]
    if mark.noun == "letter":
        return f"{'an' if mark.detail in 'AEFHILMNORSX' else 'a'} {mark.detail}"
    return f"{'an' if mark.noun[0] in 'aeiou' else 'a'} {mark.noun} {mark.detail}".strip()


def _lines(puzzle: Puzzle, value: int, spots: list[Spot]) -> str:
    if not value:
        cell, many = Counter(cell for spot in spots for cell in spot.cells).most_common(1)[0]
        if many == len(spots):
            others = [other for spot in spots for other in spot.cells if other != cell]
            return f"no line joins {cell_name(cell)} to {listed(map(cell_name, others), 'or')}"
        return "no line joins " + listed((" to ".join(map(cell_name, spot.cells)) for spot in spots), "or")
    noun = puzzle.genre.pen_of[Layer.LINE_H].marks[0].noun
    paths = _paths([[run[0].cells[0], run[-1].cells[1]] for run in _straight_runs(spots)])
    return f"a {noun} runs " + listed(f"from {' to '.join(map(cell_name, path))}" for path in paths)


def _paths(pieces: list[list[Cell]]) -> Iterator[list[Cell]]:
    """Straight pieces, joined end to end."""
    while pieces:
        path = pieces.pop(0)
        for _ in range(2):
            while piece := next((each for each in pieces if path[-1] in each), None):
                pieces.remove(piece)
                path.append(piece[piece[0] == path[-1]])
            path.reverse()
        yield path


def _blocks(puzzle: Puzzle, joins: list[Spot], borders: list[Spot]) -> tuple[list[str], list[Spot]]:
    """Clauses on the cells that are joined, and the borders that those leave unsaid."""
    sides, clauses = {spot.cells for spot in joins}, []
    for cells in areas({cell for side in sides for cell in side}, lambda side: side not in sides):
        around = [spot for spot in borders if (spot.cells[0] in cells) != (spot.cells[1] in cells)]
        rim = sum(other not in cells for cell in cells for other in puzzle.neighbours(cell))
        is_whole = len(around) == rim
        borders = [spot for spot in borders if not (is_whole and spot in around)]
        clauses.append(f"{cell_list(cells)} is a whole block" if is_whole else cells_are(cells, "in one block"))
    return clauses, borders


def _edges(puzzle: Puzzle, value: int, spots: list[Spot]) -> str:
    runs, parts = list(_straight_runs(spots)), []
    alone = [run[0] for run in runs if len(run) == 1]
    while alone:
        # Name them by the cell that has most of them as its sides.
        cell = Counter(cell for spot in alone for cell in spot.cells[::-1] if cell in puzzle).most_common(1)[0][0]
        sides = [_SIDES[spot.layer][spot.cells.index(cell)] for spot in alone if cell in spot.cells]
        parts.append(f"the {listed(sides, 'and' if value else 'or')} of {cell_name(cell)}")
        alone = [spot for spot in alone if cell not in spot.cells]
    for first, *_, last in (run for run in runs if len(run) > 1):
        which = int(first.cells[1] in puzzle)
        parts.append(
            f"the {_SIDES[first.layer][which]} of {cell_name(first.cells[which])} to {cell_name(last.cells[which])}"
        )
    course = puzzle.genre.pen_of[Layer.EDGE_H].course
    what = "a border" if course is Course.DIVISION else "the loop" if course is Course.LOOP else "a line"
    return f"{what} {'runs' if value else 'does not run'} along {listed(parts, 'and' if value else 'or')}"


def _straight_runs(spots: list[Spot]) -> Iterator[list[Spot]]:
    left = set(spots)
    for spot in spots:
        down, across = (0, 1) if spot.layer in (Layer.LINE_H, Layer.EDGE_H) else (1, 0)
        run = []
        while spot in left:
            left.remove(spot)
            run.append(spot)
            spot = Spot(spot.layer, spot.row + down, spot.col + across)
        if run:
            yield run


def _denials(puzzle: Puzzle, vocabulary: Vocabulary, literals: Sequence[int], true: Set[int]) -> Iterator[str]:
    struck: defaultdict[Spot, list[int]] = defaultdict(list)
    for spot, value in map(vocabulary.denials.__getitem__, literals):
        struck[spot].append(value)
    alike: defaultdict[tuple[tuple[str, ...], str], list[Cell]] = defaultdict(list)
    spans: defaultdict[str, list[Spot]] = defaultdict(list)
    for spot, values in sorted(struck.items()):
        left = [value for value in vocabulary.candidates(spot, true) if value not in values]
        is_narrow = bool(true) and 0 < len(left) <= max(2, len(values)) and not puzzle.genre.shows_sizes
        if spot.layer is Layer.DIGIT:
            what = digits_or_none(puzzle, left if is_narrow else values)
            alike[("is", "are each") if is_narrow else ("cannot be",) * 2, what].append(spot.cells[0])
        elif spot.layer is not Layer.MARK:
            spans[DENIED[0 if 0 in values else max(values)]].append(spot)
        elif 0 in values:
            alike[("is not", "are not"), "empty"].append(spot.cells[0])
        elif true and len(values) > 1 and len(symbols := list(filter(None, left))) == 1:
            what = f"{_symbol(puzzle, symbols[0])}{' or nothing' * (0 in left)}"
            alike[("holds", "each hold"), what].append(spot.cells[0])
        else:
            alike[("cannot hold",) * 2, _symbols(puzzle, values)].append(spot.cells[0])
    yield from (bridges(puzzle, verb, spots) for verb, spots in spans.items())
    for (verbs, what), cells in alike.items():
        yield f"{cell_list(cells)} {verbs[len(cells) > 1]} {what}"


def _symbols(puzzle: Puzzle, values: Sequence[int]) -> str:
    """ "a triangle in its top left or top right corner"."""
    names = [_symbol(puzzle, value).split() for value in values]
    if (
        len(names) == 1
        or len({name[0] for name in names}) > 1
        or len({puzzle.genre.symbols[value].noun for value in values}) > 1
    ):
        return listed(map(" ".join, names), "or")
    start = len(list(takewhile(lambda words: len(set(words)) == 1, zip(*names, strict=False))))
    end = [names[0][-1]] * (len({words[-1] for words in names}) == 1)
    middles = (" ".join(words[start : len(words) - len(end)]) for words in names)
    return " ".join([*names[0][:start], listed(middles, "or"), *end])


def _fact(vocabulary: Vocabulary, literal: int) -> str:
    if literal in vocabulary.facts:
        return vocabulary.facts[literal].text
    text = vocabulary.facts[-literal].text
    return (
        text.replace(" is ", " is not ", 1) if " is " in text and " is not " not in text else f"it is false that {text}"
    )


def _facts(texts: Iterable[str]) -> list[str]:
    """Hidden facts as few clauses: "a and b are P", "c is not Q or R". Of "a is P", "a is not Q" adds nothing."""
    subjects, denials, others = defaultdict(list), defaultdict(list), []
    for text in texts:
        match re.split(r" (is not|is) ", text, maxsplit=1):
            case [subject, "is", predicate]:
                subjects[predicate].append(subject)
            case [subject, "is not", predicate]:
                denials[subject].append(predicate)
            case _:
                others.append(text)
    settled = {subject for names in subjects.values() for subject in names}
    return [
        *(f"{listed(names)} {'are' if len(names) > 1 else 'is'} {what}" for what, names in subjects.items()),
        *(f"{subject} is not {listed(names, 'or')}" for subject, names in denials.items() if subject not in settled),
        *merged(others),
    ]


def merged(clauses: Iterable[str]) -> list[str]:
    """The clauses, with those that differ only in their last word, a cell, made one."""
    cells: defaultdict[str, list[str]] = defaultdict(list)
    for clause in dict.fromkeys(clauses):
        first = re.search(r"\br\d+c\d+\b|(?<=” applies to )(row|column) \d+", clause)
        stem, cell = (clause[: first.start()], first[0]) if first and first.end() == len(clause) else (clause, "")
        cells[stem].append(cell)
    return [stem + listed(names) for stem, names in cells.items()]
