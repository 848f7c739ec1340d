"""The links that Play gives out."""

from dataclasses import replace

from bot.jobs.prepared import Upload
from bot.jobs.stored import pack
from puzzles.formats.penpa import PenpaLink, write_penpa
from puzzles.formats.puzzlink import write_puzzlink
from puzzles.marks import Marks
from puzzles.puzzle import Puzzle
from solvers.reading.unread import with_twists


def written_links(puzzle: Puzzle, rules_text: str, check: Marks | None = None, *, plain: bool = True) -> bytes:
    """puzz.link carries no rules text, so only a `plain` puzzle goes there."""
    links = {"Penpa+": write_penpa(puzzle, check=check, rules_text=with_twists(rules_text, puzzle))}
    return pack(links | ({"puzz.link": url} if plain and (url := write_puzzlink(puzzle)) else {}))


def setters_link(link: PenpaLink, upload: Upload, answer_check: bool) -> bytes:
    """The link as it was drawn, with the rules that the card shows."""
    if upload.rules_text:
        link = replace(link, sheet=replace(link.sheet, rules=upload.rules_text))
    return pack({"Penpa+": link.play_link(answer_check)})
