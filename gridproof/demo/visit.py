"""Sets the server up, and shows it in a browser."""

import asyncio
import signal
import socket
import webbrowser
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.jobs.stored import GRID, open_proved
from db import posts
from gridproof.demo import kept, oddities, simulator
from gridproof.demo.history import PAST, DemoStart, live_through
from gridproof.demo.server import Server, open_server
from gridproof.demo.stage import Stage
from puzzles.errors import InputError
from puzzles.formats.penpa import write_penpa

_GUIDE = """
Open {url}

"Viewing as" switches between Ann and Bob, who solve, and Sam, who sets puzzles and manages the server.
Type / in the message box for the commands. Things to try:

  Ann   On {today.name}, press Hint. Then press Submit, and paste {codes[0]}
  Bob   Press Submit there too, and attach this drawing: {drawing}
  Bob   On {timed.name}, press Start. Its code is {codes[1]}
        Its card has its solvers' median time and ratings
  Ann   {twisted} has a rule that its setter typed. Its hints quote that rule
  Sam   /upload, with this in puzzle: {link}
        Then press Add a rule, and type: {rule}
  Ann   /practice gives a private puzzle, generated for her, with free hints
  Sam   /setup starts a generated daily, and posts the first at once. /admin rotation changes it
        Each day after that brings another, unless a setter has queued one
  All   /leaderboard, /profile, /rules, and /puzzle list, which has a sample of every ruleset

Once you have solved a puzzle, Solvers' thread opens its thread. Send "back" there to return.
Send "tomorrow" as a message to skip a day, or "restart" to restart the bot.
Ctrl-C ends the demo. {keeping}"""


async def visit(folder: Path, port: int | None = None, database: Path | None = None) -> None:
    _require_free(port)
    visitor = asyncio.current_task()
    assert visitor is not None
    with suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, visitor.cancel)
    print("Setting up a server with a week behind it, and a sample of every ruleset\u2026", flush=True)
    async with open_server(folder / "start.db") as server:
        if database and database.exists():  # noqa: ASYNC240 (nobody is being served yet)
            scene = await kept.resume(server, database)
        else:
            await server.move_to(datetime.now(UTC) - PAST, database or folder / "demo.db")
            scene = await live_through(server)
        details = {
            "drawing": await _save_drawing(server, scene, folder / "drawing.txt"),
            "link": oddities.TO_UPLOAD,
            "twisted": oddities.TWISTED_TITLE,
            "rule": oddities.RULE_TO_ADD,
            "codes": [" or ".join(post.codes) for post in (scene.today, scene.timed)],
            "keeping": f"Its puzzles and solves are kept in {database}." if database else "Nothing is kept.",
        }
        preview = server.env.preview(server.channel, viewers=scene.viewers, layout="channel", port=port)
        simulator.scroll_to_replies(preview)
        async with preview:
            print(_GUIDE.format(url=preview.url, **details, **vars(scene)), flush=True)
            _open_browser(preview.url)
            await Stage(server, preview).run()


def _require_free(port: int | None) -> None:
    """Before the wait for the set-up."""
    try:
        socket.create_server(("127.0.0.1", port or 0)).close()
    except OSError:
        raise InputError(f"Port {port} is in use, or not allowed. Choose another with --port.") from None


async def _save_drawing(server: Server, scene: DemoStart, path: Path) -> Path:
    files = await server.bot.app.db.read(lambda db: posts.assets(db, scene.today.id, *GRID))
    await asyncio.to_thread(path.write_text, write_penpa(*open_proved(files)))
    return path


def _open_browser(url: str) -> None:
    """Not one that runs in the terminal: it would hold up the server that it is waiting for."""
    with suppress(webbrowser.Error):
        if type(browser := webbrowser.get()) is not webbrowser.GenericBrowser:
            browser.open(url)
