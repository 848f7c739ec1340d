"""Discord's gateway and REST API, as far as the bot uses them. Unless told to, it is instant and has no limits."""

import asyncio
import json
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from time import monotonic

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler

from benchmarks.rig import payloads
from benchmarks.rig.payloads import Json

_DISPATCH, _HEARTBEAT, _IDENTIFY, _INVALID_SESSION, _HELLO, _HEARTBEAT_ACK = 0, 1, 2, 9, 10, 11
_DEFERRALS = (5, 6)
_PATIENCE = 180


@dataclass
class Exchange:
    """One interaction. Times are `monotonic`, which all processes share."""

    sent: float = field(default_factory=monotonic)
    acknowledged: float | None = None
    answered: float | None = None
    reply: Json = field(default_factory=dict)
    _done: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def text(self) -> str:
        embeds = self.reply.get("embeds") or []
        parts = [self.reply.get("content"), *(embed.get(part) for embed in embeds for part in ("title", "description"))]
        return "\n".join(filter(None, parts)).replace("\\", "")

    @property
    def seconds(self) -> float:
        return (self.answered or float("inf")) - self.sent

    def answer(self, reply: Json) -> None:
        self.reply = reply
        if not self.text.endswith("\u2026"):  # which only says that the work is under way
            self.answered = monotonic()
            self._done.set()

    async def end(self) -> "Exchange":
        await asyncio.wait_for(self._done.wait(), _PATIENCE)
        return self


class StandIn:
    """What was posted stays when the bot dies, as it would on Discord."""

    def __init__(self) -> None:
        self.address = ""
        self.messages: dict[int, Json] = {}
        self.channel_writes = 0
        self.logins = 0
        self.guild_ids = [payloads.GUILD]
        self.close_code: int | None = None  # with which the gateway answers an identify
        self.latency = 0.0  # seconds, there and back
        self.requests_per_second: int | None = None
        self.rate_limited = 0
        self._recent: deque[float] = deque()
        self._ids = count(1000)
        self._exchanges: dict[str, Exchange] = {}
        self._gateway: web.WebSocketResponse | None = None

    async def send(self, user_id: int, action: Json) -> Exchange:
        number = next(self._ids)
        exchange = self._exchanges[str(number)] = Exchange()
        await self._dispatch("INTERACTION_CREATE", payloads.interaction(number, user_id, action, self.guild_ids[0]))
        return exchange

    async def ask(self, user_id: int, action: Json) -> Exchange:
        return await (await self.send(user_id, action)).end()

    async def command(self, user_id: int, name: str, /, **options: str) -> Exchange:
        return await self.ask(user_id, payloads.command(name, options))

    async def drop_session(self) -> None:
        """The bot has to identify afresh, and hears nothing of what it missed."""
        await self._gateway.send_json({"op": _INVALID_SESSION, "d": False})

    def cards(self) -> list[Json]:
        return [message for message in self.messages.values() if message["embeds"]]

    def routes(self) -> list[web.RouteDef]:
        def fixed(value: object):
            async def handle(_: web.Request) -> web.Response:
                return _respond(value)

            return handle

        return [
            web.get("/users/@me", self._log_in),
            web.get("/oauth2/applications/@me", fixed(payloads.application())),
            web.put("/applications/{bot}/commands", fixed([])),
            web.get("/gateway/bot", self._point_to_gateway),
            web.get("/", self._serve_gateway),
            web.post("/interactions/{id}/{token}/callback", self._acknowledge),
            web.patch("/webhooks/{bot}/{token}/messages/@original", self._reply),
            web.post("/webhooks/{bot}/{token}", self._reply),
            web.get("/channels/{channel}/messages", self._history),
            web.post("/channels/{channel}/messages", self._post),
            web.patch("/channels/{channel}/messages/{id}", self._post),
        ]

    @web.middleware
    async def network(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """The limit is over any one second, which is stricter than fixed windows. Interactions are exempt."""
        if not self.latency:
            return await handler(request)
        await asyncio.sleep(self.latency / 2)
        wait = self._wait_for_room() if request.path.startswith("/channels") else 0
        response = _rate_limited(wait) if wait else await handler(request)
        await asyncio.sleep(self.latency / 2)
        return response

    def _wait_for_room(self) -> float:
        now = monotonic()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) == self.requests_per_second:
            self.rate_limited += 1
            return self._recent[0] + 1 - now
        self._recent.append(now)
        return 0

    async def _log_in(self, request: web.Request) -> web.Response:
        self.logins += 1
        if request.headers["Authorization"] != f"Bot {payloads.TOKEN}":
            return _respond({"message": "401: Unauthorized", "code": 0}, status=401)
        return _respond(payloads.user(payloads.BOT))

    async def _point_to_gateway(self, _: web.Request) -> web.Response:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return _respond({"url": self.address.replace("http", "ws"), "shards": 1, "session_start_limit": limit})

    async def _serve_gateway(self, request: web.Request) -> web.WebSocketResponse:
        gateway = self._gateway = web.WebSocketResponse(compress=False)
        await gateway.prepare(request)
        await gateway.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
        async for frame in gateway:
            code = frame.json()["op"] if frame.type is WSMsgType.TEXT else None
            if code == _HEARTBEAT:
                await gateway.send_json({"op": _HEARTBEAT_ACK})
            elif code == _IDENTIFY and self.close_code:
                await gateway.close(code=self.close_code)
            elif code == _IDENTIFY:
                session = {"session_id": "1", "resume_gateway_url": self.address.replace("http", "ws"), "shard": [0, 1]}
                guilds = [{"id": str(guild_id), "unavailable": True} for guild_id in self.guild_ids]
                await self._dispatch("READY", session | {"user": payloads.user(payloads.BOT), "guilds": guilds})
                for guild_id in self.guild_ids:
                    await self._dispatch("GUILD_CREATE", payloads.guild(guild_id))
        return gateway

    async def _dispatch(self, event: str, data: Json) -> None:
        with suppress(ConnectionError):  # the bot was killed
            await self._gateway.send_json({"op": _DISPATCH, "t": event, "s": next(self._ids), "d": data})

    async def _acknowledge(self, request: web.Request) -> web.Response:
        exchange, body = self._exchanges[request.match_info["token"]], await _body(request)
        exchange.acknowledged = monotonic()
        if body["type"] not in _DEFERRALS:
            exchange.answer(body["data"])
        return _respond({"interaction": {"id": request.match_info["id"], "type": 2}})

    async def _reply(self, request: web.Request) -> web.Response:
        body = await _body(request)
        self._exchanges[request.match_info["token"]].answer(body)
        return _respond(payloads.message(next(self._ids), body))

    async def _history(self, request: web.Request) -> web.Response:
        there = [each for each in self.messages.values() if each["channel_id"] == request.match_info["channel"]]
        return _respond(there[::-1][: int(request.query["limit"])])

    async def _post(self, request: web.Request) -> web.Response:
        """Nonces are ignored, as Discord ignores one that is a few minutes old."""
        message_id = int(request.match_info.get("id") or next(self._ids))
        self.messages[message_id] = payloads.message(
            message_id, await _body(request), int(request.match_info["channel"])
        )
        self.channel_writes += 1
        return _respond(self.messages[message_id])


def _respond(value: object, status: int = 200) -> web.Response:
    """With no charset, which the library takes for something other than JSON."""
    return web.Response(body=json.dumps(value).encode(), status=status, content_type="application/json")


def _rate_limited(seconds: float) -> web.Response:
    response = _respond({"message": "You are being rate limited.", "retry_after": seconds, "global": True}, 429)
    response.headers["Via"] = "1.1 stand-in"  # without it, the library takes a 429 for a ban
    return response


async def _body(request: web.Request) -> Json:
    try:
        if request.content_type == "application/json":
            return await request.json()
        return json.loads(await (await (await request.multipart()).next()).read())
    except ConnectionError:
        raise web.HTTPBadRequest from None  # the bot was killed halfway


@asynccontextmanager
async def open_stand_in() -> AsyncIterator[StandIn]:
    stand_in = StandIn()
    app = web.Application(middlewares=[stand_in.network])
    app.add_routes(stand_in.routes())
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096).start()
        stand_in.address = f"http://127.0.0.1:{runner.addresses[0][1]}"
        yield stand_in
    finally:
        await runner.cleanup()
