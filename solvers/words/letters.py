"""Letters that stand for themselves."""

from puzzles.clues import UNKNOWN
from solvers.encodings.amounts import Amount, constant
from solvers.language.node import Sense
from solvers.language.scope import Here
from solvers.language.terms import Number


class LetterAmong(Number):
    letters: str
    own_senses = Sense.SITE

    def amount(self, at: Here) -> Amount | None:
        letter = at.clue.values[0]
        return None if letter == UNKNOWN else constant(self.letters.find(str(letter)) + 1)


def letter_among(letters: str) -> Number:
    """Which of the letters, from 1, the clue shows; 0 for any other."""
    return LetterAmong(letters)
