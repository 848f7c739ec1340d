"""Add-ons for loops, taken from the variants of Masyu."""

from collections.abc import Callable
from dataclasses import replace

from puzzles.clue_types import ARROWS, BLACK, SHADED, UNSHADED, WHITE
from puzzles.grid import PENTOMINOES
from puzzles.pens import SHADING
from solvers.addons.addon import AddOn, Stage, adding, because, bringing, need
from solvers.addons.needs import has_cell_loop, has_loop, has_shading, need_cell_loop
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.circles import CIRCLES, CIRCLES_MOVE, Circle
from solvers.rules.loops import EQUAL_TURNS, CluesOffLoop, ShadeOrLoop, VisitsRest
from solvers.rules.myopia import ARROWS_OFF_LOOP, ARROWS_UNSHADED, myopia, myopia_of_circles
from solvers.rules.shading import clues_unshaded
from solvers.rules.shapes import SHAPES_BESIDE_LOOP, shapes_off_loop
from solvers.words.around import onward
from solvers.words.marks import edge, shaded, visited

_SHADE_REST = (
    "Shade every cell that is off the loop, but not the cells with arrows or numbers, which the loop avoids too."
)


def _circles(base: Ruleset) -> dict[str, Circle]:
    return {rule.type.id: rule for rule in base.rules if isinstance(rule, Circle)}


def _changing(base: Ruleset, change: Callable[[Rule], Rule]) -> Ruleset:
    return replace(base, rules=tuple(map(change, base.rules)))


def _with_circles(base: Ruleset, twist: Callable[[Circle], Circle]) -> Ruleset:
    need(_circles(base), "it needs Masyu's circles")
    return _changing(base, lambda rule: twist(rule) if isinstance(rule, Circle) else rule)


def _not_full(base: Ruleset) -> Ruleset:
    return replace(base, rules=tuple(rule for rule in base.rules if rule.name != "full-option"))


def _leaving_no_gaps(base: Ruleset) -> Ruleset:
    """Reworded for a loop that fills the grid."""
    filling = shapes_off_loop(fills_grid=True)
    return _not_full(_changing(base, lambda rule: filling if rule.name == filling.name else rule))


def _visit_all(base: Ruleset, skipping_circles: bool = False) -> Ruleset:
    need_cell_loop(base)
    spared = [*CIRCLES] * skipping_circles
    spared += [each for rule in base.rules if isinstance(rule, CluesOffLoop) for each in rule.types]
    spared += [each for each in base.genre.clues if each.id == UNSHADED.id]
    moving = CIRCLES if CIRCLES_MOVE.name in base.names else ()
    return adding(_leaving_no_gaps(base), VisitsRest(*spared, moving=moving, shapes="shape-bank" in base.names))


def _equal_turns(base: Ruleset) -> Ruleset:
    need_cell_loop(base)
    return adding(base, EQUAL_TURNS)


def _liar(base: Ruleset) -> Ruleset:
    def follow(rule: Rule) -> Rule:
        return VisitsRest(*rule.spared, moving=CIRCLES, shapes=rule.shapes) if isinstance(rule, VisitsRest) else rule

    return adding(_changing(_with_circles(base, lambda circle: replace(circle, lies=True)), follow), CIRCLES_MOVE)


def _deformable(base: Ruleset) -> Ruleset:
    def deform(circle: Circle) -> Circle:
        need(not circle.deformed, "its white circles are deformable already")
        return replace(circle, deformed=_circles(base)[BLACK.id].fit) if circle.type is WHITE else circle

    return _with_circles(base, deform)


def _reverse(base: Ruleset) -> Ruleset:
    return _visit_all(_with_circles(base, lambda circle: replace(circle, skippable=True)), skipping_circles=True)


def _shapes(base: Ruleset) -> Ruleset:
    def spare(rule: Rule) -> Rule:
        return VisitsRest(*rule.spared, moving=rule.moving, shapes=True) if isinstance(rule, VisitsRest) else rule

    need_cell_loop(base)
    need(not has_shading(base), "the answer has shading already")
    types = base.genre.clue_types
    need(SHADED.id not in types, "its blocks would pass for parts of shapes")
    variant = adding(_not_full(_changing(base, spare)), *SHAPES_BESIDE_LOOP)
    if "visit-all" in base.names:
        variant = _leaving_no_gaps(variant)
    if UNSHADED.id in types:
        variant = adding(variant, clues_unshaded(UNSHADED, text="No shape covers a cross."))
    if ARROWS.id in types:
        variant = adding(variant, ARROWS_UNSHADED)
    return replace(variant, pens=(*base.pens, SHADING), paper=replace(base.genre.paper, bank=PENTOMINOES))


def _myopia(base: Ruleset) -> Ruleset:
    def spare(rule: Rule) -> Rule:
        if isinstance(rule, VisitsRest):
            return VisitsRest(*rule.spared, ARROWS, moving=rule.moving, shapes=rule.shapes)
        return ShadeOrLoop(*rule.types, ARROWS, text=_SHADE_REST) if isinstance(rule, ShadeOrLoop) else rule

    need(has_loop(base) or has_shading(base), "it needs a loop or shading to point to")
    if not (has_cell_loop(base) or has_shading(base)):
        return bringing(base, ARROWS, myopia("edge of the loop", edge, onward))
    if circles := _circles(base):
        arrows = myopia_of_circles(*(circle.fit for circle in circles.values()))
    else:
        arrows = myopia("shaded cell", shaded) if has_shading(base) else myopia("cell of the loop", visited)
    bringing(base, ARROWS, arrows)
    variant = _not_full(_changing(base, spare))
    if "shade-or-loop" not in base.names:
        variant = adding(variant, *[ARROWS_OFF_LOOP] * has_loop(base), *[ARROWS_UNSHADED] * has_shading(base))
    return adding(variant, arrows)


_NOTHING_SHADED = because("its shaded cells are those that the loop leaves out", "shade-or-loop")

ADD_ONS = (
    AddOn(
        "equal-turns",
        "Equal Turns",
        "The loop turns the same number of times in every region. The option turns gives that number.",
        _equal_turns,
        aliases=("regional", "equal turns by region"),
    ),
    AddOn("liar", "Liar", "Every circle first moves to an adjacent cell, and no two to the same one.", _liar),
    AddOn("deformable", "Deformable", "The loop may treat any white circle as a black one.", _deformable),
    AddOn(
        "reverse",
        "Reverse",
        "The loop visits every cell without a circle. It may skip circles, but obeys those that it visits.",
        _reverse,
        clashes=_NOTHING_SHADED,
    ),
    AddOn(
        "visit-all",
        "Visit All",
        "The loop visits every cell that no other rule keeps it out of.",
        _visit_all,
        aliases=("visit every cell", "full loop", "full"),
        clashes=_NOTHING_SHADED,
    ),
    AddOn(
        "shapes",
        "Shapes",
        "The shapes of a bank, by default the 12 pentominoes, lie off the loop and do not touch each other.",
        _shapes,
        aliases=("pentominoes", "shapes off the loop", "shapes off loop"),
        stage=Stage.LAYERS,
    ),
    AddOn(
        "myopia",
        "Myopia",
        "Arrows point to the nearest target in their row and column. With Masyu's circles a target is a cell where "
        "a circle would be obeyed; else it is a shaded cell, or if nothing is shaded, the loop.",
        _myopia,
        aliases=("myopia arrows",),
        clashes=because("it has Myopia arrows already", "myopia"),
    ),
)
