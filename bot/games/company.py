"""What playing in company adds to the rules: turns, who may go back, and who did what."""

from datetime import timedelta

from bot.games import errors
from bot.games.actor import Actor
from bot.records.changes import announce
from bot.records.games import SavedGame
from bot.records.jobs import JobId, Kind, schedule
from bot.records.together import Company, Credit, Event, Member
from core.board import Board

#: Anyone may take back so many moves from the furthest that the table has got.
FREE_UNDOS = 3
#: After this long without a move, anyone may replace or restart a table.
IDLE = timedelta(minutes=15)
#: For this long after sitting down or moving, a player counts as playing.
PRESENT = timedelta(minutes=2)
_EVENTS_KEPT = 3
#: Whoever moves next, one of the last two to be seen is somebody else.
_SEEN_KEPT = 2
_JUST_NOW = timedelta(seconds=5)
#: The request that changes a table shows it. The job is for when that fails, or comes out of order.
_LEFT_TO_THE_REQUEST = timedelta(seconds=8)


def update_job(platform: str, owner: str) -> JobId:
    return JobId(Kind.TABLE_UPDATE, platform, owner)


def show_soon(actor: Actor, saved: SavedGame) -> None:
    due = actor.now if actor.on_page else actor.now + _LEFT_TO_THE_REQUEST
    schedule(actor.tx, update_job(actor.platform, saved.owner), due)
    announce(actor.tx, saved.owner)


def attend(actor: Actor, saved: SavedGame) -> None:
    """Note that the actor is at the table. A crowd that sits down at once hardly changes it."""
    assert saved.company is not None
    actor.check_member(saved.company.group)
    others = (m for m in saved.company.members if m.player not in ("", actor.id))
    if sum(actor.now - member.seen < _JUST_NOW for member in others) < _SEEN_KEPT:
        join(actor, saved)
    _note_table(actor, saved)


def join(actor: Actor, saved: SavedGame) -> int:
    """Count the actor in, and return their index among the members, which holds until the next."""
    assert saved.company is not None
    actor.check_member(saved.company.group)
    _note_table(actor, saved)
    members = _needed_members(saved.company)
    index = next((i for i, member in enumerate(members) if member.player == actor.id), len(members))
    if index == len(members):
        members.append(Member(player=actor.id, seen=actor.now))
    members[index].seen = actor.now
    return index


def _note_table(actor: Actor, saved: SavedGame) -> None:
    if saved.owner not in actor.player.tables:
        actor.player.tables.append(saved.owner)


def _needed_members(company: Company) -> list[Member]:
    """Drop those of whom the table has nothing to say, so that it doesn't grow with its group."""
    members = dict(enumerate(company.members))
    known = (index for index, member in members.items() if member.player)
    needed = {0, *sorted(known, key=lambda index: members[index].seen)[-_SEEN_KEPT:]}
    needed |= {credit.member for credit in company.credits} | {e.member for e in company.events}
    kept = [index for index, member in members.items() if index in needed or member.is_untold]
    if len(kept) < len(members):
        moved = {old: new for new, old in enumerate(kept)}
        company.members = [members[index] for index in kept]
        company.credits = [c._replace(member=moved[c.member]) for c in company.credits]
        for event in company.events:
            event.member = moved[event.member]
    return company.members


def check_unfinished(saved: SavedGame) -> None:
    if saved.company and saved.game.board.is_won:
        raise errors.TableWon


def check_turn(actor: Actor, saved: SavedGame) -> None:
    check_unfinished(saved)
    company, cursor = saved.company, saved.game.cursor
    if not (company and company.turns and cursor):
        return
    if company.members[company.credits[cursor - 1].member].player != actor.id:
        return
    others = [m.seen for m in company.members if m.player and m.player != actor.id]
    if others and (left := max(others) + PRESENT - actor.now) > timedelta():
        raise errors.NotYourTurn(left)


async def check_in_charge(actor: Actor, company: Company) -> None:
    left = company.active + IDLE - actor.now
    if company.members[0].player == actor.id or left <= timedelta():
        return
    try:
        is_admin = actor.is_admin is not None and await actor.is_admin()
    except OSError:
        raise errors.AdminUnknown from None
    if not is_admin:
        raise errors.NotYourTable(
            -(-left // timedelta(minutes=1)) * timedelta(minutes=1), FREE_UNDOS
        )


def note_move(actor: Actor, saved: SavedGame, before: Board) -> None:
    if company := saved.company:
        member, game = join(actor, saved), saved.game
        sent_home = game.board.cards_home - before.cards_home
        company.credits[game.cursor - 1 :] = [Credit(member, sent_home)]
        card, target = saved.carried[0].code, game.line[-1].target.value
        note(company, Event(member=member, kind="move", card=card, target=target))


async def note_seek(actor: Actor, saved: SavedGame, cursor: int) -> None:
    """Call it first: it refuses to go back too far."""
    check_unfinished(saved)
    if company := saved.company:
        if cursor < company.floor:
            await check_in_charge(actor, company)
            company.floor = cursor
        count = cursor - saved.game.cursor
        member = join(actor, saved)
        note(company, Event(member=member, kind="undo" if count < 0 else "redo", count=abs(count)))


def note_change(actor: Actor, saved: SavedGame) -> None:
    assert saved.company is not None
    saved.company.active = actor.now
    saved.company.floor = max(saved.company.floor, saved.game.cursor - FREE_UNDOS)
    show_soon(actor, saved)


def note(company: Company, event: Event) -> None:
    company.events = [*company.events, event][-_EVENTS_KEPT:]
