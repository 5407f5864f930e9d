"""What a player's games add up to. Only their own whole games count."""

from bot import metrics
from bot.games.actor import Actor
from bot.games.saved import SavedGame
from bot.records.bests import Bests
from bot.records.statistics import PastGame, Statistics
from core.scoring import Win


def count_begun(actor: Actor, saved: SavedGame) -> None:
    actor.tx.after_commit.append(metrics.GAMES_BEGUN.labels(_label(saved)).inc)


def count_won(actor: Actor, saved: SavedGame) -> None:
    actor.tx.after_commit.append(metrics.GAMES_WON.labels(_label(saved)).inc)


async def note_move(owner: Actor, saved: SavedGame) -> None:
    """A game is played from its first move."""
    if saved.mode.counts and not saved.counted:
        saved.counted, statistics = True, await owner.statistics()
        statistics.go_on(owner.now)
        statistics.unwon[saved.id] = saved.goal.given_up_at(saved)
        statistics.tally(hard=saved.game.start.is_hard).played += 1
        _remember(statistics, saved, None)


async def note_win(owner: Actor, saved: SavedGame, win: Win) -> None:
    """Call it before the game holds `win` as its first."""
    if not saved.mode.counts:
        return
    start, statistics = saved.game.start, await owner.statistics()
    is_new_deal, best = True, saved.first_win.moves if saved.first_win else None
    if start.number is not None:
        bests = await owner.tx.ensure(Bests, Bests.key_of_deal(owner.id, start.number))
        is_new_deal, best = not bests.has_won(start), bests.fewest(start) or best
        bests.note(start, min(win.moves, best or win.moves))
    saved.best_beaten = best if best and win.moves < best else None
    statistics.tally(hard=start.is_hard).note_best(win)
    if saved.first_win is None:
        statistics.unwon.pop(saved.id, None)
        statistics.go_on(owner.now)
        statistics.add_win(win, hard=start.is_hard, is_new_deal=is_new_deal)
        _remember(statistics, saved, win)


async def note_left(owner: Actor, saved: SavedGame) -> None:
    """Leaving a game unwon ends a run of wins, unless it is taken up before another is played."""
    if saved.mode.counts and saved.id in (unwon := (await owner.statistics()).unwon):
        unwon[saved.id] = owner.now


async def note_taken_up(owner: Actor, saved: SavedGame) -> None:
    if saved.mode.counts and saved.id in (unwon := (await owner.statistics()).unwon):
        unwon[saved.id] = saved.goal.given_up_at(saved)


def _label(saved: SavedGame) -> str:
    return saved.mode.METRIC or saved.mode.kind


def _remember(statistics: Statistics, saved: SavedGame, win: Win | None) -> None:
    """A layout isn't listed, since no number deals it again."""
    start, closes = saved.game.start, saved.goal.secret_until
    if start.number is not None:
        past = PastGame(
            number=start.number, cells=start.cells, win=win, closes=closes, day=saved.goal.day
        )
        statistics.remember(past)
