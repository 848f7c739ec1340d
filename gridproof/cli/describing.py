"""`inspect`, `link`, `render` and `rules`."""

from functools import partial
from io import BytesIO
from pathlib import Path
from textwrap import fill
from typing import Annotated

import typer

from gridproof.cli import inputs
from gridproof.cli.inputs import PROOF_SECONDS, AsJson, Options, PuzzleArgument, PuzzleArguments, Rules, Timeout, Twists
from gridproof.cli.output import Report, finish, twists_data, twists_lines
from gridproof.cli.subject import subject_of
from puzzles.errors import InputError
from solvers.addons.addon import AddOn
from solvers.catalog import ADD_ONS, BASES, RULESETS, find_ruleset
from solvers.loading import tidy_twists

commands = typer.Typer()

_WIDTH = 100


@commands.command()
def inspect(
    puzzles: PuzzleArguments,
    rules: Rules = None,
    option: Options = None,
    twists: Twists = None,
    as_json: AsJson = False,
) -> None:
    """Say what each link or file holds, without solving it."""
    refused = dict.fromkeys(["gridtype", "rows", "cols", "title", "author", "has_answer"])
    finish(as_json, *(partial(_inspect, puzzle, rules, option, twists) for puzzle in puzzles), refused=refused)


def _inspect(argument: str, rules: str | None, options: list[str] | None, twists: Path | None) -> Report:
    subject = subject_of(argument, rules, options, twists, PROOF_SECONDS)
    header = subject.source.header
    try:
        genre = subject.reading.puzzle.genre
        ruleset, message = (
            genre.id,
            " ".join([f"It reads as {genre.name}.", *subject.reading.unread, *subject.caveats()]),
        )
    except InputError as error:
        ruleset, message = None, str(error)
    data = {key: getattr(header, key) for key in ("gridtype", "rows", "cols", "title", "author", "has_answer")}
    size = f", {header.rows}x{header.cols}" if header.rows else ""
    name = f"{header.title or 'Untitled'}{f' by {header.author}' if header.author else ''}"
    text = f"{name}: {header.gridtype} board{size}, {'with' if header.has_answer else 'without'} an answer. {message}"
    return Report(data | {"rules": ruleset, "message": message}, text)


@commands.command()
def link(
    puzzle: PuzzleArgument,
    answer_check: Annotated[
        bool, typer.Option("--answer-check", help="Add Penpa's own check, from which the answer can be read.")
    ] = False,
    timeout: Timeout = PROOF_SECONDS,
    rules: Rules = None,
    option: Options = None,
    twists: Twists = None,
    as_json: AsJson = False,
) -> None:
    """Write links to solve the puzzle in. They hold nothing of its answer."""

    def job() -> Report:
        from gridproof.cli.showing import links

        found = links(subject_of(puzzle, rules, option, twists, timeout), answer_check)
        return Report(found, "\n".join(found.values()))

    finish(as_json, job, refused={"penpa": None})


@commands.command()
def render(
    puzzle: PuzzleArgument,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE.png", help="Where to write the picture.")],
    solution: Annotated[bool, typer.Option("--solution", help="Draw the solution in.")] = False,
    timeout: Timeout = PROOF_SECONDS,
    rules: Rules = None,
    option: Options = None,
    twists: Twists = None,
    as_json: AsJson = False,
) -> None:
    """Draw the puzzle as a PNG picture."""

    def job() -> Report:
        from PIL import Image

        from gridproof.cli.showing import picture

        png = picture(subject_of(puzzle, rules, option, twists, timeout), solution)
        inputs.save(output, png)
        width, height = Image.open(BytesIO(png)).size
        return Report({"path": str(output), "width": width, "height": height}, f"Wrote {output} ({width}x{height}).")

    finish(as_json, job, refused=dict.fromkeys(["path", "width", "height"]))


@commands.command("rules")
def list_rules(
    name: Annotated[str | None, typer.Argument(metavar="[ID]", help="A ruleset, with add-ons if you like.")] = None,
    add_ons: Annotated[bool, typer.Option("--add-ons", help="List the add-ons instead.")] = False,
    bases: Annotated[bool, typer.Option("--bases", help="List the blank bases instead.")] = False,
    twists: Twists = None,
    as_json: AsJson = False,
) -> None:
    """List the rulesets, or give the rules of one."""
    if twists and not name:
        raise typer.BadParameter("name the ruleset that the twists add to", param_hint="ID")
    if add_ons:
        finish(as_json, *(partial(_add_on, add_on) for add_on in ADD_ONS.values()))
    finish(
        as_json,
        *(
            partial(_ruleset, each, bool(name), twists)
            for each in ([name] if name else BASES if bases else sorted(RULESETS))
        ),
    )


def _ruleset(name: str, in_full: bool, twists: Path | None) -> Report:
    ruleset = find_ruleset(name, tidy_twists(inputs.twists_of(twists) or ""))
    options = {o.name: {"text": o.text, "takes": o.type, "default": o.default} for o in ruleset.genre.options}
    lines = [
        f"{ruleset.name} ({ruleset.id})",
        *(fill(line, _WIDTH) for line in f"{ruleset.text} {ruleset.credit}".splitlines()),
    ]
    lines += [f"Option {option.name} ({option.type}): {option.text}" for option in ruleset.genre.options]
    names = ", ".join(rule.name for rule in ruleset.own_rules)
    lines.append(fill(f"Its rules, by name: {names}.", _WIDTH, break_on_hyphens=False))
    said = twists_data(ruleset)
    data = {"id": ruleset.id, "name": ruleset.name, "text": ruleset.text, "options": options, "twists": said}
    return Report(data, "\n".join([*lines, *twists_lines(said)]) if in_full else f"{ruleset.id:24}{ruleset.name}")


def _add_on(add_on: AddOn) -> Report:
    return Report({"id": add_on.id, "name": add_on.name, "text": add_on.text}, f"{add_on.id:24}{add_on.text}")
