"""What passes between an adapter and the commands: a `Request` in, a `Reply` out."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, Protocol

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


async def _no() -> bool:
    return False


@dataclass(frozen=True, slots=True)
class Request:
    """One typed message (`text`) or one tap on a button (`press`)."""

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
    #: Asks the platform whether the user manages this group.
    is_admin: Callable[[], Awaitable[bool]] = _no

    @property
    def player(self) -> str:
        return f"{self.platform}:{self.user}"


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
    #: A suggested move, in compact notation.
    hint: str | None = None
    #: The text of an exported game.
    export: str | None = None
    #: Names a message that the bot keeps editing. Once it is sent, pass this name and the
    #: message's id to `Chats.track`.
    live: str | None = None


class Undelivered(Exception):
    """The platform certainly didn't take the message; trying later may work."""


class ChatGone(Undelivered):
    """The bot was removed, or the chat, topic or message no longer exists."""


class Courier(Protocol):
    """Speaks in a group without being spoken to.

    Both methods raise `Undelivered` or `ChatGone`. Any other error means that it isn't known
    whether the message arrived.
    """

    async def post(self, room: Room, reply: Reply) -> None: ...

    async def edit(self, room: Room, message: str, reply: Reply) -> None: ...
