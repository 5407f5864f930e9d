"""What a win changes. All of it is part of the winning move's own commit."""

from contextlib import suppress
from datetime import timedelta

from bot.compute import Busy
from bot.games.actor import Actor
from bot.games.play import assistance, history, lines
from bot.games.saved import SavedGame
from bot.games.scores import statistics
from bot.records.games import Help
from core.scoring import Win


async def record(owner: Actor, saved: SavedGame) -> None:
    await assistance.note_help_elsewhere(owner, saved)
    if not saved.helps and await lines.was_given(owner, saved):
        saved.helps.append(Help.LINE)
    par, proven = saved.goal.fixed_par() or (await _par(owner, saved), False)
    took = max((owner.now - saved.dealt) // timedelta(milliseconds=1), 0)
    win = Win(saved.game.cursor, took, par, assisted=bool(saved.helps), proven=proven)
    win = saved.win = await saved.goal.judge(owner, saved, win)
    await statistics.note_win(owner, saved, win)
    if saved.first_win is None:
        saved.first_win = win
        await history.note_played(owner.tx, saved)
        statistics.count_won(owner, saved)
        await saved.seating.after_win(owner, saved, win)
        await saved.goal.after_win(owner, saved, win)


async def _par(owner: Actor, saved: SavedGame) -> int | None:
    """The solver's short line, unless the player has been shown a shorter."""
    lengths = [await lines.shortest_shown(owner, saved)]
    # A win without its par is better than a winning move refused.
    with suppress(Busy):
        lengths.append(len(await owner.services.solver.par_line(saved.game.start)))
    return min(filter(None, lengths), default=None)
