"""Deleting everything that is stored about a player."""

from contextlib import aclosing
from itertools import product

from bot.context import Context
from bot.messages import Placement, Reply
from bot.play import agenda, rankings
from bot.records.challenges import RACE_PREFIX, daily_id
from bot.records.games import ORDINARY, REPLACED, TUTORIAL, SavedGame, game_key
from bot.records.players import (
    Boards,
    Helped,
    History,
    Player,
    boards_key,
    helped_key,
    history_key,
    player_key,
)
from bot.store.base import StoredScore
from bot.store.record import Record
from bot.store.transaction import Transaction, set_aside_key

# A confirmation that is found in the chat later must not delete what was played since.
_CONFIRM_WITHIN = 300
_SCORES_AT_ONCE = 500


async def forget(ctx: Context, _: str) -> Reply:
    asked = str(int(ctx.now.timestamp()))
    yes = ctx.button(ctx.tr("button-forget"), "erase", asked)
    no = ctx.button(ctx.tr("button-keep"), "keep")
    return Reply(ctx.tr("forget-question"), private=True, buttons=[[yes, no]])


async def keep(ctx: Context, _: str) -> Reply:
    return Reply(ctx.tr("forget-cancelled"), private=True, placement=Placement.REPLACE)


async def erase(ctx: Context, asked: str) -> Reply:
    if not asked.isdigit() or ctx.now.timestamp() - int(asked) > _CONFIRM_WITHIN:
        raise ctx.stale()
    me, history, farewell = ctx.request.player, await ctx.history(), ctx.tr("forgotten")
    slots = [ORDINARY, REPLACED, TUTORIAL, *map(daily_id, history.dailies), *history.other_slots]
    scopes = [rankings.EVERYONE, *ctx.player.groups]
    ranked = {
        rankings.ranking(*pair) for pair in product(rankings.periods(history.dailies), scopes)
    }
    games = {game_key(me, slot) for slot in slots}
    # Those two records list the rest. If one was ever damaged, only a search finds it all.
    if await ctx.tx.has_any(set_aside_key(player_key(me)), set_aside_key(history_key(me))):
        await _search_the_store(ctx, games, ranked)
    kinds: dict[str, type[Record]] = dict.fromkeys(games, SavedGame)
    kinds |= {player_key(me): Player, history_key(me): History}
    kinds |= {helped_key(me): Helped, boards_key(me): Boards}
    await ctx.tx.fetch(*kinds, *map(set_aside_key, kinds))
    for key, kind in kinds.items():
        await ctx.tx.load(kind, key)
    # The records go last: they are the only list of the rankings, should this be interrupted.
    await _leave_rankings(ctx, list(ranked))
    ctx.tx.roll_back()
    for key in kinds:
        ctx.tx.delete(key)
        ctx.tx.delete(set_aside_key(key))
    for race in (slot for slot in history.other_slots if slot.startswith(RACE_PREFIX)):
        ctx.tx.rank(rankings.ranking(race), me, None)
        if race in ctx.player.contests:
            agenda.plan(ctx.tx, ctx.request.platform, agenda.Errand.RACE_UPDATE, race, ctx.now)
    return Reply(farewell, private=True, placement=Placement.REPLACE)


async def _search_the_store(ctx: Context, games: set[str], ranked: set[str]) -> None:
    """Add the keys of all the player's games, and every ranking that has them."""
    me = ctx.request.player
    async with aclosing(ctx.services.store.dump()) as items:
        async for item in items:
            if isinstance(item, StoredScore):
                if item.member == me:
                    ranked.add(item.ranking)
            elif (key := item.key.removeprefix(set_aside_key(""))).startswith(game_key(me, "")):
                games.add(key)


async def _leave_rankings(ctx: Context, names: list[str]) -> None:
    for start in range(0, len(names), _SCORES_AT_ONCE):
        batch = Transaction(ctx.services.store)
        for name in names[start : start + _SCORES_AT_ONCE]:
            batch.rank(name, ctx.request.player, None)
        await batch.commit()
