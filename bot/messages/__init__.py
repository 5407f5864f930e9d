"""What passes between an adapter and the commands: a `Request` in, a `Reply` out."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from enum import Enum, auto
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from bot.messages.actions import DropCard
from core.reasons import Reason
from core.review import Review
from renderers.scene import Scene


@dataclass(frozen=True, slots=True)
class Room:
    """Where in a group something is said."""

    #: A Discord server (or group chat), or a Telegram group.
    group: str
    #: A Discord channel or a Telegram topic; empty where the group has only one place to talk.
    channel: str = ""
    #: The channel that a Discord thread belongs to.
    parent: str = ""


@dataclass(frozen=True, slots=True)
class Upload:
    """An attached file. It is downloaded only if its size is acceptable."""

    size: int
    #: Raises `OSError` if the platform doesn't hand the file over.
    read: Callable[[], Awaitable[bytes]]


Lack = Literal["membership", "view", "send", "send-in-threads"]


class Page(NamedTuple):
    """The touch table that a request comes from."""

    #: From `Pages`. The request is refused unless it is this player's, and still good.
    session: str
    #: `PageState.owner` of the game that it shows.
    owner: str = ""
    #: What is asked for, if that is no button.
    drop: DropCard | None = None
    #: The id of the game that it shows.
    game: str = ""


async def _no() -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Request:
    """One typed message (`text`) or one tap on a button (`press`). A page's form has both."""

    platform: str
    user: str
    name: str
    #: `/move 5 2`, or bare `5 2` where the message is known to be meant for the bot.
    text: str = ""
    #: A button's id.
    press: str | None = None
    #: None in a direct chat.
    room: Room | None = None
    #: The language of the player's app, such as `id` or `en-US`.
    locale: str | None = None
    #: The platform doesn't give the language with this kind of message, so the last one stands.
    same_locale: bool = False
    #: The platform's id for this delivery, so that a second delivery does nothing.
    id: str | None = None
    upload: Upload | None = None
    #: Whether a private reply really is hidden from others. False in a Telegram group.
    discreet: bool = True
    #: Asks the platform whether the user manages this group. Raises `OSError` if it won't say.
    is_admin: Callable[[], Awaitable[bool]] = _no
    #: Asks the platform whether the bot may pin a message here.
    may_pin: Callable[[], Awaitable[bool]] = _no
    #: What the user goes by in this group alone, if not `name`.
    nickname: str | None = None
    #: What the bot is known to lack for posting here unasked.
    lacks: tuple[Lack, ...] = ()
    #: What the group is called, so that a player can tell their groups apart.
    group_name: str = ""
    #: For a message that replies to a board: the id of any button of that board's game.
    replies_to: str | None = None
    page: Page | None = None
    #: What follows the @ when someone mentions the user, where a mention gives no id.
    handle: str | None = None
    #: The users whom it mentions by id, and the one whose message it replies to.
    mentioned: tuple[str, ...] = ()
    replied_to: str | None = None
    #: An admin who speaks as the group itself. `user` then stands for all such admins there.
    is_anonymous: bool = False
    #: Only admins speak in this group, and everyone else only taps.
    in_a_channel: bool = False
    #: Names a typed message that can be edited, and is the same for each of its edits.
    message: str | None = None
    is_an_edit: bool = False

    @property
    def player(self) -> str:
        return f"{self.platform}:{self.user}"

    @property
    def is_tap(self) -> bool:
        return self.press is not None or self.page is not None


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    #: At most 64 of `A-Za-z0-9_-`, so that it also fits a Telegram deep link.
    id: str
    #: The one that the player most likely wants.
    primary: bool = False
    #: It opens private play. Where replies can't be discreet the adapter makes it a link that
    #: sends `/start ID` in the direct chat.
    private: bool = False
    #: It is to work in a forwarded copy of its message, so the adapter makes it that link anywhere.
    travels: bool = False


#: At most five rows of five.
Keyboard = Sequence[Sequence[Button]]


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture that isn't drawn until it is sent, so one that is overtaken costs nothing."""

    #: Blocks: call it on a thread.
    draw: Callable[[], bytes]
    #: Ends in `.png`, or in `.gif` for an animation.
    filename: str
    #: Plain words for a screen reader, at most 1,024 characters.
    describe: Callable[[], str]
    #: Styled text to put after the reply's own where the picture can't be sent; may be empty.
    fallback: Callable[[], str]


@dataclass(frozen=True, slots=True)
class Document:
    """Text too long for a message."""

    filename: str
    text: str


@dataclass(frozen=True, slots=True)
class Shown:
    """The game whose board a reply shows."""

    scene: Scene
    #: None where it is hidden or there is none.
    deal: int | None
    moves: int
    status: Literal["playing", "stuck", "won"]
    #: The game's id.
    game: str = ""
    par: int | None = None
    #: No game can be shorter than `par`.
    proven: bool = False
    #: What a hint or a nudge is for.
    why: Reason | None = None


@dataclass(frozen=True, slots=True)
class PageState:
    """What the touch table needs of a game, besides `Shown`."""

    #: Its player, or the channel that shares it.
    owner: str
    #: The id to press to see it again.
    address: str
    #: Changes when its position does.
    version: str
    language: str
    #: A tap is to select a card, wherever it could go.
    taps_ask: bool
    #: The ids of those of `undo`, `redo`, `hint`, `standings` and `menu` that can be pressed.
    controls: Mapping[str, str]
    #: Until its challenge closes.
    seconds_left: float | None = field(default=None, compare=False)
    #: Its player is racing the clock.
    is_timed: bool = False
    #: A win in plain words, to pass on.
    result: str = ""
    #: The name of its group, for a page that showed another game until now.
    group: str = field(default="", compare=False)


class Screen(NamedTuple):
    """What the touch table shows over the cards. `bot.views.page.blocks` makes its blocks."""

    name: str
    title: str
    blocks: Sequence[Mapping[str, object]]


class Placement(Enum):
    """Where the reply to a tap goes. The reply to a typed message is always a new message."""

    NEW = auto()
    #: In place of the message that was tapped.
    REPLACE = auto()
    #: A passing note to the one who tapped: at most 200 characters, and its buttons are optional.
    NOTE = auto()


@dataclass(frozen=True, slots=True)
class Reply:
    #: Styled as in `bot.markup`. It fits a caption (1,024) if there is a picture, else 2,000.
    text: str
    #: False when any of the request was refused.
    ok: bool = True
    #: For the asker's eyes only. Where the request wasn't discreet it holds no secret.
    private: bool = False
    buttons: Keyboard = ()
    picture: Picture | None = None
    document: Document | None = None
    placement: Placement = Placement.NEW
    #: A few plain words that confirm a tap at once, while the new board is on its way.
    toast: str = ""
    shown: Shown | None = None
    #: The text of an exported game.
    export: str | None = None
    review: Review | None = None
    #: Gives a better reply in a second or two, to be edited into this one or else sent instead.
    sharpened: "Callable[[], Awaitable[Reply]] | None" = None
    #: A label, and plain text for a button that copies it, where a platform has those.
    to_copy: tuple[str, str] | None = None
    #: Names a message that the bot keeps editing. Once it is sent, call `Chats.track`.
    #: With `shown`, it is a shared table.
    live: str | None = None
    #: Nothing was stored, not even that it was refused. If the platform delivered the request
    #: again it would be played, so rule that out before saying this.
    unsaved: bool = False
    #: To be awaited if the reply can't be delivered.
    undelivered: Callable[[], Awaitable[None]] | None = None
    #: Which state of the `live` message this is, for `Chats.track`.
    version: str = ""
    #: It is to be edited into the message that `Chats.locate` names, whoever asked and
    #: however. Without such a message, `placement` holds.
    in_place: bool = False
    #: Players' boards may go first.
    can_wait: bool = False
    #: To be added under a board that a group's rate limit has held up.
    if_delayed: Button | None = None
    #: Opens this game on the touch table. An adapter that can show the page does so, with this
    #: id as its start. Pressed as any other button, it gives a `link`.
    page_button: Button | None = None
    #: A private link to the touch table, which the text holds too.
    link: str | None = None
    #: For a request from the touch table, whenever there is `shown`.
    page: PageState | None = None
    #: For the touch table, in place of `shown`. Any `text` is then a passing note.
    screen: Screen | None = None
    #: A few more words, for the asker alone where the platform can: at most 200 characters.
    aside: str = ""
    #: For a message that answers several at once: the name by which this group may be shown the
    #: asker, if any.
    asker: str = ""
    #: The last words of `text`, which must be said even if a newer reply overtakes this one.
    notice: str = ""
    #: The tap is to go on in the direct chat, as `/start ID` with this id. An adapter that can
    #: take the player there does that instead of sending the reply, whose button does the same.
    leads_to: str | None = None
    #: The request's session has ended, and nothing was done. With `text`, the player is blocked.
    signed_out: bool = False
    #: The store failed. Delivered again with the same id, the request is played at most once.
    store_away: bool = False

    @property
    def hint(self) -> str | None:
        """A suggested move, in compact notation."""
        return str(self.shown.scene.hint) if self.shown and self.shown.scene.hint else None


class Undelivered(Exception):
    """The platform certainly didn't take the message; trying later may work."""


class ChatGone(Undelivered):
    """The bot was removed, or the chat, topic or message no longer exists."""


class Courier(Protocol):
    """Speaks in a group without being spoken to.

    Both methods raise `Undelivered` or `ChatGone`. Any other error means that it isn't known
    whether the message arrived.
    """

    async def post(self, room: Room, reply: Reply) -> str:
        """Nobody has just asked for it, so it goes without a sound. Returns the message's id."""

    async def edit(self, room: Room, message: str, reply: Reply) -> None: ...


@runtime_checkable
class DirectCourier(Protocol):
    """A `Courier` that can also write to one player. Only such a one sends reminders."""

    async def tell(self, user: str, reply: Reply) -> None:
        """Raises as `Courier.post` does. `ChatGone` means that they can't be written to."""


@runtime_checkable
class MemberCourier(Protocol):
    """A `Courier` that can ask who is in a group. Without one, members stay only by using it."""

    async def is_member(self, group: str, user: str) -> bool:
        """Raises `Undelivered` if the platform won't say, or `ChatGone` if the bot isn't there."""


@runtime_checkable
class PinCourier(Protocol):
    """A `Courier` that can pin a message, and take the pin out."""

    async def pin(self, room: Room, message: str, *, is_pinned: bool) -> None:
        """Raises `Undelivered`."""


class Wire(Protocol):
    """Keeps account of a message that must not go twice, and of when it may have gone."""

    #: The same for every try at this message.
    nonce: str

    async def begin(self) -> None:
        """Await it just before each call that sends the message. Raises `Undelivered`."""

    async def refused(self) -> None:
        """The platform certainly didn't take it, and it will now wait for another turn."""


@runtime_checkable
class WireCourier(Protocol):
    """A courier that says when a message is really being sent, so a crash loses none that waits.

    With any other, a message counts as on the wire from the moment that it is handed over.
    """

    #: For this long the platform drops a second message with the same `Wire.nonce`.
    nonce_life: timedelta

    async def post(self, room: Room, reply: Reply, wire: Wire | None = None) -> str: ...

    async def tell(self, user: str, reply: Reply, wire: Wire | None = None) -> None: ...


class Unanswered(NamedTuple):
    """A request that the platform won't deliver again, and whose answer is still owed."""

    #: `Request.id`.
    id: str
    #: Where a `Courier` can apologise for it.
    room: Room
    #: `Request.user`; empty in a direct chat.
    user: str
    locale: str | None
    #: It may be stored and still not answered, as a review is.
    slow: bool
