"""Another setter uploads a live puzzle in disguise, to be shown its answer."""

from dataclasses import replace

from puzzles.clue_types import NUMBER, SHADED
from puzzles.clues import UNKNOWN
from puzzles.formats.penpa import write_penpa
from puzzles.grid import adjacent
from puzzles.marks import Layer, Spot
from solvers.proof import prove
from tests.bot.test_fingerprints import turned
from tests.bot.world import sample, shown, text


def with_a_question_mark(puzzle, _):
    numbered = {puzzle.region_of[clue.cell] for clue in puzzle.clues}
    cell = next(region[0] for index, region in enumerate(puzzle.regions) if index not in numbered)
    return replace(puzzle, clues=(*puzzle.clues, NUMBER.at(cell, UNKNOWN)))


def with_a_cell_moved(puzzle, solution):
    for cell, neighbour in puzzle.borders:
        region = puzzle.region_of | {cell: puzzle.region_of[neighbour]}
        moved = replace(puzzle, borders=frozenset((a, b) for a, b in puzzle.pairs if region[a] != region[b]))
        if len(moved.regions) == len(puzzle.regions) and prove(moved).solution == solution:
            return moved
    raise AssertionError


def padded(puzzle, _):
    clues = tuple(clue._replace(cells=((clue.cell[0] + 3, clue.cell[1] + 1),)) for clue in puzzle.clues)
    return replace(puzzle, rows=puzzle.rows + 4, cols=puzzle.cols + 1, clues=clues)


def cropped(puzzle, _):
    return replace(puzzle, rows=puzzle.rows - 1, clues=tuple(c for c in puzzle.clues if c.cell[0] < puzzle.rows - 1))


async def test_a_disguised_copy_is_refused(world):
    rival = world.member("Rival", world.setters)
    disguises = {"heyawake": with_a_question_mark, "star-battle": with_a_cell_moved, "cave": padded, "hitori": cropped}
    for genre, disguise in disguises.items():
        await world.setter.post(genre)
        copy = disguise(*sample(genre))
        for each in (copy, turned(copy, {})[0]):
            reply = await rival.run("upload", puzzle=write_penpa(each))
            assert "Someone else has already uploaded" in text(reply), genre
            assert not shown(reply).attachments


async def test_the_same_answer_under_other_clues_is_not_told_but_leaves_the_uploader_unranked(world):
    rival, other = world.member("Rival", world.setters), world.member("Other", world.setters)
    code = await world.setter.post("nurikabe")
    puzzle, solution = sample("nurikabe")
    guess = replace(puzzle, clues=tuple(SHADED.at(s.cells[0]) for s, value in solution.items() if value))
    islands = [clue._replace(cells=(_far_end(clue.cell, solution),)) for clue in puzzle.clues]
    assert "Saved as draft" in await rival.says(
        "upload", puzzle=write_penpa(replace(guess, clues=(*guess.clues, *islands)))
    )
    assert "unranked" in await rival.submit(1, code)
    assert "an answer like that of #1" in await world.admin.says("admin audit")

    await other.upload("cave")
    assert "**100** points" in await other.submit(1, code)


def _far_end(cell, solution):
    """Another cell of the same island, if it has one."""
    return next((each for each in adjacent(cell) if solution.get(Spot(Layer.SHADE, *each)) == 0), cell)


async def test_a_copy_cannot_come_in_as_a_replacement(world):
    rival = world.member("Rival", world.setters)
    await world.setter.post("heyawake")
    await rival.post("masyu")
    copy = write_penpa(with_a_question_mark(*sample("heyawake")))
    reply = await rival.run("setter replace", puzzle="2", link=copy, recipe="cells row 1")
    assert "Someone else has already uploaded" in text(reply)
    assert not shown(reply).attachments
