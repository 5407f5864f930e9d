"""Keeps track of the solver's help, so that wins and rankings tell the truth about it."""

from datetime import timedelta

from bot.context import Context
from bot.records.games import Help, SavedGame
from bot.records.players import Helped, HelpedDeal, helped_key
from core.deals import same_deal

_DEALS_REMEMBERED = 200


async def record(ctx: Context, saved: SavedGame, kind: Help) -> None:
    if kind not in saved.helps and not saved.game.board.is_won:
        saved.helps.append(kind)
    while contest := await contest_at_stake(ctx, saved):
        contest.helps.append(Help.ELSEWHERE)
    # For a challenge on this deal that the player has yet to enter.
    helped = await ctx.tx.ensure(Helped, helped_key(ctx.request.player))
    since, start = ctx.now - timedelta(seconds=Helped.lifetime), saved.game.start
    others = [deal for deal in helped.deals if deal.at > since and deal.start != start]
    helped.deals = [*others, HelpedDeal(start=start, at=ctx.now)][-_DEALS_REMEMBERED:]


async def contest_at_stake(ctx: Context, saved: SavedGame) -> SavedGame | None:
    """The ranked game, still unassisted, that help with `saved` would mark as assisted."""
    for slot, closes in ctx.player.contests.items():
        contest = await ctx.load_game(slot) if closes > ctx.now else None
        if (
            contest
            and not contest.helps
            and same_deal(contest.game.start.board, saved.game.start.board)
        ):
            return contest
    return None


async def note_help_elsewhere(ctx: Context, saved: SavedGame) -> None:
    """Mark a challenge's game if the player has used the solver on its deal in another game."""
    if saved.helps or saved.entry is None:
        return
    helped = await ctx.tx.load(Helped, helped_key(ctx.request.player))
    dealt = saved.game.start.board
    if helped and any(same_deal(deal.start.board, dealt) for deal in helped.deals):
        saved.helps.append(Help.ELSEWHERE)
