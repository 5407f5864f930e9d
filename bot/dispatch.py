"""From a request to the command that it asks for, and the checks that come before any command."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from bot import markup
from bot.buttons import ButtonId, owner_tag, position_tag
from bot.commands.admin import channel_list
from bot.commands.table import TAPPED, TYPED, Command
from bot.context import Context, Services
from bot.locales import translator
from bot.messages import Reply, Request
from bot.play import rankings
from bot.records.games import ORDINARY, SavedGame, game_key, slot_of
from bot.records.groups import Group, group_key
from bot.records.players import Player, player_key
from bot.refusals import Refusal
from bot.store.transaction import Transaction
from core.importing import MAX_BYTES
from core.typed import fold

MAX_CHARACTERS = 6000
_FIRST_WORD = re.compile(r"\s*([/／]?)\s?([^\W\d]*)(?:@\w+)?")


@dataclass(frozen=True, slots=True)
class Call:
    """What a request asks for. Working that out needs no store."""

    #: None if there is no such command or button.
    command: Command | None
    arguments: str
    button: ButtonId | None = None


def read_call(request: Request) -> Call:
    if request.press is not None:
        return _pressed(ButtonId.parse(request.press))
    # One character past the largest limit is enough to have it refused.
    text = markup.clean(request.text[: MAX_BYTES + MAX_CHARACTERS])
    match = _FIRST_WORD.match(text)
    assert match is not None
    slash, word, arguments = match[1], fold(match[2]), text[match.end() :].strip()
    if word == "start" and (link := ButtonId.parse(arguments)):
        # Anyone can write a link, so it may open something but never change or replace it.
        return _pressed(link if link.verb in ("join", "daily", "tutorial") else None)
    if word in TYPED:
        return Call(TYPED[word], arguments)
    if slash:
        return Call(None, word + arguments[:1])
    return Call(TYPED["import" if request.upload else "move"], text.strip())


def _pressed(button: ButtonId | None) -> Call:
    if button is None:
        return Call(None, "", ButtonId(""))
    return Call(TAPPED.get(button.verb), button.arguments, button)


def slot_for(call: Call) -> str | None:
    """The slot that a button is bound to."""
    return slot_of(call.button.game) if call.button and call.button.game else None


async def open_context(
    services: Services, tx: Transaction, request: Request, call: Call
) -> Context | None:
    """Load the player and their group; None if this delivery has been acted on before."""
    chat_key = group_key(request.platform, request.room.group) if request.room else None
    likely_game = game_key(request.player, slot_for(call) or ORDINARY)
    if not await tx.begin(player_key(request.player), likely_game, *filter(None, [chat_key])):
        return None
    player = await tx.ensure(Player, player_key(request.player))
    player.name = markup.shorten(request.name)
    if not request.same_locale:
        player.locale = request.locale and translator(request.locale).language
    group = await tx.load(Group, chat_key) if chat_key else None
    if chat_key and group is None:
        group = tx.put(chat_key, Group(id=services.random_id()))
    return Context(services, tx, request, services.clock(), player, group)


async def run(ctx: Context, call: Call) -> Reply:
    """Raises `Refusal`, or one of the errors of `core`."""
    tr, command, room = ctx.tr, call.command, ctx.request.room
    if command is None:
        raise ctx.stale() if call.button else _unknown_command(ctx, call.arguments)
    if ctx.group and room:
        # A daily post may stand outside the chosen channels, and private play disturbs nobody.
        is_private_play = slot_for(call) not in (None, ORDINARY)
        if not (ctx.group.allows(room) or command.anywhere or is_private_play):
            raise Refusal(tr("not-here", where=channel_list(ctx, ctx.group)))
        await rankings.join_group(ctx, ctx.group.id)
    if len(ctx.request.text) > MAX_CHARACTERS and not command.upload:
        raise Refusal(tr("too-long", limit=MAX_CHARACTERS))
    if call.button:
        ctx.tapped = await _check_button(ctx, call.button)
    return await command.run(ctx, call.arguments)


async def _check_button(ctx: Context, button: ButtonId) -> SavedGame | None:
    if button.owner and button.owner != owner_tag(ctx.request.player):
        raise Refusal(ctx.tr("not-your-button"), [[ctx.play_button()]])
    if not button.game:
        return None
    saved = await ctx.load_game(slot_of(button.game))
    if saved is None or saved.id != button.game or (saved.is_private and not ctx.request.discreet):
        raise Refusal(ctx.tr("stale-game"))
    if button.position and button.position != position_tag(saved.game.board):
        raise ctx.stale()
    return saved


def _unknown_command(ctx: Context, word: str) -> Refusal:
    likely = get_close_matches(word[: markup.NAME_LENGTH], TYPED, n=1)
    return Refusal(ctx.tr("unknown-command", suggestion=likely[0] if likely else "help"))
