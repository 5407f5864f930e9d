"""Starting a race, and keeping its standings."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple, Self

from bot.games import errors
from bot.games.actor import Actor
from bot.games.modes.goal import is_easy
from bot.games.play import choosing
from bot.games.play.choosing import Choice, DealRequest
from bot.games.scores import rankings
from bot.games.scores.rankings import Row
from bot.records.challenges import (
    RACE_PREFIX,
    Challenge,
    RaceMessage,
    SavedChallenge,
    challenge_key,
    race_message_key,
)
from bot.records.groups import Group
from bot.records.jobs import JobId, Kind, schedule
from bot.store.transaction import Transaction
from core.game import Start
from core.moves import Move

#: For each deal.
USUAL_LENGTH = timedelta(minutes=30)
SHORTEST, LONGEST = timedelta(minutes=2), timedelta(days=1)
#: In one group. Each keeps editing a message, and Telegram allows a group 20 edits a minute.
MOST_OPEN = 5
MOST_DEALS = 10
_RACERS_SHOWN = 15


class RaceTerms(NamedTuple):
    wanted: DealRequest = DealRequest()
    length: timedelta = USUAL_LENGTH
    #: More than one must be hidden.
    deals: int = 1
    #: The deal was typed as a small bare number.
    may_mean_minutes: bool = False

    @classmethod
    def like(cls, race: Challenge) -> Self:
        """New hidden deals, as many, with as many cells and as much time."""
        choice = Choice.EASY if is_easy(race.start) else Choice.RANDOM
        return cls(DealRequest(choice, race.start.cells), race.closes - race.opens, race.legs)

    @property
    def is_hidden(self) -> bool:
        return self.wanted.deal in (Choice.RANDOM, Choice.EASY, Choice.EXPERT)


@dataclass(frozen=True, slots=True)
class RaceStandings:
    race: Challenge
    where: RaceMessage
    rows: list[Row]
    racers: int


def update_job(platform: str, race_id: str) -> JobId:
    return JobId(Kind.RACE_UPDATE, platform, race_id)


def result_job(platform: str, race_id: str) -> JobId:
    return JobId(Kind.RACE_RESULT, platform, race_id)


async def start(actor: Actor, group: Group, where: RaceMessage, terms: RaceTerms) -> RaceStandings:
    actor.check_member(group.id)
    return await begin(actor, group.races, where, terms)


async def begin(
    actor: Actor, others: dict[str, datetime], where: RaceMessage, terms: RaceTerms
) -> RaceStandings:
    """`others` has when each of the group's or the player's races closes, and gains this one."""
    services, tx = actor.services, actor.tx
    for closed in [race for race, closes in others.items() if closes <= actor.now]:
        del others[closed]
    if len(others) >= MOST_OPEN:
        raise errors.TooManyRaces(MOST_OPEN, min(others.values()) - actor.now)
    race_id, lines = RACE_PREFIX + services.random_id(), dict[Start, tuple[Move, ...]]()
    while len(lines) < terms.deals:
        deal = (await choosing.choose(actor, terms.wanted)).start
        lines[deal] = await services.solver.par_line(deal)
    now = services.clock()  # Nobody is timed while the deals are being made.
    race, *later = (
        Challenge(
            id=race_id + f"{leg}" * (leg > 1),
            start=deal,
            par=len(line) or None,
            opens=now,
            closes=now + terms.length,
            secret=terms.is_hidden,
            # A numbered deal can be rehearsed, so a clock of one's own would measure nothing.
            # But a friend may see an invitation hours after it was made.
            own_clock=terms.is_hidden or not where.group,
            leg=leg,
            legs=terms.deals,
            is_duel=not where.group,
        )
        for leg, (deal, line) in enumerate(lines.items(), 1)
    )
    others[race_id], where.unjoined = race.closes, True
    where.may_mean_minutes = terms.may_mean_minutes
    await load(tx, race_id)
    saved = SavedChallenge(challenge=race, line=lines[race.start], later=later, unjoined=True)
    tx.put(challenge_key(race_id), saved)
    tx.put(race_message_key(race_id), where)
    return RaceStandings(race, where, [], 0)


async def rematch(actor: Actor, group: Group, where: RaceMessage, race_id: str) -> RaceStandings:
    found = await load(actor.tx, race_id)
    if found is None or found[1].group != group.id:
        raise errors.OutOfDate
    last, last_where = found[0].challenge, found[1]
    if group.races.get(last_where.rematch or "", actor.now) > actor.now:
        raise errors.RematchUnderWay
    begun = await start(actor, group, where, RaceTerms.like(last))
    last_where.rematch = begun.race.id
    return begun


async def as_minutes(actor: Actor, group: Group, where: RaceMessage, race_id: str) -> RaceStandings:
    """In place of a race on a numbered deal: a hidden one that lasts that many minutes."""
    found = await load(actor.tx, race_id)
    if found is None or found[1].group != group.id or not found[1].may_mean_minutes:
        raise errors.OutOfDate
    deal = found[0].challenge.start
    actor.tx.delete(challenge_key(race_id))
    actor.tx.delete(race_message_key(race_id))
    group.races.pop(race_id, None)
    terms = RaceTerms(DealRequest(cells=deal.cells), timedelta(minutes=deal.number or 0))
    return await start(actor, group, where, terms)


async def to_join(actor: Actor, race_id: str, group_id: str) -> SavedChallenge:
    """This group's race, if the player is in it already, or it is open and they are a member."""
    if not race_id.startswith(RACE_PREFIX):
        raise errors.OutOfDate
    if (found := await load(actor.tx, race_id)) is None:
        raise errors.RaceClosed
    if await actor.game(race_id):
        return found[0]
    if found[1].group != group_id:
        raise errors.OutOfDate
    actor.check_member(group_id)
    if not found[0].challenge.is_open(actor.now):
        raise errors.RaceClosed
    return found[0]


async def standings(tx: Transaction, race_id: str) -> RaceStandings | None:
    if (found := await load(tx, race_id)) is None:
        return None
    (saved, where), ranking = found, rankings.ranking(race_id)
    rows = await rankings.leaders(tx, ranking, _RACERS_SHOWN, where.group or None)
    racers = await tx.size(ranking) if len(rows) == _RACERS_SHOWN else len(rows)
    return RaceStandings(saved.challenge, where, rows, racers)


async def note_joined(actor: Actor, race: Challenge) -> None:
    """From now on the race is kept for good."""
    if found := await load(actor.tx, race.id):
        found[0].unjoined = found[1].unjoined = found[1].may_mean_minutes = False
    if not race.is_duel:
        schedule(actor.tx, result_job(actor.platform, race.id), race.closes)


async def load(tx: Transaction, race_id: str) -> tuple[SavedChallenge, RaceMessage] | None:
    await tx.fetch(challenge_key(race_id), race_message_key(race_id))
    saved = await tx.load(SavedChallenge, challenge_key(race_id))
    where = await tx.load(RaceMessage, race_message_key(race_id))
    return (saved, where) if saved and where else None
