"""Reviewing a game. The search follows the request's commit, and what it finds has its own."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.games import errors
from bot.games.actor import Actor
from bot.games.play import assistance, lines, moves
from bot.games.play.advice import SHORT_GAME
from bot.games.saved import SavedGame
from bot.records.games import Help, position_tag
from bot.records.helped import Helped
from bot.records.players import Player
from bot.records.reviews import BetterLine, Reviews
from bot.store.base import StoreAway
from bot.store.transaction import Transaction, atomically
from core import review
from core.game import Game
from core.moves import Move
from core.review import Review


@dataclass(frozen=True, slots=True)
class Reviewer:
    actor: Actor
    saved: SavedGame
    game: Game
    par_line: tuple[Move, ...]

    def claim_a_first_answer(self) -> bool:
        return self.game.cursor <= SHORT_GAME and self.actor.services.solver.claim_a_first_answer()

    async def first(self) -> Review:
        return await self.actor.services.solver.quick_review(self.game, self.par_line)

    async def sharp(self) -> Review:
        services = self.actor.services
        await services.solver.ready()
        found = await services.processes.run(partial(review.review, self.game, self.par_line))
        with suppress(StoreAway):
            await atomically(services.store, partial(self._keep, found))
        return found

    async def _keep(self, found: Review, tx: Transaction) -> None:
        actor, game = self.actor, self.game
        better = (game.line[: each.number - 1] + each.line for each in found.mistakes)
        for line in {found.best_line, *better} - {(), game.line}:
            await lines.note_given(tx, game.start, line)
        if await tx.load(Player, Player.key(actor.id)) is None:
            return  # They have been forgotten meanwhile.
        if found.best:
            lines.note_fewest(await tx.ensure(Helped, Helped.key(actor.id)), game.start, found.best)
        kept = await tx.ensure(Reviews, Reviews.key(actor.id))
        if self.saved.mode.counts and self.saved.owner == actor.id:
            kept.note_causes(self.saved.id, found)
        kept.game, kept.lessons = (
            self.saved.id,
            [
                BetterLine(
                    cursor=m.number - 1,
                    position=position_tag(m.board),
                    line=m.line,
                    needed=m.needed,
                )
                for m in found.mistakes
            ],
        )


async def as_played(saved: SavedGame) -> Game:
    """The moves that stand or, back at the deal, those that were given up for it."""
    game = saved.game
    if not game.moves:
        raise errors.NoMovesYet
    return await moves.replayed(game, game.cursor or len(game.moves))


def check_allowed(actor: Actor, saved: SavedGame) -> None:
    if not saved.goal.may_review(saved, actor.now):
        raise errors.ReviewTooSoon


async def begin(actor: Actor, saved: SavedGame) -> Reviewer:
    """Notes the help."""
    game = await as_played(saved)
    check_allowed(actor, saved)
    actor.services.processes.check_room()
    await assistance.record(actor, saved, Help.REVIEW)
    return Reviewer(actor, saved, game, await saved.goal.par_line(actor))
