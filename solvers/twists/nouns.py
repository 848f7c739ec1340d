"""The things that a rule speaks of: "shaded cells around it", "two neighbouring blocks"."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from lark import Token, Tree

from puzzles.clues import ClueType, Where
from puzzles.marks import Layer
from solvers.language.places import Sites
from solvers.language.terms import ALWAYS, Claim, Number
from solvers.twists import drawn
from solvers.twists.marks import digit_of, need_layer, own_area, state
from solvers.twists.places import anywhere, beside_it, implied, in_it, window_size
from solvers.twists.reading import Part, Phrase, Reading, Spread, Subject, Things, both, meaning, need, needed, tested
from solvers.words.area_shapes import same_area
from solvers.words.areas import area, block, leads, size
from solvers.words.around import (
    ahead,
    axes,
    back,
    cells,
    here,
    onward,
    ray,
    region,
    region_borders,
    right,
    ways,
)
from solvers.words.clues import has, number_in, value
from solvers.words.counting import run, some
from solvers.words.digits import digit
from solvers.words.marks import edge, empty, line, turn
from solvers.words.sites import (
    CELLS,
    COLUMNS,
    DIAGONALS,
    OUTLINED_REGIONS,
    OUTSIDE_PLACES,
    REGION_PAIRS,
    ROWS,
    ROWS_AND_COLUMNS,
    clues,
    clues_among,
    windows,
)
from solvers.words.walks import GRID_LINES, along, further, joints, previous, through

_GROUPS = {"row": ROWS, "column": COLUMNS, "row or column": ROWS_AND_COLUMNS, "diagonal": DIAGONALS}
_IN_CELLS = (Where.CELL, Where.REGION)
_ANYWHERE = Spread()


class Asked(NamedTuple):
    """What stands round a noun."""

    reading: Reading
    spread: Spread
    colour: str
    states: tuple[str, ...]

    @property
    def test(self) -> Claim:
        return both(*(state(self.reading, word) for word in self.states))

    def need_anywhere(self, noun: str) -> None:
        need(self.spread == _ANYWHERE, f'A {noun} lies in nothing else. Write "its {noun}", or add "in the grid".')

    def need_bare(self, noun: str) -> None:
        words = [*self.states, self.colour]
        need(not words[0], f'A {noun} cannot be {words[0]}. Speak of its cells, or say "is all {words[0]}".')


Noun = Callable[[Asked], Things]


def found(reading: Reading, part: Part, default: Callable[[Reading], Phrase[Spread]] = implied) -> Things:
    """The things that a part names, looked for in the default place if it names none."""
    attributes, noun, where, that = (child for child in part.children if isinstance(child, Tree))
    words = [str(word) for word in attributes.children]
    if noun.children[:1] == ["neighbour"]:
        default = beside_it
    elif noun.children[:1] == ["arm"]:
        default = in_it
    places = [place for place in where.children if isinstance(place, Tree)]
    spread: Phrase[Spread] = reading(places[0]) if places else default(reading)
    things = _parities(reading(noun)(_asked(reading, spread.means, words)), words)
    one, many = (" ".join(filter(None, [*words, name, spread.english])) for name in (things.one, things.many))
    things = replace(things, one=one, many=many)
    for predicate in (child for child in that.children if isinstance(child, Tree)):
        said = reading.claim_about(things.subject, predicate)
        test = both(things.test, tested(said.means))
        things = replace(
            things, test=test, one=f"{one} that {said.english}", many=f"{many} that {plural(said.english)}"
        )
    return things


def plural(predicate: str) -> str:
    """What is said of one thing, as said of several."""
    verb, _, rest = predicate.partition(" ")
    irregular = {"is": "are", "has": "have", "does": "do", "goes": "go", "touches": "touch"}
    return f"{irregular.get(verb, verb.removesuffix('s'))} {rest}".strip()


def _asked(reading: Reading, spread: Spread, words: list[str]) -> Asked:
    colours = [word for word in words if word in drawn.COLOURS]
    need(len(colours) < 2, "A thing has one colour. Write a rule for each.")
    return Asked(
        reading, spread, "".join(colours), tuple(word for word in words if word not in ("even", "odd", *colours))
    )


def _parities(things: Things, words: list[str]) -> Things:
    for word in sorted({"even", "odd"}.intersection(words)):
        worth = needed(things.subject.worth, f"A {things.one} is not a number, so it cannot be {word}.")
        things = replace(things, test=both(things.test, tested(worth % 2 == int(word == "odd"))))
    return things


def _named(noun: str, sites: Sites, subject: Subject, test: Claim = ALWAYS) -> Things:
    head, space, tail = noun.partition(" ") if noun.endswith(("outside", "arrow")) else (noun, "", "")
    many = (
        "rows and columns" if noun == "row or column" else f"{head}{'es' if head.endswith('s') else 's'}{space}{tail}"
    )
    return Things(sites, subject, noun, many, test)


def _cells(noun: str, asked: Asked, test: Claim = ALWAYS, worth: Number | None = None) -> Things:
    spread, genre = asked.spread, asked.reading.genre
    if asked.colour:
        need(noun in ("cell", "neighbour", "digit"), f'Write "{noun} that is a {asked.colour} cell".')
        need(
            asked.colour not in ("black", "white"),
            'Write "shaded" or "unshaded"; or for a printed black cell, "wall".',
        )
        test = both(test, has(*drawn.types_called("cell", asked.colour, genre)))
    worth = digit if worth is None and Layer.DIGIT in genre.layers else worth
    subject = Subject("cell" if noun == "neighbour" else noun, is_cell=True, worth=worth)
    things = _named(subject.noun, spread.sites or CELLS, subject, both(spread.test, asked.test, test))
    return replace(things, within=spread.areas, unbroken=spread.unbroken, is_ordered=spread.is_ordered)


def _clues(noun: str, types: tuple[ClueType, ...], asked: Asked) -> Things:
    spread, places = asked.spread, {each.where for each in types}
    in_cells, is_outside = places.issubset(_IN_CELLS), places == {Where.OUTSIDE}
    has_values = any(each.values.most for each in types)
    if not in_cells:
        asked._replace(colour="").need_bare(noun)
    if spread.areas or spread.unbroken or spread.test is not ALWAYS:
        need(in_cells, f"Only what is written in a cell can be looked for there, and a {noun} is not.")
        return _cells(noun, asked._replace(colour=""), has(*types), number_in(*types) if has_values else None)
    need(
        not spread.sites or in_cells or not (is_outside or spread.sites is here),
        f'No {noun} lies there. Add "in the grid".',
    )
    subject = Subject(
        noun.split()[0],
        is_cell=in_cells,
        worth=value if has_values else None,
        cells=ray if is_outside else cells if places.isdisjoint([*_IN_CELLS, Where.OUTSIDE]) else None,
        types=types,
        points=is_outside or all(each.directions.fewest for each in types),
        is_ordered=is_outside or places <= {Where.PATH, Where.SIDE} or all(each.directions.most == 1 for each in types),
    )
    sites = clues_among(spread.sites, *types) if spread.sites else clues(*types)
    return replace(_named(noun, sites, subject, asked.test), is_ordered=spread.is_ordered)


def _groups(noun: str, sites: Sites, asked: Asked) -> Things:
    asked.need_anywhere(noun)
    asked.need_bare(noun)
    return _named(noun, sites, Subject(noun, cells=cells, is_ordered=noun in _GROUPS))


def _areas(noun: str, asked: Asked) -> Things:
    member = _cells("cell", asked._replace(spread=_ANYWHERE)).test
    if noun == "block":
        need(asked.reading.genre.divides, f'{asked.reading.genre.name} has no blocks. Try "region" or "shaded area".')
        need(member is ALWAYS, 'A block has no colour. Write something like "block that has a grey cell".')
    areas = own_area(asked.reading) if member is ALWAYS else area(member)
    spread = asked.spread
    need(not (spread.areas or spread.unbroken), f'A {noun} lies in no other. Add "in the grid".')
    things = _named(
        noun, spread.sites or CELLS, Subject(noun, worth=size(areas), areas=areas), both(member, spread.test)
    )
    return replace(things, counted=leads(areas) if spread == _ANYWHERE else None)


def _runs(noun: str, asked: Asked) -> Things:
    member, spread = _cells("cell", asked).test, asked.spread
    need(member is not ALWAYS, 'Say what the run is of, as in "shaded run".')
    need(spread.is_ordered or spread == _ANYWHERE, "A run lies along a row, a column or a line. Name one.")
    sites = along(spread.sites) if spread.sites else through(ROWS_AND_COLUMNS, cells)
    things = _named(noun, sites, Subject(noun, worth=run(member, further)), member & ~some(member[previous]))
    return replace(things, is_ordered=spread.is_ordered)


def _straights(noun: str, asked: Asked) -> Things:
    asked.need_anywhere(noun)
    asked.need_bare(noun)
    drawn_: Claim
    if Layer.LINE_H in asked.reading.genre.layers:
        sites, drawn_, before = through(CELLS, axes), line, line[back]
    else:
        need_layer(asked.reading, Layer.EDGE_H, "lines")
        sites, drawn_, before = GRID_LINES, edge[right], edge[right][back][ahead][back]
    return _named(noun, sites, Subject(noun, worth=run(drawn_, onward)), drawn_ & ~before)


def _arms(noun: str, asked: Asked) -> Things:
    need_layer(asked.reading, Layer.LINE_H, "line through its cells")
    need(asked.spread.sites is here, 'Arms go out from a cell. Write "its arms", of one.')
    asked.need_bare(noun)
    return _named(noun, ways, Subject(noun, worth=run(line, onward)), line)


def _strokes(noun: str, asked: Asked) -> Things:
    """Edges, and the line's segments from one cell to the next."""
    reading, spread = asked.reading, asked.spread
    need_layer(reading, *((Layer.EDGE_H, "edges") if noun == "edge" else (Layer.LINE_H, "line through its cells")))
    asked.need_bare(noun)
    need(not (spread.areas or spread.unbroken or spread.test is not ALWAYS), f"We cannot count {noun}s there.")
    stroke = edge if noun == "edge" else line
    if reading.subjects and reading.it.is_cell and spread.sites is here:
        return _named(f"drawn {noun}", ways, Subject(noun), stroke)
    if spread.sites is None and noun == "edge" and not reading.genre.divides:
        return _named(noun, GRID_LINES, Subject(noun), edge[right])
    things = _named(noun, joints(spread.sites or CELLS), Subject(noun), stroke)
    return replace(things, one=f"{noun} between two cells", many=f"{noun}s between two cells")


def _crossings(noun: str, asked: Asked) -> Things:
    need_layer(asked.reading, Layer.LINE_H, "line through its cells")
    need(
        asked.reading.it.noun == "region" and asked.spread.sites is cells,
        "Only a region has crossings.",
    )
    asked.need_bare(noun)
    return _named("border crossing", region_borders, Subject(noun), line)


def _stars(noun: str, asked: Asked) -> Things:
    need(asked.reading.genre.symbols, f'{asked.reading.genre.name} has no stars. Add the line "also place stars".')
    return _cells(noun, asked, ~empty)


def _turns(noun: str, asked: Asked) -> Things:
    need_layer(asked.reading, Layer.LINE_H, "line through its cells")
    return _cells(noun, asked, turn)


def _places(noun: str, asked: Asked) -> Things:
    asked.need_anywhere(noun)
    need(set(asked.states) <= {"clued", "unclued"} and not asked.colour, "A place outside is clued or unclued.")
    return _named("place outside", OUTSIDE_PLACES, Subject(noun, cells=ray, points=True, is_ordered=True), asked.test)


_NOUNS: dict[str, Callable[[str, Asked], Things]] = {
    **dict.fromkeys(("cell", "neighbour"), _cells),
    **dict.fromkeys(("area", "block"), _areas),
    **dict.fromkeys(("edge", "segment"), _strokes),
    **dict.fromkeys(_GROUPS, lambda noun, asked: _groups(noun, _GROUPS[noun], asked)),
    "region": lambda noun, asked: _groups(noun, OUTLINED_REGIONS, asked),
    "digit": lambda noun, asked: _cells(
        noun, asked, digit_of(asked.reading) >= 1 if asked.reading.has_blanks else ALWAYS, digit_of(asked.reading)
    ),
    "run": _runs,
    "straight": _straights,
    "arm": _arms,
    "crossing": _crossings,
    "star": _stars,
    "turn": _turns,
    "place": _places,
}


@meaning
def things(reading: Reading, *parts: Part) -> Things:
    return found(reading, Tree("things", list(parts)))


@meaning
def its_things(reading: Reading, part: Part) -> Things:
    return found(reading, part, in_it)


@meaning
def whole(reading: Reading, attributes: Part, noun: Token) -> Things:
    """The row, area or the like of which "it" is a part."""
    it = reading.it
    need(
        it.is_cell,
        f'Only a cell has "its {noun}". For what lies in a {it.noun}, write something like "each cell in it".',
    )
    named = found(reading, anywhere(attributes, Tree("named_noun", [noun])))
    need(
        named.subject.areas or named.subject.cells is cells, f'A cell is not part of a {noun}. Write "it has a {noun}".'
    )
    return replace(named, one=named.one.removesuffix(" anywhere in the grid"))


@meaning
def named_noun(reading: Reading, noun: str) -> Noun:
    if noun in _NOUNS:
        return lambda asked: _NOUNS[noun](str(noun), asked)
    return lambda asked: _clues(str(noun), drawn.types_called(noun, asked.colour, reading.genre), asked)


@meaning
def rows_and_columns(reading: Reading) -> Noun:
    return named_noun(reading, "row or column")


@meaning
def number_outside(reading: Reading) -> Noun:
    return named_noun(reading, "number outside")


@meaning
def list_outside(reading: Reading) -> Noun:
    return named_noun(reading, "list outside")


@meaning
def number_with_arrow(reading: Reading) -> Noun:
    return named_noun(reading, "number with an arrow")


@meaning
def sign(reading: Reading, text: Token) -> Noun:
    def signs(asked: Asked) -> Things:
        need(not asked.colour, "We do not tell signs apart by colour. Leave it out.")
        return _clues(str(text), (drawn.sign_type(text[1:-1], reading.genre),), asked)

    return signs


@meaning
def window(reading: Reading, size_: Token) -> Noun:
    return lambda asked: _groups(str(size_), windows(*window_size(size_)), asked)


@meaning
def two_things(reading: Reading, nearness: Token, attributes: Part, noun: Token) -> Noun:
    ways_, how = ("es", "share a side") if nearness == "neighbouring" else ("es↘↙", "share a side or a corner")
    single = found(reading, anywhere(attributes, Tree("named_noun", [noun])))
    of, kind = single.subject, single.many.removesuffix(" anywhere in the grid")

    def pairs(asked: Asked) -> Things:
        asked.need_bare("pair")
        spread = asked.spread
        need(not (spread.areas or spread.unbroken), 'Pairs cannot be looked for there. Add "in the grid".')
        sites = joints(spread.sites or CELLS, ways_)
        if noun == "region" and nearness == "neighbouring":
            asked.need_anywhere("pair of regions")
            return _pair(REGION_PAIRS, replace(of, cells=region), ALWAYS)
        if of.areas:
            need(
                of.areas.joined is not None or nearness == "touching",
                f'Two {kind} never share a side. Write "touching".',
            )
            test: Claim = edge if of.areas is block and nearness == "neighbouring" else ~same_area(of.areas)
            return replace(_pair(sites, of, both(single.test, single.test[ahead], test)), counted=None)
        member = both(
            spread.test, needed(single.as_cells, f"We cannot pair {kind}. Pair cells, areas, blocks or regions.")
        )
        worth = number_in(*of.types) if of.types and of.worth is not None else of.worth
        return _pair(sites, Subject(of.noun, is_cell=True, worth=worth), both(member, member[ahead]))

    def _pair(sites: Sites, each: Subject, test: Claim) -> Things:
        return Things(
            sites,
            Subject("pair", pair_of=each, is_ordered=ways_ == "es"),
            f"pair of {kind} that {how}",
            f"pairs of {kind} that {how}",
            test,
        )

    return pairs
