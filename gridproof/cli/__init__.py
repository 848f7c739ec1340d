"""The `gridproof` command. Commands import what they need when they run, so that `solve` starts quickly."""

import typer

from gridproof.cli import describing, serving, solving, teaching


def main() -> None:
    app()


app = typer.Typer(
    help="Prove, check, hint and draw pencil puzzles, or run the Discord bot that does the same.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for _module in (solving, teaching, describing, serving):
    app.add_typer(_module.commands)
