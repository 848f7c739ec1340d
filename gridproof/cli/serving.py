"""`run`, `demo` and `backup`."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from gridproof.cli.inputs import AsJson
from gridproof.cli.output import Exit, Report, finish
from puzzles.errors import InputError

commands = typer.Typer()


@commands.command()
def run() -> None:
    """Connect to Discord with the token in DISCORD_TOKEN."""
    from bot import client

    with _refusals():
        client.run()


@commands.command()
def demo(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Its port. Without this, any free one.")] = None,
    database: Annotated[
        Path | None, typer.Option(dir_okay=False, help="Keep the demo's data in this file, and take it up from there.")
    ] = None,
) -> None:
    """Run the bot against a simulated server in your browser. It needs no token."""
    with _refusals():
        if not find_spec("simcord"):
            raise InputError("The demo needs the demo extra. In a checkout, run: make demo")
        from gridproof.demo import run as run_demo

        run_demo(port, database)


@commands.command()
def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")], as_json: AsJson = False) -> None:
    """Copy the database. The bot may be running."""

    def job() -> Report:
        from bot.settings import load_settings
        from db.backup import backup as copy

        copy(load_settings().database, file)
        return Report({"path": str(file)}, f"Wrote {file}.")

    finish(as_json, job, refused={"path": None})


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(Exit.REFUSED) from None
