"""Moves what an older record held to where it is kept today, as that record is loaded."""

from datetime import UTC, datetime, time

from bot.games import tables
from bot.games.modes.mode import fixed_slots
from bot.games.saved import SavedGame, load_game
from bot.migrations.fields import Fields
from bot.records.challenges import daily_id
from bot.records.games import ORDINARY, History, game_key
from bot.records.jobs import JobId, Kind, Lease
from bot.records.players import Player, Selection, Sitting
from bot.records.statistics import Entered, Statistics, Week, week_key
from bot.store.record import Record
from bot.store.transaction import Transaction
from core.moves import Place
from core.scoring import week_of

#: Formats 1 and 2 kept one game that could be brought back, in this slot.
_REPLACED = "replaced"
_RACES_LISTED, _GAMES_LISTED = 15, 80


async def upgrade_related(tx: Transaction, key: str, record: Record, fields: Fields) -> None:
    subject = key.partition(":")[2]
    match record:
        case Player():
            await _player(tx, subject, record)
        case Statistics():
            await _statistics(tx, subject, record, fields)
        case SavedGame():
            await _game(tx, subject, record, fields)
        case Lease() if record.holder and (job := JobId.parse(subject)):
            # Its run didn't say how far it had got. Other jobs kept marks of their own.
            if job.kind in (Kind.SHARE, Kind.REMINDER):
                record.on_the_wire, record.lacks_nonce = record.until, True


async def _player(tx: Transaction, player_id: str, player: Player) -> None:
    player.daily_due = min(player.challenges.values(), default=None)
    keys = (game_key(owner, tables.SLOT) for owner in player.seats)
    for owner, saved in zip(list(player.seats), await tx.peek(SavedGame, *keys), strict=True):
        if saved:
            player.seats[owner] = tables.table_of(saved).seating.active
    statistics = await tx.load(Statistics, Statistics.key(player_id)) or Statistics()
    entered = (await tx.load(Entered, Entered.key(player_id)) or Entered()).names[-_RACES_LISTED:]
    days = [day for day, _ in statistics.calendar.days()]
    dealt = {daily_id(day): datetime.combine(day, time(12), UTC) for day in days}
    await _start_history(tx, player_id, [*fixed_slots(), *entered], dealt)
    keys = (game_key(player_id, slot) for slot in (ORDINARY, *player.challenges))
    for saved in await tx.peek(SavedGame, *keys):
        if saved and saved.counted and not saved.first_win:
            statistics.unwon[saved.id] = saved.goal.given_up_at(saved)


async def _start_history(
    tx: Transaction, owner: str, slots: list[str], dealt: dict[str, datetime]
) -> None:
    """`dealt` has games that are too many to read, by id."""
    games = [*filter(None, await tx.peek(SavedGame, *(game_key(owner, slot) for slot in slots)))]
    if replaced := await tx.load(SavedGame, game_key(owner, _REPLACED)):
        tx.delete(game_key(owner, _REPLACED))
        await load_game(tx, owner, replaced.id)
        games.append(tx.put(game_key(owner, replaced.id), replaced))
    # A replaced game is listed even without a move, so that `/forget` finds it.
    dealt = dealt | {g.id: g.dealt for g in games if g.game.moves or g is replaced}
    if dealt:
        history = await tx.ensure(History, History.key(owner))
        listed = sorted(dealt, key=dealt.__getitem__)
        at_hand = {saved.id for saved in games}
        history.games = [
            g for g in listed if g in at_hand or g in listed[-_GAMES_LISTED:]
        ] + history.games


async def _statistics(tx: Transaction, player: str, statistics: Statistics, old: Fields) -> None:
    """Format 1 kept each daily's result here. Format 2 counted a late win as perfect.

    Neither had a handicap, which follows from the results.
    """
    await tx.fetch(*{week_key(player, day) for day in old["dailies"]})
    for day, win in old["dailies"].items():
        statistics.note_daily(day, win)
        if win:
            (await tx.ensure(Week, week_key(player, day))).wins[day] = win
    if slots := old.get("other_slots"):
        (await tx.ensure(Entered, Entered.key(player))).names += slots
    mondays = {week_of(day) for day, _ in statistics.calendar.days()}
    weeks = await tx.peek(Week, *(week_key(player, monday) for monday in mondays))
    for _, win in sorted(each for week in weeks if week for each in week.wins.items()):
        statistics.perfect -= bool(statistics.perfect and win.perfect and win.late)
        statistics.note_form(win)
    statistics.trend = list(statistics.form.games)


async def _game(tx: Transaction, subject: str, saved: SavedGame, old: Fields) -> None:
    owner, _, slot = subject.rpartition(":")
    if slot == tables.SLOT:
        await _start_history(tx, owner, [slot], {})
    # Format 2 kept everyone who had sat at a table in the table, and not in their own record.
    members = old["seating"].get("members", ()) if old["v"] < 3 else ()
    await tx.fetch(*(keys := [Player.key(member["player"]) for member in members]))
    for player in filter(None, [await tx.load(Player, key) for key in keys]):
        player.sittings.setdefault(saved.id, Sitting(start=saved.game.start))
    # Format 1 kept a half-made tap in the game.
    if "picking" in old and (own := await tx.load(Player, Player.key(owner))):
        source = next((place for place in Place if place == old["picking"]), None)
        own.selections[saved.id] = Selection(source=source, card=saved.card_at(source))
