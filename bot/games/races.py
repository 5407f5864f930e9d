"""Starting a race, and keeping its standings."""

from dataclasses import dataclass
from datetime import timedelta

from bot.games import errors, rankings, tables
from bot.games.actor import Actor
from bot.games.rankings import Row
from bot.records.challenges import (
    RACE_PREFIX,
    Challenge,
    RaceMessage,
    SavedChallenge,
    challenge_key,
    race_message_key,
)
from bot.records.games import SavedGame
from bot.records.groups import Group
from bot.records.jobs import JobId, Kind, schedule
from bot.store.transaction import Transaction
from core.scoring import Progress, Tier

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
    actor: Actor, group: Group, where: RaceMessage, wanted: tables.Table, length: timedelta
) -> RaceStandings:
    services, tx, now = actor.services, actor.tx, actor.now
    actor.check_member(group.id)
    group.races = {race: closes for race, closes in group.races.items() if closes > now}
    if len(group.races) >= MOST_OPEN:
        raise errors.TooManyRaces(MOST_OPEN, min(group.races.values()) - now)
    race_id = RACE_PREFIX + services.random_id()
    table = (await tables.choose(actor, wanted)).start
    line = await services.solver.par_line(table)
    # A numbered deal can be rehearsed, so a clock of one's own would measure nothing.
    is_hidden = wanted.deal in (tables.Choice.RANDOM, tables.Choice.EASY)
    race = Challenge(
        id=race_id,
        start=table,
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
    choice = tables.Choice.EASY if tables.is_easy(last.start) else tables.Choice.RANDOM
    wanted = tables.Table(choice, last.start.cells)
    table = await start(actor, group, where, wanted, last.closes - last.opens)
    last_where.rematch = table.race.id
    return table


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


async def note_joined(actor: Actor, saved: SavedGame) -> None:
    """From now on the race is kept for good."""
    for record in await _load(actor.tx, saved.id) or ():
        record.unjoined = False
    assert saved.entry is not None
    schedule(actor.tx, result_job(actor.platform, saved.id), saved.entry.challenge.closes)
    report_progress(actor, saved)


def report_progress(owner: Actor, saved: SavedGame) -> None:
    if saved.entry and saved.entry.challenge.day is None and saved.competes(owner.now):
        publish(owner, saved)


def publish(racer: Actor, saved: SavedGame) -> None:
    """Show the group a racer's win or position, or nothing if they aren't shown there."""
    assert saved.entry is not None
    race, origin, game, win = saved.entry.challenge, saved.entry.origin, saved.game, saved.first_win
    is_shown = origin is not None and racer.player.is_shown_in(origin.group)
    if win and not win.late:
        waited = timedelta() if race.own_clock else max(saved.dealt - race.opens, timedelta())
        elapsed = win.milliseconds + waited // timedelta(milliseconds=1)
        progress = Progress(win.tier, win.moves, milliseconds=elapsed)
    elif race.is_open(racer.now):
        progress = Progress(Tier.UNRANKED, game.cursor, game.board.cards_home)
    else:
        return  # Only the ranking knows where they stood at the close.
    racer.tx.rank(rankings.ranking(race.id), racer.id, progress.score if is_shown else None)
    if race.is_open(racer.now):
        schedule(racer.tx, update_job(racer.platform, race.id), racer.now)


async def _load(tx: Transaction, race_id: str) -> tuple[SavedChallenge, RaceMessage] | None:
    await tx.fetch(challenge_key(race_id), race_message_key(race_id))
    saved = await tx.load(SavedChallenge, challenge_key(race_id))
    where = await tx.load(RaceMessage, race_message_key(race_id))
    return (saved, where) if saved and where else None
