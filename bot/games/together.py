"""A channel's shared table: dealing one, sitting down, its win, and the group's record."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.games import company as rules
from bot.games import errors, statistics
from bot.games.actor import Actor
from bot.records.games import REPLACED, SHARED, Origin, SavedGame, game_key, new_id
from bot.records.players import Player, player_key
from bot.records.together import Company, TableTally, place_of, table_owner, tally_key
from bot.store.transaction import Transaction
from core.game import Game, Start
from core.scoring import Win

_CREDITED = 8


class Share(NamedTuple):
    """One player's part in a win."""

    member: int
    moves: int
    sent_home: int


@dataclass(frozen=True, slots=True)
class Gathering:
    """What there is to say of those at a table."""

    #: By index among the members, for those who are mentioned. Empty for one who is out.
    names: dict[int, str]
    #: Once it is won: those with the most moves, how many others moved, and the group's record.
    shares: list[Share]
    others: int
    tally: TableTally | None


async def load(tx: Transaction, owner: str, slot: str = SHARED) -> SavedGame | None:
    saved = await tx.load(SavedGame, game_key(owner, slot))
    if saved:
        saved.owner = owner
    return saved


async def in_play(tx: Transaction, owner: str) -> SavedGame | None:
    saved = await load(tx, owner)
    return None if saved is None or saved.game.board.is_won else saved


def sit(actor: Actor, saved: SavedGame) -> None:
    rules.attend(actor, saved)
    if saved.owner not in actor.player.seats:
        actor.player.seats.append(saved.owner)


async def deal(actor: Actor, place: Origin, start: Start, language: str) -> SavedGame:
    """The table that it replaces can be brought back or, if it was won, looked back on."""
    owner, tx = table_owner(place.group, place.channel), actor.tx
    old = await load(tx, owner)
    if old and old.company and not old.game.board.is_won:
        await rules.check_in_charge(actor, old.company)
    saved = SavedGame(
        id=new_id(SHARED, actor.services.random_id(), start),
        owner=owner,
        game=Game.begin(start),
        dealt=actor.now,
        company=Company(**dict(place), language=language, active=actor.now),
    )
    saved.replaced = await _put_aside(actor, old) if old else None
    statistics.count_begun(actor, saved)
    rules.join(actor, saved)
    rules.show_soon(actor, saved)
    return tx.put(game_key(owner, SHARED), saved)


async def _put_aside(actor: Actor, old: SavedGame) -> str | None:
    """Returns the id of the table that can now be brought back."""
    older, is_won = await load(actor.tx, old.owner, REPLACED), old.game.board.is_won
    if older and not is_won and _outlasts(actor, older, old):
        return older.id
    actor.tx.put(game_key(old.owner, REPLACED), old)
    return None if is_won else old.id


def _outlasts(actor: Actor, older: SavedGame, old: SavedGame) -> bool:
    """Dealing twice in a row must not push out a table that people have played.

    Nor may one player be rid of another's table by making a few moves in between.
    """
    if older.id != old.replaced or not (older.company and old.company):
        return False
    members = old.company.members
    is_theirs_alone = all(members[c.member].player == actor.id for c in old.company.credits)
    is_anothers = bool(older.game.moves) and older.company.members[0].player != actor.id
    is_brief = actor.now - old.dealt < rules.IDLE
    return not old.game.moves or (is_theirs_alone and is_anothers and is_brief)


async def bring_back(actor: Actor, owner: str) -> SavedGame:
    """Swap the table with the one that it replaced, so that neither is lost."""
    actor.check_member(place_of(owner)[0])
    current, old = await load(actor.tx, owner), await load(actor.tx, owner, REPLACED)
    if not (current and current.company and old and old.company and old.id == current.replaced):
        raise errors.NothingReplaced
    is_theirs = old.company.members[0].player == actor.id and not current.game.moves
    if not (is_theirs or current.game.board.is_won):
        await rules.check_in_charge(actor, current.company)
    actor.tx.put(game_key(owner, REPLACED), current)
    old.replaced = None if current.game.board.is_won else current.id
    rules.note_change(actor, old)
    return actor.tx.put(game_key(owner, SHARED), old)


async def is_lively(actor: Actor, owner: str | None, since: datetime) -> bool:
    """Whether a table has been played lately, and after `since`."""
    saved = await load(actor.tx, owner) if owner else None
    since = max(since, actor.now - rules.IDLE)
    return bool(saved and saved.company and saved.company.active > since)


async def set_turns(actor: Actor, saved: SavedGame, *, turns: bool) -> None:
    if saved.company and saved.company.turns != turns:
        await rules.check_in_charge(actor, saved.company)
        saved.company.turns = turns


async def note_played(actor: Actor, saved: SavedGame) -> None:
    if saved.company and not (saved.counted or saved.puzzle):
        saved.counted = True
        (await actor.tx.ensure(TableTally, tally_key(saved.company.group))).played += 1


async def record_win(actor: Actor, company: Company, win: Win) -> None:
    tally = await actor.tx.ensure(TableTally, tally_key(company.group))
    tally.won += 1
    if win.over_par is not None and not win.assisted:
        tally.best = win.over_par if tally.best is None else min(tally.best, win.over_par)


async def gathering(tx: Transaction, saved: SavedGame) -> Gathering:
    assert saved.company is not None
    company, is_won = saved.company, saved.game.board.is_won
    moves, sent_home = Counter[int](), Counter[int]()
    for credit in company.credits if is_won else ():
        moves[credit.member] += 1
        sent_home[credit.member] += credit.sent_home
    shares = [Share(member, n, sent_home[member]) for member, n in moves.most_common(_CREDITED)]
    named = list({0, *(event.member for event in company.events), *(s.member for s in shares)})
    players = await tx.peek(Player, *(player_key(company.members[i].player) for i in named))
    names = {i: (p or Player()).name_in(company.group) for i, p in zip(named, players, strict=True)}
    [tally] = (
        await tx.peek(TableTally, tally_key(company.group))
        if is_won and not saved.puzzle
        else [None]
    )
    return Gathering(names, shares, len(moves) - len(shares), tally)


async def show_again(actor: Actor, groups: Collection[str]) -> list[SavedGame]:
    """Have those of these groups' tables that name the actor drawn anew, and return them."""
    owners = [owner for owner in actor.player.tables if place_of(owner)[0] in groups]
    slots = [(owner, slot) for owner in owners for slot in (SHARED, REPLACED)]
    await actor.tx.fetch(*(game_key(*slot) for slot in slots))
    tables = filter(None, [await load(actor.tx, *slot) for slot in slots])
    theirs = [t for t in tables if t.company and actor.id in (m.player for m in t.company.members)]
    for saved in theirs:
        saved.revision += 1
        rules.show_soon(actor, saved)
    return theirs


async def forget(actor: Actor) -> None:
    """Their moves stay on each table, as nobody's."""
    for saved in await show_again(actor, {place_of(owner)[0] for owner in actor.player.tables}):
        for member in saved.company.members if saved.company else ():
            if member.player == actor.id:
                member.player = ""
