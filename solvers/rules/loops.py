"""One closed loop, and where it must and must not go."""

from puzzles.clue_types import ARROWS, BLACK, REGION_NUMBER, SHADED, UNSHADED, WHITE
from puzzles.clues import ClueType
from puzzles.options import Option, OptionType
from puzzles.puzzle import Puzzle
from solvers.engine.rule import Rule
from solvers.engine.wording import listed
from solvers.language.scope import Saying, Site
from solvers.language.terms import ALWAYS, Claim, any_of
from solvers.words.around import cells, region
from solvers.words.clues import is_known, setting, value
from solvers.words.counting import all_equal, count
from solvers.words.hidden import arrivals
from solvers.words.logic import each, given, when
from solvers.words.loops import closed_paths, fills_grid, lines_connected, some_line
from solvers.words.marks import shaded, turn, unshaded, visited
from solvers.words.sites import CELLS, REGIONS

_TURNS = Option("turns", OptionType.COUNT, "How many turns each region holds.")
_HELD = {WHITE.id: "a circle", BLACK.id: "a circle", ARROWS.id: "arrows", SHADED.id: "a block", UNSHADED.id: "a cross"}


def one_loop(route: str = "through the centres of adjacent cells", needed: Claim = ALWAYS) -> tuple[Rule, Rule]:
    return (
        Rule("loop-path", f"Draw a single closed loop {route}. It never branches or crosses itself.", closed_paths),
        Rule("one-loop", "", lines_connected(), some_line if needed is ALWAYS else when(needed, some_line)),
    )


def full_option(places: str = "cell") -> Rule:
    option = Option("full", OptionType.FLAG, f"The loop visits every {places}.", False)
    return Rule("full-option", "", fills_grid, option=option)


class CluesOffLoop(Rule):
    def __init__(self, *types: ClueType, text: str, name: str = "clues-off-loop") -> None:
        super().__init__(name, text, given(types, ~visited, "The loop stays out of the clue cell {at}."))
        self.types = types


class ShadeOrLoop(Rule):
    def __init__(self, *types: ClueType, text: str) -> None:
        """Cells with a clue of these types are neither."""
        super().__init__(
            "shade-or-loop",
            text,
            given(types, unshaded & ~visited, "The clue cell {at} has no loop or shading."),
            each(
                CELLS.without(*types),
                shaded ^ visited,
                "{at} is either shaded or on the loop.",
                effort=0.5,
                obvious=True,
            ),
        )
        self.types = types


class VisitsRest(Rule):
    def __init__(self, *spared: ClueType, moving: tuple[ClueType, ...] = (), shapes: bool = False) -> None:
        """It says nothing of the cells that hold a `spared` clue, once the `moving` ones have moved, or a shape."""
        self.spared, self.moving, self.shapes = spared, moving, shapes
        things = listed(
            [*dict.fromkeys(_HELD.get(each.id, f"a {each.noun}") for each in spared), *["part of a shape"] * shapes],
            "or",
        )
        landing = tuple(each for each in spared if each in moving)
        excuses = {"a circle moves there": arrivals(*landing) > 0} if landing else {}
        excuses |= {"a shape covers it": shaded} if shapes else {}
        say = f"The loop must visit {{at}}{', unless ' * bool(excuses)}{listed(excuses, 'or')}."
        sites = CELLS.without(*(each for each in spared if each not in moving))
        super().__init__(
            "visit-all",
            f"The loop visits every cell that does not hold {things}." if things else "The loop visits every cell.",
            each(sites, any_of([*excuses.values(), visited]), say, effort=0.7 if excuses else 0.5),
        )


def _turns(puzzle: Puzzle) -> str:
    return f"{puzzle.option('turns')} turn{'s' * (puzzle.option('turns') != 1)}"


def _tell_turns(puzzle: Puzzle) -> str:
    if puzzle.option("turns") is None:
        return EQUAL_TURNS.text
    return f"The loop makes exactly {_turns(puzzle)} in every region. Turns outside all regions do not count."


def _say_turns(puzzle: Puzzle, _: Site) -> Saying:
    return Saying(f"The region at {{at}} holds {_turns(puzzle)}.")


_AS_MANY = Saying("The region at {at} holds as many turns as every other.", 1.3)
EQUAL_TURNS = Rule(
    "equal-turns",
    "The loop turns the same number of times in every region. Turns outside all regions do not count.",
    each(REGIONS, count(turn[cells]) == setting(_TURNS), _say_turns),
    when(
        ~is_known(setting(_TURNS)),
        all_equal(count(turn[cells]), REGIONS, _AS_MANY, ("turns={n}", "every region holds {n} turn{s}")),
    ),
    tell=_tell_turns,
)
REGION_VISITS = Rule(
    "region-loop-count",
    "A number counts the cells that the loop visits in its region.",
    each(REGION_NUMBER, count(visited[region]) == value, "The {n} at {at} counts the loop's cells in its region."),
    optional=True,
)
