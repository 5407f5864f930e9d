"""Making a challenge, entering it, and recording how an entry stands."""

import asyncio
import secrets
from datetime import UTC, date, datetime, time, timedelta

from bot.context import Context, Services
from bot.play import agenda, rankings
from bot.records.challenges import (
    SECRET_KEY,
    Challenge,
    DailySecret,
    SavedChallenge,
    challenge_key,
    daily_id,
)
from bot.records.games import Entry, Origin, SavedGame
from bot.store.transaction import Transaction
from core.daily import daily_deal
from core.game import Game, Start
from core.scoring import Progress, Tier, Win

RACE_LENGTH = timedelta(minutes=30)
MILLISECOND = timedelta(milliseconds=1)


async def load(tx: Transaction, challenge_id: str) -> SavedChallenge | None:
    return await tx.load(SavedChallenge, challenge_key(challenge_id))


async def create(services: Services, tx: Transaction, challenge: Challenge) -> SavedChallenge:
    """Find its par and store it, unless it exists."""
    if existing := await load(tx, challenge.id):
        return existing
    line = await services.searches.par_line(challenge.start)
    challenge = challenge.model_copy(update={"par": len(line) or None})
    return tx.put(challenge_key(challenge.id), SavedChallenge(challenge=challenge, line=line))


async def daily(services: Services, tx: Transaction, day: date) -> SavedChallenge:
    """The day's deal and par, which whoever asks first fixes for everyone."""
    if existing := await load(tx, daily_id(day)):
        return existing
    secret = await tx.load(DailySecret, SECRET_KEY)
    secret = secret or tx.put(SECRET_KEY, DailySecret(hex=secrets.token_hex(32)))
    start = Start(await asyncio.to_thread(daily_deal, secret.hex.encode(), day))
    opens = datetime.combine(day, time(), UTC)
    closes = opens + timedelta(days=1)
    return await create(
        services, tx, Challenge(id=daily_id(day), start=start, opens=opens, closes=closes)
    )


async def enter(ctx: Context, challenge: Challenge, origin: Origin | None = None) -> SavedGame:
    """Switch to the player's game in `challenge`, and deal it if they have none."""
    saved = await ctx.load_game(challenge.id) or await _deal(ctx, challenge)
    if origin and saved.entry and not saved.entry.origin:
        saved.entry.origin = origin
    ctx.player.active = challenge.id
    return saved


async def _deal(ctx: Context, challenge: Challenge) -> SavedGame:
    history = await ctx.history()
    # A result outlives its game if that was damaged, and the first win is final.
    has_result = challenge.day is not None and history.dailies.get(challenge.day) is not None
    entry = Entry(challenge=challenge, practice=has_result or not challenge.is_open(ctx.now))
    saved = SavedGame(id=challenge.id, game=Game.begin(challenge.start), dealt=ctx.now, entry=entry)
    if challenge.day and not entry.practice:
        history.dailies[challenge.day] = None
    else:
        history.other_slots.append(challenge.id)
    if not entry.practice:
        still_open = {slot: end for slot, end in ctx.player.contests.items() if end > ctx.now}
        ctx.player.contests = still_open | {challenge.id: challenge.closes}
    report_progress(ctx, saved)
    return ctx.put_game(challenge.id, saved)


def report_progress(ctx: Context, saved: SavedGame) -> None:
    """Show a racer's position to the group."""
    if saved.entry and saved.entry.challenge.day is None and saved.competes(ctx.now):
        game = saved.game
        _rank_racer(ctx, saved, Progress(Tier.UNRANKED, game.cursor, game.board.cards_home))


async def record_win(ctx: Context, saved: SavedGame, entry: Entry, win: Win) -> None:
    """Rank an entry's first win. It is part of the winning move's own commit."""
    challenge = entry.challenge
    ctx.player.contests.pop(challenge.id, None)
    if challenge.day:
        if win.moves <= (challenge.par or 0):
            entry.winning_line = saved.game.line
        history = await ctx.history()
        history.dailies[challenge.day] = win
        rankings.publish(ctx, history, [challenge.day], [rankings.EVERYONE, *ctx.player.groups])
    elif not win.late:
        elapsed = max((ctx.now - challenge.opens) // MILLISECOND, 0)
        _rank_racer(ctx, saved, Progress(win.tier, win.moves, milliseconds=elapsed))


def _rank_racer(ctx: Context, saved: SavedGame, progress: Progress) -> None:
    ctx.tx.rank(rankings.ranking(saved.id), ctx.request.player, progress.score)
    agenda.plan(ctx.tx, ctx.request.platform, agenda.Errand.RACE_UPDATE, saved.id, ctx.now)
