"""How the day's deal is going in a group."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from bot.games import dailies
from bot.games.modes.daily import daily_of
from bot.games.saved import SavedGame
from bot.games.scores import rankings, recap
from bot.games.scores.rankings import Row
from bot.games.scores.recap import Champions
from bot.games.services import Services
from bot.records.challenges import Challenge, daily_id
from bot.records.games import game_key
from bot.records.groups import Group
from bot.store.transaction import Transaction
from core.moves import Move
from core.scoring import Progress, Tier

SHOWN = 8
#: Of those, kept for players who are still at it, however many have finished.
_KEPT_FOR_PLAYING = 3


@dataclass(frozen=True, slots=True)
class Entrant:
    row: Row
    #: Their first win, or the moves that stand.
    line: tuple[Move, ...]
    streak: int


@dataclass(frozen=True, slots=True)
class Scoreboard:
    daily: Challenge
    group: str
    zone: str
    #: The leaders of each kind, and how many there are.
    finished: list[Entrant]
    winners: int
    playing: list[Entrant]
    unfinished: int
    #: Yesterday's, if there is anything to say.
    recap: recap.Recap | None
    champions: list[Champions]
    is_first_post: bool

    def changes_at(self, now: datetime) -> datetime | None:
        """When it next does so though nobody plays: it closes, or yesterday's number is out."""
        times = self.daily.closes, self.recap and self.recap.daily.revealed
        return min((at for at in times if at and at > now), default=None)


async def scoreboard(services: Services, tx: Transaction, group: Group, day: date) -> Scoreboard:
    daily = await dailies.closing_at(services, tx, day, group.days.closes(day))
    won, playing = (
        rankings.ranking(period(day), group.id) for period in (daily_id, rankings.playing_period)
    )
    winners = await rankings.leaders(tx, won, SHOWN, group.id)
    others = await rankings.leaders(tx, playing, SHOWN, group.id)
    counts = [await _size(tx, won, winners), await _size(tx, playing, others)]
    winners = winners[: SHOWN - min(len(others), _KEPT_FOR_PLAYING)]
    others = others[: SHOWN - len(winners)]
    games = await tx.peek(SavedGame, *(game_key(r.member, daily.id) for r in (*winners, *others)))
    entrants = list(map(_entrant, (*winners, *others), games))
    yesterday, is_first = day - timedelta(days=1), group.first_post == day
    is_due_a_recap = group.posted == day and not is_first
    return Scoreboard(
        daily=daily,
        group=group.id,
        zone=group.days.zone,
        finished=entrants[: len(winners)],
        winners=counts[0],
        playing=sorted(entrants[len(winners) :], key=lambda entrant: entrant.row.score),
        unfinished=counts[1],
        recap=await recap.recap(services, tx, group, yesterday, even_if_empty=is_due_a_recap),
        champions=await recap.champions(tx, group, day),
        is_first_post=is_first,
    )


async def _size(tx: Transaction, ranking: str, leaders: list[Row]) -> int:
    return max(await tx.size(ranking), SHOWN) if len(leaders) == SHOWN else len(leaders)


def _entrant(row: Row, saved: SavedGame | None) -> Entrant:
    if saved is None:
        return Entrant(row, (), 0)
    streak, game = daily_of(saved).streak or 0, saved.game
    if saved.first_win:
        return Entrant(row, daily_of(saved).winning_moves, streak)
    # The ranking follows a game at intervals, and the game itself is never behind.
    score = Progress(Tier.UNRANKED, game.cursor, game.board.cards_home).score
    return Entrant(row._replace(score=score), game.line, streak)
