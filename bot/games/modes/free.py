"""An ordinary game, played for its own sake."""

import re
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Literal

from bot.games.actor import Actor
from bot.games.facts import Offer, Phrase, WinReport, size_words
from bot.games.modes.goal import Goal
from bot.games.play import assistance, choosing, dealing
from bot.games.saved import SavedGame
from bot.records.games import ORDINARY, Help
from core.game import Game, Start
from core.importing import Imported, read_game
from core.notation.vocabulary import Vocabulary
from core.scoring import Win

#: A text of up to this many bytes is read in a few milliseconds.
_SHORT_IMPORT = 700
_ID = re.compile("g[a-z0-9]{8}([1-4])([0-9a-f]{1,8})")


class FreeGoal(Goal):
    kind: str = "free"
    #: Where it came from, if not from a deal.
    source: Literal["import", "review"] | None = None

    SLOT, LETTER, METRIC = ORDINARY, "g", "ordinary"
    MAY_WARN = True

    def new_id(self, random: str, start: Start) -> str:
        """It ends with its deal, which is no secret, for a friend who taps it."""
        return self.LETTER + random + (f"{start.cells}{start.number:x}" if start.number else "")

    @property
    def counts(self) -> bool:
        return self.source is None

    def title(self, saved: SavedGame, now: datetime) -> list[Phrase]:
        own = [] if saved.game.start.number else [Phrase("title-layout")]
        return own + super().title(saved, now)

    def next_game(self, saved: SavedGame) -> Offer:
        return Offer(Phrase("button-new"), "new", size_words(saved.game.start.cells))

    async def report(self, owner: Actor, saved: SavedGame, win: Win) -> WinReport:
        if self.source is None:
            return await super().report(owner, saved, win)
        return WinReport([Phrase("won-unranked" if self.source == "import" else "won-practice")])


def deal_in(game_id: str) -> Start | None:
    match = _ID.fullmatch(game_id)
    return Start(int(match[2], 16), int(match[1])) if match else None


async def new_game(actor: Actor, start: Start) -> SavedGame:
    autoplay = actor.player.preferences.autoplay == "on"
    return await dealing.deal(actor, Game.begin(replace(start, autoplay=autoplay)), FreeGoal())


async def resume(actor: Actor) -> SavedGame | None:
    actor.open(ORDINARY)
    return await actor.game(ORDINARY)


async def import_game(
    actor: Actor, data: str | bytes, vocabulary: Vocabulary
) -> tuple[SavedGame, Imported, bool]:
    """The game, how it was read, and whether its deal is sure to be winnable."""
    current = await actor.game(ORDINARY)
    start = current.game.start if current else None
    read = partial(read_game, data, start=start, vocabulary=vocabulary)
    if len(data) <= _SHORT_IMPORT:
        imported = read()
    else:
        actor.services.processes.check_room()
        imported = await actor.services.processes.run(read)
    game = imported.game
    is_sure = game.board.is_won or (await choosing.checked(actor, game.start)).is_sure
    return await dealing.deal(actor, game, FreeGoal(source="import")), imported, is_sure


async def practise(actor: Actor, game: Game) -> SavedGame:
    """A game that goes on from a moment of another."""
    saved = await dealing.deal(actor, replace(game, moves=game.line), FreeGoal(source="review"))
    await assistance.record(actor, saved, Help.REVIEW)
    return saved
