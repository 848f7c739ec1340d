"""A puzzle's card, in the channel and in private."""

import discord

from bot.services import scoring
from bot.services.archive import Card
from bot.services.times import SECOND, format_duration
from bot.views.call import Button, Reply, route
from bot.views.text import DESCRIPTION, FIELD, TITLE, clip, count, isolated, joined, moment, plain
from db.posts import Asset, Level, Post, State

COLOUR = discord.Colour(0x3B5BDB)
_MESSAGE_EMBEDS = 5800  # of Discord's 6000, leaving room for the example's title
_LEVELS = {
    Level.PROVED: "Proved unique",
    Level.KEYED: "Keyed: checked against the setter's answer",
    Level.CODE_ONLY: "Code only",
    None: "Not ready",
}
_FILE_NAMES = {Asset.PICTURE: "puzzle.png", Asset.EXAMPLE: "example.png"}


def card_reply(card: Card) -> Reply:
    post = card.post
    if post.state is State.RETRACTED:
        return Reply(embeds=[discord.Embed(title=plain(post.name, TITLE), description="This puzzle was retracted.")])
    embed = heading(post)
    for name, value, inline in _fields(card):
        if value:
            embed.add_field(name=name, value=value, inline=inline)
    embed.set_footer(text=f"{_LEVELS[post.level]} \u00b7 {count(card.solves, 'solve')}")
    embed.description = plain(post.rules_text, min(DESCRIPTION, _MESSAGE_EMBEDS - len(embed))) or None
    embeds = [embed]
    if Asset.PICTURE in card.pictures:
        embed.set_image(url="attachment://puzzle.png")
    if Asset.EXAMPLE in card.pictures:
        embeds.append(discord.Embed(title="Example", colour=COLOUR).set_image(url="attachment://example.png"))
    files = {_FILE_NAMES[name]: data for name, data in card.pictures.items()}
    return Reply(embeds=embeds, files=files, buttons=_buttons(card))


def heading(post: Post) -> discord.Embed:
    embed = discord.Embed(title=plain(post.name, TITLE), colour=COLOUR)
    byline = " by ".join(filter(None, [isolated(post.genre) or "Puzzle", isolated(post.author)]))
    return embed.set_author(name=clip(byline, TITLE))


def _fields(card: Card) -> list[tuple[str, str, bool]]:
    post, ratings = card.post, card.ratings
    series = plain(post.series, 110) + (f", no. {post.series_number}" if post.series and post.series_number else "")
    standards = (
        f"{name} {format_duration(s * SECOND)}" for name, s in zip(scoring.STANDARDS, post.standards, strict=False)
    )
    rated = ratings and f"Difficulty {ratings.difficulty:.1f}/5, enjoyment {ratings.enjoyment:.1f}/5 ({ratings.count})"
    return [
        ("Timed", "The grid is hidden until you press **Start**, which starts your clock." * card.hides_grid, False),
        ("Solution code", plain(post.instructions, FIELD) if post.codes else "None: submit your drawing.", False),
        ("Notes", plain(post.notes, 600), False),
        ("Theme", plain(post.theme, 250), True),
        ("Series", series, True),
        ("Tags", plain(", ".join(post.tags), 250), True),
        ("Difficulty", difficulty(post).capitalize(), True),
        ("Solvers' ratings", rated or "", True),
        ("Time standards", f"||{', '.join(standards)}||" if post.standards else "", True),
        ("Tested by", joined(map(plain, card.testers), 250, ", "), True),
        ("Closed" if post.state is State.CLOSED else "Closes", moment(post.closes_at) if post.closes_at else "", True),
    ]


def difficulty(post: Post) -> str:
    return f"{post.difficulty_label} ({post.difficulty:.1f}/10)" if post.difficulty else ""


def _buttons(card: Card) -> list[Button]:
    post, primary = card.post, discord.ButtonStyle.primary
    first = (
        Button("Start", route("start", post.id), primary)
        if card.hides_grid
        else Button("Play", route("play", post.id), primary)
    )
    buttons = [first, submit_button(post)]
    if post.hint_limit != 0 and (post.ladder or post.level is not Level.CODE_ONLY):
        buttons.append(Button("Hint", route("hint", post.id)))
    buttons.append(Button("Leaderboard", route("leaderboard", post.id)))
    if post.state is State.CLOSED:
        buttons.append(Button("Solution", route("solution", post.id)))
    return buttons


def submit_button(post: Post) -> Button:
    return Button("Submit", route("submit", post.id), discord.ButtonStyle.success)


def solved_buttons(post: Post, *, may_rate: bool) -> list[Button]:
    buttons = [Button("Solution", route("solution", post.id))]
    if may_rate:
        buttons.append(Button("Rate", route("rate", post.id)))
    if post.is_public:
        buttons.append(Button("Solvers' thread", route("thread", post.id)))
    return buttons


def spoiled_codes(post: Post) -> str:
    return joined((f"||{plain(code, 450)}||" for code in post.codes), FIELD, " or ")


def card_link(post: Post) -> str:
    return f"https://discord.com/channels/{post.guild_id}/{post.channel_id}/{post.message_id}"
