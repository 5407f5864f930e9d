"""What a command has to work with, and what it gives back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Concatenate, ParamSpec, Protocol

from bot.accounts import membership
from bot.accounts.inquiries import Ask
from bot.games import assistance, together
from bot.games.actor import Actor
from bot.games.errors import GameGone, NoGame, NotInTheChannel
from bot.games.state import GameState, state_of
from bot.locales import Translator
from bot.markup import shorten
from bot.messages import Reply, Request
from bot.messages.buttons import ButtonId
from bot.records.games import ORDINARY, REPLACED, SHARED, Origin, SavedGame, is_private, slot_of
from bot.records.groups import Group, note_address, peek_groups
from bot.records.jobs import Ending, JobId, schedule
from bot.records.memberships import check_job
from bot.records.together import TABLE_PREFIX, place_of, table_owner
from bot.views.membership import joined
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

    @property
    def viewer(self) -> Viewer:
        actor = self.actor
        return Viewer(
            actor.id,
            actor.player,
            actor.now,
            self.group,
            self.request.discreet,
            on_a_board=self.tapped is not None,
            on_page=actor.on_page,
            has_page=bool(actor.services.public_url),
        )

    @property
    def tr(self) -> Translator:
        return self.viewer.tr

    @property
    def is_tap(self) -> bool:
        return self.request.press is not None

    @property
    def can_post(self) -> bool:
        """Whether the bot can speak here unasked."""
        return self.jobs.can_post(self.request.platform) and not self.request.lacks

    @property
    def table(self) -> str | None:
        """The owner of the table that is shared here, or that their page shows."""
        room, page = self.request.room, self.request.page
        if page:
            return page.owner if page.owner.startswith(TABLE_PREFIX) else None
        return table_owner(self.group.id, room.channel) if self.group and room else None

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

    async def shared_game(self, owner: str | None, slot: str = SHARED) -> SavedGame | None:
        """A page reaches a table only as a member, and in a channel where they have been seen."""
        if owner and self.actor.on_page:
            group_id, channel = place_of(owner)
            await self.require_member(group_id, is_routine=True)
            if channel and channel not in self.actor.player.memberships[group_id].channels:
                raise NotInTheChannel
        return await together.load(self.actor.tx, owner, slot) if owner else None

    async def game(self) -> SavedGame:
        """The game that this request acts on."""
        if self.tapped:
            return self.tapped
        board = ButtonId.parse(self.request.replies_to or "")
        if board and board.game and slot_of(board.game) == SHARED:
            return await self.game_with_id(board.game)
        player, table = self.actor.player, None if board else self.table
        if table in player.seats and (saved := await self.shared_game(table)):
            return saved
        slot = slot_of(board.game) if board and board.game else player.active
        if saved := await self.actor.game(
            ORDINARY if is_private(slot) and not self.request.discreet else slot
        ):
            return saved
        raise NoGame

    async def game_with_id(self, game_id: str) -> SavedGame:
        """One of the player's own, or the table of this very channel."""
        if (slot := slot_of(game_id)) == SHARED:
            saved = await self.shared_game(self.table)
        else:
            saved = await self.actor.game(slot)
        if saved is None or saved.id != game_id or (saved.is_private and not self.request.discreet):
            raise GameGone
        return saved

    async def game_or_replaced(self, game_id: str) -> SavedGame:
        if slot_of(game_id) == SHARED and self.table:
            old = await self.shared_game(self.table, REPLACED)
        else:
            old = await self.actor.game(REPLACED)
        return old if old and old.id == game_id else await self.game_with_id(game_id)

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
        if saved.competes(self.actor.now):
            await assistance.note_help_at_tables(self.actor, saved)
        state, company = await state_of(self.actor, saved), saved.company
        if company is None:
            return self.view(view, state, *facts, **more)
        return lambda: view(self.viewer.at_table(company.language), state, *facts, **more)
