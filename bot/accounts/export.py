"""All that is kept about a player, as JSON, for them or for the operator.

What is left out for an open challenge never depends on its deal. If it did, the gap would give the
deal away. So an ordinary game is shown whatever its number, and a list that mixes the numbers of
challenges with others is left out whole.
"""

import asyncio
import json
from datetime import date, datetime
from itertools import chain
from typing import Any

from pydantic import BaseModel

from bot.accounts import traces
from bot.games import tables, zones
from bot.games.actor import Actor
from bot.games.modes.mode import is_private, slot_of
from bot.games.modes.puzzle import PuzzleRecord
from bot.games.saved import SavedGame
from bot.games.services import Services
from bot.records.bests import Bests
from bot.records.groups import peek_groups
from bot.records.helped import Helped
from bot.records.owned import OwnRecord
from bot.records.players import Boards, Player
from bot.records.reviews import Reviews
from bot.records.sessions import Sessions
from bot.records.statistics import Statistics, Week
from bot.store.record import Record
from bot.store.transaction import Transaction, set_aside_key

#: Records that are read, and lines that are written, in one turn of the event loop.
_AT_ONCE = 50
#: All that is shown of a game in an open challenge. A new field stays out until it is named here.
_WHILE_OPEN: dict[str, Any] = {
    **dict.fromkeys(("id", "dealt", "helps", "first_win", "win"), True),
    "goal": {
        **dict.fromkeys(("kind", "practice", "origin", "shared_with", "streak"), True),
        "challenge": {"id", "par", "proven", "opens", "closes"},
    },
}


class _Written(str):
    """A value as JSON. Thousands of games held as dicts would make the garbage collector pause."""


async def as_json(services: Services, player_id: str) -> str:
    """ASCII, with a line for each game. It writes nothing. Raises `StoreAway` or `NewerFormat`."""
    tx = Transaction(services.store)
    # At one moment, and before the games: a win that is among the bests is then in its game too.
    await tx.fetch(*traces.fixed_records(player_id))
    actor = await Actor.load(services, tx, player_id)
    recent, older = await traces.find(actor)
    last_revealed, _ = await zones.last_closed(tx, actor.now)
    records, export = older.records | recent.records, _Export(actor.now, last_revealed)
    old_games = {
        k for k, kind in older.records.items() if kind is SavedGame
    } - recent.records.keys()
    # What a migration has moved exists only in `tx`. Old games are many, and are let go of.
    for keys, shared in ((sorted(records.keys() - old_games), tx), (sorted(old_games), None)):
        for first in range(0, len(keys), _AT_ONCE):
            batch = {key: records[key] for key in keys[first : first + _AT_ONCE]}
            await export.read(shared or Transaction(services.store), batch)
    groups = await peek_groups(tx, *actor.player.memberships)
    for membership in export.sections["memberships"]:
        group = groups.get(membership["group"])
        membership["title"] = group.title if group else None
    export.sections["shared_tables"] = await _shared_tables(actor)
    return await _write({"id": player_id, "exported": actor.now.isoformat(), **export.whole()})


class _Export:
    def __init__(self, now: datetime, last_revealed: date) -> None:
        self._now, self._last_revealed = now, last_revealed
        self._bests = Bests()
        self._has_won_an_open_challenge = False
        self._damaged: list[str] = []
        self.sections: dict[str, Any] = {
            "player": {},
            "settings": {},
            "memberships": [],
            "statistics": {},
            "daily_wins": [],
            "bests": None,
            "puzzles": None,
            "games": [],
            "shared_tables": [],
            "solver_help": [],
            "board_messages": None,
            "sign_ins": [],
        }

    async def read(self, tx: Transaction, records: dict[str, type[Record]]) -> None:
        await tx.fetch(*records, *map(set_aside_key, records))
        for key, kind in records.items():
            if record := await tx.load(kind, key):
                self._add(key, record)
            if key in tx.damaged or await tx.has_any(set_aside_key(key)):
                self._damaged.append(key)

    def _add(self, key: str, record: Record) -> None:
        sections = self.sections
        match record:
            case Player():
                sections["player"] = _without_private_taps(record)
                sections["settings"] = _fields(record.preferences)
                memberships = record.memberships.items()
                sections["memberships"] = [{"group": g, **_fields(m)} for g, m in memberships]
            case Statistics():
                sections["statistics"] = self._statistics(record)
            case Week():
                wins = sorted(_fields(record)["wins"].items())
                sections["daily_wins"] += [{"day": day, **win} for day, win in wins]
            case Bests():
                self._bests.autoplay |= record.autoplay
                self._bests.by_hand |= record.by_hand
            case PuzzleRecord():
                tried = [n for n in range(len(record.tried) * 4) if record.has_tried(n)]
                won = [n for n in tried if int(record.won, 16) >> n & 1]
                sections["puzzles"] = _fields(record) | {"tried": tried, "won": won}
            case SavedGame():
                game = {"slot": key.rpartition(":")[2], **self._game(record)}
                sections["games"].append(_Written(json.dumps(game)))
            case Helped():
                # It can hold the number of an open challenge, even one that they haven't entered.
                times = chain(record.numbers.values(), record.layouts.values())
                sections["solver_help"] = [{"at": at.isoformat()} for at in sorted(times)]
            case Boards():
                sections["board_messages"] = _fields(record)
            case Sessions():
                sections["sign_ins"] = [
                    {"kind": kind, "until": each.until.isoformat()}
                    for kind, passes in (("link", record.links), ("session", record.sessions))
                    for each in passes.values()
                ]
            case Reviews():
                # A lesson holds a solver's line, and its game may be an open challenge.
                sections["reviews"] = _fields(record, "lessons")
            case OwnRecord():
                sections[record.PREFIX] = _fields(record)

    def whole(self) -> dict[str, Any]:
        bests = {"withheld": True} if self._has_won_an_open_challenge else _fields(self._bests)
        return self.sections | {"bests": bests, "damaged_records": self._damaged}

    def _statistics(self, statistics: Statistics) -> dict[str, Any]:
        fields = _fields(statistics)
        # Either of these outlives a game that is damaged.
        still_open = (day for day in zones.dates_somewhere(self._now) if day > self._last_revealed)
        self._has_won_an_open_challenge |= any(map(statistics.calendar.is_won, still_open))
        for past, shown in zip(statistics.recent, fields["recent"], strict=True):
            if past.closes and self._now < past.closes:
                self._has_won_an_open_challenge |= past.win is not None
                del shown["number"]
        return fields

    def _game(self, saved: SavedGame) -> dict[str, Any]:
        if not saved.is_secret(self._now):
            # The plan is the solver's, and an ordinary game may have an open challenge's deal.
            return _fields(saved, "plan", "shortest")
        self._has_won_an_open_challenge |= saved.win is not None
        shown = saved.model_dump(mode="json", exclude_none=True, include=_WHILE_OPEN)
        return shown | {"withheld": True}


def _without_private_taps(player: Player) -> dict[str, Any]:
    """A tap names a card or a move, and its game may be an open challenge."""
    fields = _fields(player, "preferences", "memberships")
    selections = fields["selections"].items()
    fields["selections"] = {game: tap for game, tap in selections if not is_private(slot_of(game))}
    if player.last_tap and is_private(slot_of(player.last_tap.game)):
        del fields["last_tap"]
    return fields


async def _shared_tables(actor: Actor) -> list[dict[str, Any]]:
    """Their own part in each table that names them."""
    return [
        part
        for owner in actor.player.tables
        for table in await tables.every_table(actor.tx, owner)
        if (part := _part_in(table, actor.id))
    ]


def _part_in(table: tables.Table, player_id: str) -> dict[str, Any] | None:
    saved, seating = table
    if player_id not in (ids := [member.player for member in seating.members]):
        return None
    me = ids.index(player_id)
    moves = enumerate(zip(saved.game.moves, seating.credits, strict=False), start=1)
    return {
        "id": saved.id,
        "group": seating.group,
        "channel": seating.channel,
        "seen": seating.members[me].seen.isoformat(),
        "moves": {number: str(move) for number, (move, credit) in moves if credit.member == me},
        "events": [_fields(event, "member") for event in seating.events if event.member == me],
    }


def _fields(model: BaseModel, *left_out: str) -> dict[str, Any]:
    return model.model_dump(mode="json", exclude_none=True, exclude=set(left_out))


async def _write(sections: dict[str, Any]) -> str:
    parts = []
    for name, value in sections.items():
        if isinstance(value, list) and value:
            lines = list[str]()
            for first in range(0, len(value), _AT_ONCE):
                batch = value[first : first + _AT_ONCE]
                lines += (
                    each if isinstance(each, _Written) else json.dumps(each) for each in batch
                )
                await asyncio.sleep(0)
            text = "[\n    " + ",\n    ".join(lines) + "\n  ]"
        else:
            text = json.dumps(value)
        parts.append(f'  "{name}": {text}')
    return "{\n" + ",\n".join(parts) + "\n}\n"
