"""The checks that come before any command."""

import re
from dataclasses import replace

from bot import markup
from bot.accounts import membership, moderation, removal, sessions
from bot.accounts.inquiries import Ask
from bot.commands import edits
from bot.commands.command import Command
from bot.commands.context import Context, Jobs, Later, PageContext, View
from bot.commands.reading.arguments import MAX_CHARACTERS
from bot.commands.reading.calls import Call, suggestion
from bot.commands.registry import ON_PAGE
from bot.games import tables, zones
from bot.games.actor import Actor
from bot.games.errors import OutOfDate
from bot.games.modes import daily
from bot.games.modes.free import deal_in
from bot.games.modes.mode import is_private, slot_of
from bot.games.play.assistance import HelpWouldCost
from bot.games.saved import SavedGame
from bot.games.services import Services
from bot.locales import Translator, translator
from bot.locales.words import read_words
from bot.messages import Reply, Request
from bot.messages.buttons import ButtonId, owner_tag
from bot.records.changes import announce
from bot.records.games import ORDINARY, game_key, position_tag
from bot.records.groups import Group, group_in, group_key, peek_groups
from bot.records.players import Player
from bot.records.sessions import Sessions
from bot.store.transaction import Transaction
from bot.views import advice
from bot.views.chat.admin import channel_list
from bot.views.guide import in_a_channel
from bot.views.membership import lapsing, with_notice
from bot.views.page.messages import as_screen
from bot.views.refusals import Refusal
from bot.views.tables import not_yours


class NothingToSay(Exception):
    """The request is to have no answer."""


def slot_for(call: Call) -> str | None:
    """The slot that a button is bound to."""
    return slot_of(call.button.game) if call.button and call.button.game else None


async def open_context(
    services: Services, jobs: Jobs, ask: Ask, tx: Transaction, request: Request, call: Call
) -> Context | None:
    """Load the player and their group; None if this delivery has been acted on before."""
    chat_key = group_key(request.platform, request.room.group) if request.room else None
    page, slot = request.page, slot_for(call) or ORDINARY
    likely_game = game_key(page.owner if page and slot == tables.SLOT else request.player, slot)
    others = filter(None, [chat_key, page and Sessions.key(request.player)])
    if not await tx.begin(Player.key(request.player), likely_game, *others):
        return None
    if request.is_anonymous:
        actor = Actor(request.player, Player(), services, tx, services.clock())
    else:
        always = bool(call.command and call.command.always)
        actor = await moderation.admit(services, tx, request.player, even_if_blocked=always)
    actor = replace(actor, is_admin=request.is_admin)
    if page:
        await sessions.use(actor, page.session)
        return PageContext(request, actor, jobs, ask, None)
    actor.player.name = markup.shorten(request.name)
    if not request.same_locale:
        actor.player.locale = request.locale and translator(request.locale).language
    if request.room is None:
        return Context(request, actor, jobs, ask, None)
    group, chat = await _group_of(actor, request, request.room.group)
    return Context(
        replace(request, room=replace(request.room, group=chat)), actor, jobs, ask, group
    )


async def _group_of(actor: Actor, request: Request, chat: str) -> tuple[Group, str]:
    """The chat's group, which is made if it is new, and the chat that the group is in now."""
    group, chat = await group_in(actor.tx, request.platform, chat)
    if group is None:
        group = Group(id=actor.services.random_id(), created=actor.now)
        actor.tx.put(group_key(request.platform, chat), group)
    group.title = markup.shorten(request.group_name) or group.title
    group.is_guest, group.is_channel = "membership" in request.lacks, request.in_a_channel
    # Messages that the bot left behind can still be tapped after it has gone.
    if not request.is_tap:
        await removal.note_use(actor.tx, group, request.platform, chat, actor.now)
    return group, chat


async def run(ctx: Context, call: Call) -> View | Later:
    """Raises `Refusal`, or one of the errors of `core` and `games`."""
    command, room = call.command, ctx.request.room
    if ctx.request.in_a_channel and not (command and _suits_a_channel(ctx, command)):
        return _in_a_channel(ctx)
    if command is None:
        if call.button:
            raise OutOfDate
        raise Refusal(
            ctx.tr("unknown-command", suggestion=suggestion(call.arguments, ctx.tr.language))
        )
    if ctx.request.is_anonymous and not command.impersonal:
        raise Refusal(ctx.tr("anonymous-sender"))
    if ctx.group and room:
        # A daily post may stand outside the chosen channels, and private play disturbs nobody.
        is_private_play = is_private(slot_for(call) or ORDINARY)
        if not (ctx.group.allows(room.channel, room.parent) or command.anywhere or is_private_play):
            raise Refusal(ctx.tr("not-here", where=channel_list(ctx.tr, ctx.group)))
        membership.note_sign(ctx.actor, ctx.group.id, ctx.sign)
    if len(ctx.request.text) > MAX_CHARACTERS and not command.upload:
        raise Refusal(ctx.tr("too-long", limit=MAX_CHARACTERS))
    if not command.reads:
        await edits.note_played(ctx)
    await daily.catch_up(ctx.actor)
    if call.button:
        ctx.tapped = await _check_button(ctx, command, call.button)
    if command.dated:
        await zones.follow(ctx.actor)
    action, ctx.is_play = call.action or _read(ctx, command, call.arguments), command.plays
    if command.plays:
        await ctx.join_here()
    try:
        view = await command.run(ctx, action)
    except HelpWouldCost as cost:
        view = await _ask_first(ctx, cost, _again(ctx, call) if command.names_its_game else None)
    await ctx.finish()
    watched = ctx.actor.player.watched_until
    if not command.reads:
        membership.note_played(ctx.actor)
        await _warn_of_a_lapse(ctx)
        if watched and ctx.actor.now < watched:
            announce(ctx.actor.tx, ctx.actor.id)
    return _with_notices(ctx, view)


def _suits_a_channel(ctx: Context, command: Command) -> bool:
    is_private_play = ctx.is_tap and command.name in ("join", "open")
    return is_private_play or (command.impersonal and command.name not in ("start", "help"))


def _in_a_channel(ctx: Context) -> View:
    """Every subscriber is sent the answer, so it is given once."""
    assert ctx.group is not None
    if ctx.is_tap:
        raise OutOfDate
    if ctx.group.is_told:
        raise NothingToSay
    ctx.group.is_told = True
    return ctx.view(in_a_channel)


async def _warn_of_a_lapse(ctx: Context) -> None:
    for group_id in ctx.actor.player.memberships:
        if membership.take_untold(ctx.actor, group_id, "lapsing"):
            # One group isn't told of another.
            named = {} if ctx.group else await peek_groups(ctx.actor.tx, group_id)
            ctx.notices.append(lapsing(ctx.tr, named.get(group_id)))
            return


def _with_notices(ctx: Context, view: View | Later) -> View | Later:
    if not (notice := "\n".join(ctx.notices)):
        return view
    has_aside = ctx.group is not None and (ctx.is_tap or ctx.request.discreet)

    def noted(make: View) -> View:
        return lambda: with_notice(make(), notice, has_aside=has_aside)

    async def work() -> View:
        assert isinstance(view, Later)
        return noted(await view.work())

    return Later(work) if isinstance(view, Later) else noted(view)


def _read(ctx: Context, command: Command, arguments: str) -> object:
    words, _, last = arguments.rpartition(" ")
    if ctx.is_tap and last == advice.CONFIRMED:
        ctx.actor, arguments = replace(ctx.actor, wants_help=True), words
    if command.read:
        return command.read(ctx.viewer, arguments)
    # `solve it later` is not `/solve`. The refusal names no command that a tap would send.
    if not ctx.is_tap and read_words(arguments, [], ctx.tr.language):
        text = markup.quoted(arguments)
        raise Refusal(ctx.tr("takes-no-arguments", text=text, command=command.name))
    return None


def _again(ctx: Context, call: Call) -> ButtonId | None:
    """The same request with a yes, if that fits a button."""
    words = " ".join([*re.findall(r"\w+", call.arguments), advice.CONFIRMED])
    game = call.button.game if call.button else ""
    return ButtonId.parse(str(ButtonId(call.name, owner_tag(ctx.actor.id), game, arguments=words)))


async def _ask_first(ctx: Context, cost: HelpWouldCost, yes: ButtonId | None) -> View:
    if cost.stake is cost.saved:
        return await ctx.board(advice.ask_first, cost.saved, cost.kind, yes)
    raise advice.ask_aside(ctx.viewer, cost, yes, aloud=not (ctx.request.discreet or ctx.is_tap))


def for_the_page(reply: Reply, tr: Translator) -> Reply:
    """Without the buttons that only a chat can press."""
    rows = ([b for b in row if b.id.partition("_")[0] in ON_PAGE] for row in reply.buttons)
    return as_screen(tr, replace(reply, buttons=list(filter(None, rows))))


async def _check_button(ctx: Context, command: Command, button: ButtonId) -> SavedGame | None:
    if button.owner and button.owner != owner_tag(ctx.request.player):
        raise not_yours(ctx.viewer, deal_in(button.game))
    if not button.game:
        return None
    saved = await ctx.game_with_id(button.game, even_put_aside=command.looks_back)
    if button.position and button.position != position_tag(saved.game.board):
        if not command.repeats or button.arguments:
            raise saved.seating.too_late()
        saved.seating.check_repeat(ctx.actor, saved, button.position)
    return saved
