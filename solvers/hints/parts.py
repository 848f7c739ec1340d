"""Works an argument out into the parts that a step tells: first any hidden facts that it needs, then itself."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from puzzles.marks import Layer
from solvers.engine.formula import Label
from solvers.engine.wording import lowered
from solvers.hints.argument import FEW_WAYS, Argument
from solvers.hints.chain_narration import ChainNarrator
from solvers.hints.finding.ways import few_ways
from solvers.hints.grounds import Grounds, grounds_of, usable_for
from solvers.hints.knowledge import Knowledge
from solvers.hints.narration import Account, Narrator, Wording, as_clause
from solvers.hints.phrases import capital
from solvers.hints.plain_narration import PlainNarrator
from solvers.hints.sources import word_of
from solvers.hints.step import Depth
from solvers.hints.telling import FAILS, Telling
from solvers.words.blocks import SizesDiffer

_MOST_ALIKE = 4
_LONGEST_RUN = 8


@dataclass
class Part:
    argument: Argument  # with only the results that it tells
    grounds: Grounds
    account: Account
    narrator: Narrator
    named: list[int]  # the results that are worth naming
    link: str = ""  # such as "Then" if it follows from the parts before, or "Also" if it only lies near them

    @property
    def text(self) -> str:
        wording = (self.link and self.account.brief) or self.account.alone
        text = wording.around(self.narrator.say(self.named) if wording.names_results else "")
        text = re.sub(r"(?<=\. )(?!r\d)[a-z]", lambda first: first[0].upper(), text)
        if self.link:
            return f"{self.link} {lowered(text)}"
        return f"{self.account.name}: {lowered(text)}" if self.account.name else capital(text)

    def is_direct(self, labels: Mapping[int, Label]) -> bool:
        return not self.argument.chain and self.argument.depth(labels) is Depth.DIRECT


def words_in(parts: Sequence[Part]) -> int:
    return sum(len(part.text.split()) for part in parts)


def with_part(knowledge: Knowledge, parts: Sequence[Part], part: Part) -> list[Part]:
    """The same rule again joins the last part, as when a line goes on having one way."""
    *earlier, last = parts
    labels, rank, a, b = knowledge.labels, knowledge.vocabulary.rank, last.argument, part.argument
    is_one_rule = a.reasons and b.reasons and len({labels[each].rule for each in (*a.reasons, *b.reasons)}) == 1
    is_alike = is_one_rule and min(map(rank, a.results)) == min(map(rank, b.results)) and not (a.idea or b.idea)
    may_grow = last.is_direct(labels) and part.is_direct(labels) and len(a.reasons) < _LONGEST_RUN
    if not (is_alike and may_grow and (account := last.narrator.repeated(a.reasons[0]))):
        return [*parts, part]
    argument = replace(a, reasons=a.reasons + b.reasons, results=a.results + b.results, is_run=True)
    grounds, named = last.grounds.joined(part.grounds), last.named + part.named
    return [*earlier, replace(last, argument=argument, grounds=grounds, account=account, named=named)]


def narrowed(knowledge: Knowledge, argument: Argument, wanted: Sequence[int] = ()) -> Argument:
    """The argument with those of its results that one sentence explains, among them a mark or a fact that is wanted."""
    argument = replace(argument, results=_worth_telling(knowledge, argument, wanted))
    if _is_simple(argument):
        narrator = Narrator(knowledge, knowledge.seen(argument.time, with_unsaid=True))
        wanted = wanted or list(filter(knowledge.vocabulary.marks.__contains__, argument.results))
        telling, argument.results = _explained(narrator, argument, wanted, knowledge)
        if telling is None and argument.time is None:  # a few ways show more than what is forced at sight
            argument.ways = _ways_of(knowledge, argument)
            shared = set.intersection(*map(set, argument.ways)) if argument.ways else set()
            argument.results += sorted(shared.difference(argument.results))
        elif telling and argument.time is not None:
            argument.results += _struck_too(knowledge, argument, telling)
    return argument


def _struck_too(knowledge: Knowledge, argument: Argument, telling: Telling) -> list[int]:
    """Candidates in the same cells that its words rule out, though another untold argument got there first."""
    vocabulary = knowledge.vocabulary
    near = (each for cell in vocabulary.cells_of(argument.results) for each in vocabulary.at[cell])
    untold = [each for each in near if each in vocabulary.denials and knowledge.unsaid.get(each)]
    if others := [each for each in untold if each not in argument.results]:
        usable = set(usable_for(knowledge, argument)).intersection(knowledge.seen())
        for seen, true in Narrator(knowledge, sorted(usable)).forcing(argument.reasons[0]):
            if seen.clause == telling.clause and true.issuperset(argument.results):
                return list(filter(true.__contains__, others))
    return []


def _worth_telling(knowledge: Knowledge, argument: Argument, wanted: Sequence[int]) -> list[int]:
    vocabulary = knowledge.vocabulary
    if argument.time is not None:  # of struck candidates, only those in the cells that matter
        cells, left = set(vocabulary.cells_of(wanted)), filter(knowledge.unsaid.__contains__, argument.results)
        is_idle = {
            each for each in argument.results if each in vocabulary.denials and cells.isdisjoint(vocabulary.cells[each])
        }
        return [each for each in left if argument.idea or each not in is_idle]
    if argument.idea and argument.idea.named is not None:
        return argument.results
    results = [each for each in argument.results if each in vocabulary.marks or each in vocabulary.unvisited]
    tied = knowledge.board.literals({spot: knowledge.solution[spot] for spot in knowledge.ties.spots(results)})
    meant = knowledge.meaning_of([*knowledge.known, *results]) if tied else set()
    results += (each for each in tied if each in knowledge.open and each in meant and each not in results)
    if knowledge.puzzle.genre.shows_sizes:  # its digits show its edges
        return [each for each in results if vocabulary.marks[each][0].layer is Layer.DIGIT] or results
    return results


def _ways_of(knowledge: Knowledge, argument: Argument) -> list[list[int]]:
    label = knowledge.labels[argument.reasons[0]]
    ways = [] if label.obvious else few_ways(knowledge, argument.reasons, label.cells)
    return ways if len(ways) <= FEW_WAYS else []


def parts_of(knowledge: Knowledge, argument: Argument, grounds: Grounds, since: int) -> list[Part]:
    """The facts that they tell count as told from then on."""
    parts, vocabulary = [], knowledge.vocabulary
    while needed := [each for each in grounds.premises if knowledge.unsaid.get(each)]:
        earlier = knowledge.unsaid[min(needed, key=knowledge.known.__getitem__)]
        assert earlier
        earlier = narrowed(knowledge, earlier, [each for each in needed if knowledge.unsaid[each] is earlier])
        parts += parts_of(knowledge, earlier, grounds_of(knowledge, earlier, since), since)
    # A fact that once took an argument, and was never told, may be bookkeeping by now.
    narrator = Narrator(knowledge, [*knowledge.seen(), *chain(*grounds.routines.values())])
    if (
        parts
        and not (argument.reasons or _routine_behind(knowledge, argument, grounds))
        and _leaves_one_choice(knowledge, parts[-1], argument)
    ):
        parts[-1] = _concluded(parts[-1], argument.results, grounds)
    else:
        argument.goes_on = bool(argument.chain) and not vocabulary.implications.keys().isdisjoint(grounds.premises)
        account = _account(knowledge, narrator, argument, grounds)
        named = (argument.idea and argument.idea.named) or argument.results
        parts.append(Part(argument, grounds, account, narrator, list(named)))
    for literal in argument.results:
        knowledge.unsaid.pop(literal, None)
    return parts


def _leaves_one_choice(knowledge: Knowledge, last: Part, argument: Argument) -> bool:
    vocabulary = knowledge.vocabulary
    struck = {vocabulary.denials[each][0] for each in last.named if each in vocabulary.denials}
    return not struck.isdisjoint(vocabulary.as_marks(argument.results))


def _routine_behind(knowledge: Knowledge, argument: Argument, grounds: Grounds) -> Label | None:
    """The one rule that struck out a symbol's rivals in silence. Digits and bridges need no such reminder."""
    vocabulary, labels = knowledge.vocabulary, knowledge.labels
    spots = [spot for spot in vocabulary.as_marks(argument.results) if spot.layer is Layer.MARK]
    struck = (
        labels[reason]
        for reason, given in grounds.routines.items()
        if any(each in vocabulary.denials and vocabulary.denials[each][0] in spots for each in given)
    )
    rules = {label.rule: label for label in struck}
    return rules.popitem()[1] if len(rules) == 1 else None


def _struck_in(knowledge: Knowledge, grounds: Grounds) -> list[int]:
    """The sizes that a border has ruled out."""
    across = (
        given for each, given in grounds.routines.items() if isinstance(word_of(knowledge.labels[each]), SizesDiffer)
    )
    return [each for given in across for each in given if each in knowledge.vocabulary.denials]


def _concluded(last: Part, marks: list[int], grounds: Grounds) -> Part:
    """The part that strikes out a spot's last rivals also says what it holds."""
    argument = replace(last.argument, results=last.argument.results + marks)
    return replace(last, argument=argument, grounds=last.grounds.joined(grounds), named=last.named + marks)


def _is_simple(argument: Argument) -> bool:
    return len(argument.reasons) == 1 and not (argument.chain or argument.idea)


def _account(knowledge: Knowledge, narrator: Narrator, argument: Argument, grounds: Grounds) -> Account:
    if idea := argument.idea:
        wording = Wording(idea.text, "", names_results=False) if idea.named == [] else Wording(f"{idea.text} So ")
        return Account(wording, name=idea.name, cells=idea.cells, moves=idea.moves)
    if argument.chain:
        return ChainNarrator(knowledge, narrator).account(argument, grounds.premises)
    if not argument.reasons and (routine := _routine_behind(knowledge, argument, grounds)):
        return Account(Wording(f"{routine.text} So "), Wording(f"{as_clause(routine)}, so "))
    if not argument.reasons and knowledge.puzzle.genre.shows_sizes and (struck := _struck_in(knowledge, grounds)):
        return Account(Wording(f"{narrator.say(struck)}, or two blocks of that size would share an edge. So "))
    if not _is_simple(argument):
        return PlainNarrator(knowledge, narrator).account(argument, grounds.premises)
    (reason,), (telling, explained) = argument.reasons, _explained(narrator, argument, argument.results, knowledge)
    if telling is None or len(explained) < len(argument.results):
        return PlainNarrator(knowledge, narrator).account(argument, grounds.premises)
    if telling.forces == FAILS:
        return narrator.or_else(reason, telling)
    return narrator.told(reason, telling, grounds.premises)


def _explained(
    narrator: Narrator, argument: Argument, wanted: Sequence[int], knowledge: Knowledge
) -> tuple[Telling | None, list[int]]:
    """The telling that explains most, and what it does; or none, and all the results."""
    (reason,), results, rank = argument.reasons, argument.results, knowledge.vocabulary.rank
    options = [(each, [literal for literal in results if literal in true]) for each, true in narrator.forcing(reason)]
    if options := [option for option in options if not set(wanted).isdisjoint(option[1])]:
        return max(options, key=lambda option: sum(3 - rank(literal) for literal in option[1]))
    for first in sorted(wanted, key=rank)[:_MOST_ALIKE]:
        if failure := narrator.failing(reason, [-first]):
            others = [each for each in results if each != first][:_MOST_ALIKE]
            return failure, [first, *(each for each in others if narrator.failing(reason, [-each]) == failure)]
    return None, results
