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
    where = RaceMessage(platform=actor.platform, group="", channel="", language=language)
    return await races.begin(actor, (await actor.record(Duels)).invitations, where, terms)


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
    if race_id not in own.invitations:
        if where.is_accepted:
            raise errors.InvitationTaken
        where.is_accepted = True
    own.played = dict([*own.played.items(), (race_id, saved.challenge.closes)][-KEPT:])
    for place in range(PLAYERS):
        schedule(actor.tx, result_job(actor.platform, race_id, place), saved.challenge.closes)
    return saved


async def note_win(owner: Actor, race: Challenge) -> None:
    """If that ends it, the other player needn't wait for the close to hear."""
    race_id = race_of(race.id)
    entries = await owner.tx.top(rankings.ranking(race_id), PLAYERS)
    if _is_over(entries, race.closes, owner.now):
        for place, entry in enumerate(entries):
            due = None if entry.member == owner.id else owner.now
            schedule(owner.tx, result_job(owner.platform, race_id, place), due)


async def rivalries(actor: Actor) -> list[Rivalry]:
    """With the friends whom they have raced most."""
    played = (await actor.look_at(Duels)).played
    found = await asyncio.gather(*(actor.tx.top(rankings.ranking(r), PLAYERS) for r in played))
    won, lost = Counter[str](), Counter[str]()
    for closes, entries in zip(played.values(), found, strict=True):
        if _is_over(entries, closes, actor.now) and _has_a_winner(*entries):
            winner, loser = (entry.member for entry in entries)
            (won if winner == actor.id else lost)[loser if winner == actor.id else winner] += 1
    friends = [friend for friend, _ in (won + lost).most_common(_FRIENDS_SHOWN)]
    records = await actor.tx.peek(Player, *map(Player.key, friends))
    return [
        Rivalry(friend, record.name, won[friend], lost[friend])
        for friend, record in zip(friends, records, strict=True)
        if record and record.is_shown_in(None)
    ]


def _is_over(entries: list[Ranked], closes: datetime, now: datetime) -> bool:
    are_finished = all(Progress.from_score(entry.score).is_finished for entry in entries)
    return len(entries) == PLAYERS and (are_finished or now >= closes)


def _has_a_winner(first: Ranked, second: Ranked) -> bool:
    return first.score < second.score and Progress.from_score(first.score).tier is not Tier.UNRANKED
