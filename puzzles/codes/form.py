"""Reads a code as a solver types it, knowing only what is public."""

import json
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import digits
from typing import NamedTuple, Self

from puzzles.errors import InputError, quote
from puzzles.formats.text import LONGEST_MESSAGE

_IGNORED = frozenset(",;`'\"|\u00b4\u201a\u201e\u2032\u2212\u3001\u300c\u300d")
_IGNORED_CATEGORIES = ("Pd", "Pi", "Pf", "Cc", "Cf", "Zs", "Zl", "Zp")  # dashes, quotes, controls, spaces
_LOOKALIKES = {"o": "0", "l": "1", "i": "1"}


class MalformedCodeError(InputError):
    """A code that cannot be right by its form alone. It is not an attempt."""


class Field(NamedTuple):
    """A stretch of a code."""

    alphabet: str
    length: int | None  # None where the solution decides it

    def read(self, text: str) -> str:
        allowed = self.alphabet.casefold()
        if any(map(str.isdigit, allowed)):
            text = "".join(char if char in allowed else _LOOKALIKES.get(char, char) for char in text)
        if stray := next((char for char in text if char not in allowed), None):
            signs = [sign for sign in self.alphabet if sign not in digits or digits not in self.alphabet]
            takes = ", ".join(["digits"] * (digits in self.alphabet) + signs)
            raise MalformedCodeError(f"The code cannot hold {quote(stray)} there. Use only {takes}.")
        return text


@dataclass(frozen=True)
class CodeForm:
    """What every right code looks like. With no fields it is the form of a literal code, which may hold anything."""

    fields: tuple[Field, ...] = ()  # at most one has no length
    signed: bool = False  # whether the fields may hold negative numbers

    @classmethod
    def of(cls, fields: Sequence[Field], *, signed: bool = False) -> Self:
        """Between two fields of unknown length no place is known, so all of that stretch becomes one field."""
        free = [index for index, field in enumerate(fields) if field.length is None]
        if not free:
            return cls(tuple(fields), signed)
        start, end = free[0], free[-1] + 1
        return cls((*fields[:start], Field(_alphabet(fields[start:end]), None), *fields[end:]), signed)

    def read(self, typed: str) -> str:
        """The characters that count, less any minus signs."""
        if len(typed) > LONGEST_MESSAGE:
            raise MalformedCodeError("That is too long for a code. Send only the code.")
        text = bare(typed)
        if not text:
            raise MalformedCodeError("That code is empty. Type it as the puzzle's instructions say.")
        if not self.fields:
            return text
        Field(_alphabet(self.fields), None).read(text)  # a stray character explains more than the length does
        spare, pieces = self._spare_length(text), []
        for field in self.fields:
            length = spare if field.length is None else field.length
            pieces.append(field.read(text[:length]))
            text = text[length:]
        return "".join(pieces)

    def _spare_length(self, text: str) -> int:
        fixed = sum(field.length or 0 for field in self.fields)
        exact = all(field.length is not None for field in self.fields)
        if len(text) != fixed if exact else len(text) <= fixed:
            raise MalformedCodeError(
                f"This puzzle's code has a length of {'' if exact else 'more than '}{fixed}, and yours of {len(text)}, "
                "not counting commas and spaces. Check it against the instructions."
            )
        return len(text) - fixed

    def to_json(self) -> str:
        return json.dumps({"fields": self.fields, "signed": True} if self.signed else self.fields)

    @classmethod
    def from_json(cls, text: str) -> Self:
        data = json.loads(text)
        fields, signed = (data, False) if isinstance(data, list) else (data["fields"], data["signed"])
        return cls(tuple(Field(*field) for field in fields), signed)


def bare(typed: str) -> str:
    """Without case, spaces, commas, dashes or quotes."""
    return _plain(unicodedata.normalize("NFKC", _plain(typed)).casefold())


def _alphabet(fields: Iterable[Field]) -> str:
    alphabets = sorted((field.alphabet for field in fields), key=lambda alphabet: alphabet != digits)
    return "".join(dict.fromkeys("".join(alphabets)))


def _plain(text: str) -> str:
    text = text.replace(",", "").replace(" ", "")
    if text.isalnum():
        return text
    return "".join(c for c in text if c not in _IGNORED and unicodedata.category(c) not in _IGNORED_CATEGORIES)
