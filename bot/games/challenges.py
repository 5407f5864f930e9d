"""Entering a challenge: a daily or a race."""

from bot.games import assistance, dailies, races, statistics
from bot.games.actor import Actor
from bot.records.challenges import Challenge
from bot.records.games import Entry, Origin, SavedGame
from bot.records.history import Slots, slots_key
from core.game import Game


async def enter(actor: Actor, challenge: Challenge, origin: Origin | None = None) -> SavedGame:
    """Switch to the player's game in `challenge`, and deal it if they have none."""
    saved = await actor.game(challenge.id) or await _deal(actor, challenge, origin)
    if origin and saved.entry and not saved.entry.origin:
        saved.entry.origin = origin
    actor.open(challenge.id)
    if not saved.game.board.is_won:
        await assistance.note_help_elsewhere(actor, saved)
    return saved


async def _deal(actor: Actor, challenge: Challenge, origin: Origin | None) -> SavedGame:
    day, now = challenge.day, actor.now
    await actor.history()
    # A result outlives its game if that was damaged, and the first win is final.
    has_result = day is not None and await dailies.result(actor, day) is not None
    is_practice = has_result or not challenge.is_open(now)
    entry = Entry(challenge=challenge, practice=is_practice, origin=origin)
    game = Game.begin(challenge.start)
    saved = actor.put_game(
        challenge.id, SavedGame(id=challenge.id, game=game, dealt=now, entry=entry)
    )
    statistics.count_begun(actor, saved)
    if day and not entry.practice:
        await dailies.note_begun(actor, saved, day)
    else:
        (await actor.tx.ensure(Slots, slots_key(actor.id))).names.append(challenge.id)
    if not entry.practice:
        still_open = {slot: end for slot, end in actor.player.contests.items() if end > now}
        actor.player.contests = still_open | {challenge.id: challenge.closes}
    if day is None:
        await races.note_joined(actor, saved)
    return saved
