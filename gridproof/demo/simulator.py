"""Every use of simcord's private parts. Its version is pinned, and tests/ops/test_demo.py runs them all."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from importlib.resources import files
from typing import Any

from simcord import ChannelHandle, Env, InteractionResult, MemberActor
from simcord.actors import _slash
from simcord.preview import Preview

Action = Callable[[], Awaitable[dict[str, Any]]]


async def run_command(
    member: MemberActor, channel: ChannelHandle, name: str, options: Mapping[str, object]
) -> InteractionResult:
    """Unlike `MemberActor.slash`, several of these may run at once."""
    return await _slash(member, channel, name, dict(options))


def skip_ahead(env: Env, seconds: float) -> None:
    """Move the clock without running what falls due on the way."""
    env.backend.advance_clock(max(0, seconds))


def name_bot(env: Env, name: str) -> None:
    env.backend.bot_user.name = name


def on_message(env: Env, notice: Callable[[int, str | None], None]) -> None:
    """`notice` hears the channel of each public message that changes, and the text of a new one."""

    def hear(event: str, payload: Mapping[str, Any]) -> None:
        if event.startswith("MESSAGE_"):
            notice(int(payload["channel_id"]), payload["content"] if event == "MESSAGE_CREATE" else None)

    env.backend.subscribers.append(hear)


def dismiss_private_replies(env: Env, channel: ChannelHandle) -> None:
    for message in list(env.backend.messages[channel.id].values()):
        if message.is_ephemeral:
            env.backend.delete_message(channel.id, message.id)


def around_actions(preview: Preview, wrapper: Callable[[str, Action], Awaitable[dict[str, Any]]]) -> None:
    """`wrapper` gets the kind of each thing that is done in the browser, and has to run it."""
    act = preview._action

    async def wrapped(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        return await wrapper(str(body.get("kind")), partial(act, context_id, body))

    preview._action = wrapped  # type: ignore[method-assign]


def scroll_to_replies(preview: Preview) -> None:
    """Before the preview opens. Each new reply becomes its page's target, and a script keeps it in view."""
    publish, serve, shown = preview._publish, preview._server._static, set[int]()
    script = (files("gridproof.demo") / "replies.js").read_text(encoding="utf-8")

    async def with_script(request: Any) -> Any:
        response = await serve(request)
        if request.path == "/app.js":
            response.text += script
        return response

    def targeting(page: Any, **details: Any) -> None:
        messages = preview.env.backend.messages.get(page.channel_id, {}).values()
        replies = {each.id for each in messages if each.is_ephemeral and each.visible_to(page.viewer.id)}
        if page.id != "python" and (fresh := replies - shown):
            shown.update(fresh)
            page.target_id = page.window_end_id = max(fresh)
        publish(page, **details)

    preview._publish = targeting  # type: ignore[method-assign]
    preview._server._static = with_script  # type: ignore[method-assign]


def show_channel(preview: Preview, channel: ChannelHandle) -> None:
    """Turn every page to the end of another channel, from the next refresh."""
    preview.channel = channel
    for page in preview._pages.values():
        page.channel_id = channel.id
        page.target_id = page.window_end_id = preview._initial_target(page.viewer, channel.id)
