"""What a line is about as it is read, and what its parts mean."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from lark import Token, Tree

from puzzles.clues import ClueType
from puzzles.errors import InputError
from puzzles.genre import Genre
from solvers.language.node import Node, Sense
from solvers.language.places import Name, Sites
from solvers.language.terms import ALWAYS, Among, Claim, Comparison, Number, all_of
from solvers.words.areas import Areas
from solvers.words.clues import Printed, has, is_known
from solvers.words.digits import digit
from solvers.words.logic import Let
from solvers.words.sites import CELLS, Clues

Part = Tree[Token]
_T = TypeVar("_T")
_Meaning = TypeVar("_Meaning", bound=Callable[..., object])
_MEANINGS: dict[str, Callable[..., Any]] = {}
_DEEPEST = 4

TAKES_A_DIGIT = digit >= 0
"""False of a wall. Lists of numbers skip such a cell by themselves."""


@dataclass(frozen=True)
class Phrase(Generic[_T]):
    """A meaning, and the plain English that says it back."""

    means: _T
    english: str


@dataclass(frozen=True, eq=False)
class Subject:
    """What "it" is."""

    noun: str
    is_cell: bool = False
    worth: Number | None = None  # the number that it is: a digit, a clue's value, a size
    cells: Sites | None = None  # in order, if the puzzle alone says which they are
    areas: Areas | None = None
    types: tuple[ClueType, ...] = ()  # if it is read as a clue
    points: bool = False
    is_ordered: bool = False  # its cells, or those that it points at, lie along a line
    pair_of: "Subject | None" = None  # it is two of these, here and ahead
    name: Name = field(default_factory=Name.new)


@dataclass(frozen=True, eq=False)
class Things:
    """The sites at which a test holds."""

    sites: Sites
    subject: Subject
    one: str
    many: str
    test: Claim = ALWAYS
    within: Areas | None = None  # only those in this cell's area
    unbroken: Sites | None = None  # only those before the first that fails, looking each of these ways
    is_ordered: bool = False
    counted: Claim | None = ALWAYS  # picks one site for each thing; with None, they cannot be counted

    @property
    def has_gaps(self) -> bool:
        """Some site may hold none of them, and yet a number."""
        return not ((self.test is ALWAYS or self.test is TAKES_A_DIGIT) and self.counted is ALWAYS)

    @property
    def as_cells(self) -> Claim | None:
        """What is true of just their cells, if they are cells from all over the grid."""
        if self.subject.is_cell and type(self.sites) is Clues and self.test is ALWAYS:
            return has(*self.subject.types)
        is_plain = not self.test.senses & (Sense.NAME | Sense.SITE) and not (self.within or self.unbroken)
        return self.test if self.subject.is_cell and self.sites is CELLS and is_plain else None


class Spread(NamedTuple):
    """Where some things are looked for."""

    sites: Sites | None = None
    areas: Areas | None = None
    test: Claim = ALWAYS
    unbroken: Sites | None = None
    is_ordered: bool = False


@dataclass(frozen=True, eq=False)
class Reading:
    genre: Genre
    """With the pens that the twists add, and every clue that they name."""
    hidden_range: range | None = None
    has_blanks: bool = False
    liars: dict[ClueType, None] = field(default_factory=dict)
    """Reading fills this with the clues that are said to lie."""
    subjects: tuple[Subject, ...] = ()
    they: Things | None = None

    def __call__(self, part: Part) -> Any:
        return _MEANINGS[part.data](self, *part.children)

    @cached_property
    def it(self) -> Subject:
        if not self.subjects:
            raise InputError('Nothing says what "it" is. Start with something like "for each cell:".')
        return self.subjects[-1]

    def about(self, subject: Subject) -> "Reading":
        if len(self.subjects) == _DEEPEST:
            raise InputError(f"It is about more than {_DEEPEST} things, one within another. Split it up.")
        return replace(self, subjects=(*self.subjects, subject), they=None)

    def claim_about(self, subject: Subject, part: Part) -> Phrase[Claim]:
        said: Phrase[Claim] = self.about(subject)(part)
        return Phrase(naming(subject, said.means), said.english)


def meaning(function: _Meaning) -> _Meaning:
    """The function gives the meaning of the part of the grammar that has its name."""
    _MEANINGS[function.__name__] = function
    return function


def naming(subject: Subject, claim: Claim) -> Claim:
    return Let(subject.name, claim) if any(node.key == subject.name.key for node in claim.walk()) else claim


def need(condition: object, refusal: str) -> None:
    if not condition:
        raise InputError(refusal)


def needed(value: _T | None, refusal: str) -> _T:
    if value is None:
        raise InputError(refusal)
    return value


def both(*claims: Claim) -> Claim:
    said = [claim for claim in claims if claim is not ALWAYS]
    return all_of(said) if said else ALWAYS


def is_deniable(claim: Claim) -> bool:
    kinds = (type(node) for node in claim.walk() if isinstance(node, Claim))
    return not any(kind.define is Claim.define and kind.literal is Claim.literal for kind in kinds)


def tested(claim: Claim) -> Claim:
    """The claim as something to deny, count or pick by. A `?` then fails a comparison, and so still breaks no rule."""

    def strictly(node: Node) -> Node:
        if not isinstance(node, Comparison | Among):
            return node
        sides = [side for side in node.children if isinstance(side, Number)]
        clued = [side for side in sides if any(isinstance(each, Printed) for each in side.walk())]
        return both(*map(is_known, clued), node)

    need(is_deniable(claim), "Being connected, divided or the like can be demanded, but not denied or counted.")
    return claim if claim is ALWAYS else claim.rewritten(strictly)
