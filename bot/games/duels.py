"""A race of two outside any group: the invitation, and the score between friends."""

import asyncio
from collections import Counter
from datetime import datetime
from typing import NamedTuple

from bot.games import errors, races
from bot.games.actor import Actor
from bot.games.races import RaceStandings, RaceTerms
from bot.games.scores import rankings
from bot.records.challenges import Challenge, Duels, RaceMessage, SavedChallenge, race_of
from bot.records.jobs import JobId, Kind, schedule
from bot.records.players import Player
from bot.records.statistics import Entered
from bot.store.base import Ranked
from core.scoring import Progress, Tier

#: The score counts so many of a player's latest.
KEPT = 100
PLAYERS = 2
_FRIENDS_SHOWN = 5


class Rivalry(NamedTuple):
    friend: str
    name: str
    won: int
    lost: int


def result_job(platform: str, race_id: str, place: int) -> JobId:
    """It tells whoever has that place, from 0, and so names nobody."""
    return JobId(Kind.DUEL_RESULT, platform, f"{race_id}:{place}")


async def invite(actor: Actor, terms: RaceTerms, language: str) -> RaceStandings:
    """Whoever invites is in it from now on, and loses it by not playing."""
    where = RaceMessage(platform=actor.platform, group="", channel="", language=language)
    begun = await races.begin(actor, (await actor.record(Duels)).invitations, where, terms)
    await _enrol(actor, begun.race)
    (await actor.record(Entered)).names.append(begun.race.id)
    if actor.player.is_shown_in(None):
        score = Progress(Tier.UNRANKED, moves=0, cards_home=0).score
        actor.tx.rank(rankings.ranking(begun.race.id), actor.id, score)
    return begun


async def to_join(actor: Actor, race_id: str) -> SavedChallenge:
    """It has a place for the one who made it, and one for the first to accept."""
    found = await races.load(actor.tx, race_id)
    if found is None or not found[0].challenge.is_duel or found[1].platform != actor.platform:
        raise errors.RaceClosed
    (saved, where), own = found, await actor.record(Duels)
    if await actor.game(race_id):
        return saved
    if not saved.challenge.is_open(actor.now):
        raise errors.RaceClosed
    if own.invitations.pop(race_id, None) is None:
        if where.is_accepted:
            raise errors.InvitationTaken
        where.is_accepted = True
        await _enrol(actor, saved.challenge)
        for place in range(PLAYERS):
            schedule(actor.tx, result_job(actor.platform, race_id, place), saved.challenge.closes)
    return saved


async def _enrol(actor: Actor, race: Challenge) -> None:
    own = await actor.record(Duels)
    own.played = dict([*own.played.items(), (race.id, race.closes)][-KEPT:])


async def note_finish(owner: Actor, race: Challenge) -> None:
    """The other player hears how it ended, or that it is their turn."""
    race_id = race_of(race.id)
    entries = await owner.tx.top(rankings.ranking(race_id), PLAYERS)
    for place, entry in enumerate(entries):
        if entry.member != owner.id:
            schedule(owner.tx, result_job(owner.platform, race_id, place), owner.now)
        elif is_over([each.score for each in entries], race.closes, owner.now):
            schedule(owner.tx, result_job(owner.platform, race_id, place), None)


async def rivalries(actor: Actor) -> list[Rivalry]:
    """With the friends whom they have raced most."""
    played = (await actor.look_at(Duels)).played
    found = await asyncio.gather(*(actor.tx.top(rankings.ranking(r), PLAYERS) for r in played))
    won, lost = Counter[str](), Counter[str]()
    for closes, entries in zip(played.values(), found, strict=True):
        if is_over([entry.score for entry in entries], closes, actor.now) and _has_a_winner(
            *entries
        ):
            winner, loser = (entry.member for entry in entries)
            (won if winner == actor.id else lost)[loser if winner == actor.id else winner] += 1
    friends = [friend for friend, _ in (won + lost).most_common(_FRIENDS_SHOWN)]
    records = await actor.tx.peek(Player, *map(Player.key, friends))
    return [
        Rivalry(friend, record.name, won[friend], lost[friend])
        for friend, record in zip(friends, records, strict=True)
        if record and record.is_shown_in(None)
    ]


def is_over(scores: list[int], closes: datetime, now: datetime) -> bool:
    are_finished = all(Progress.from_score(score).is_finished for score in scores)
    return len(scores) == PLAYERS and (are_finished or now >= closes)


def _has_a_winner(first: Ranked, second: Ranked) -> bool:
    return first.score < second.score and Progress.from_score(first.score).tier is not Tier.UNRANKED
