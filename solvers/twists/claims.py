"""Whole claims: "each ... is ...", "if ... then ..."."""

from dataclasses import replace
from typing import Any
from zlib import crc32

from lark import Token, Tree

from solvers.language.node import Sense
from solvers.language.scope import Saying
from solvers.language.terms import ALWAYS, all_of, any_of
from solvers.twists import together  # noqa: F401 - it gives the meanings of "several together"
from solvers.twists.comparisons import Quantity
from solvers.twists.marks import state
from solvers.twists.places import in_it
from solvers.twists.reading import Part, Phrase, Reading, Things, both, meaning, naming, need, tested
from solvers.twists.things import found, plural
from solvers.twists.verbs import Said, negated
from solvers.words.around import cells
from solvers.words.checks import require
from solvers.words.clues import how_many
from solvers.words.counting import all_equal, count, run, some
from solvers.words.logic import each, when
from solvers.words.numbers import first_where
from solvers.words.walks import along, further, holding, previous

_AS_ELSEWHERE = Saying("At {at} that number is the same as everywhere else.", 1.3)
_SAME_RUNS = Saying("The runs from {at} are the same as all the others.", 1.3)
_MOST_RUNS = 12
_SHARED = "the number that is the same everywhere is {n}"


@meaning
def quantified(reading: Reading, quantity: Part, part: Part, predicate: Part) -> Said:
    so_many: Quantity = reading(quantity)
    things: Things = reading(part)
    said = reading.claim_about(things.subject, predicate)
    english = f"{so_many.naming(things)} {plural(said.english) if so_many.is_plural else said.english}"
    return Phrase(so_many.of(things, said.means), english)


@meaning
def for_things(reading: Reading, quantity: Part, part: Part, claim: Part) -> Said:
    so_many: Quantity = reading(quantity)
    things: Things = reading(part)
    said = reading.claim_about(things.subject, claim)
    return Phrase(so_many.of(things, said.means), f"for {so_many.naming(things)}, {said.english}")


@meaning
def going_on(reading: Reading, quantity: Part, part: Part, predicate: Part, claim: Part) -> Said:
    """What follows ", and" is still about the same thing, and "their" means what it was said to have."""
    need(quantity.data == "every", 'Only a rule about each thing can go on after ", and". Write two rules.')
    things: Things = reading(part)
    inner = reading.about(things.subject)
    had = predicate.children[-1] if predicate.data == "has_things" else None
    first, second = (
        inner(predicate),
        replace(inner, they=found(inner, had, in_it) if isinstance(had, Tree) else None)(claim),
    )
    means = reading(quantity).of(things, naming(things.subject, first.means & second.means))
    return Phrase(means, f"every {things.one} {first.english}, and for each one, {second.english}")


@meaning
def there_are(reading: Reading, quantity: Part, part: Part) -> Said:
    need(quantity.data != "every", '"there is each" says nothing. Write "each ... is ...".')
    so_many, things = reading(quantity), reading(part)
    return Phrase(so_many.of(things, ALWAYS), f"there {'are' if so_many.is_plural else 'is'} {so_many.naming(things)}")


@meaning
def about_it(reading: Reading, predicate: Part) -> Said:
    said = reading(predicate)
    return Phrase(said.means, f"it {said.english}")


@meaning
def about_its(reading: Reading, whole: Part, predicate: Part) -> Said:
    things: Things = reading(whole)
    said = reading.claim_about(things.subject, predicate)
    claim = both(things.test, said.means) if things.subject.areas else each(holding(things.sites), said.means)
    return Phrase(claim, f"its {things.one} {said.english}")


@meaning
def number_is(reading: Reading, part: Part, *parts: Any) -> Said:
    number, test = reading(part), reading(parts[-1])
    said = negated(Phrase(test.means(number.means), test.english), *parts[:-1])
    return Phrase(said.means, f"{number.english} is {said.english}")


@meaning
def same_in_each(reading: Reading, measure: Part, part: Part) -> Said:
    things: Things = reading(part)
    need(not reading.subjects, '"is the same in each" makes a rule by itself. Give it a line of its own.')
    need(
        things.test is ALWAYS and not things.subject.areas,
        f'That works for rows, regions or clues. Try "the {things.many} are equal".',
    )
    number = reading.about(things.subject)(measure)
    need(
        Sense.NAME not in number.means.senses and not any(part.data == "minus" for part in measure.iter_subtrees()),
        "What is the same must be a plain count, sum or size.",
    )
    fact = (f"same {crc32(number.english.encode()):x}={{n}}", _SHARED)
    claim = all_equal(number.means, things.sites, _AS_ELSEWHERE, fact)
    return Phrase(claim, f"for every {things.one}, {number.english} is the same")


@meaning
def same_runs(reading: Reading, word: Token, part: Part) -> Said:
    things: Things = reading(part)
    is_line = things.subject.cells is cells and things.subject.is_ordered and things.test is ALWAYS
    need(is_line and not reading.subjects, "Runs are compared along rows, columns or lines, in a rule by itself.")
    member = state(reading, word)
    starts = member & ~some(member[previous])
    claims = [require(things.sites, how_many(cells) <= 2 * _MOST_RUNS, "The line at {at} is too long. Shorten it.")]
    for rank in range(1, _MOST_RUNS + 1):
        length = first_where(starts & (count(starts[further]) == rank), run(member, further), along(cells))
        fact = (f"{word} {things.one} run {rank}={{n}}", f"{word} run {rank} from the end is {{n}} long")
        claims.append(all_equal(length, things.sites, _SAME_RUNS, fact))
    return Phrase(all_of(claims), f"every {things.one} has {word} runs of the same lengths, in the same order")


@meaning
def if_then(reading: Reading, *parts: Part) -> Said:
    condition, claim = map(reading, parts)
    return Phrase(when(tested(condition.means), claim.means), f"if {condition.english}, then {claim.english}")


@meaning
def exactly_when(reading: Reading, *parts: Part) -> Said:
    first, second = map(reading, parts)
    means = when(tested(first.means), second.means) & when(tested(second.means), first.means)
    return Phrase(means, f"{first.english} if and only if {second.english}")


@meaning
def any_claim(reading: Reading, *parts: Part) -> Said:
    claims = list(map(reading, parts))
    return Phrase(any_of(each.means for each in claims), " or ".join(f"({each.english})" for each in claims))


@meaning
def all_claims(reading: Reading, *parts: Part) -> Said:
    claims = list(map(reading, parts))
    return Phrase(all_of(each.means for each in claims), ", and ".join(each.english for each in claims))


@meaning
def denial(reading: Reading, part: Part) -> Said:
    said = reading(part)
    return Phrase(~tested(said.means), f"it is not so that ({said.english})")
