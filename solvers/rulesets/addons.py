"""The add-ons: twists taken from the rule library, each fitted to the base that it joins."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from puzzles.clues import Kind
from puzzles.genre import Trait
from puzzles.marks import Layer
from solvers.engine.addon import AddOn, MisfitError
from solvers.engine.rule import Rule, Ruleset
from solvers.rules.circles import CIRCLES, Circle, CirclesMove
from solvers.rules.digits import AntiKnight, DiagonalsDiffer
from solvers.rules.loops import CluesOffLoop, ShadeOrLoop
from solvers.rules.myopia import (
    LOOP_CELLS,
    LOOP_EDGES,
    SHADED_CELLS,
    ArrowsOffLoop,
    ArrowsUnshaded,
    Myopia,
    fitting_cells,
)
from solvers.rules.outside import OutsideCounts
from solvers.rules.regions import LoopCellsPerRegion, ShadedPerRegion
from solvers.rules.shading import (
    CluesUnshaded,
    Connected,
    No2x2,
    NoCellWalledIn,
    NoCheckerboard,
    RimChangesTwice,
    ShadedApart,
)
from solvers.rules.shapes import ShapesOffLoop
from solvers.rules.symmetry import HalfTurnSymmetry
from solvers.rules.turns import EqualTurnsPerRegion
from solvers.rules.visits import VisitsRest, visit_rest
from solvers.rulesets.masyu import SHAPES_BESIDE_LOOP

_Rules = tuple[Rule, ...]

_SHADE_REST = (
    "Shade every cell that is off the loop, but not the cells with arrows or numbers, which the loop avoids too."
)

# Each comes into force only where the variant has all its premises.
_SHADING_LEMMAS = (NoCellWalledIn(), NoCheckerboard(), RimChangesTwice())


class _ShapesOffFullLoop(ShapesOffLoop):
    text = "The loop stays off the shapes."


def _require(condition: object, reason: str) -> None:
    if not condition:
        raise MisfitError(reason)


def _has_shading(base: Ruleset) -> bool:
    return Layer.SHADE in base.genre.layers


def _has_loop(base: Ruleset) -> bool:
    return not base.names.isdisjoint(("loop-path", "crossing-path"))


def _has_cell_loop(base: Ruleset) -> bool:
    return _has_loop(base) and Layer.LINE_H in base.genre.layers


def _require_cell_loop(base: Ruleset) -> None:
    _require(_has_cell_loop(base), "it needs a loop through the cells")


def _circles(base: Ruleset) -> dict[Kind, Circle]:
    return {rule.kind: rule for rule in base.rules if isinstance(rule, Circle)}


def _with_circles(base: Ruleset, twist: Callable[[Circle], Circle]) -> _Rules:
    _require(_circles(base), "it needs Masyu's circles")
    return tuple(twist(rule) if isinstance(rule, Circle) else rule for rule in base.rules)


def _not_full(rules: Iterable[Rule]) -> _Rules:
    return tuple(rule for rule in rules if rule.name != "full-option")


def _sparing(rules: Iterable[Rule], kind: Kind) -> _Rules:
    """The rules, no longer asking anything of the cells that hold `kind`."""

    def spare(rule: Rule) -> Rule:
        if isinstance(rule, VisitsRest):
            return replace(rule, spared=(*rule.spared, kind))
        return ShadeOrLoop(*rule.reads, kind, text=_SHADE_REST) if isinstance(rule, ShadeOrLoop) else rule

    return _not_full(map(spare, rules))


def _leaving_no_gaps(rules: Iterable[Rule]) -> _Rules:
    """The rules, reworded for a loop that fills the grid."""
    return _not_full(_ShapesOffFullLoop() if isinstance(rule, ShapesOffLoop) else rule for rule in rules)


def _visiting_rest(base: Ruleset, *spared: Kind) -> _Rules:
    _require_cell_loop(base)
    off_loop = [kind for rule in base.rules if isinstance(rule, CluesOffLoop) for kind in rule.reads]
    off_loop += [kind for kind in (Kind.UNSHADED, Kind.SHAPES) if kind in base.genre.clues]
    return visit_rest(*spared, *off_loop, circles_lie=CirclesMove.name in base.names)


def _equal_turns(base: Ruleset) -> _Rules:
    _require_cell_loop(base)
    return *base.rules, EqualTurnsPerRegion()


def _liar(base: Ruleset) -> _Rules:
    rules = _with_circles(base, lambda circle: replace(circle, lies=True))
    return *(replace(rule, circles_lie=True) if isinstance(rule, VisitsRest) else rule for rule in rules), CirclesMove()


def _deformable(base: Ruleset) -> _Rules:
    def deform(circle: Circle) -> Circle:
        _require(not circle.deformed, "its white circles are deformable already")
        return replace(circle, deformed=_circles(base)[Kind.BLACK].fit) if circle.kind is Kind.WHITE else circle

    return _with_circles(base, deform)


def _reverse(base: Ruleset) -> _Rules:
    rules = _with_circles(base, lambda circle: replace(circle, skippable=True))
    return _leaving_no_gaps(rules) + _visiting_rest(base, *CIRCLES)


def _visit_all(base: Ruleset) -> _Rules:
    return _leaving_no_gaps(base.rules) + _visiting_rest(base)


def _shapes(base: Ruleset) -> _Rules:
    _require_cell_loop(base)
    _require(not _has_shading(base), "the answer has shading already")
    _require(Kind.SHADED not in base.genre.clues, "its blocks would pass for parts of shapes")
    rules = _sparing(base.rules, Kind.SHAPES) + SHAPES_BESIDE_LOOP
    if VisitsRest.name in base.names:
        rules = _leaving_no_gaps(rules)
    if Kind.UNSHADED in base.genre.clues:
        rules += (CluesUnshaded(Kind.UNSHADED, text="No shape covers a cross."),)
    return (*rules, ArrowsUnshaded()) if Kind.ARROWS in base.genre.clues else rules


def _myopia(base: Ruleset) -> _Rules:
    _require(_has_loop(base) or _has_shading(base), "it needs a loop or shading to point to")
    if not (_has_cell_loop(base) or _has_shading(base)):
        return *base.rules, Myopia(LOOP_EDGES)
    if circles := _circles(base):
        targets = fitting_cells(*(circle.fit for circle in circles.values()))
    else:
        targets = SHADED_CELLS if _has_shading(base) else LOOP_CELLS
    rules = _sparing(base.rules, Kind.ARROWS)
    if ShadeOrLoop.name not in base.names:
        rules += (ArrowsOffLoop(),) * _has_loop(base) + (ArrowsUnshaded(),) * _has_shading(base)
    return *rules, Myopia(targets)


def _counting(shaded: Rule, on_loop: Rule) -> Callable[[Ruleset], _Rules]:
    def change(base: Ruleset) -> _Rules:
        _require(_has_shading(base) or _has_cell_loop(base), "it needs shading, or a loop through the cells, to count")
        return *base.rules, shaded if _has_shading(base) else on_loop

    return change


def _on_shading(rule: Rule) -> Callable[[Ruleset], _Rules]:
    def change(base: Ruleset) -> _Rules:
        _require(_has_shading(base), "it needs shading")
        return *base.rules, rule, *(lemma for lemma in _SHADING_LEMMAS if lemma.name not in base.names)

    return change


def _symmetry(base: Ruleset) -> _Rules:
    genre = base.genre
    _require(Layer.DIGIT not in genre.layers or Trait.DIVISION in genre.traits, "it needs a drawing, not numbers")
    return *base.rules, HalfTurnSymmetry()


def _diagonals(base: Ruleset) -> _Rules:
    _require("lines-differ" in base.names, "it needs each number once in every row and column")
    return *base.rules, DiagonalsDiffer()


def _anti_knight(base: Ruleset) -> _Rules:
    genre = base.genre
    _require(Layer.DIGIT in genre.layers and Trait.DIVISION not in genre.traits, "it needs digits to fill in")
    return *base.rules, AntiKnight()


def _because(reason: str, *rules: str) -> dict[str, str]:
    return dict.fromkeys(rules, reason)


_NOTHING_SHADED = _because("its shaded cells are those that the loop leaves out", ShadeOrLoop.name)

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
        adds_layer=True,
    ),
    AddOn(
        "myopia",
        "Myopia",
        "Arrows point to the nearest target in their row and column. With Masyu's circles a target is a cell where "
        "a circle would be obeyed; else it is a shaded cell, or if nothing is shaded, the loop.",
        _myopia,
        aliases=("myopia arrows",),
        clashes=_because("it has Myopia arrows already", Myopia.name),
    ),
    AddOn(
        "outside-counts",
        "Outside Counts",
        "A number outside counts the shaded cells in its row or column, or if nothing is shaded, the loop's cells.",
        _counting(OutsideCounts(), OutsideCounts("loop cells", lambda board: board.lines.visited)),
        aliases=("outside", "counts outside", "counts outside the grid"),
    ),
    AddOn(
        "region-counts",
        "Region Counts",
        "A number counts the shaded cells in its region, or if nothing is shaded, the loop's cells.",
        _counting(ShadedPerRegion(), LoopCellsPerRegion()),
        aliases=("counts by region",),
        clashes=_because("every region has two shaded cells anyway", "two-per-region"),
    ),
    AddOn(
        "no-2x2",
        "No 2x2",
        No2x2().text,
        _on_shading(No2x2()),
        aliases=("no shaded 2x2",),
        clashes=_because("its shading never fills a 2x2 anyway", "shaded-apart", "dominoes", "snake-path"),
    ),
    AddOn("no-unshaded-2x2", "No Unshaded 2x2", No2x2(shaded=False).text, _on_shading(No2x2(shaded=False))),
    AddOn(
        "shaded-connected",
        "Shaded Connected",
        Connected().text,
        _on_shading(Connected()),
        clashes=_because(
            "its shading comes in separate pieces", "shaded-apart", "shapes-apart", "dominoes", "lenses", "kinds-apart"
        )
        | _because("a snake is connected anyway", "snake-path"),
    ),
    AddOn(
        "unshaded-connected",
        "Unshaded Connected",
        Connected(shaded=False).text,
        _on_shading(Connected(shaded=False)),
        clashes=_because("its unshaded cells form separate islands", "islands"),
    ),
    AddOn(
        "shaded-apart",
        "Shaded Apart",
        ShadedApart.text,
        _on_shading(ShadedApart()),
        clashes=_because(
            "its shaded cells have to join up",
            "shaded-connected",
            "shape-bank",
            "dominoes",
            "snake-path",
            "kinds-apart",
        )
        | _because("that leaves the rule against a shaded 2x2 nothing to do", "no-shaded-2x2"),
    ),
    AddOn("symmetry", "Symmetry", HalfTurnSymmetry.text, _symmetry, aliases=("rotational symmetry", "symmetric")),
    AddOn("diagonals", "Diagonals", DiagonalsDiffer.text, _diagonals, aliases=("diagonal", "x")),
    AddOn("anti-knight", "Anti-Knight", AntiKnight.text, _anti_knight),
)
