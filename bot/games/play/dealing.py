"""Starting a game."""

from bot.games.actor import Actor
from bot.games.modes.goal import Goal
from bot.games.modes.seating import Seating
from bot.games.play import history
from bot.games.saved import SavedGame, load_game
from bot.games.scores import statistics
from core.game import Game


async def deal(actor: Actor, game: Game, goal: Goal, seating: Seating | None = None) -> SavedGame:
    seating, random = seating or Seating(), actor.services.random_id()
    saved = SavedGame(
        id=seating.LETTER + random if seating.SLOT else goal.new_id(random, game.start),
        owner=seating.owner_id(actor),
        seating=seating,
        goal=goal,
        game=game,
        # Not when they asked: choosing the cards may have taken seconds.
        dealt=actor.services.clock(),
    )
    old = await load_game(actor.tx, saved.owner, saved.slot)
    if old and game.moves and (old.game, old.goal, old.revision) == (game, goal, 0):
        # A double tap, which would otherwise leave a copy in the history.
        await history.take_up(actor, old)
        return old
    await history.put_in_play(actor, saved)
    statistics.count_begun(actor, saved)
    return saved
