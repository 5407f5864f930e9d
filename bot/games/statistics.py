"""What a player's games add up to. Only their own whole games count."""

from bot import metrics
from bot.games.actor import Actor
from bot.records.bests import Bests, bests_key
from bot.records.games import PUZZLE, SHARED, TUTORIAL, SavedGame
from bot.records.history import PastGame
from core.scoring import Win


def counts(saved: SavedGame) -> bool:
    return not (saved.imported or saved.practice or saved.slot in (TUTORIAL, PUZZLE, SHARED))


def count_begun(actor: Actor, saved: SavedGame) -> None:
    actor.tx.after_commit.append(metrics.GAMES_BEGUN.labels(saved.kind).inc)


def count_won(actor: Actor, saved: SavedGame) -> None:
    actor.tx.after_commit.append(metrics.GAMES_WON.labels(saved.kind).inc)


async def note_move(owner: Actor, saved: SavedGame) -> None:
    """A game is played from its first move."""
    if counts(saved) and not saved.counted:
        saved.counted = True
        history = await owner.history()
        history.add_game(hard=saved.game.start.is_hard)
        if past := _past(saved, None):
            history.remember(past)


async def note_win(owner: Actor, saved: SavedGame, win: Win) -> None:
    """Call it before the game holds `win`."""
    if not counts(saved):
        return
    start, earlier = saved.game.start, saved.win and saved.win.moves
    is_new_deal, best = True, earlier
    if start.number is not None:
        bests = await owner.tx.ensure(Bests, bests_key(owner.id, start.number))
        is_new_deal, best = not bests.has_won(start), bests.fewest(start) or earlier
        bests.note(start, min(win.moves, best or win.moves))
    saved.best_beaten = best if best and win.moves < best else None
    if saved.first_win is None:
        history = await owner.history()
        history.add_win(win, hard=start.is_hard, is_new_deal=is_new_deal)
        if past := _past(saved, win):
            history.remember(past)


async def note_swap(owner: Actor, *, leaving: SavedGame, back: SavedGame | None = None) -> None:
    """Leaving a game unwon ends a run of wins, unless it is brought straight back."""
    is_given_up = leaving.counted and leaving.first_win is None
    if is_given_up or back:
        history = await owner.history()
        if back and history.given_up == back.id:
            history.given_up = None
        if is_given_up:
            history.end_run_if_given_up()
            history.given_up = leaving.id


def _past(saved: SavedGame, win: Win | None) -> PastGame | None:
    """None for a layout, which no number deals again."""
    start, challenge = saved.game.start, saved.entry and saved.entry.challenge
    if start.number is None:
        return None
    closes = challenge.closes if challenge else None
    return PastGame(number=start.number, cells=start.cells, win=win, closes=closes)
