"""What an operator can do about a player, and an admin about a member of their group."""

import asyncio
from typing import NamedTuple

from bot.accounts import membership, reminders, showing
from bot.games.actor import Actor
from bot.games.scores.rankings import EVERYONE
from bot.games.services import Services
from bot.messages.buttons import owner_tag
from bot.records import bars
from bot.records.bars import Bar, Sanction
from bot.records.memberships import roster_name
from bot.records.players import Player
from bot.store.transaction import Transaction

_AT_ONCE = 50


class Blocked(Exception):
    """The operator has blocked this player."""


class Listed(NamedTuple):
    """Someone on a group's roster."""

    id: str
    player: Player


async def admit(
    services: Services, tx: Transaction, player_id: str, *, even_if_blocked: bool = False
) -> Actor:
    """Load a player who has come by any way in, or start their record. Raises `Blocked`."""
    is_new = await tx.load(Player, Player.key(player_id)) is None
    actor = await Actor.load(services, tx, player_id)
    if is_new:
        actor.player.sanction = await sanction_of(tx, player_id)
    if actor.player.sanction == "blocked" and not even_if_blocked:
        raise Blocked
    return actor


async def sanction_of(tx: Transaction, player_id: str) -> Sanction | None:
    """Also for one who has been forgotten."""
    bar = await bars.find(tx, EVERYONE, player_id)
    return bar.kind if bar and bar.kind != "removed" else None


async def set_sanction(
    services: Services, player_id: str, sanction: Sanction | None, tx: Transaction
) -> None:
    """None lifts it. It holds also for someone of whom nothing is stored."""
    await bars.put(tx, EVERYONE, player_id, Bar(kind=sanction) if sanction else None)
    if await tx.load(Player, Player.key(player_id)) is None:
        return
    actor = await Actor.load(services, tx, player_id)
    player, before = actor.player, actor.player.sanction
    player.sanction = sanction
    if sanction == "blocked":
        reminders.switch(actor, on=False)
    if bool(before) != bool(sanction):
        await showing.restate(actor, [EVERYONE, *filter(player.belongs_to, player.memberships)])


async def set_removed(admin: Actor, group_id: str, player_id: str, *, is_removed: bool) -> bool:
    """Take someone out of a group, or let them back. False if that was so already."""
    tx = admin.tx
    was_removed = await bars.find(tx, group_id, player_id) is not None
    await bars.put(tx, group_id, player_id, Bar(kind="removed") if is_removed else None)
    record = await tx.load(Player, Player.key(player_id))
    if record and group_id in record.memberships:
        async with membership.changing(await admin.other(player_id), group_id) as theirs:
            theirs.is_removed = is_removed
            name = theirs.removed_as or theirs.nickname or record.name
            theirs.removed_as = name if is_removed else None
    return was_removed != is_removed


async def roster(tx: Transaction, group_id: str) -> list[str]:
    name = roster_name(group_id)
    return [entry.member for entry in await tx.top(name, await tx.size(name))]


async def is_listed(tx: Transaction, group_id: str, player_id: str) -> bool:
    [player] = await tx.peek(Player, Player.key(player_id))
    return player is not None and group_id in player.memberships


async def with_tag(tx: Transaction, group_id: str, tag: str) -> str | None:
    """The one on the roster whose `owner_tag` this is."""
    return next((each for each in await roster(tx, group_id) if owner_tag(each) == tag), None)


async def everyone_in(tx: Transaction, group_id: str) -> list[Listed]:
    """Its members, and those who have been."""
    ids, found = await roster(tx, group_id), list[Listed]()
    for first in range(0, len(ids), _AT_ONCE):
        batch = ids[first : first + _AT_ONCE]
        players = zip(batch, await tx.peek(Player, *map(Player.key, batch)), strict=True)
        found += [Listed(i, p) for i, p in players if p and group_id in p.memberships]
        await asyncio.sleep(0)
    return found
