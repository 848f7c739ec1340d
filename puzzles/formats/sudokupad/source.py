"""Opens an f-puzzles link, or a SudokuPad link that holds one."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from puzzles.errors import InputError, OtherPuzzleError, quote
from puzzles.formats.source import Header, Reading
from puzzles.formats.sudokupad.address import PadAddress, unpackings
from puzzles.formats.sudokupad.constraints import CONSTRAINT_KEYS, read_constraints
from puzzles.formats.sudokupad.cosmetics import COSMETIC_KEYS, note_cosmetics
from puzzles.formats.sudokupad.findings import Findings, Json, written
from puzzles.formats.sudokupad.grid import entries, read_cells, read_regions, stored_solution
from puzzles.genre import Genre
from puzzles.grid import Cell, Pair
from puzzles.marks import Marks
from puzzles.options import OptionValue
from puzzles.puzzle import Puzzle
from puzzles.tidy import tidy

_SIZES = range(3, 17)
_MOST_ENTRIES = 1000
_OWN_KEYS = {"size", "grid", "title", "author", "ruleset", "solution"}
_IDLE_KEYS = {"disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage"}
_METADATA = re.compile(r"(title|author|rules|solution|msgcorrect|msgincorrect|msgvalid|msginvalid):\s*(.*)", re.DOTALL)
_FOG = re.compile(r"fow$|foglight", re.IGNORECASE)
_INSTEAD = (
    "Send its f-puzzles link (f-puzzles.com/?load=...) or a sudokupad.app/fpuz... link, or type it as a puzzle file. "
    "To post it unproved, give a code and attach a picture."
)
_DAMAGED = "That f-puzzles link is damaged or was cut off. Copy it again, or attach it in a text file if it is long."


@dataclass(frozen=True)
class FpuzzlesLink:
    header: Header
    found: Findings
    borders: frozenset[Pair]
    regionless: frozenset[Cell]
    entered: Marks = field(repr=False)
    solution: Marks = field(repr=False)

    def read_puzzle(self, genre: Genre, options: Mapping[str, OptionValue]) -> Reading:
        parts = {*genre.id.split(" + "), genre.base.removesuffix("-sudoku")}
        if lacking := [each for each in self.found.add_ons if each not in parts]:
            raise InputError(f"The link uses {lacking[0]}, which {genre.name} lacks. Leave the rules out, or add that.")
        size, clues = self.found.size, tuple(self.found.clues)
        puzzle = tidy(Puzzle(genre, size, size, clues, self.borders, self.regionless, options=options))
        puzzle = replace(puzzle, title=self.header.title, author=self.header.author)
        return Reading(puzzle, setters_answer=self.solution or None)

    def read_drawing(self, puzzle: Puzzle) -> Marks:
        """What a solver entered. The stored solution is no work of theirs."""
        with suppress(InputError):
            if self.read_puzzle(puzzle.genre, puzzle.options).puzzle.signature() == puzzle.signature():
                return self.entered
        raise OtherPuzzleError


def open_pad_link(address: PadAddress) -> FpuzzlesLink:
    if address.kind == "scl":
        raise InputError(f"That SudokuPad link only draws its clues, and we cannot tell what they mean. {_INSTEAD}")
    if not address.kind:
        raise InputError(f"That link is a short id, or in a form that we do not read. {_INSTEAD}")
    for text in unpackings(address):
        try:
            return _open(json.loads(text))
        except InputError:
            raise
        except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
            continue  # anything at all may be in there, and an error's own words might quote the solution
    raise InputError(_DAMAGED)


def _open(payload: Json) -> FpuzzlesLink:
    size = len(payload["grid"])
    if size not in _SIZES or payload.get("size", size) != size or any(len(row) != size for row in payload["grid"]):
        raise InputError(f"That link's grid is not a square of {_SIZES[0]} to {_SIZES[-1]} rows. Check its size.")
    if any(isinstance(each, list) and len(each) > _MOST_ENTRIES for each in payload.values()):
        raise InputError(f"That link has over {_MOST_ENTRIES} clues or drawings of one kind. Use fewer.")
    _refuse_fog(payload)
    payload, found = _with_metadata(payload), Findings(size)
    read_constraints(found, payload)
    read_cells(found, payload)
    borders, regionless = read_regions(found, payload)
    note_cosmetics(found, payload)
    for key in sorted(payload.keys() - _OWN_KEYS - _IDLE_KEYS - CONSTRAINT_KEYS - COSMETIC_KEYS):
        if payload[key]:
            found.leave(f"a constraint called {quote(key)}")
    solution = stored_solution(payload, size)
    header = Header(
        rows=size,
        cols=size,
        rules=(" + ".join(["sudoku", *dict.fromkeys(found.add_ons)]),),
        rules_stated=True,
        title=str(payload.get("title") or ""),
        author=str(payload.get("author") or ""),
        rules_text=str(payload.get("ruleset") or ""),
        has_answer=bool(solution),
        unread_rules=found.sentences(),
    )
    return FpuzzlesLink(header, found, borders, regionless, entries(payload), solution)


def _refuse_fog(payload: Json) -> None:
    labels = [written(entry) for key in ("cage", "killercage") for entry in payload.get(key) or ()]
    labels += map(str, payload.get("negative") or ())
    if payload.get("fogofwar") or payload.get("foglight") or any(map(_FOG.match, labels)):
        raise InputError(
            "That puzzle is played under fog, which our picture and hints would spoil. "
            "To post it unproved, give a code and attach a picture of its starting grid."
        )


def _with_metadata(payload: Json) -> Json:
    """A cage may be no drawing, but a place to keep the title, the rules or the solution."""
    payload = dict(payload)
    for key in ("cage", "killercage"):
        cages = [(entry, _METADATA.fullmatch(written(entry))) for entry in payload.get(key) or ()]
        payload[key] = [entry for entry, note in cages if not note]
        for name, text in (note.groups() for _, note in cages if note):
            if name == "rules":
                payload["ruleset"] = f"{payload.get('ruleset') or ''}\n{text}".strip()
            elif name in _OWN_KEYS:
                payload[name] = payload.get(name) or text
    return payload
