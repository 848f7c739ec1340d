"""`gridproof run`, pointed at the stand-in, with a note of how long the event loop keeps a callback waiting."""

import asyncio
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread
from time import monotonic, sleep

_PROBE_SECONDS = 0.005


def _probe(loop: asyncio.AbstractEventLoop, path: Path) -> None:
    """From a thread, so that a stall is counted for every probe that it holds up, and not once."""
    notes = path.open("w", buffering=1)
    with suppress(RuntimeError):  # the loop has closed
        while True:
            loop.call_soon_threadsafe(lambda asked: notes.write(f"{asked} {monotonic() - asked}\n"), monotonic())
            sleep(_PROBE_SECONDS)


def main(address: str, lag_file: str = "") -> None:
    # Imported here, since each worker process imports this module again.
    from discord.gateway import DiscordWebSocket
    from discord.http import Route
    from yarl import URL

    from bot import cli, client

    Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY = address, URL(address).with_scheme("ws")

    class Watched(client.Gridproof):
        async def setup_hook(self) -> None:
            self._connection.guild_ready_timeout = 0.1  # the library would wait 2 s for further servers
            if lag_file:
                Thread(target=_probe, args=(asyncio.get_running_loop(), Path(lag_file)), daemon=True).start()
            await super().setup_hook()

    client.create_bot = Watched
    sys.argv[1:] = ["run"]
    cli.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
