"""The table that a channel shares: turns, who may go back, and who did what."""

from collections import Counter
from datetime import timedelta
from hashlib import blake2s
from typing import NamedTuple

from pydantic import AwareDatetime, BaseModel, Field

from bot.games import errors
from bot.games.actor import Actor
from bot.games.facts import Named, Offer, Phrase
from bot.games.modes.seating import Seating
from bot.games.play import assistance, history, moves
from bot.games.saved import SavedGame
from bot.records.changes import announce
from bot.records.games import Help, position_tag
from bot.records.helped import GameHelp, game_help_key
from bot.records.jobs import JobId, Kind, schedule
from bot.records.players import OwnChanges, Player
from bot.records.tables import TableTally, table_owner, tally_key
from bot.store.transaction import Transaction
from core import tap as rules
from core.cards import CARDS
from core.errors import IllegalMove
from core.game import Game
from core.moves import HOME, Move, Place
from core.scoring import Win

#: Anyone may take back so many moves from the furthest that the table has got.
FREE_UNDOS = 3
#: After this long without a move, anyone may replace or restart a table.
IDLE = timedelta(minutes=15)
#: For this long after sitting down or moving, a player counts as playing.
PRESENT = timedelta(minutes=2)
#: After this long away, a player's typed commands act on their own game again.
SEAT = timedelta(hours=3)
_EVENTS_KEPT, _CREDITED, _POSITIONS_KEPT = 3, 8, 10
#: Whoever moves next, one of the last two to be seen is somebody else.
_SEEN_KEPT = 2
#: A tap this soon after a card's may be meant as its destination.
_JUST_NOW = timedelta(seconds=5)
#: The request that changes a table shows it. The job is for when that fails, or comes out of order.
_LEFT_TO_THE_REQUEST = timedelta(seconds=8)


class TableMember(BaseModel):
    #: Empty once they have been forgotten.
    player: str
    #: When they last sat down or moved.
    seen: AwareDatetime
    #: In turns: how many moves stood once they had last taken back another's.
    undid_to: int | None = None


class Credit(NamedTuple):
    """For one move. `member` is an index into `SharedSeating.members`."""

    member: int
    sent_home: int


class Event(BaseModel):
    member: int
    #: `move`, `undo`, `redo`, or a kind of help.
    kind: str
    #: A move's highest card and its target, as their codes.
    card: str = ""
    target: str = ""
    #: Moves taken back or played again.
    count: int = 0


def update_job(platform: str, owner: str) -> JobId:
    return JobId(Kind.TABLE_UPDATE, platform, owner)


class SharedSeating(Seating):
    kind: str = "shared"
    group: str
    channel: str
    language: str
    #: Nobody moves twice in a row while others are playing.
    turns: bool = False
    #: Its starter, and then only those of whom it has something to say.
    members: list[TableMember] = Field(default_factory=list)
    #: One for each of the game's moves, undone ones too.
    credits: list[Credit] = Field(default_factory=list)
    #: The latest few.
    events: list[Event] = Field(default_factory=list)
    #: When it was dealt, or its position last changed.
    active: AwareDatetime
    #: Going back further than this many moves counts as a restart.
    floor: int = 0
    #: The moves that stood before a restart, for as long as Redo can bring them back.
    restarted_from: int | None = None

    SLOT, LETTER, METRIC = "together", "s", "together"
    IS_PERSONAL, KEPT, UNSEEN_SELECTION = False, 20, timedelta(minutes=1)

    @property
    def group_id(self) -> str:
        return self.group

    def owner_id(self, dealer: Actor) -> str:
        return table_owner(self.group, self.channel)

    async def credited(self, actor: Actor, saved: SavedGame) -> Actor:
        return actor

    async def touch(self, actor: Actor, saved: SavedGame) -> None:
        actor.check_member(self.group)
        await assistance.watch(actor, saved)
        player = actor.player
        seats = {table: at for table, at in player.seats.items() if actor.now - at < SEAT}
        player.seats = seats | {saved.owner: actor.now}
        if saved.owner not in player.tables:
            player.tables.append(saved.owner)

    async def sit(self, actor: Actor, saved: SavedGame) -> None:
        """A crowd that sits down at once hardly changes the table."""
        await self.touch(actor, saved)
        if sum(actor.now - other.seen < _JUST_NOW for other in self._others(actor)) < _SEEN_KEPT:
            self._join(actor)

    def is_final(self, saved: SavedGame) -> bool:
        return saved.game.board.is_won

    def check_move(self, actor: Actor, saved: SavedGame) -> None:
        actor.check_member(self.group)
        moved_last = self.turns and actor.id in self._movers(saved.game.cursor)[-1:]
        if moved_last and (left := self._others_play_for(actor)):
            raise errors.NotYourTurn(left)

    def check_tap(self, actor: Actor, saved: SavedGame, place: Place, meant: str) -> None:
        last = actor.player.last_tap
        # Someone else has moved between the tap on a card and the one on its destination.
        is_recent = last is not None and last.game == saved.id and actor.now - last.at < _JUST_NOW
        if meant != self.tap_tag(saved, place) or (
            last and is_recent and place in last.destinations
        ):
            raise errors.TapOvertaken

    def check_drop(self, saved: SavedGame, target: Place, onto: str) -> None:
        if target.is_column and onto != saved.card_at(target):
            raise errors.TapOvertaken

    def check_repeat(self, actor: Actor, saved: SavedGame, position: str) -> None:
        """Two people who tap Undo mean one undo, and one who taps it twice means two."""
        own = actor.player.own_changes
        if not (own and own.version == saved.version and position in own.positions):
            raise errors.TapOvertaken

    async def check_seek(self, actor: Actor, saved: SavedGame, cursor: int) -> None:
        stood, index = saved.game.cursor, self._join(actor)
        theirs = sum(mover != actor.id for mover in self._movers(stood)[cursor:])
        if cursor < self.floor:
            await self._check_in_charge(actor)
            self.before_restart(saved)
            self.floor = cursor
        elif self.turns and theirs and self._others_play_for(actor):
            if theirs > 1:
                await self._check_in_charge(actor)
            since = self.members[index].undid_to
            if since is not None and actor.id not in self._movers(stood)[since:]:
                raise errors.UndoneEnough
            self.members[index].undid_to = cursor
        for member in self.members:
            member.undid_to = member.undid_to and min(member.undid_to, cursor)
        self._note(actor, kind="undo" if cursor < stood else "redo", count=abs(cursor - stood))

    async def check_replace(self, actor: Actor, saved: SavedGame, by: SavedGame) -> None:
        """Anyone may bring back a table that they started, until the new one has had a move."""
        starters = by.seating.members[:1] if isinstance(by.seating, SharedSeating) else []
        is_theirs = not saved.game.moves and any(each.player == actor.id for each in starters)
        actor.check_member(self.group)
        if not (is_theirs or self.is_final(saved)):
            await self._check_in_charge(actor)

    def too_late(self, pile: Place | None = None) -> errors.GameError:
        return errors.TapOvertaken()

    async def set_turns(self, actor: Actor, saved: SavedGame, *, turns: bool) -> None:
        if self.turns != turns:
            await self._check_in_charge(actor)
            self.turns = turns
            self.show_again(actor, saved)

    def before_restart(self, saved: SavedGame) -> None:
        self.restarted_from = max(saved.game.cursor, self.restarted_from or 0)

    async def after_move(self, actor: Actor, saved: SavedGame, before: Game) -> None:
        if self.restarted_from:
            await self._keep_as_it_was(actor, saved, before)
        game, card = saved.game, saved.carried[0].code
        member = self._note(actor, kind="move", card=card, target=game.line[-1].target.value)
        sent_home = game.board.cards_home - before.board.cards_home
        self.credits[game.cursor - 1 :] = [Credit(member, sent_home)]

    async def after_change(self, actor: Actor, saved: SavedGame, before: SavedGame) -> None:
        self.active, self.floor = actor.now, max(self.floor, saved.game.cursor - FREE_UNDOS)
        if saved.game.cursor >= (self.restarted_from or 0):
            self.restarted_from = None
        self._note_own_change(actor, saved, before)
        self._announce(actor, saved)
        await self.touch(actor, saved)
        if saved.goal.counts and not saved.counted:
            saved.counted = True
            (await actor.tx.ensure(TableTally, tally_key(self.group))).played += 1

    async def after_opening(self, actor: Actor, saved: SavedGame) -> None:
        self.active = actor.now
        self._announce(actor, saved)
        await self.sit(actor, saved)
        if self.restarted_from:
            await moves.seek(actor, saved, self.restarted_from)

    async def after_help(self, actor: Actor, saved: SavedGame, kind: Help) -> None:
        self._note(actor, kind=Help.RESCUE if kind is Help.CHECK else kind)
        # The others may be thousands, so each finds this when it matters to them.
        actor.tx.overwrite(game_help_key(saved.id), GameHelp(at=actor.now, shortest=saved.shortest))
        before = saved.model_copy()
        self.show_again(actor, saved)
        self._note_own_change(actor, saved, before)
        await self.touch(actor, saved)

    async def after_win(self, actor: Actor, saved: SavedGame, win: Win) -> None:
        if saved.goal.counts:
            tally = await actor.tx.ensure(TableTally, tally_key(self.group))
            tally.won += 1
            tally.played = max(tally.played, tally.won)  # A table and its copy were one game.
            if win.over_par is not None and not win.assisted:
                tally.best = win.over_par if tally.best is None else min(tally.best, win.over_par)

    def show_again(self, actor: Actor, saved: SavedGame) -> None:
        """What is said of it has changed, though its position hasn't."""
        saved.revision += 1
        self._announce(actor, saved)

    def message_job(self, actor: Actor, saved: SavedGame) -> JobId:
        return update_job(actor.platform, saved.owner)

    @property
    def spoken(self) -> str:
        return self.language

    def heading(self) -> Phrase:
        return Phrase("table-heading", turns=self.turns)

    async def news(self, tx: Transaction, saved: SavedGame) -> list[Phrase]:
        if saved.game.board.is_won:
            return await self._credits(tx, saved)
        names = await self._names(tx, [event.member for event in self.events] or [0])
        events = [_event(event, name) for event, name in zip(self.events, names, strict=False)]
        return events or [Phrase("table-dealt", name=names[0])]

    def standing_hint(self, saved: SavedGame) -> Move | None:
        is_asked_for = any(event.kind == Help.HINT for event in self.events[-1:])
        return next(iter(saved.planned), None) if is_asked_for else None

    def tap_tag(self, saved: SavedGame, place: Place) -> str:
        """Stands for the move that one tap makes: which cards go, and onto what."""
        board = saved.game.board
        try:
            move = rules.tap(board, place)
        except IllegalMove:
            return "0"
        onto = board.exposed(move.target) if move.target.is_column else move.target is HOME
        facts = board.carried(move), onto, rules.is_a_guess(board, place)
        return blake2s(repr(facts).encode(), digest_size=3).hexdigest()

    def next_game(self, saved: SavedGame) -> Offer:
        alone = saved.goal.next_game(saved)
        label = Phrase("button-new-table") if alone.command == "new" else alone.label
        words = [*dict.fromkeys(["new", alone.command]), alone.words, "turns" * self.turns]
        return Offer(label, "together", " ".join(filter(None, words)))

    async def _keep_as_it_was(self, actor: Actor, saved: SavedGame, before: Game) -> None:
        """The first move after a restart drops the undone ones, so they go to the history."""
        fresh = {"plan": None, "lost_at": None, "carried": ()}
        copy = saved.model_copy(update=fresh | {"game": before})
        # Anyone may restart so short a game, so those copies share an id and push no table out.
        is_short = len(before.moves) <= FREE_UNDOS
        twin = saved.id[:-1] + ("1" if saved.id.endswith("0") else "0")
        copy.id = twin if is_short else self.LETTER + actor.services.random_id()
        copy.seating, copy.helps = self.model_copy(deep=True), list(saved.helps)
        await history.put_aside(actor.tx, copy, staying=saved.id)
        await history.note_played(actor.tx, saved)
        saved.replaced, self.restarted_from = copy.id, None

    async def _check_in_charge(self, actor: Actor) -> None:
        left, minute = self.active + IDLE - actor.now, timedelta(minutes=1)
        if self.members[0].player == actor.id or left <= timedelta():
            return
        try:
            is_admin = actor.is_admin is not None and await actor.is_admin()
        except OSError:
            raise errors.AdminUnknown from None
        if not is_admin:
            raise errors.NotYourTable(-(-left // minute) * minute, FREE_UNDOS)

    def _others(self, actor: Actor) -> list[TableMember]:
        return [member for member in self.members if member.player not in ("", actor.id)]

    def _others_play_for(self, actor: Actor) -> timedelta:
        """How much longer anyone else counts as playing."""
        return max([timedelta(), *(o.seen + PRESENT - actor.now for o in self._others(actor))])

    def _movers(self, count: int) -> list[str]:
        return [self.members[credit.member].player for credit in self.credits[:count]]

    def _note(self, actor: Actor, **event: object) -> int:
        """Add an event of the actor's, and return their index among the members."""
        member = self._join(actor)
        self.events = [*self.events, Event.model_validate(event | {"member": member})]
        del self.events[:-_EVENTS_KEPT]
        return member

    def _join(self, actor: Actor) -> int:
        """Count the actor in, and return their index, which holds until another joins."""
        actor.check_member(self.group)
        index = next((i for i, each in enumerate(self.members) if each.player == actor.id), None)
        if index is None:
            self._drop_bystanders(actor)
            index = len(self.members)
            self.members.append(TableMember(player=actor.id, seen=actor.now))
        self.members[index].seen = actor.now
        return index

    def _drop_bystanders(self, actor: Actor) -> None:
        """So that a table doesn't grow with its group."""
        members = dict(enumerate(self.members))
        known = sorted((i for i in members if members[i].player), key=lambda i: members[i].seen)
        needed = {0, *known[-_SEEN_KEPT:], *(each.member for each in self.credits)}
        needed |= {event.member for event in self.events}
        needed |= {
            i for i, m in members.items() if m.undid_to is not None and actor.now - m.seen < IDLE
        }
        moved = {old: new for new, old in enumerate(i for i in members if i in needed)}
        self.members = [members[index] for index in moved]
        self.credits = [credit._replace(member=moved[credit.member]) for credit in self.credits]
        for event in self.events:
            event.member = moved[event.member]

    def _note_own_change(self, actor: Actor, saved: SavedGame, before: SavedGame) -> None:
        own = actor.player.own_changes
        earlier = own.positions if own and own.version == before.version else []
        positions = [*earlier, position_tag(before.game.board)][-_POSITIONS_KEPT:]
        actor.player.own_changes = OwnChanges(version=saved.version, positions=positions)

    def _announce(self, actor: Actor, saved: SavedGame) -> None:
        actor.changed[saved.id] = saved
        schedule(actor.tx, self.message_job(actor, saved), actor.now + _LEFT_TO_THE_REQUEST)
        announce(actor.tx, saved.owner)

    async def _names(self, tx: Transaction, members: list[int]) -> list[Named]:
        ids = [self.members[index].player for index in members]
        players = zip(ids, await tx.peek(Player, *map(Player.key, ids)), strict=True)
        return [Named(each, (player or Player()).name_in(self.group)) for each, player in players]

    async def _credits(self, tx: Transaction, saved: SavedGame) -> list[Phrase]:
        made, sent_home = Counter[int](), Counter[int]()
        for credit in self.credits:
            made[credit.member] += 1
            sent_home[credit.member] += credit.sent_home
        most = [member for member, _ in made.most_common(_CREDITED)]
        lines = [
            Phrase("table-credit", moves=made[member], home=sent_home[member], name=name)
            for member, name in zip(most, await self._names(tx, most), strict=True)
        ]
        if others := len(made) - len(most):
            lines.append(Phrase("race-others", count=others))
        [tally] = await tx.peek(TableTally, tally_key(self.group))
        if tally and saved.goal.counts:
            over = tally.best
            best = "" if over is None else Phrase("table-best", over=over, signed=f"{over:+}")
            lines.append(Phrase("table-tally", won=tally.won, played=tally.played, best=best))
        return lines


def _event(event: Event, name: Named) -> Phrase:
    if event.kind == "move":
        return Phrase("table-moved", name=name, card=CARDS[event.card], target=Place(event.target))
    return Phrase("table-event", kind=event.kind, name=name, count=event.count)
