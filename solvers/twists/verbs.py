"""What is said of one thing: "is inside", "has 2 stars", "counts the shaded cells around it"."""

import re
from typing import Any

from lark import Token, Tree

from puzzles.grid import PENTOMINOES, TETROMINOES, Shape, areas, parse_shape
from puzzles.marks import Layer
from solvers.engine.wording import listed
from solvers.language.terms import ALWAYS, Claim, all_of, any_of
from solvers.twists.amounts import counted, skyline, worth_of
from solvers.twists.comparisons import Quantity, every, relation_in
from solvers.twists.marks import need_layer, state
from solvers.twists.places import in_grid, in_it
from solvers.twists.reading import Part, Phrase, Reading, Spread, Things, meaning, need, needed, tested
from solvers.twists.things import found, plural
from solvers.words.area_shapes import is_one_of, is_rectangle, is_square, same_area, shaped
from solvers.words.areas import Areas, count_in, size
from solvers.words.around import ahead, here, neighbours, onward, ray, row_or_column, ways
from solvers.words.clues import how_many, values
from solvers.words.counting import some
from solvers.words.marks import edge, line, turn, visited
from solvers.words.meanings import lies
from solvers.words.nearest import points_to_nearest
from solvers.words.runs import ring_runs, runs

Said = Phrase[Claim]

SHAPES: dict[str, tuple[Shape, ...]] = {
    "domino": (parse_shape("##"),),
    "tromino": (parse_shape("###"), parse_shape("##/#.")),
    "tetromino": TETROMINOES,
    "pentomino": PENTOMINOES,
}
_CELLS: Part = Tree(
    "things", [Tree("attributes", []), Tree("named_noun", [Token("WORD", "cell")]), Tree("where", []), Tree("that", [])]
)
_STATES = {"inside": "inside the loop", "outside": "outside the loop", "marked": "marked, though nobody draws the mark"}


def drawn_shapes(text: str) -> tuple[Shape, ...]:
    drawings = text.strip('"').split()
    is_drawn = drawings and all(re.fullmatch(r"[#./]{1,40}", each) and "#" in each for each in drawings)
    need(is_drawn, 'Draw a shape with # for a cell, . for a gap and / before a new row: "##/#.".')
    shapes = tuple(map(parse_shape, drawings))
    need(all(len(list(areas(shape))) == 1 for shape in shapes), "The cells of a shape must be connected.")
    return shapes


def _is_straight(shape: Shape) -> bool:
    return is_rectangle(shape) and 0 in shape[-1]


def _need_cell(reading: Reading, word: str) -> None:
    need(reading.it.is_cell, f'A {reading.it.noun} is not one cell. Write "is all {word}", or speak of its cells.')


def _its_areas(reading: Reading) -> Areas:
    return needed(reading.it.areas, f"Only an area or a block has a shape to test, and not a {reading.it.noun}.")


def negated(said: Said, *marks: Token) -> Said:
    """With a "not" among the marks, its denial."""
    return Phrase(~tested(said.means), f"not {said.english}") if marks else said


@meaning
def all_verbs(reading: Reading, *parts: Part) -> Said:
    verbs = list(map(reading, parts))
    return Phrase(all_of(verb.means for verb in verbs), " and ".join(verb.english for verb in verbs))


@meaning
def any_verb(reading: Reading, *parts: Part) -> Said:
    verbs = list(map(reading, parts))
    return Phrase(any_of(verb.means for verb in verbs), " or ".join(verb.english for verb in verbs))


@meaning
def all_states(reading: Reading, *parts: Part) -> Said:
    said = all_verbs(reading, *parts)
    return Phrase(said.means, f"both {said.english}")


@meaning
def any_state(reading: Reading, *parts: Part) -> Said:
    states = list(map(reading, parts))
    return Phrase(any_of(each.means for each in states), f"either {listed((each.english for each in states), 'or')}")


@meaning
def does_not(reading: Reading, part: Part) -> Said:
    said = reading(part)
    return Phrase(~tested(said.means), f"does not {plural(said.english)}")


@meaning
def is_state(reading: Reading, *parts: Any) -> Said:
    said = negated(reading(parts[-1]), *parts[:-1])
    return Phrase(said.means, f"is {said.english}")


@meaning
def is_all(reading: Reading, *parts: Any) -> Said:
    need(not reading.it.is_cell, f'A {reading.it.noun} is one cell. Leave out "all".')
    cells = found(reading, _CELLS, in_it)
    said = reading.claim_about(cells.subject, parts[-1])
    wholly = negated(Phrase(every(reading).of(cells, said.means), f"wholly {said.english}"), *parts[:-1])
    return Phrase(wholly.means, f"is {wholly.english}")


@meaning
def in_state(reading: Reading, word: Token) -> Said:
    _need_cell(reading, word)
    return Phrase(state(reading, word), _STATES.get(word, str(word)))


@meaning
def on_loop(reading: Reading) -> Said:
    _need_cell(reading, "on the loop")
    return Phrase(state(reading, "visited"), "on the loop")


@meaning
def joined(reading: Reading) -> Said:
    it, layers = reading.it, reading.genre.drawable
    need(
        (it.is_ordered and it.pair_of and it.pair_of.is_cell) or it.noun == "dot",
        "Only two neighbouring cells can be joined.",
    )
    if Layer.LINE_H in layers:
        return Phrase(line, "joined by the line")
    need_layer(reading, Layer.EDGE_H, "lines or edges")
    return Phrase(~edge, "not parted by an edge")


@meaning
def on_rim(reading: Reading) -> Said:
    _need_cell(reading, "on the rim")
    return Phrase(how_many(neighbours) < 4, "on the rim of the grid")


@meaning
def worth_is(reading: Reading, part: Part) -> Said:
    test, it = reading(part), reading.it
    return Phrase(
        test.means(worth_of(it)), test.english + ("" if it.is_cell or it.types else " in size" if it.areas else " long")
    )


@meaning
def is_a(reading: Reading, part: Part) -> Said:
    words = [str(token) for token in part.scan_values(lambda value: isinstance(value, Token))]
    if words in (["square"], ["line"]) and reading.it.areas:
        test = is_square if words == ["square"] else _is_straight
        return Phrase(shaped(reading.it.areas, test), "a square" if test is is_square else "a straight line")
    _need_cell(reading, "...")
    things = found(reading, part, lambda reading: Phrase(Spread(here), ""))
    return Phrase(some(things.test[things.sites]), f"a {things.one}")


@meaning
def is_shape(reading: Reading, name: Token) -> Said:
    own = _its_areas(reading)
    return Phrase(size(own) == len(SHAPES[name][0]) if name in SHAPES else shaped(own, is_rectangle), f"a {name}")


@meaning
def shaped_like(reading: Reading, text: Token) -> Said:
    own, shapes = _its_areas(reading), drawn_shapes(text)
    sized = any_of(size(own) == cells for cells in sorted(set(map(len, shapes))))
    return Phrase(sized & shaped(own, is_one_of(shapes)), f"shaped like {text}, turned or flipped at will")


@meaning
def has_things(reading: Reading, quantity: Part, part: Part) -> Said:
    so_many: Quantity = reading(quantity)
    need(quantity.data != "every", 'Nothing "has each" thing. Write "has no ..." or "is all ...".')
    things = found(reading, part, in_it)
    if things.within and things.test is ALWAYS and quantity.data == "so_many":
        _, relation = relation_in(tuple(quantity.children))
        return Phrase(relation(size(things.within), int(str(quantity.children[-1]))), f"has {so_many.naming(things)}")
    return Phrase(so_many.of(things, ALWAYS), f"has {so_many.naming(things)}")


@meaning
def has_property(reading: Reading, part: Part, test: Part) -> Said:
    own, asked = reading(part), reading(test)
    return Phrase(asked.means(own.means), f"has a {own.english} that is {asked.english}")


@meaning
def touches(reading: Reading, quantity: Part, part: Part) -> Said:
    so_many: Quantity = reading(quantity)
    it = reading.it
    need(it.is_cell or it.areas, f"We cannot tell what a {it.noun} touches. Speak of its cells.")
    things = found(reading, part, lambda reading: Phrase(Spread(neighbours), ""))
    english = f"shares a side with {so_many.naming(things)}"
    if it.areas is None:
        return Phrase(so_many.of(things, ALWAYS), english)
    need(
        quantity.data in ("none", "at_least_one"), f'A {it.noun} touches "a" thing or "no" thing. We cannot count them.'
    )
    beyond = needed(
        found(reading, part, in_grid).as_cells, f"We cannot tell whether a {it.noun} touches {things.many}."
    )
    touching = count_in(it.areas, some((beyond[ahead] & ~same_area(it.areas))[ways]))
    return Phrase(touching == 0 if quantity.data == "none" else touching >= 1, english)


@meaning
def counts(reading: Reading, part: Part) -> Said:
    things: Things = reading(part)
    return Phrase(counted(things) == worth_of(reading.it), f"equals the number of {things.many}")


@meaning
def counts_skyline(reading: Reading) -> Said:
    seen = skyline(reading)
    return Phrase(seen.means == worth_of(reading.it), f"equals {seen.english}")


@meaning
def lists(reading: Reading, word: Token) -> Said:
    it, member = reading.it, state(reading, word)
    need(it.types and it.worth is not None, f"A {it.noun} lists nothing. Speak of a number or a list.")
    if it.is_cell:
        return Phrase(ring_runs(member, values), f"lists the {word} runs in the 8 cells around it, in any order")
    need(it.points, "Runs are listed by a clue in a cell, or by one outside.")
    return Phrase(runs(member[row_or_column], values), f"lists the {word} runs of its row or column, in order")


@meaning
def points_to(reading: Reading, part: Part) -> Said:
    need(reading.it.points and reading.it.is_cell, "Only arrows point to what is nearest.")
    things = found(reading, part, lambda reading: Phrase(Spread(), ""))
    english = f"shows every direction in which the nearest {things.one} lies"
    if things.subject.noun == "edge":
        return Phrase(points_to_nearest(edge, onward), english)
    return Phrase(points_to_nearest(needed(things.as_cells, f"Arrows cannot point to {things.many}."), ray), english)


@meaning
def lie(reading: Reading) -> Said:
    it = reading.it
    need(it.types and it.worth is not None, f"Only a clue with a number can lie, and here it is a {it.noun}.")
    reading.liars.update(dict.fromkeys(it.types))
    return Phrase(lies, "is wrong")


@meaning
def turns(reading: Reading) -> Said:
    _need_cell(reading, "turns")
    need_layer(reading, Layer.LINE_H, "line through its cells")
    return Phrase(turn, "is a turn of the line")


@meaning
def goes_straight(reading: Reading) -> Said:
    return Phrase(visited & ~turns(reading).means, "is a straight piece of the line")
