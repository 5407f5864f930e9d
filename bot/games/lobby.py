"""The open races and the tables in play in a player's groups."""

from typing import NamedTuple

from bot.games.actor import Actor
from bot.games.saved import SavedGame
from bot.games.tables import SLOT
from bot.records.games import game_key
from bot.records.groups import Group, peek_groups
from bot.records.tables import place_of, table_owner

_GROUPS_SEARCHED, _ROOMS_SEARCHED, _MOST = 10, 20, 3


class Lobby(NamedTuple):
    #: Each open race's id, and each shared table's owner, with its group.
    races: list[tuple[str, Group]]
    tables: list[tuple[str, Group]]


async def lobby(actor: Actor) -> Lobby:
    player, tx = actor.player, actor.tx
    ids = [group for group in reversed(player.memberships) if player.belongs_to(group)]
    groups = await peek_groups(tx, *ids[:_GROUPS_SEARCHED])
    races = [(r, g) for g in groups.values() for r, closes in g.races.items() if closes > actor.now]
    rooms = [table_owner(g, c) for g in groups for c in reversed(player.memberships[g].channels)]
    rooms = rooms[:_ROOMS_SEARCHED]
    games = await tx.peek(SavedGame, *(game_key(owner, SLOT) for owner in rooms))
    tables = [
        (owner, groups[place_of(owner)[0]])
        for owner, saved in zip(rooms, games, strict=True)
        if saved and not saved.game.board.is_won
    ]
    return Lobby(races[:_MOST], tables[:_MOST])
