"""Rows of a ranking. The name ends each row, so that no name can disturb what stands before it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.locales import Translator
from bot.markup import quoted
from bot.records.players import Player, player_key
from bot.store.transaction import Transaction
from bot.views.wins import clock
from core.scoring import Progress, Result, Tier, points_score

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


class Row(NamedTuple):
    member: str
    rank: int
    score: int
    #: None if the record is gone or unreadable.
    player: Player | None

    def name(self, tr: Translator) -> str:
        return quoted(self.player.name) if self.player and self.player.name else tr("nameless")


#: Words for a row and the name that it may show.
Wording = Callable[[Translator, Row, str], str]


async def leaders(tx: Transaction, ranking: str, count: int) -> list[Row]:
    entries = await tx.top(ranking, count)
    players = await tx.peek(Player, *(player_key(entry.member) for entry in entries))
    scores = [entry.score for entry in entries]
    return [
        Row(member, scores.index(score) + 1, score, player)
        for (member, score), player in zip(entries, players, strict=True)
    ]


def listed(tr: Translator, rows: Sequence[Row], wording: Wording) -> list[str]:
    return [wording(tr, row, row.name(tr)) for row in rows]


def daily_row(tr: Translator, row: Row, name: str) -> str:
    tier, moves, milliseconds = Result.from_score(row.score)
    if tier is Tier.UNRANKED:
        return tr("row-late", moves=moves, name=name)
    return tr("row-win", place=_place(row, tier), moves=moves, time=clock(milliseconds), name=name)


def race_row(tr: Translator, row: Row, name: str) -> str:
    tier, moves, cards_home, milliseconds = Progress.from_score(row.score)
    if tier is Tier.UNRANKED:
        return tr("row-racing", home=cards_home, moves=moves, name=name)
    return tr("row-win", place=_place(row, tier), moves=moves, time=clock(milliseconds), name=name)


def points_row(tr: Translator, row: Row, name: str) -> str:
    return tr("row-points", place=_place(row), points=points_score(row.score), name=name)


def _place(row: Row, tier: Tier = Tier.UNASSISTED) -> str:
    return _MEDALS.get(row.rank, f"{row.rank}.") + " 💡" * (tier is Tier.ASSISTED)
