"""A keyed puzzle: one whose rules we do not know, judged against its setter's answer."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import dist
from typing import Any, Protocol, Self

from puzzles.errors import OtherPuzzleError
from puzzles.formats.penpa import appearance
from puzzles.formats.penpa.board import Place
from puzzles.formats.penpa.digest import ANY
from puzzles.formats.penpa.findings import Finding, Locator, item_id
from puzzles.formats.penpa.fingerprint import fingerprint
from puzzles.formats.penpa.keyed_answer import keyed_answer
from puzzles.formats.penpa.keyed_puzzle import keyed_puzzle
from puzzles.formats.penpa.scheme import Scheme
from puzzles.formats.penpa.sheet import Glyph, Sheet, Stores
from puzzles.formats.penpa.tally import EDGE, LINE, NUMBER, SHADE, Item, Tally, agree, to_stores
from puzzles.formats.penpa.unpack import unpack
from puzzles.formats.penpa.wire import parameters
from puzzles.keyed import KeyedAnswer
from puzzles.looks import Tone
from puzzles.marks import Marks
from puzzles.puzzle import Puzzle
from puzzles.verdicts import Verdict

_REVEALED_AT_ONCE = 3


class DrawnLink(Protocol):
    """A solver's link, as far as a key looks at it."""

    @property
    def sheet(self) -> Sheet: ...


@dataclass(frozen=True)
class Key:
    """Kept as a link that has the solution drawn in, and opened on first use."""

    link: str = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        return {"link": self.link}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(data["link"])

    @cached_property
    def scheme(self) -> Scheme:
        return Scheme(unpack(parameters(self.link)))

    @cached_property
    def _locator(self) -> Locator:
        return Locator(self.scheme.sheet.board)

    @property
    def channels(self) -> frozenset[str]:
        """The kinds of mark that the answer has."""
        return frozenset().union(*self.scheme.routes)

    def judge(self, link: DrawnLink) -> Verdict:
        """A false note spoils only an unfinished drawing, and a mistake outranks a gap."""
        marks, wanted = self._marks(link), self.scheme.wanted
        if self._wrong(marks):
            return Verdict.WRONG
        lacking = {item.channel for item in wanted.keys() - marks.keys()}
        if any(route.isdisjoint(lacking) for route in self.scheme.routes):
            return Verdict.CORRECT
        return Verdict.WRONG if self._false_notes(link.sheet.answer, marks) else Verdict.INCOMPLETE

    def is_blank(self, link: DrawnLink) -> bool:
        return not self._read(link)

    def mistakes(self, link: DrawnLink) -> list[Finding]:
        """What is drawn wrongly. None of them says what would be right."""
        if self.judge(link) is not Verdict.WRONG:
            return []
        marks = self._marks(link)
        items = sorted([*self._wrong(marks), *self._false_notes(link.sheet.answer, marks)])
        return [
            self._locator.finding(item, marks.get(item), "You have {mark} {place} that is wrong.") for item in items
        ]

    def reveal(self, link: DrawnLink | None, already: Collection[str] = ()) -> list[Finding]:
        """A few neighbouring marks of the answer, neither drawn yet nor among the ids in `already`."""
        wanted, marks = self.scheme.wanted, self._marks(link) if link else {}
        if link and self.judge(link) is Verdict.CORRECT:
            return []
        done = {item for item, element in marks.items() if item in wanted and agree(element, wanted[item])}
        left = sorted(item for item in wanted.keys() - done if item_id(item) not in already)
        nearest = sorted(left, key=lambda item: dist(self._position(item), self._position(left[0])))
        sentence = "The answer has {mark} {place}."
        return [self._locator.finding(item, wanted[item], sentence) for item in nearest[:_REVEALED_AT_ONCE]]

    def reading(self, link: DrawnLink) -> Sheet:
        """The puzzle with only those of the link's marks that may count."""
        return self._sheet_with(self._read(link))

    def solution_sheet(self) -> Sheet:
        """The puzzle with the answer drawn in, less symbols of unknown shape where other marks stand for them."""
        wanted = self.scheme.wanted
        known = {item: mark for item, mark in wanted.items() if not (isinstance(mark, Glyph) and mark.n == ANY)}
        return self._sheet_with(known or wanted)

    def as_puzzle(self) -> tuple[Puzzle, Marks] | None:
        """A stand-in puzzle and its solution. None unless the answer fits layers on a square grid."""
        return keyed_puzzle(self.scheme, self._locator)

    def answer(self) -> KeyedAnswer | None:
        """What recipes read. None unless the board is square."""
        return keyed_answer(self.scheme, self._locator)

    def _sheet_with(self, marks: Tally) -> Sheet:
        sheet = self.scheme.sheet
        return replace(sheet, answer=to_stores(marks, sheet.board))

    def _marks(self, link: DrawnLink) -> Tally:
        return {item: element for item, element in self._read(link).items() if not self.scheme.is_note(item)}

    def _read(self, link: DrawnLink) -> Tally:
        if fingerprint(link.sheet) != self._fingerprint:
            raise OtherPuzzleError
        return self.scheme.read(link.sheet.answer)

    @cached_property
    def _fingerprint(self) -> str:
        return fingerprint(self.scheme.sheet)

    def _wrong(self, marks: Tally) -> list[Item]:
        wanted = self.scheme.wanted
        return [item for item, element in marks.items() if item not in wanted or not agree(element, wanted[item])]

    def _false_notes(self, stores: Stores, marks: Tally) -> list[Item]:
        return [item for item in set(self._noted_empty(stores)) if item in self.scheme.wanted and item not in marks]

    def _noted_empty(self, stores: Stores) -> Iterator[Item]:
        """A dot or an x in a cell speaks only where the cells take one kind of mark."""
        board, wanted = self.scheme.sheet.board, self.scheme.wanted
        if SHADE not in self.scheme.lens.exact:
            yield from (Item(SHADE, (p,)) for p, fill in stores.surfaces.items() if appearance.tone(fill) is Tone.GREEN)
        by_middle: dict[int, list[Item]] = defaultdict(list)
        for item in wanted:
            if len(item.points) == 1 or board.is_square:
                by_middle[self._middle(item)].append(item)
        in_cells = {item.channel for point in board.live for item in by_middle[point]} - {NUMBER}
        for point in stores.crosses:
            yield from (item for item in by_middle[point] if item.channel in (LINE, EDGE))
        for point, glyph in stores.symbols.items():
            if len(in_cells) == 1 and appearance.is_empty_note(glyph):
                yield from (item for item in by_middle[point] if item.channel in in_cells)

    def _middle(self, item: Item) -> int:
        if len(item.points) == 1:
            return item.points[0]
        board = self.scheme.sheet.board
        start, end = map(board.place, item.points)
        return board.point(Place((start.y + end.y) // 2, (start.x + end.x) // 2))

    def _position(self, item: Item) -> tuple[float, ...]:
        board = self.scheme.sheet.board
        return board.place(self._middle(item)).xy if board.is_square else (item.points[0],)
