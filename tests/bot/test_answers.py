import asyncio
import json
from urllib.parse import quote

from simcord import actors

from bot.jobs.stored import layers_of
from puzzles.clues import Kind
from puzzles.marks import Layer, drawn
from tests.bot.world import drawing, first_marks, sample, shown, text, wrong_code


async def test_what_is_not_an_attempt_is_explained_and_costs_nothing(world):
    ann = world.ann
    code = await world.setter.post("heyawake")
    cases = {
        "XYZ": "cannot hold",
        drawing("masyu"): "another puzzle",
        drawing("heyawake", {}): "no answer marks",
        drawing("heyawake")[:300]: "cut off",
        "https://example.org/": "no puzzle that we can read",
    }
    for answer, expected in cases.items():
        assert expected in await ann.submit(1, answer)
    assert "Type the solution code" in text(await ann.fill(await ann.run("submit", puzzle="1")))
    assert "no such puzzle" in await ann.submit(2, code)
    layers = json.dumps(layers_of(*sample("heyawake"))).encode()
    assert "**100** points" in text(await ann.fill(await ann.press(world.card(1), "Submit"), file=("a.json", layers)))


async def test_a_wrong_drawing_and_half_a_right_one_get_the_same_answer(world):
    await world.setter.post("lits")
    empty = next(spot for spot, value in sample("lits")[1].items() if not value)
    half = await world.ann.run("submit", puzzle="1", answer=drawing("lits", first_marks("lits", 8)))
    wrong = await world.bob.run("submit", puzzle="1", answer=drawing("lits", first_marks("lits", 8) | {empty: 1}))
    assert text(half) == text(wrong)
    assert "not correct" in text(half)
    assert list(world.files(half)) == list(world.files(wrong)) == ["your-drawing.png"]


async def test_a_puzzlink_board_is_read_as_a_file_and_as_a_link(world):
    await world.setter.post("masyu")
    puzzle, solution = sample("masyu")
    circles = {clue.cell: "1" if clue.kind is Kind.WHITE else "2" for clue in puzzle.clues}
    grid = ["".join(circles.get((r, c), ".") for c in range(puzzle.cols)) for r in range(puzzle.rows)]
    layers = layers_of(puzzle, solution)
    rows = [" ".join(row) + " " for row in (*grid, *layers["line_h"], *layers["line_v"])]
    lines = ["pzprv3", "mashu", str(puzzle.rows), str(puzzle.cols), *rows]
    assert "Correct" in await world.ann.says("submit", puzzle="1", file=("mashu.txt", "\r\n".join(lines).encode()))
    assert "Correct" in await world.bob.submit(1, "https://puzz.link/p?type=player&" + "/".join(map(quote, lines)))


async def test_implied_shading_may_be_left_out_but_a_puzzlink_board_may_not_stop_part_way(world):
    await world.setter.post("yajilin")
    puzzle, solution = sample("yajilin")
    shaded = [spot for spot in drawn(solution) if spot.layer is Layer.SHADE]
    all_but_one = {spot: value for spot, value in drawn(solution).items() if spot != shaded[0]}
    loop = {spot: value for spot, value in solution.items() if spot not in shaded}

    assert "stops part-way" in await world.ann.submit(1, saved_yajilin(puzzle, all_but_one))
    assert "**100** points" in await world.ann.submit(1, saved_yajilin(puzzle, solution))
    assert "Correct" in await world.bob.submit(1, saved_yajilin(puzzle, loop))
    cy = world.member("Cy")
    await world.env.settle()
    assert "Correct" in await cy.submit(1, drawing("yajilin", all_but_one))


def saved_yajilin(puzzle, marks):
    arrows = {clue.cell: f"{'nswe'.index(*clue.directions) + 1},{clue.number}" for clue in puzzle.clues}
    clues = [[arrows.get((r, c), ".") for c in range(puzzle.cols)] for r in range(puzzle.rows)]
    layers = layers_of(puzzle, dict.fromkeys(sample("yajilin")[1], 0) | marks)
    rows = map(" ".join, (*clues, *layers["shade"], *layers["line_h"], *layers["line_v"]))
    return "\n".join(["pzprv3", "yajilin", str(puzzle.rows), str(puzzle.cols), *rows])


async def test_a_sudoku_can_be_answered_with_its_81_digits(world):
    await world.setter.post("sudoku")
    puzzle, solution = sample("sudoku")
    digits = "".join(str(digit) for row in layers_of(puzzle, solution)["digit"] for digit in row)
    assert "Correct" in await world.ann.submit(1, digits)


async def test_answers_at_once_count_once_and_cannot_outrun_the_cooldown(world):
    code = await world.setter.post("masyu")
    crowd = [world.member(f"Solver {number}") for number in range(20)]
    await world.env.settle()
    sent = [(member, code) for member in crowd * 2] + [(world.ann, wrong_code(code, n)) for n in range(5)]
    results = await asyncio.gather(
        *(
            actors._slash(member.actor, world.channel, "submit", {"puzzle": "1", "answer": answer})
            for member, answer in sent
        )
    )
    replies = [shown(result).content for result in results]
    counts = [
        sum(words in reply for reply in replies) for words in ("Correct!", "already", "not correct", "not checked")
    ]
    assert counts == [20, 20, 1, 4]
    assert sum("Correct!" in reply and "**1st**" in reply for reply in replies) == 1

    await world.wait(10)
    announced = "\n".join(world.announcements())
    assert len(world.announcements()) <= 2
    assert announced.count("is the first") == 1
    assert "20 solves" in text(world.card(1))


async def test_every_code_that_a_setter_can_give_can_be_sent(world):
    sam, screenshot = world.setter, ("grid.PNG", b"\x89PNG")
    await sam.post_code("ONE")
    assert "looks like a link" in await sam.says("setter code", puzzle="1", code="https://example.org/")
    await sam.run("setter code", puzzle="1", code="two | three")
    assert "from a picture" in await world.ann.says("submit", puzzle="1", file=screenshot)
    assert "**100** points" in await world.ann.says("submit", puzzle="1", answer="three", file=screenshot)
