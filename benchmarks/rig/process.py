"""The bot's process, and those that it starts."""

import asyncio
import os
import signal
import sqlite3
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from benchmarks.rig.payloads import TOKEN
from benchmarks.rig.stand_in import StandIn, open_stand_in
from benchmarks.rig.watched_bot import LIVE_BLOCKS
from db.backup import read_only

_CHECKOUT = Path(__file__).parents[2]


async def until(holds: Callable[[], object], seconds: float) -> bool:
    deadline = monotonic() + seconds
    while not holds() and monotonic() < deadline:  # noqa: ASYNC110 (another process cannot set an event)
        await asyncio.sleep(0.02)
    return bool(holds())


class BotProcess:
    """It leads a session of its own, which is how its descendants are told from all other processes."""

    def __init__(self, discord: StandIn, folder: Path) -> None:
        self.discord = discord
        self.folder = folder
        self.database = folder / "gridproof.db"
        self._log = folder / f"log-{id(self)}.txt"
        self._lags = folder / "lags.txt"
        self._process: asyncio.subprocess.Process | None = None

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def log(self) -> str:
        return self._log.read_text()

    async def launch(self, *, token: str = TOKEN, probe: bool = False, **settings: object) -> None:
        given = {"database": self.database, **settings}
        environment = {f"GRIDPROOF_{name.upper()}": str(value) for name, value in given.items()}
        with self._log.open("w") as log:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "benchmarks.rig.watched_bot", self.discord.address, *[self._lags] * probe),
                env=environment | {"DISCORD_TOKEN": token, "PYTHONPATH": str(_CHECKOUT)},
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    async def start(self, **settings: object) -> None:
        await self.launch(**settings)
        await until(lambda: "Connected as" in self.log or self._process.returncode is not None, 60)
        if "Connected as" not in self.log:
            raise RuntimeError(f"The bot did not start:\n{self.log}")

    async def exit_code(self) -> int:
        return await asyncio.wait_for(self._process.wait(), 60)

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        """Signals the bot alone, and not its workers."""
        self._process.send_signal(how)
        return await self.exit_code()

    def family(self) -> dict[int, int]:
        """The parent of each of its living processes."""
        found = {}
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                state, parent, _, session = stat.read_text().rpartition(")")[2].split()[:4]
                if int(session) == self.pid and state != "Z":
                    found[int(stat.parent.name)] = int(parent)
        return found

    def workers(self) -> list[int]:
        """They are children of its fork server."""
        return [pid for pid, parent in self.family().items() if self.pid not in (pid, parent)]

    async def left_behind(self, seconds: float = 3) -> int:
        await until(lambda: not self.family(), seconds)
        return len(self.family())

    async def sweep(self) -> None:
        if self._process:
            for pid in self.family():
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            await self._process.wait()

    def megabytes(self, pid: int | None = None) -> float:
        """Resident memory."""
        return int(Path(f"/proc/{pid or self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6

    def cpu_seconds(self) -> float:
        """Of the bot's own process, all threads."""
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    async def live_blocks(self) -> int:
        """Python's allocations in use. They tell a leak from pages that the allocator merely keeps."""
        before = self.log.count(LIVE_BLOCKS)
        self._process.send_signal(signal.SIGUSR1)
        await until(lambda: self.log.count(LIVE_BLOCKS) > before, 10)
        return int(self.log.rpartition(LIVE_BLOCKS)[2].split()[0])

    def lags(self, start: float, end: float) -> list[float]:
        notes = (map(float, line.split()) for line in self._lags.read_text().splitlines()[:-1])
        return [lag for asked, lag in notes if start <= asked <= end]

    def query(self, sql: str, *parameters: object) -> list[sqlite3.Row]:
        with closing(read_only(self.database)) as db:
            return db.execute(sql, parameters).fetchall()


@asynccontextmanager
async def open_rig() -> AsyncIterator[BotProcess]:
    """A bot that is yet to be started, with an empty folder."""
    with TemporaryDirectory(prefix="gridproof-bench-") as folder:
        async with open_stand_in() as discord:
            bot = BotProcess(discord, Path(folder))
            try:
                yield bot
            finally:
                await bot.sweep()
