"""Shows the server in a browser, and keeps its clock running."""

import asyncio
import signal
import webbrowser
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

from simcord.preview import Preview

from bot.jobs.stored import GRID, open_proved
from bot.settings import Settings
from db import posts
from gridproof.demo import oddities
from gridproof.demo.history import PAST, Scene, live_through
from gridproof.demo.server import Server, open_server
from puzzles.formats.penpa import write_penpa

_Cue = Callable[[], Awaitable[None]]

_TICK_SECONDS = 0.25
_GUIDE = """
Open {url}

"Viewing as" switches between Ann and Bob, who solve, and Sam, who sets puzzles and manages the server.
Type / in the message box for the commands. Things to try:

  Ann   On {today.name}, press Hint. Then press Submit, and paste {today.codes[0]}
  Bob   Press Submit there too, and attach this drawing: {drawing}
  Bob   On {timed.name}, press Start. Its code is {timed.codes[0]}
  Sam   /upload, with this in puzzle: {link}
  All   /leaderboard, /profile, /rules, and /puzzle list, which has a sample of every ruleset

Send "tomorrow" as a message to skip a day, or "restart" to restart the bot.
Ctrl-C ends the demo. Nothing is kept."""


async def visit(folder: Path) -> None:
    visitor = asyncio.current_task()
    assert visitor is not None
    with suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, visitor.cancel)
    print("Setting up a server with a week behind it\u2026", flush=True)
    # Defaults only: an operator's own settings must not point the demo at a real database.
    settings = Settings.model_construct(database=folder / "demo.db", requests_per_minute=1000)
    async with open_server(settings, datetime.now(UTC) - PAST) as server:
        scene = await live_through(server)
        drawing = await _save_drawing(server, scene, folder / "drawing.txt")
        async with server.env.preview(server.channel, viewers=scene.viewers, layout="channel") as preview:
            print(_GUIDE.format(url=preview.url, drawing=drawing, link=oddities.TO_UPLOAD, **vars(scene)), flush=True)
            _open_browser(preview.url)
            await _Stagehand(server, preview).work()


async def _save_drawing(server: Server, scene: Scene, path: Path) -> Path:
    files = await server.bot.app.db.read(lambda db: posts.assets(db, scene.today.id, *GRID))
    await asyncio.to_thread(path.write_text, write_penpa(*open_proved(files)))
    return path


def _open_browser(url: str) -> None:
    """Not one that runs in the terminal: it would hold up the server that it is waiting for."""
    with suppress(webbrowser.Error):
        if type(browser := webbrowser.get()) is not webbrowser.GenericBrowser:
            browser.open(url)


class _Stagehand:
    """Works between the visitor's actions, since the simulator refuses to do two things at once."""

    def __init__(self, server: Server, preview: Preview) -> None:
        self._server = server
        self._preview = preview
        self._turn = asyncio.Lock()
        self._has_changed = False
        self._requests: list[_Cue] = []
        self._cues: dict[str, _Cue] = {
            "restart": server.restart,
            "tomorrow": partial(server.wait, timedelta(days=1).total_seconds()),
        }
        server.env.backend.subscribers.append(self._notice)
        preview._action = partial(self._in_turn, preview._action)  # type: ignore[method-assign]

    async def work(self) -> None:
        closed = asyncio.create_task(self._preview.wait_closed())
        last = perf_counter()
        while not closed.done():
            async with self._turn:
                last, before = perf_counter(), last
                await self._server.wait(last - before)
                self._preview.capture_time = self._server.env.now()  # what "2 minutes ago" is counted from
                while self._requests:
                    await self._requests.pop(0)()
                    self._has_changed = True
                if self._has_changed:  # and only then, because the page drops a click that crosses a refresh
                    self._has_changed = False
                    await self._preview.refresh()
            await asyncio.wait([closed], timeout=_TICK_SECONDS)

    async def _in_turn(self, action: Callable[..., Awaitable[dict[str, Any]]], *details: object) -> dict[str, Any]:
        async with self._turn:
            try:
                return await action(*details)
            finally:
                self._has_changed = False  # an action refreshes the page itself

    def _notice(self, event: str, payload: Mapping[str, Any]) -> None:
        if event.startswith("MESSAGE_") and payload.get("channel_id") == str(self._server.channel.id):
            self._has_changed = True
            if event == "MESSAGE_CREATE" and (cue := self._cues.get(payload["content"].strip(' "').lower())):
                self._requests.append(cue)
