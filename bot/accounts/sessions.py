"""Links and sessions for the touch table. A token is its player's id and a secret, in hex."""

import re
import secrets
from collections.abc import Container, Iterable
from contextlib import suppress
from datetime import datetime, timedelta

from bot.games.actor import Actor
from bot.records.changes import announce
from bot.records.jobs import JobId, Kind, schedule
from bot.records.players import Boards
from bot.records.sessions import (
    LINK_LIFE,
    SESSION_LIFE,
    SIGNATURE_LIFE,
    Entry,
    IssuedToken,
    Sessions,
    SessionsEnded,
    digest,
    ending_key,
)
from bot.store.transaction import Transaction

#: Links, and sessions of each kind, that a player has at once. A new one ends the idlest.
MOST = 10
_TOKEN = re.compile(r"((?:[0-9a-f]{2}){3,3100})\.[0-9a-f]{32}")
#: A session is renewed no more often, so that a move seldom writes it.
_GRAIN = timedelta(hours=1)
#: A page that lies unused for longer hears of a change only at the watcher's next sweep.
_WATCHED = timedelta(days=1)


class SignedOut(Exception):
    """A page's session has ended, or never was."""


def board_job(player: str, slot: str) -> JobId:
    return JobId(Kind.BOARD_UPDATE, player.partition(":")[0], f"{slot}:{player}")


async def show_in_chat(tx: Transaction, player: str, slots: Iterable[str], due: datetime) -> None:
    """Have the chat's boards of these games brought up to date, where there are any."""
    boards = await tx.load(Boards, Boards.key(player)) or Boards()
    for slot in boards.slots.keys() & slots:
        schedule(tx, board_job(player, slot), due)


def player_of(token: str) -> str | None:
    """Whose it claims to be."""
    if match := _TOKEN.fullmatch(token):
        with suppress(ValueError):
            return bytes.fromhex(match[1]).decode()
    return None


async def new_link(actor: Actor, start: str, language: str) -> str:
    """Its secret starts with their language, in which the page can say that it is spent."""
    record = await actor.record(Sessions)
    record.launch = link = IssuedToken(until=actor.now + LINK_LIFE, start=start)
    return _issue(actor, record.links, link, language[:2].encode().hex() + secrets.token_hex(14))


async def redeem(tx: Transaction, token: str, now: datetime) -> IssuedToken | None:
    """A link works once."""
    player = player_of(token)
    record = await tx.load(Sessions, Sessions.key(player)) if player else None
    if record is None or (found := record.links.pop(digest(token), None)) is None:
        return None
    record.launch = None
    return found if now < found.until else None


async def take_launch(actor: Actor) -> str:
    record = await actor.look_at(Sessions)
    launch, record.launch = record.launch, None
    return launch.start if launch and actor.now < launch.until else ""


async def begin(actor: Actor, entry: Entry, kept: str, in_use: Container[str]) -> str:
    """A lasting session that the page has `kept` goes on. `in_use` has open pages' digests."""
    record = await actor.record(Sessions)
    if (session := record.session(kept, actor.now)) and session.entry != "repeat":
        return kept
    session = IssuedToken(until=actor.now + SESSION_LIFE, entry=entry)
    return _issue(actor, record.sessions, session, secrets.token_hex(16), in_use)


async def repeat(actor: Actor, credential: str, signed: datetime, in_use: Container[str]) -> str:
    """However often a credential comes again, it has one session, which ends when it does."""
    session = IssuedToken(until=signed + SIGNATURE_LIFE, entry="repeat")
    sessions = (await actor.record(Sessions)).sessions
    return _issue(actor, sessions, session, digest(f"session {credential}"), in_use)


async def still_vouches(tx: Transaction, player: str, signed: datetime, now: datetime) -> bool:
    ended = await tx.load(SessionsEnded, ending_key(player))
    return now < signed + SIGNATURE_LIFE and (ended is None or ended.at < signed)


async def use(actor: Actor, token: str) -> None:
    """Raises `SignedOut`. The commit fails if the session ends meanwhile."""
    if (session := (await actor.look_at(Sessions)).session(token, actor.now)) is None:
        raise SignedOut
    if session.entry != "repeat" and session.until <= actor.now + SESSION_LIFE - _GRAIN:
        session.until = actor.now + SESSION_LIFE
    if (actor.player.watched_until or actor.now) <= actor.now + _WATCHED - _GRAIN:
        actor.player.watched_until = actor.now + _WATCHED


async def end_all(actor: Actor) -> None:
    await actor.look_at(Sessions)
    actor.tx.delete(Sessions.key(actor.id))
    note_ended(actor)


def note_ended(actor: Actor) -> None:
    actor.tx.overwrite(ending_key(actor.id), SessionsEnded(at=actor.now))
    announce(actor.tx, actor.id)


def _issue(
    actor: Actor,
    tokens: dict[str, IssuedToken],
    new: IssuedToken,
    secret: str,
    in_use: Container[str] = (),
) -> str:
    token = f"{actor.id.encode().hex()}.{secret}"
    for old in [key for key, each in tokens.items() if each.until <= actor.now]:
        del tokens[old]
    rivals = (
        key for key, each in tokens.items() if each.entry == new.entry and key != digest(token)
    )
    for old in sorted(rivals, key=lambda key: (key in in_use, tokens[key].until))[: 1 - MOST]:
        del tokens[old]
    tokens[digest(token)] = new
    return token
