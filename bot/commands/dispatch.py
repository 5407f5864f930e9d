"""The checks that come before any command."""

from dataclasses import replace

from bot import markup
from bot.commands.arguments import MAX_CHARACTERS
from bot.commands.calls import Call, suggestion
from bot.commands.command import Command
from bot.commands.context import Context, Jobs, Later, View
from bot.games import membership, sessions
from bot.games.actor import Actor
from bot.games.errors import OutOfDate, TapOvertaken
from bot.games.services import Services
from bot.locales import translator
from bot.locales.words import read_words
from bot.messages import Request
from bot.messages.buttons import ButtonId, owner_tag, position_tag
from bot.records.changes import announce
from bot.records.games import ORDINARY, SHARED, SavedGame, deal_in, game_key, is_private, slot_of
from bot.records.groups import Group, group_key
from bot.records.players import player_key
from bot.records.sessions import sessions_key
from bot.records.together import table_owner
from bot.store.transaction import Transaction
from bot.views.admin import channel_list
from bot.views.refusals import Refusal
from bot.views.together import not_yours


def slot_for(call: Call) -> str | None:
    """The slot that a button is bound to."""
    return slot_of(call.button.game) if call.button and call.button.game else None


async def open_context(
    services: Services, jobs: Jobs, tx: Transaction, request: Request, call: Call
) -> Context | None:
    """Load the player and their group; None if this delivery has been acted on before."""
    chat_key = group_key(request.platform, request.room.group) if request.room else None
    page, slot = request.page, slot_for(call) or ORDINARY
    likely_game = game_key(page.owner if page and slot == SHARED else request.player, slot)
    others = filter(None, [chat_key, page and sessions_key(request.player)])
    if not await tx.begin(player_key(request.player), likely_game, *others):
        return None
    actor = await Actor.load(services, tx, request.player)
    actor, player = replace(actor, is_admin=request.is_admin, on_page=bool(page)), actor.player
    if page:
        await sessions.check(tx, actor.id, page.session, actor.now)
        return Context(request, actor, jobs, None)
    player.name = markup.shorten(request.name)
    if not request.same_locale:
        player.locale = request.locale and translator(request.locale).language
    group = await tx.load(Group, chat_key) if chat_key else None
    if chat_key and group is None:
        group = tx.put(chat_key, Group(id=services.random_id()))
    if group and request.group_name:
        group.title = markup.shorten(request.group_name)
    if group and request.nickname:
        player.nicknames[group.id] = markup.shorten(request.nickname)
    elif group:
        player.nicknames.pop(group.id, None)
    return Context(request, actor, jobs, group)


async def run(ctx: Context, call: Call) -> View | Later:
    """Raises `Refusal`, or one of the errors of `core` and `games`."""
    command, room = call.command, ctx.request.room
    if command is None:
        if call.button:
            raise OutOfDate
        raise Refusal(ctx.tr("unknown-command", suggestion=suggestion(call.arguments)))
    if ctx.actor.on_page and not command.on_page:
        raise OutOfDate
    if ctx.group and room:
        # A daily post may stand outside the chosen channels, and private play disturbs nobody.
        is_private_play = is_private(slot_for(call) or ORDINARY)
        if not (ctx.group.allows(room.channel, room.parent) or command.anywhere or is_private_play):
            raise Refusal(ctx.tr("not-here", where=channel_list(ctx.tr, ctx.group)))
        if ctx.group.id not in ctx.actor.player.channels:
            await ctx.origin()
        await membership.visit(ctx.actor, ctx.group.id, room.channel)
        membership.note_room(ctx.actor, table_owner(ctx.group.id, room.channel))
    if len(ctx.request.text) > MAX_CHARACTERS and not command.upload:
        raise Refusal(ctx.tr("too-long", limit=MAX_CHARACTERS))
    if call.button:
        ctx.tapped = await _check_button(ctx, command, call.button)
    elif not (command.argument or command.reads_words):
        _check_no_arguments(ctx, command, call.arguments)
        call = replace(call, arguments="")
    view, watched = await command.run(ctx, call.arguments), ctx.actor.player.watched_until
    if watched and ctx.actor.now < watched and not command.reads:
        announce(ctx.actor.tx, ctx.actor.id)
    return view


def _check_no_arguments(ctx: Context, command: Command, arguments: str) -> None:
    """`solve it later` is not `/solve`. The refusal names no command that a tap would send."""
    if read_words(arguments, []):
        text = markup.quoted(arguments)
        raise Refusal(ctx.tr("takes-no-arguments", text=text, command=command.name))


async def _check_button(ctx: Context, command: Command, button: ButtonId) -> SavedGame | None:
    if button.owner and button.owner != owner_tag(ctx.request.player):
        raise not_yours(ctx.viewer, deal_in(button.game))
    if not button.game:
        return None
    find = ctx.game_or_replaced if command.looks_back else ctx.game_with_id
    saved = await find(button.game)
    if button.position and button.position != position_tag(saved.game.board):
        raise TapOvertaken if saved.company else OutOfDate
    return saved
