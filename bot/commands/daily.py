"""The daily deal and races: opening one, joining one, and sharing the result."""

import re
from dataclasses import replace
from datetime import date, timedelta

from bot.commands.games import read_table
from bot.context import Context
from bot.locales import meaning
from bot.markup import quoted
from bot.messages import Placement, Reply, Room, Undelivered
from bot.play import agenda, assistance, challenges, rankings
from bot.records.challenges import RACE_PREFIX, Challenge, RaceMessage, race_message_key
from bot.records.games import Origin, SavedGame
from bot.records.groups import Address, address_key
from bot.refusals import Refusal
from bot.views import invitations, wins
from bot.views.board import show
from core.daily import FIRST_DAY
from core.deals import random_deal
from core.game import Start
from core.typed import fold


async def daily(ctx: Context, arguments: str) -> Reply:
    tr, day = ctx.tr, _read_day(ctx, arguments)
    if day != ctx.now.date() and not ctx.request.discreet:
        text, label = tr("daily-past-elsewhere", day=day), tr("button-play")
        return invitations.private_invitation(text, label, "daily", f"{day:%Y%m%d}")
    challenge = (await challenges.daily(ctx.services, ctx.tx, day)).challenge
    if (origin := await ctx.origin()) and challenge.is_open(ctx.now) and not ctx.is_tap:
        return invitations.daily_table(ctx.group_tr, challenge, origin, ctx.now)
    if not ctx.request.discreet:
        return invitations.private_invitation(tr("daily-how"), tr("button-play-daily"), "daily")
    return await _open(ctx, await challenges.enter(ctx, challenge, origin))


async def race(ctx: Context, arguments: str) -> Reply:
    number, cells = read_table(ctx, arguments, "race")
    origin = await ctx.origin()
    if origin is None:
        raise Refusal(ctx.tr("race-needs-group"))
    draft = Challenge(
        id=RACE_PREFIX + ctx.services.random_id(),
        start=Start(number or random_deal(ctx.services.rng, cells), cells),
        opens=ctx.now,
        closes=ctx.now + challenges.RACE_LENGTH,
        secret=number is None,
    )
    made = (await challenges.create(ctx.services, ctx.tx, draft)).challenge
    platform, language = ctx.request.platform, ctx.group_tr.language
    where = RaceMessage(platform=platform, language=language, **origin.model_dump())
    await ctx.tx.load(RaceMessage, race_message_key(made.id))
    ctx.tx.put(race_message_key(made.id), where)
    agenda.plan(ctx.tx, platform, agenda.Errand.RACE_UPDATE, made.id, made.closes)
    return replace(await invitations.race_table(ctx.tx, made, where, ctx.now), live=made.id)


async def race_standings(ctx: Context, race_id: str) -> Reply:
    """Refresh a race's message by hand, for where the bot may not edit it unasked."""
    where = await ctx.tx.load(RaceMessage, race_message_key(race_id))
    saved = await challenges.load(ctx.tx, race_id)
    if where is None or saved is None or ctx.group is None or ctx.group.id != where.group:
        raise ctx.stale()
    reply = await invitations.race_table(ctx.tx, saved.challenge, where, ctx.now)
    return replace(reply, placement=Placement.REPLACE)


async def join(ctx: Context, arguments: str) -> Reply:
    """Play or Join was pressed in a group. On Telegram that arrives in the direct chat."""
    challenge_id, group, channel = [*arguments.split(), "", "", ""][:3]
    address = await ctx.tx.load(Address, address_key(group))
    if address is None or address.platform != ctx.request.platform or not ctx.request.discreet:
        raise ctx.stale()
    if challenge_id == invitations.TODAY:
        challenge = (await challenges.daily(ctx.services, ctx.tx, ctx.now.date())).challenge
    elif challenge_id.startswith(RACE_PREFIX) and (
        found := await challenges.load(ctx.tx, challenge_id)
    ):
        challenge = found.challenge
        if not challenge.is_open(ctx.now) and not await ctx.load_game(challenge_id):
            raise Refusal(ctx.tr("race-closed"))
    else:
        raise ctx.stale()
    await rankings.join_group(ctx, group)
    return await _open(
        ctx, await challenges.enter(ctx, challenge, Origin(group=group, channel=channel))
    )


async def share(ctx: Context, _: str) -> Reply:
    tr, saved = ctx.tr, await ctx.game()
    entry, win = saved.entry, saved.first_win
    if entry is None or entry.challenge.day is None or entry.practice or win is None:
        raise ctx.stale()
    summary = wins.summary(tr, win, entry.challenge.day, await wins.daily_streak(ctx))
    result = Reply(f"{ctx.name} · {summary}")
    origin, courier = entry.origin, ctx.services.couriers.get(ctx.request.platform)
    address = origin and await ctx.tx.load(Address, address_key(origin.group))
    if ctx.group is None and not (address and courier):
        return result
    if entry.shared:
        raise Refusal(tr("shared-already"))
    entry.shared = True
    if not (origin and address and courier) or (ctx.group and ctx.group.id == origin.group):
        return result
    # Committed first, so that a doubled tap posts once.
    await ctx.tx.commit()
    try:
        await courier.post(Room(address.chat, origin.channel), result)
    except Undelivered:
        entry.shared = False
        return Reply(f"{tr('share-failed')}\n\n{result.text}", ok=False, private=True)
    return Reply(tr("shared"), private=True, placement=Placement.NOTE)


async def _open(ctx: Context, saved: SavedGame) -> Reply:
    tr, entry = ctx.tr, saved.entry
    if entry is None or saved.game.board.is_won:
        return await show(ctx, saved)
    await assistance.note_help_elsewhere(ctx, saved)
    if entry.practice or saved.first_win:
        return await show(ctx, saved, tr("challenge-practice", par=entry.challenge.par or "?"))
    if not entry.challenge.is_open(ctx.now):
        return await show(ctx, saved, tr("challenge-overdue", daily=bool(entry.challenge.day)))
    rules = tr("challenge-rules", daily=bool(entry.challenge.day))
    return await show(ctx, saved, invitations.terms(tr, entry.challenge, ctx.now), rules)


def _read_day(ctx: Context, text: str) -> date:
    today = ctx.now.date()
    yesterday = today - timedelta(days=1)
    if not text or (word := meaning(text, ["today", "yesterday"])) == "today":
        return today
    if word:
        return yesterday
    # Only the year-first order: 01/02 is two different days to two different readers.
    match = re.fullmatch(r"([0-9]{4})(?:\D([0-9]{1,2})\D([0-9]{1,2})|(\d\d)(\d\d))", fold(text))
    try:
        day = date(*(int(part) for part in match.groups() if part)) if match else None
    except ValueError:
        day = None
    if day is None:
        raise Refusal(ctx.tr("date-unreadable", text=quoted(text), example=yesterday.isoformat()))
    if not FIRST_DAY <= day <= today:
        raise Refusal(ctx.tr("date-out-of-range", first=str(FIRST_DAY), last=str(today)))
    return day
