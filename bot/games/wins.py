"""What a win changes. All of it is part of the winning move's own commit."""

from contextlib import suppress
from datetime import timedelta

from bot.compute import Busy
from bot.games import assistance, dailies, puzzles, races, statistics, together
from bot.games.actor import Actor
from bot.records.games import SavedGame
from core.scoring import Win


async def record(owner: Actor, saved: SavedGame) -> None:
    await assistance.note_help_elsewhere(owner, saved)
    entry = saved.entry if saved.entry and not saved.entry.practice else None
    par, proven = await _par(owner, saved)
    is_first_daily = entry is not None and entry.challenge.day is not None and not saved.first_win
    win = Win(
        moves=saved.game.cursor,
        milliseconds=max((owner.now - saved.dealt) // timedelta(milliseconds=1), 0),
        par=par,
        assisted=bool(saved.helps),
        late=entry is not None and not entry.challenge.is_open(owner.now),
        proven=proven,
        perfect=is_first_daily and proven and saved.game.cursor == par and not saved.helps,
    )
    await statistics.note_win(owner, saved, win)
    saved.win = win
    if saved.first_win or saved.imported or saved.practice:
        return
    saved.first_win = win
    statistics.count_won(owner, saved)
    if saved.puzzle:
        await puzzles.record_win(owner, saved)
    elif saved.company:
        await together.record_win(owner, saved.company, win)
    if entry is None:
        return
    owner.player.contests.pop(entry.challenge.id, None)
    if day := entry.challenge.day:
        await dailies.record_win(owner, saved, day, win)
    elif not win.late:
        races.publish(owner, saved)


async def _par(owner: Actor, saved: SavedGame) -> tuple[int | None, bool]:
    """And whether it is proven."""
    if saved.entry or saved.puzzle:
        return saved.par
    # A win without its par is better than a winning move refused.
    with suppress(Busy):
        return len(await owner.services.solver.par_line(saved.game.start)) or None, False
    return None, False
