"""A puzzle's card, in the channel and in private."""

import re

import discord

from bot.services import scoring
from bot.services.archive import Card
from bot.services.times import SECOND, format_duration
from bot.views.call import Button, Reply, route
from bot.views.text import FIELD, TITLE, clip, count, isolated, joined, moment, plain
from db.posts import Asset, Level, Post, State

COLOUR = discord.Colour(0x3B5BDB)
_BRIEF = 400  # characters of rules
_SENTENCES = re.compile(r".*(?:[.!?](?=\s)|\n|\u3002)", re.DOTALL)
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
    embeds = [heading(post)]
    if Asset.PICTURE in card.pictures:  # a picture comes last in its embed, so the words go in the next
        embeds = [embeds[0].set_image(url="attachment://puzzle.png"), discord.Embed(colour=COLOUR)]
    words = embeds[-1]
    words.description = _brief_rules(_without_twists(post)) or None
    for name, value, inline in _fields(card):
        if value:
            words.add_field(name=name, value=value, inline=inline)
    words.set_footer(text=f"{_LEVELS[post.level]} \u00b7 {count(card.solves, 'solve')}")
    if Asset.EXAMPLE in card.pictures:
        embeds.append(discord.Embed(title="Example", colour=COLOUR).set_image(url="attachment://example.png"))
    files = {_FILE_NAMES[name]: data for name, data in card.pictures.items()}
    return Reply(embeds=embeds, files=files, buttons=_buttons(card))


def _without_twists(post: Post) -> str:
    """They have a field of their own, where no long text can push them out of sight."""
    text = post.rules_text
    for sentence in post.twists:
        text = re.sub(rf"(?:^|(?<=[.!?]) ){re.escape(sentence)}(?=\s|$)", "", text, flags=re.MULTILINE)
    return text.strip()


def _twists(post: Post) -> str:
    return joined(map(plain, post.twists), FIELD)


def full_rules(post: Post) -> str:
    unsaid = "\n".join(sentence for sentence in post.twists if sentence not in post.rules_text)
    return f"{post.rules_text}\n\n{unsaid}".strip()


def _brief_rules(text: str) -> str:
    """Short rules whole. Of longer ones, the first sentences, and plain word that there are more."""
    if len(text) <= _BRIEF:
        return plain(text)
    found = _SENTENCES.match(text[: _BRIEF + 1])
    start = found[0] if found and len(found[0]) > _BRIEF // 4 else clip(text, _BRIEF)
    return f"{plain(start)}\n**There is more: press Rules before you start.**"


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
        ("Twists" if post.twists[1:] else "Twist", _twists(post), False),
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
    if len(post.rules_text) > _BRIEF or post.twists:
        buttons.append(Button("Rules", route("rules", post.id)))
    buttons.append(Button("Leaderboard", route("leaderboard", post.id)))
    return buttons + (solved_buttons(post, may_rate=False) if post.state is State.CLOSED else [])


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
