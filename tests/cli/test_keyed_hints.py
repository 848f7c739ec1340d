from gridproof.cli.keyed_hints import hint
from puzzles.formats.penpa import open_link
from tests.puzzles.penpa.drawings import Drawing


def shaded(*cells):
    return open_link(Drawing(2, 3).text(1, 0, "7").solve().fill(1, *cells).url())


def test_a_key_gives_a_mistake_or_a_few_marks():
    key = shaded((0, 0), (1, 2)).key()
    step, mistake, solved = (hint(key, shaded(*cells)).data for cells in ([(0, 0)], [(0, 1)], [(0, 0), (1, 2)]))
    assert (step["kind"], step["cells"], step["deduced"]) == ("step", ["r2c3"], {"shade": ["???", "??#"]})
    assert (mistake["kind"], mistake["cells"], mistake["deduced"]) == ("mistake", ["r1c2"], {"shade": ["???", "???"]})
    assert solved["kind"] == "solved"
