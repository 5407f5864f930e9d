"""What a command has to work with, and what it gives back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Concatenate, ParamSpec, Protocol

from bot.accounts import membership, posts, sessions
from bot.accounts.inquiries import Ask
from bot.games import errors, tables
from bot.games.actor import Actor
from bot.games.modes.mode import is_private, slot_of
from bot.games.modes.shared import SEAT
from bot.games.play import history
from bot.games.play.state import GameState, report_of, state_of
from bot.games.saved import SavedGame, load_game
from bot.locales import ON_PAGE, Translator
from bot.markup import shorten
from bot.messages import Reply, Request
from bot.messages.buttons import ButtonId
from bot.records.games import ORDINARY, Origin
from bot.records.groups import Group, note_address, peek_groups
from bot.records.jobs import Ending, JobId, schedule
from bot.records.memberships import check_job
from bot.records.tables import TABLE_PREFIX, place_of, table_owner
from bot.views.chat.viewer import ChatViewer
from bot.views.membership import joined
from bot.views.page.viewer import PageViewer
from bot.views.viewer import Viewer

P = ParamSpec("P")

_TOLD_AT_ONCE = 2

#: Makes the reply, once the request is committed.
View = Callable[[], Reply]


@dataclass(frozen=True, slots=True)
class Later:
    """Slow work that follows the commit. The player's next request doesn't wait for it."""

    work: Callable[[], Awaitable[View]]


class Jobs(Protocol):
    def can_post(self, platform: str) -> bool:
        """Whether this process can speak there unasked."""

    def start_now(self, job: JobId) -> None:
        """Start a job that has been committed, even in a process that polls no queue."""

    async def run_now(self, job: JobId) -> Ending | None:
        """Run a job that has been committed. None if that is left to a worker."""


@dataclass
class Context:
    """One request. The actor's records are committed before its view is made."""

    request: Request
    actor: Actor
    jobs: Jobs
    ask: Ask
    #: None in a direct chat.
    group: Group | None
    #: The game that the tapped button belongs to.
    tapped: SavedGame | None = None
    #: To be said with the reply, whichever that is.
    notices: list[str] = field(default_factory=list)
    #: Whether the command is play, which makes its game the one that was touched last.
    is_play: bool = False
    #: Reads for the view that are to see the commit. If one fails, what was read before stands.
    after_commit: list[Callable[[], Awaitable[None]]] = field(default_factory=list)

    @property
    def viewer(self) -> Viewer:
        actor, is_tapped = self.actor, self.tapped is not None
        facts = self.group, self.request.discreet, is_tapped, bool(actor.services.public_url)
        return ChatViewer(actor.id, actor.player, actor.now, *facts)

    @property
    def tr(self) -> Translator:
        return self.viewer.tr

    @property
    def is_tap(self) -> bool:
        return self.request.is_tap

    @property
    def can_post(self) -> bool:
        """Whether the bot can speak here unasked."""
        return self.jobs.can_post(self.request.platform) and not self.request.lacks

    @property
    def can_share(self) -> bool:
        """Whether any process can post a result in a group."""
        return self.jobs.can_post(self.request.platform)

    @property
    def table(self) -> str | None:
        """The owner of the table that is shared here."""
        room = self.request.room
        return table_owner(self.group.id, room.channel) if self.group and room else None

    async def check_reach(self, table: str) -> None:
        """In a chat the table is this channel's, which anyone there may see."""

    async def finish(self) -> None:
        """Once the command has run."""

    async def groups(self) -> list[Group]:
        """Those that can be named here, the one that they used last first."""
        return [self.group] if self.group else []

    async def group_name(self, saved: SavedGame) -> str:
        """A chat needn't be told which group it is."""
        return ""

    @property
    def name_here(self) -> str:
        return self.actor.player.name_in(self.group.id) if self.group else ""

    @property
    def sign(self) -> membership.Sign:
        request = self.request
        assert request.room is not None
        nickname = request.nickname and shorten(request.nickname)
        return membership.Sign(request.room.channel, nickname, request.handle, not self.is_tap)

    async def join_here(self, *, tell: bool = True) -> None:
        """They are playing, which makes them a member if this is a group."""
        if self.group:
            if not self.actor.player.belongs_to(self.group.id):
                await self.origin()
            await membership.join_here(self.actor, self.group.id, self.sign, self.ask)
            await posts.note_played(self.actor.tx, self.actor.platform, self.group, self.actor.now)
            if tell:
                self.tell_if_new(self.group)

    async def tell_of_unnoticed_groups(self) -> None:
        """Outside a group, as a daily is opened: of those that will see it, and haven't said so."""
        player = self.actor.player
        untold = [g for g in player.groups if player.memberships[g].untold == "joined"]
        for group in (await peek_groups(self.actor.tx, *untold[:_TOLD_AT_ONCE])).values():
            self.tell_if_new(group)

    def tell_if_new(self, group: Group) -> None:
        if membership.take_untold(self.actor, group.id, "joined"):
            self.notices.append(joined(self.viewer, group))

    async def require_member(self, group_id: str, *, is_routine: bool = False) -> None:
        """Before a group's names are shown outside it. Raises `NotAMember`."""
        await membership.require(self.actor, group_id, self.ask, is_routine=is_routine)
        if not self.jobs.can_post(self.request.platform):
            # `freecell web` is in no chat, and leaves the question to a worker that is.
            schedule(self.actor.tx, check_job(self.actor.id), self.actor.now)

    async def game(self) -> SavedGame:
        """The game that this request acts on."""
        board = ButtonId.parse(self.request.replies_to or "")
        pointed_at = self.tapped or await self._game_meant(board)
        if (saved := pointed_at or await self._own_game(self.actor.player.active)) is None:
            raise errors.NoGameYet
        if pointed_at and self.is_play and not saved.is_put_aside:
            await saved.seating.touch(self.actor, saved)
        return saved

    async def game_to_play(self) -> SavedGame:
        saved = await self.game()
        return await saved.goal.game_to_play(self.actor, saved)

    async def _game_meant(self, board: ButtonId | None) -> SavedGame | None:
        """That of the board which they reply to, or else the table where they sit."""
        if board and tables.is_table(board.game):
            return await self.game_with_id(board.game)
        if board:
            return await self._own_game(slot_of(board.game)) if board.game else None
        seated = self.actor.player.seats.get(self.table or "")
        if self.table and seated and self.actor.now - seated < SEAT:
            await self.check_reach(self.table)
            return await load_game(self.actor.tx, self.table, tables.SLOT)
        return None

    async def _own_game(self, slot: str) -> SavedGame | None:
        is_hidden = is_private(slot) and not self.request.discreet
        return await self.actor.game(ORDINARY if is_hidden else slot)

    async def game_with_id(self, game_id: str, *, even_put_aside: bool = False) -> SavedGame:
        """One of the player's own, or a table of this very channel."""
        owner = self.table if tables.is_table(game_id) else self.actor.id
        if owner and owner != self.actor.id:
            await self.check_reach(owner)
        saved = await history.find(self.actor.tx, owner, game_id) if owner else None
        if saved is None or (saved.is_private and not self.request.discreet):
            raise errors.GameGone
        if saved.is_put_aside and not even_put_aside:
            raise errors.GameGone if saved.seating.is_final(saved) else errors.GamePutAside(game_id)
        return saved

    async def origin(self) -> Origin | None:
        """This place in a group, which can from now on be found again by the group's id."""
        room, tx = self.request.room, self.actor.tx
        if self.group is None or room is None:
            return None
        await note_address(tx, self.group.id, self.request.platform, room.group)
        return Origin(group=self.group.id, channel=room.channel)

    def view(
        self, view: Callable[Concatenate[Viewer, P], Reply], *facts: P.args, **more: P.kwargs
    ) -> View:
        return lambda: view(self.viewer, *facts, **more)

    async def board(
        self,
        view: Callable[Concatenate[Viewer, GameState, P], Reply],
        saved: SavedGame,
        *facts: P.args,
        **more: P.kwargs,
    ) -> View:
        """A view of a game as it now stands."""
        state = await state_of(self.actor, saved)
        state.group = await self.group_name(saved)

        async def rank_again() -> None:
            """Others may have finished at the same moment."""
            state.report = await report_of(self.actor, saved)

        self.after_commit += [rank_again] if state.report.plaque else []
        return lambda: view(self.viewer.looking_at(saved), state, *facts, **more)

    def is_beside(self, saved: SavedGame) -> bool:
        """Whether a game that is dealt leaves the tapped board in the chat, as a win's is left."""
        old = self.tapped
        return old is not None and (old.game.board.is_won or old.slot != saved.slot)


class PageContext(Context):
    """A request from the page, which is in no chat."""

    @property
    def viewer(self) -> Viewer:
        actor, has_chats = self.actor, bool(self.actor.services.public_url)
        return PageViewer(actor.id, actor.player, actor.now, has_page=has_chats, wording=ON_PAGE)

    @property
    def can_share(self) -> bool:
        """`freecell web` leaves the job to a worker that is in a chat."""
        return super().can_share or bool(self.actor.services.public_url)

    @property
    def table(self) -> str | None:
        """The owner of the table that it shows."""
        owner = self.request.page.owner if self.request.page else ""
        return owner if owner.startswith(TABLE_PREFIX) else None

    async def check_reach(self, table: str) -> None:
        """Only as a member, and in a channel where they have been seen."""
        group_id, channel = place_of(table)
        await self.require_member(group_id, is_routine=True)
        if channel and channel not in self.actor.player.memberships[group_id].channels:
            raise errors.NotInTheChannel

    async def groups(self) -> list[Group]:
        ids = membership.own_groups(self.actor.player)[: self.viewer.LISTED]
        return list((await peek_groups(self.actor.tx, *ids)).values())

    async def group_name(self, saved: SavedGame) -> str:
        """Only as the page turns to a game, so that a move reads no group."""
        group_id, page = saved.mode.group_id or "", self.request.page
        if not (page and page.game != saved.id and self.actor.player.belongs_to(group_id)):
            return ""
        return "".join(g.title for g in (await peek_groups(self.actor.tx, group_id)).values())

    async def finish(self) -> None:
        """No reply shows the chat what was played here, so jobs do."""
        actor = self.actor
        for saved in actor.changed.values():
            if job := saved.seating.message_job(actor, saved):
                schedule(actor.tx, job, actor.now)
                if not saved.game.moves:
                    await tables.have_posted(actor.tx, saved)
            elif saved.game.board.is_won:
                await sessions.show_in_chat(actor.tx, actor.id, [saved.slot], actor.now)
