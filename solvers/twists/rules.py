"""Rules that hints cite by their own sentence."""

from dataclasses import replace

from puzzles.errors import InputError
from puzzles.options import GIVEN_NUMBER
from puzzles.puzzle import Puzzle
from solvers.engine.board import Board
from solvers.engine.rule import Rule
from solvers.language.kinds import Field, Whole
from solvers.language.node import Node
from solvers.language.places import Name, Sites
from solvers.language.scope import Here, Saying, Site
from solvers.language.terms import AllOf, Claim, NumberAt
from solvers.words.areas import Areas, Size, area, count_in, one_per_area
from solvers.words.checks import Require
from solvers.words.clues import Has
from solvers.words.logic import Each, When, each, said, when
from solvers.words.sequences import Pairs
from solvers.words.sites import CELLS

_MOST_CLAUSES = 2_000_000
_PER_PAIR = 10


class QuotedRule(Rule):
    def encode(self, board: Board) -> None:
        with board.quoting(self.describe(board.puzzle)):
            super().encode(board)


class Twist(QuotedRule):
    """One line that a setter typed. Its text is their own sentence for it, or else ours."""

    def __init__(self, number: int, typed: str, english: str, sentence: str, *claims: Claim) -> None:
        super().__init__(f"twist-{number}", sentence or english, *claims)
        self.number, self.typed, self.english = number, typed, english

    def check(self, puzzle: Puzzle) -> None:
        if puzzle.genre.has_option(GIVEN_NUMBER.name) and puzzle.option(GIVEN_NUMBER.name) is None:
            raise InputError(f"The puzzle has no given number. Set the option {GIVEN_NUMBER.name}.")
        start = Here.start(Board.blank(puzzle))
        size = sum(_clauses(claim, start) for claim in self.statements if isinstance(claim, Claim))
        if size > _MOST_CLAUSES:
            raise InputError(
                f"Rule {self.number} is too much to prove on a grid of this size. "
                'Narrow what it ranges over, with words such as "around it" or "in its row".'
            )


def writes_own_clauses(rule: Rule) -> bool:
    """Then its statements do not say all that it does, so they cannot be rewritten in its place."""
    return type(rule).encode not in (Rule.encode, QuotedRule.encode)


def as_statements(claim: Claim) -> list[Claim]:
    """Its parts, each of which gives a reason for every place at which it applies."""
    if isinstance(claim, AllOf):
        return [statement for part in claim.claims for statement in as_statements(part)]
    if (stock := _one_in_each_area(claim)) is not None:
        return [stock]
    if isinstance(claim, Each):
        return [replace(claim, told=_say_where)]
    return [
        claim if isinstance(claim, Whole | When | Require) else said(claim, "The rule applies to the whole grid.", 1.3)
    ]


def _one_in_each_area(claim: Claim) -> Claim | None:
    """The word that Nurikabe uses, if the claim says just that. It prunes far better than counting."""
    member = next((node.member for node in claim.walk() if isinstance(node, Areas)), None)
    held = next((node for node in claim.walk() if isinstance(node, Has)), None)
    if member is None or held is None or claim.key != each(CELLS, when(member, count_in(area(member), held) == 1)).key:
        return None
    return one_per_area(member, *held.types)


def _say_where(_: Puzzle, site: Site) -> Saying:
    clue = site.clue and ("the {n} at {at}" if site.clue.values else "the {clue} at {at}")
    return Saying(f"The rule applies to {'{site}' if site.name else clue or '{at}'}.", 1.2)


def _clauses(node: Node, at: Here) -> int:
    """An estimate, from one site of each kind."""
    if isinstance(node, Field | Sites) or (isinstance(node, NumberAt) and isinstance(node.place, Name)):
        return 1
    if isinstance(node, Size):
        return len(at.scope.puzzle.cells)
    sites = next((child for child in node.children if isinstance(child, Sites)), None)
    places = sites.visit(at) if sites else [at]
    at_one = sum(_clauses(child, places[len(places) // 2]) for child in node.children) if places else 0
    size = len(places) * max(at_one, 1)
    return (
        size * min(size, len(at.scope.puzzle.cells)) * _PER_PAIR if isinstance(node, Pairs) and node.every_two else size
    )
