"""Makes a step of its parts, so that the words and the picture agree."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product

from puzzles.grid import Cell
from puzzles.marks import Layer, Marks
from puzzles.puzzle import Puzzle
from solvers.diagnosis import Reason
from solvers.engine.formula import Label
from solvers.engine.wording import listed
from solvers.hints.argument import is_minor
from solvers.hints.describing import describe, merged, said
from solvers.hints.knowledge import Knowledge
from solvers.hints.parts import Part
from solvers.hints.phrases import area_name
from solvers.hints.sources import word_of
from solvers.hints.step import UNARGUED_EFFORT, Candidate, Depth, Step
from solvers.language.node import Node

_SMALLEST_AREA = 3
_MOST_STRAYS = 4
_MOST_REASONS_SAID = 4
_SINGLES = "A cell cannot hold a digit that it sees."
_UNARGUED = "No short argument leads on from here."


def assembled(knowledge: Knowledge, parts: Sequence[Part]) -> Step:
    puzzle, vocabulary, labels = knowledge.puzzle, knowledge.vocabulary, knowledge.labels
    results = [each for part in parts for each in part.argument.results]
    premises = [each for part in parts for each in part.grounds.premises if each not in results]
    reasons = list(dict.fromkeys(reason for part in parts for reason in _reasons(knowledge, part)))
    main = max((part for part in parts if not part.link), key=lambda part: part.argument.effort(labels))
    clues = [clue for part in parts for each in part.argument.reasons if (clue := labels[each].clue)]
    chain = [move for move in main.argument.chain if move.results]
    # The picture has to show the bookkeeping between one part and the next.
    routine = (each for part in parts for given in part.grounds.routines.values() for each in given)
    settled = [*results, *filter(vocabulary.marks.__contains__, routine)]
    followed = [*settled, *main.argument.supposed, *(each for move in chain for each in move.results)]
    heart = [*vocabulary.cells_of(followed), *(cell for spot in knowledge.ties.spots(followed) for cell in spot.cells)]
    heart += (cell for part in parts for each in part.argument.reasons for cell in _used_cells(knowledge, part, each))
    cells, where = _area(puzzle, heart, [*vocabulary.cells_of(premises), *(c for each in reasons for c in each.cells)])
    depth = max((part.argument.depth(labels) for part in parts), key=list(Depth).index)
    return Step(
        cells=cells,
        because=tuple(reasons),
        uses=vocabulary.as_marks(premises),
        deduced=vocabulary.as_marks(settled),
        where=where,
        why=_why(main, [labels[each] for each in main.argument.reasons] or knowledge.ties.behind(results)[:1]),
        text=" ".join(part.text for part in parts),
        effort=round(main.argument.effort(labels) + 0.02 * min(len(main.grounds.premises), 10), 2),
        hidden=_facts(knowledge, results),
        recalls=_facts(knowledge, premises),
        depth=depth,
        clues=tuple(dict.fromkeys(clue.cell for clue in clues)),
        moves=tuple(map(vocabulary.as_places, main.account.moves)),
        failure=tuple(cell for cell in main.account.failure if cell in puzzle),
        candidates=tuple(_candidates(knowledge, parts, results, premises)),
    )


def unargued(puzzle: Puzzle, mark: Marks) -> Step:
    """The solution is the only one, so all the rules together force any of its marks."""
    cells, where = _area(puzzle, [cell for spot in mark for cell in spot.cells], [])
    reason = Reason("all-rules", (), "This rests on all the clues and rules together.")
    text = f"{_UNARGUED} In the only solution, {describe(puzzle, mark)[0]}."
    return Step(cells, (reason,), {}, mark, where, _UNARGUED, text, UNARGUED_EFFORT, depth=Depth.UNARGUED)


def _reasons(knowledge: Knowledge, part: Part) -> Iterator[Reason]:
    labels, vocabulary = knowledge.labels, knowledge.vocabulary
    if part.account.name.endswith(" single"):
        yield Reason("singles", tuple(vocabulary.cells_of(part.argument.results)), _SINGLES)
    for selector in part.argument.reasons:
        yield Reason(labels[selector].rule, _used_cells(knowledge, part, selector), labels[selector].text)
    for selector, given in part.grounds.routines.items():
        label, used = labels[selector], vocabulary.cells_of([*given, *part.grounds.premises])
        yield Reason(label.rule, tuple(cell for cell in label.cells if cell in used), label.text)
    moved = (each for move in part.argument.chain for each in move.results)
    routine = (each for given in part.grounds.routines.values() for each in given)
    literals = [*part.argument.results, *part.argument.supposed, *moved, *part.grounds.premises, *routine]
    literals += [each for premise in part.grounds.premises for each in vocabulary.implications.get(premise, ())]
    read = (cell for selector in part.argument.reasons for cell in labels[selector].cells)
    yield from map(Reason.from_label, [*knowledge.ties.behind(literals), *knowledge.ties.inside(read)])


def _used_cells(knowledge: Knowledge, part: Part, selector: int) -> tuple[Cell, ...]:
    """An area's reason lies wherever the area might reach, and little of that matters."""
    label, argument = knowledge.labels[selector], part.argument
    spoken_of = argument.chain[-1].reasons if argument.chain else argument.reasons[: None if argument.idea else 1]
    told = [cell for cell in part.account.cells if selector in spoken_of and cell in knowledge.puzzle]
    word = word_of(label)
    if not (told or (isinstance(word, Node) and word.has_cuts and label.clue)):
        return label.cells
    moved = (each for move in argument.chain for each in move.results)
    used = set(knowledge.vocabulary.cells_of([*argument.results, *part.grounds.premises, *moved]))
    own = label.clue.cells if label.clue else label.cells[:1]
    return tuple(dict.fromkeys([*own, *filter(used.__contains__, label.cells), *told]))


def _why(main: Part, labels: Sequence[Label]) -> str:
    """Which clues and rules to use, without what they give."""
    majors = [label for label in labels if not is_minor(label)] or labels[:1]
    sentences = [f"{each}." for each in merged(label.text.removesuffix(".") for label in majors)]
    if len(sentences) > _MOST_REASONS_SAID:
        sentences[_MOST_REASONS_SAID - 1 :] = ["The picture marks the other clues."]
    if main.account.name:
        sentences.insert(0, f"Technique: {main.account.name}.")
    if main.argument.chain and len(majors) > 1:
        sentences.append("Try a mark, and see where that leads.")
    return " ".join(sentences) or "What is known there already leaves one choice."


def _facts(knowledge: Knowledge, literals: Iterable[int]) -> dict[str, str]:
    vocabulary = knowledge.vocabulary
    hidden = (each for each in literals if each not in vocabulary.marks)
    return {vocabulary.key(each): said(knowledge.puzzle, vocabulary, [each]) for each in hidden}


def _candidates(
    knowledge: Knowledge, parts: Sequence[Part], results: Sequence[int], premises: Sequence[int]
) -> Iterator[Candidate]:
    """Pencil marks in the cells whose candidates the step strikes out or relies on."""
    vocabulary = knowledge.vocabulary
    routine = (
        each for part in parts if part.argument.reasons for given in part.grounds.routines.values() for each in given
    )
    is_single = all(part.account.name == "Hidden single" or part.link for part in parts)
    denials = [each for each in (*results, *premises, *(() if is_single else routine)) if each in vocabulary.denials]
    spots = dict.fromkeys(spot for spot, _ in map(vocabulary.denials.__getitem__, denials) if spot.layer is Layer.DIGIT)
    if not spots or knowledge.puzzle.genre.shows_sizes:
        return
    true, struck = parts[0].narrator.true, {vocabulary.denials.get(each) for each in results}
    for spot in spots:
        if len(left := vocabulary.candidates(spot, true)) > 1 and spot not in vocabulary.as_marks(results):
            yield from (Candidate(spot.cells[0], digit, (spot, digit) in struck) for digit in left)


def _area(puzzle: Puzzle, heart: Iterable[Cell], others: Iterable[Cell]) -> tuple[tuple[Cell, ...], str]:
    """All the cells that a step uses: a rectangle, large enough not to single the result out, and a few strays."""
    inside, rest = list(heart), list(others)
    box = _box(puzzle, inside or rest or puzzle.cells)
    strays = sorted(set(filter(puzzle.__contains__, rest)).difference(box))
    whole = _box(puzzle, [*box, *strays])
    if len(strays) > _MOST_STRAYS or len(whole) <= 2 * len(box):
        box, strays = whole, []
    also = f", and at {listed(map(puzzle.place_name, strays))}" if strays else ""
    return (*box, *strays), f"Look at {area_name(box)}{also}."


def _box(puzzle: Puzzle, cells: Iterable[Cell]) -> list[Cell]:
    rows, cols = zip(*cells, strict=True)
    return list(product(_span(rows, puzzle.rows), _span(cols, puzzle.cols)))


def _span(positions: Collection[int], size: int) -> range:
    first, last = max(0, min(*positions, size - 1)), min(size - 1, max(*positions, 0))
    length = max(last - first + 1, min(size, _SMALLEST_AREA))
    # Padding goes by position, so that the result is not always in the middle.
    first -= (first * 2 + 1) % (length - (last - first))
    first = max(0, min(first, size - length))
    return range(first, first + length)
