"""What the solver draws, as far as a genre has it."""

from puzzles.genre import Genre
from puzzles.marks import Layer
from puzzles.pens import Course
from solvers.language.terms import Claim, Number
from solvers.twists.reading import Reading, need, needed
from solvers.words.areas import Areas, area, block
from solvers.words.around import ahead
from solvers.words.clues import has_clue
from solvers.words.digits import digit
from solvers.words.logic import same
from solvers.words.marks import as_shading, empty, inside, shaded, visited
from solvers.words.numbers import secret


def draws_loop(genre: Genre) -> bool:
    return any(pen.course is Course.LOOP for pen in genre.pens)


def shading_of(genre: Genre) -> tuple[Claim, str] | None:
    """Where nothing is shaded, what counts as shading, with a sentence that says so."""
    if Layer.SHADE in genre.layers:
        return shaded, ""
    if draws_loop(genre) and Layer.EDGE_H in genre.layers:
        return as_shading(inside), "The cells inside the loop count as shaded."
    if genre.symbols:
        return as_shading(~empty), f"A cell with a {genre.pen_of[Layer.MARK].noun} counts as shaded."
    return None


def need_layer(reading: Reading, layer: Layer, what: str) -> None:
    need(layer in reading.genre.drawable, f"{reading.genre.name} has no {what}.")


def digit_of(reading: Reading) -> Number:
    need_layer(reading, Layer.DIGIT, "digits to fill in")
    return digit


def own_area(reading: Reading) -> Areas:
    """What "its area" is, with no more said."""
    if reading.genre.divides:
        return block
    shading = state(reading, "shaded")
    return area(joined=same(shading, shading[ahead]))


def state(reading: Reading, word: str) -> Claim:
    """What an adjective says of a cell."""
    genre = reading.genre
    match word:
        case "shaded":
            return needed(shading_of(genre), f'{genre.name} has no shading. Add the line "also shade cells".')[0]
        case "inside" | "outside":
            need(draws_loop(genre), f"{genre.name} has no loop to be {word} of.")
            side = inside if word == "inside" else ~inside
            return side & ~visited if Layer.LINE_H in genre.layers else side
        case "visited":
            need_layer(reading, Layer.LINE_H, "line through its cells")
            return visited
        case "filled":
            need(
                genre.symbols or Layer.DIGIT in genre.layers, f"{genre.name} has nothing to put in a cell. Try unclued."
            )
            return ~empty if genre.symbols else digit >= 1
        case "clued":
            return has_clue
        case "marked":
            return secret("mark", 0, 1) == 1
    return ~state(reading, "filled" if word == "empty" else word.removeprefix("un"))
