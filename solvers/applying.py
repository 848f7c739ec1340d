"""States a ruleset on a board: its rules, and the lemmas that they justify."""

from functools import partial

from solvers.engine.board import Board
from solvers.engine.rule import Lemma, Rule, Ruleset, Serves
from solvers.lemmas.library import LEMMAS


def apply(ruleset: Ruleset, board: Board) -> None:
    rules = [rule for rule in ruleset.rules if not isinstance(rule, Lemma) and rule.holds_in(board.puzzle)]
    board.stated = board.stated.union(*(rule.states for rule in rules))
    board.statements += (statement for rule in rules for statement in rule.statements)
    purpose = Serves.HINTS if board.explaining else Serves.PROOFS
    lemmas = [lemma for lemma in lemmas_for(ruleset, board.stated) if purpose in lemma.serves]
    superseded = set() if board.explaining else {each.states for lemma in lemmas for each in lemma.supersedes}
    for rule in rules:
        for statement in rule.statements:
            statement.survey_board(board)
    for rule in rules:
        kept = [statement for statement in rule.statements if statement.states not in superseded]
        _encode(rule if len(kept) == len(rule.statements) else rule.restated(*kept), board)
    for lemma in lemmas:
        if lemma.in_reserve and not board.explaining:
            board.formula.reserves.append(partial(_encode, lemma, board))
        else:
            _encode(lemma, board)


def lemmas_for(ruleset: Ruleset, stated: frozenset[str]) -> list[Lemma]:
    """The ruleset's own lemmas and the general ones, as far as they follow from what is stated."""
    own = (rule for rule in ruleset.rules if isinstance(rule, Lemma))
    return [lemma for lemma in (*own, *LEMMAS) if lemma.needs <= stated]


def _encode(rule: Rule, board: Board) -> None:
    with board.citing(rule.name, lemma=isinstance(rule, Lemma)):
        rule.encode(board)
