"""Files that are too large to share one message."""

from collections.abc import Mapping

from bot.views.call import Call, Reply


async def in_parts(call: Call, text: str, files: Mapping[str, bytes]) -> Reply:
    """The reply, which holds the first file. Each of the others is sent now, in a private message of its own."""
    first, *rest = files
    if rest:
        text = f"{text} It comes in {len(files)} parts."
        await call.interaction.edit_original_response(content=text)  # or else the first follow-up takes its place
    for name in rest:
        await call.interaction.followup.send(files=Reply(files={name: files[name]}).attachments(), ephemeral=True)
    return Reply(text, files={first: files[first]})
