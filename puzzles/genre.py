"""What readers, writers and painters need to know about a ruleset, without its logic."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from puzzles.clues import Kind
from puzzles.errors import InputError, quote
from puzzles.marks import Layer, Symbol
from puzzles.options import Option, OptionValue


class Trait(Enum):
    """A convention of how a genre is drawn or read. Code outside `solvers` asks for these, never for a genre's id."""

    REGION_NUMBERS = auto()  # a number belongs to its region, whichever cell shows it
    CIRCLED_NUMBERS = auto()  # numbers are shown in circles
    WALL_NUMBERS = auto()  # a number's cell is a black wall
    CIRCLES_AS_SHADE = auto()  # a black circle is a shaded cell, and a white one unshaded
    SHADED_CIRCLES = auto()  # circles of both colours lie on shaded cells
    ANY_COLOUR = auto()  # solvers shade in several colours
    DIVISION = auto()  # edges divide the grid, so the frame is no part of the answer; without this they form a loop
    BLOCK_SIZES = auto()  # digits are the sizes of blocks, so either digits or edges make an answer
    BOXES = auto()  # without regions of its own, the grid has Sudoku's boxes
    DIAGONALS = auto()  # the two long diagonals are marked
    PENTOMINO_BANK = auto()  # without a bank of its own, the puzzle has the twelve pentominoes
    LAMPS = auto()  # `Symbol.STAR` is a lamp
    POINTS = auto()  # cells are drawn as grid points, and a pointer as a circle with a dot


@dataclass(frozen=True)
class Genre:
    id: str
    name: str
    layers: tuple[Layer, ...]  # the answer
    clues: frozenset[Kind]  # every kind that the rules read
    implied: frozenset[Layer] = frozenset()  # those of `layers` that a solver may leave undrawn
    symbols: tuple[Symbol, ...] = ()  # what the mark layer holds
    traits: frozenset[Trait] = frozenset()
    options: tuple[Option, ...] = ()
    codes: tuple[str, ...] = ()  # kinds of solution code, the usual one first

    @property
    def base(self) -> str:
        """The id without its add-ons."""
        return self.id.partition(" + ")[0]

    @property
    def drawable(self) -> tuple[Layer, ...]:
        """The layers that a solution or a drawing may hold."""
        return (*self.layers, Layer.EDGE_H, Layer.EDGE_V) if Trait.BLOCK_SIZES in self.traits else self.layers

    def has_option(self, name: str) -> bool:
        return any(option.name == name for option in self.options)

    def read_options(self, given: Mapping[str, object]) -> dict[str, OptionValue]:
        known = {option.name: option for option in self.options}
        values = {}
        for key, value in given.items():
            option = known.get(key.strip().lower().replace("-", "_"))
            if option is None:
                choice = f"Its options are: {', '.join(known)}." if known else "It has none, so leave that out."
                raise InputError(f"{self.name} has no option {quote(key)}. {choice}")
            values[option.name] = option.read(value)
        return values
