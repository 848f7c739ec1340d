"""Decides whether what a solver typed is one of a puzzle's codes."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from puzzles.codes.form import CodeForm, MalformedCodeError, bare

# In a recorded answer, a dash that can only be a sign is a true minus. One that may also part two groups is a hyphen.
_MINUS, _HYPHEN = "\u2212", "-"
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63\uff0d", _HYPHEN))

# What people put round a literal code and between its groups. Any of it that the setter's code holds is significant.
_DRESSING = frozenset("./\\:_*~!+&()[]{}<>\u00b7\u2022\u3002")
_FENCE_TAG = "te?xt|plain(?:text)?|md|markdown|fix|ini|css|diff|yaml|json|js|py(?:thon)?|(?:ba)?sh"
_LABEL = r"[^\W\d]{1,30}[*_]{0,2}[:=]|(?:the|my)?(?:solution|answer|code|key){1,2}(?:is)?"
_LINE_LABEL = r"(?:row|col|column)\d{1,2}:"
_GROUP_SEPARATOR = re.compile(r"(?<=[^\W_]{3})\s*[./:_]\s*(?=[^\W_]{3})|(?<=[^\W_]{3})\.$")


class _Character(NamedTuple):
    text: str
    dash: str  # the one before it, if it is a digit
    starts_group: bool


@dataclass(frozen=True)
class AcceptedCodes:
    form: CodeForm
    codes: tuple[str, ...]

    def read(self, typed: str) -> str:
        """The answer to record. It does not depend on the codes, so it can be judged again when they change."""
        text = self.form.read(typed)
        if self._ignores_signs or _HYPHEN not in typed.translate(_DASHES):
            return text
        dashes = {index: char.dash for index, char in enumerate(_characters(typed))}
        return "".join(dashes.get(index, "") + char for index, char in enumerate(text))

    def accepts(self, answer: str) -> bool:
        """`answer` comes from `read`."""
        return any(pattern.fullmatch(answer) for pattern in self._patterns)

    def with_codes(self, codes: Iterable[str]) -> Self:
        """The form gives way if it would turn one of the new codes away unread, or drop its sign."""
        codes = tuple(codes)
        result = self if all(map(self._can_hold, codes)) else replace(self, form=CodeForm())
        return replace(result, codes=tuple({result.read(code): code for code in codes}.values()))

    def _can_hold(self, code: str) -> bool:
        try:
            self.form.read(code)
        except MalformedCodeError:
            return False
        return not (self._ignores_signs and any(char.dash == _MINUS for char in _characters(code)))

    @property
    def _ignores_signs(self) -> bool:
        return bool(self.form.fields) and not self.form.signed

    @cached_property
    def _patterns(self) -> list[re.Pattern[str]]:
        return [re.compile(f"{re.escape(self.read(code))}|{self._pattern(code)}") for code in self.codes]

    def _pattern(self, code: str) -> str:
        if self._ignores_signs:
            return re.escape(self.form.read(code))
        if self.form.fields:
            read = zip(_characters(code), self.form.read(code), strict=False)
            return "".join(_signed(char._replace(text=text), strict=True) for char, text in read)
        characters = list(_characters(_GROUP_SEPARATOR.sub(",", code)))
        strict = any(char.dash == _MINUS for char in characters)
        free = re.escape("".join(sorted(_DRESSING.difference(char.text for char in characters))))
        gap = f"[{free},]*+"
        body = "".join(
            gap + f"(?:{_HYPHEN}?{_LINE_LABEL}{gap})?" * char.starts_group + _signed(char, strict=strict)
            for char in characters
        )
        before = rf"(?:{_FENCE_TAG})?(?:{gap}(?:{_LABEL}))?{gap}(?:\*\*|__)?"
        return rf"{before}{body}{gap}\.?(?:\*\*|__)?\.?{gap}"


def _signed(char: _Character, *, strict: bool) -> str:
    """A pattern for one character. In a `strict` code dashes are signs, so a spare one may only part two groups."""
    if char.dash:
        return f"[{_MINUS}{_HYPHEN}]{'' if strict else '?'}{re.escape(char.text)}"
    return f"{_HYPHEN}?" * (char.starts_group or not strict) + re.escape(char.text)


def _characters(typed: str) -> Iterator[_Character]:
    before, skipped = "", ""
    for char in unicodedata.normalize("NFC", typed).translate(_DASHES):
        if not (texts := bare(char)):
            skipped += char
            continue
        for text in texts:
            dash = _HYPHEN if _HYPHEN in skipped and text.isdigit() else ""
            if dash and skipped.endswith(_HYPHEN) and "--" not in skipped and (skipped[:-1] or not before.isalnum()):
                dash = _MINUS
            yield _Character(text, dash, starts_group=bool(skipped) or not before)
            before, skipped = text, ""
