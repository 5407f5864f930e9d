"""Talks to the command layer as players do, and holds every reply to the platforms' limits."""

import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import cache

from bot.markup import plain
from bot.messages import Placement, Request, Room
from core.advice import winning_line
from core.deals import deal

NOON = datetime(2026, 12, 1, 12, tzinfo=UTC)
PLATFORM = "test"
#: On deal 1 these fill the cells and leave no legal move.
DEAD_END = "5a 4b 2c 6d"
#: On deal 1 the last of these loses the game, though moves remain.
LOSING = "1a 4b 1c 7d"


@dataclass
class Clock:
    now: datetime = NOON

    def __call__(self):
        return self.now

    def advance(self, **amount):
        self.now += timedelta(**amount)


@dataclass
class Outbox:
    """A courier that keeps what it is given, or raises what it is told to."""

    posts: list = field(default_factory=list)
    edits: list = field(default_factory=list)
    told: list = field(default_factory=list)
    failure: Exception | None = None

    async def post(self, room, reply):
        if self.failure:
            raise self.failure
        self.posts.append((room, Seen(reply)))
        return f"post {len(self.posts)}"

    async def tell(self, user, reply):
        if self.failure:
            raise self.failure
        self.told.append((user, Seen(reply)))

    async def edit(self, room, message, reply):
        if self.failure:
            raise self.failure
        self.edits.append((room, message, Seen(reply)))


@dataclass
class Doorkeeper(Outbox):
    """A courier whose platform says who is in a group, unless it has been told to be silent."""

    inside: set = field(default_factory=set)
    silence: Exception | None = None
    asked: list = field(default_factory=list)

    async def is_member(self, group, user):
        self.asked.append((group, user))
        if self.silence:
            raise self.silence
        return (group, user) in self.inside


class Seen:
    """A reply as a player sees it."""

    def __init__(self, reply):
        self.reply, self.text = reply, plain(reply.text)
        self.all_buttons = [button for row in reply.buttons for button in row]
        assert len(self.text.encode("utf-16-le")) // 2 <= (1024 if reply.picture else 2000)
        assert len(self.text) <= 200 or reply.placement is not Placement.NOTE
        assert len(reply.buttons) <= 5
        assert all(1 <= len(row) <= 5 for row in reply.buttons)
        assert all(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", b.id) for b in self.all_buttons)
        assert len({b.id for b in self.all_buttons}) == len(self.all_buttons)

    def __getattr__(self, name):
        return getattr(self.reply, name)

    def __repr__(self):
        return f"Seen({self.text!r})"

    @property
    def board(self):
        return self.shown.scene.board

    @property
    def moves(self):
        return self.shown.moves

    def offers(self, label):
        return any(label in button.label for button in self.all_buttons)

    def button(self, label):
        return next(button for button in self.all_buttons if label in button.label)

    def pile(self, place):
        return self.button("🏠" if place == "h" else f"{place}·")


async def final(reply):
    """As it stands once any edit has followed. The first answer is held to the limits too."""
    first = Seen(reply)
    return Seen(await reply.sharpened()) if reply.sharpened else first


@dataclass(frozen=True)
class Person:
    app: object
    user: str
    room: Room | None = None
    locale: str | None = None
    discreet: bool = True
    admin: bool = False
    name: str | None = None

    def at(self, group, channel="", **changes):
        return replace(self, room=Room(group, channel), **changes)

    def request(self, **fields):
        async def is_admin():
            return self.admin

        return Request(
            PLATFORM,
            self.user,
            self.name or self.user,
            room=self.room,
            locale=self.locale,
            discreet=self.discreet,
            is_admin=is_admin,
            group_name=self.room.group.title() if self.room else "",
            **fields,
        )

    async def send(self, text, **fields):
        return await final(await self.app.handle(self.request(text=text, **fields)))

    async def press(self, button):
        return await final(await self.app.handle(self.request(press=getattr(button, "id", button))))

    async def take(self, command):
        """Ask for help, and say yes to the question about its cost."""
        return await self.press((await self.send(command)).button("Yes"))

    async def join(self):
        """Become a member of this group, and leave their games as they are."""
        assert (await self.press("rejoin____")).ok

    async def follow(self, button):
        """Tap Play or Join in a group that can't be discreet, and go on in the direct chat."""
        onward = await replace(self, discreet=False).press(button)
        return await replace(self, room=None, discreet=True).send(f"/start {onward.leads_to}")

    async def post(self, text, message):
        """Send a command whose reply the adapter then tracks as `message`."""
        seen = await self.send(text)
        seen.obsoletes = await self.app.chats.track(
            seen.live, message, self.room.group, seen.version
        )
        return seen

    async def win(self, seen, wasting=0):
        """Win from the board in `seen`, in the short line's moves plus `wasting`."""
        return await self.send(f"/move {winning(seen.board, wasting)}")

    async def win_daily(self, wasting=0):
        seen = await self.send("/daily")
        if seen.shown is None:
            seen = await self.press(seen.button("Play"))
        return await self.win(seen, wasting)


@cache
def winning(board, wasting=0):
    """A winning line, with moves wasted on carrying one card from cell to cell."""
    line = list(winning_line(board, autoplay=True).moves)
    for index, move in enumerate(line if wasting else ()):
        board = board.play(move, autoplay=True)
        held = [cell for cell in board.places if cell.is_cell and board.exposed(cell)]
        if held and (spare := board.empty_cell):
            assert wasting % 2 == 0
            line[index + 1 : index + 1] = [f"{held[0]}{spare} {spare}{held[0]}"] * (wasting // 2)
            break
    return " ".join(map(str, line))


def solution(number, cells=4):
    return winning(deal(number, cells))
