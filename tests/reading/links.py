from dataclasses import replace

from puzzles.formats.opening import open_source
from puzzles.formats.penpa import write_penpa
from puzzles.formats.penpa.pack import marked_link
from tests.bot.world import sample


def setters_link(genre, title, rules="", tags=(), keyed=False):
    """A sample as a setter would draw it, without our marker. `keyed` is true for its solution, or another answer."""
    puzzle, solution = sample(genre)
    sheet = open_source(write_penpa(puzzle, solution if keyed is True else keyed or None)).sheet
    return marked_link(replace(sheet, title=title, rules=rules, tags=tags, genre_name=""))
