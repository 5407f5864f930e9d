"""What each player was told, to hold against what the store has after a fault."""

from random import Random

from bot.games.saved import SavedGame
from bot.records.games import ORDINARY, game_key
from core.game import Game, Start


async def stored_game(store, player, slot=ORDINARY):
    [raw] = await store.get([game_key(player, slot)])
    return SavedGame.decode(raw).game


class Ledger:
    """One player's wandering game.

    A move played twice is often illegal and so leaves no trace. Every fourth command is therefore
    an undo, which always does.
    """

    def __init__(self, platform, user, deal):
        self.user, self.player = user, f"{platform}:{user}"
        self.opening = f"/new {deal}"
        self.acknowledged = Game.begin(Start(deal))
        self.pending = None
        self.count = 0
        self._rng = Random(deal)

    def next_command(self):
        assert self.pending is None
        game = self.acknowledged
        moves = list(game.board.legal_moves())
        if game.cursor and (not moves or self.count % 4 == 3):
            self.pending = game.seek(game.cursor - 1)
            return "/undo"
        self.pending = game.play(self._rng.choice(moves))
        return f"/move {self.pending.line[-1]}"

    def acknowledge(self):
        self.acknowledged, self.pending = self.pending, None
        self.count += 1

    def hear(self, reply):
        assert reply["ok"], reply["text"]
        assert reply["game"]["moves"] == self.pending.cursor
        self.acknowledge()

    async def check(self, store):
        """The store has all that was acknowledged, and at most the one command after it."""
        found = await stored_game(store, self.player)
        assert found in (self.acknowledged, self.pending), self.player
        return found

    async def settle(self, store):
        self.acknowledged, self.pending = await self.check(store), None


async def deal_everyone_in(chat, count=8):
    ledgers = [Ledger("terminal", f"p{n}", deal=n + 1) for n in range(count)]
    for ledger in ledgers:
        await chat.do(ledger.user, ledger.opening)
    return ledgers
