"""Links and sessions for the touch table. A token is its player's id and a secret, in hex."""

import re
import secrets
from collections.abc import Container, Iterable
from contextlib import suppress
from datetime import datetime, timedelta

from bot.games.actor import Actor
from bot.records.jobs import JobId, Kind, schedule
from bot.records.players import Boards
from bot.records.sessions import LINK_LIFE, SESSION_LIFE, IssuedToken, Sessions, digest
from bot.store.transaction import Transaction

#: Links, and sessions, that a player has at once. A new one ends the oldest that isn't in use.
MOST = 10
_TOKEN = re.compile(r"((?:[0-9a-f]{2}){3,3100})\.[0-9a-f]{32}")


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


async def new_link(actor: Actor, start: str) -> str:
    record = await actor.tx.ensure(Sessions, Sessions.key(actor.id))
    record.launch = IssuedToken(until=actor.now + LINK_LIFE, start=start)
    return _issue(actor, record.links, LINK_LIFE, start, ())


async def redeem(tx: Transaction, token: str, now: datetime) -> IssuedToken | None:
    """A link works once."""
    player = player_of(token)
    record = await tx.load(Sessions, Sessions.key(player)) if player else None
    found = record.links.pop(digest(token), None) if record else None
    return found if found and now < found.until else None


async def take_launch(actor: Actor) -> str:
    record = await actor.tx.ensure(Sessions, Sessions.key(actor.id))
    launch, record.launch = record.launch, None
    return launch.start if launch and actor.now < launch.until else ""


async def begin(actor: Actor, in_use: Container[str]) -> str:
    """`in_use` has the digests of sessions whose pages are open."""
    record = await actor.tx.ensure(Sessions, Sessions.key(actor.id))
    actor.player.watched_until = actor.now + SESSION_LIFE
    return _issue(actor, record.sessions, SESSION_LIFE, "", in_use)


async def check(tx: Transaction, player: str, token: str, now: datetime) -> None:
    """Raises `SignedOut`. The commit fails if the session ends meanwhile."""
    record = await tx.load(Sessions, Sessions.key(player))
    found = record.sessions.get(digest(token)) if record else None
    if found is None or found.until <= now:
        raise SignedOut


def _issue(
    actor: Actor,
    tokens: dict[str, IssuedToken],
    life: timedelta,
    start: str,
    in_use: Container[str],
) -> str:
    for old in [key for key, each in tokens.items() if each.until <= actor.now]:
        del tokens[old]
    for old in sorted(tokens, key=lambda key: key in in_use)[: 1 - MOST]:
        del tokens[old]
    token = f"{actor.id.encode().hex()}.{secrets.token_hex(16)}"
    tokens[digest(token)] = IssuedToken(until=actor.now + life, start=start)
    return token
