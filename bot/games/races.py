"""Starting a race, and keeping its standings."""

from dataclasses import dataclass
from datetime import timedelta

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

USUAL_LENGTH = timedelta(minutes=30)
SHORTEST, LONGEST = timedelta(minutes=2), timedelta(days=1)
#: In one group. Each keeps editing a message, and Telegram allows a group 20 edits a minute.
MOST_OPEN = 5
_RACERS_SHOWN = 15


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


async def start(
    actor: Actor, group: Group, where: RaceMessage, wanted: DealRequest, length: timedelta
) -> RaceStandings:
    services, tx, now = actor.services, actor.tx, actor.now
    actor.check_member(group.id)
    group.races = {race: closes for race, closes in group.races.items() if closes > now}
    if len(group.races) >= MOST_OPEN:
        raise errors.TooManyRaces(MOST_OPEN, min(group.races.values()) - now)
    race_id = RACE_PREFIX + services.random_id()
    deal = (await choosing.choose(actor, wanted)).start
    line = await services.solver.par_line(deal)
    now = services.clock()  # Nobody is timed while the deal is being made.
    # A numbered deal can be rehearsed, so a clock of one's own would measure nothing.
    is_hidden = wanted.deal in (Choice.RANDOM, Choice.EASY)
    race = Challenge(
        id=race_id,
        start=deal,
        par=len(line) or None,
        opens=now,
        closes=now + length,
        secret=is_hidden,
        own_clock=is_hidden,
    )
    group.races[race_id], where.unjoined = race.closes, True
    await _load(tx, race_id)
    tx.put(challenge_key(race_id), SavedChallenge(challenge=race, line=line, unjoined=True))
    tx.put(race_message_key(race_id), where)
    return RaceStandings(race, where, [], 0)


async def rematch(actor: Actor, group: Group, where: RaceMessage, race_id: str) -> RaceStandings:
    """A new hidden deal, with as many cells and as much time."""
    found = await _load(actor.tx, race_id)
    if found is None or found[1].group != group.id:
        raise errors.OutOfDate
    last, last_where = found[0].challenge, found[1]
    if group.races.get(last_where.rematch or "", actor.now) > actor.now:
        raise errors.RematchUnderWay
    choice = Choice.EASY if is_easy(last.start) else Choice.RANDOM
    wanted = DealRequest(choice, last.start.cells)
    begun = await start(actor, group, where, wanted, last.closes - last.opens)
    last_where.rematch = begun.race.id
    return begun


async def to_join(actor: Actor, race_id: str, group_id: str) -> Challenge:
    """This group's race, if the player is in it already, or it is open and they are a member."""
    if not race_id.startswith(RACE_PREFIX):
        raise errors.OutOfDate
    if (found := await _load(actor.tx, race_id)) is None:
        raise errors.RaceClosed
    race = found[0].challenge
    if await actor.game(race_id):
        return race
    if found[1].group != group_id:
        raise errors.OutOfDate
    actor.check_member(group_id)
    if not race.is_open(actor.now):
        raise errors.RaceClosed
    return race


async def standings(tx: Transaction, race_id: str) -> RaceStandings | None:
    if (found := await _load(tx, race_id)) is None:
        return None
    (saved, where), ranking = found, rankings.ranking(race_id)
    rows = await rankings.leaders(tx, ranking, _RACERS_SHOWN, where.group)
    racers = await tx.size(ranking) if len(rows) == _RACERS_SHOWN else len(rows)
    return RaceStandings(saved.challenge, where, rows, racers)


async def note_joined(actor: Actor, race: Challenge) -> None:
    """From now on the race is kept for good."""
    for record in await _load(actor.tx, race.id) or ():
        record.unjoined = False
    schedule(actor.tx, result_job(actor.platform, race.id), race.closes)


async def _load(tx: Transaction, race_id: str) -> tuple[SavedChallenge, RaceMessage] | None:
    await tx.fetch(challenge_key(race_id), race_message_key(race_id))
    saved = await tx.load(SavedChallenge, challenge_key(race_id))
    where = await tx.load(RaceMessage, race_message_key(race_id))
    return (saved, where) if saved and where else None
