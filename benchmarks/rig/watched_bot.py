"""`gridproof run`, pointed at the stand-in, with notes of the event loop's lag and of the memory in use."""

import asyncio
import gc
import signal
import sys
from contextlib import suppress
from pathlib import Path
from threading import Thread
from time import monotonic, sleep

LIVE_BLOCKS = "Live blocks:"
_PROBE_SECONDS = 0.005


def _probe(loop: asyncio.AbstractEventLoop, path: Path) -> None:
    """From a thread, so that a stall is counted for every probe that it holds up, and not once."""
    notes = path.open("w", buffering=1)
    with suppress(RuntimeError):  # the loop has closed
        while True:
            loop.call_soon_threadsafe(lambda asked: notes.write(f"{asked} {monotonic() - asked}\n"), monotonic())
            sleep(_PROBE_SECONDS)


def _log_live_blocks() -> None:
    gc.collect()
    print(LIVE_BLOCKS, sys.getallocatedblocks(), flush=True)


def main(address: str, lag_file: str = "") -> None:
    # Imported here, since each worker process imports this module again.
    from discord.gateway import DiscordWebSocket
    from discord.http import Route
    from yarl import URL

    from bot import client
    from gridproof import cli

    Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY = address, URL(address).with_scheme("ws")

    class Watched(client.Gridproof):
        async def setup_hook(self) -> None:
            self._connection.guild_ready_timeout = 0.1  # the library would wait 2 s for further servers
            asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, _log_live_blocks)
            if lag_file:
                Thread(target=_probe, args=(asyncio.get_running_loop(), Path(lag_file)), daemon=True).start()
            await super().setup_hook()

    client.create_bot = Watched
    sys.argv[1:] = ["run"]
    cli.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
