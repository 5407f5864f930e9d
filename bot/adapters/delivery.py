"""How replies reach a chat, on every platform.

Replies that wait for a rate limit merge: of those with one subject, only the newest is sent. A win
and a refusal are still said. In a group each player has one board, and a win stays beside it.
A shared table has one message, so its replies merge whoever asked for them.
"""

from collections.abc import Hashable
from dataclasses import replace

from bot.app import App
from bot.messages import Placement, Reply, Request, Room
from bot.messages.buttons import ButtonId
from bot.records.games import is_older

_BOARD = "board"


def is_win(reply: Reply) -> bool:
    return reply.shown is not None and reply.shown.status == "won"


def table_of(reply: Reply) -> str | None:
    """The name of the shared table that it shows."""
    return reply.live if reply.shown else None


def is_behind(arriving: Reply, waiting: Reply) -> bool:
    """Of two replies with one subject: whether the one that came later shows an earlier state."""
    return table_of(arriving) is not None and is_older(arriving.version, waiting.version)


def taking_over(newer: Reply, overtaken: Reply) -> Reply:
    """Whoever asked for a table to be posted anew still gets that."""
    if table_of(overtaken) and not overtaken.in_place:
        return replace(newer, in_place=False, placement=Placement.NEW)
    return newer


def subject(reply: Reply, *, edits: Hashable | None, public: bool) -> Hashable | None:
    """Among one player's replies in one place. None for a reply that never merges.

    `edits` is the message that it takes the place of, and `public` whether a group will see it.
    """
    if reply.live or reply.document or reply.undelivered:
        return None
    if reply.shown and (public or edits is None):
        return _BOARD, public
    return edits or reply.text


def left_to_say(reply: Reply, newer: Reply) -> Reply | None:
    """What must still be sent, as a new message, once a newer reply has overtaken this one."""
    if reply.shown is None or reply.text == newer.text:
        return None
    is_shown_again = table_of(reply) and is_win(newer) and newer.version == reply.version
    if is_win(reply) and not is_shown_again:
        # Without these it is no longer a board or a table, to be replaced or removed.
        return replace(reply, shown=None, live=None, in_place=False, placement=Placement.NEW)
    return refusal_in(reply)


def refusal_in(reply: Reply) -> Reply | None:
    """The words of a board whose moves were partly refused. At a table they are for the mover."""
    private = reply.private or table_of(reply) is not None
    return None if reply.ok else Reply(reply.text, ok=False, private=private, asker=reply.asker)


async def note_own_board(
    app: App, request: Request, reply: Reply, where: Room, message: str, *, is_new: bool
) -> None:
    """Remember a board that the courier can reach, so that play on the touch table can show there.

    A tap that only moves its own game along changes nothing of that, and costs no store call.
    """
    if reply.shown is None:
        return
    tapped = ButtonId.parse(request.press or "")
    if is_new or is_win(reply) or tapped is None or tapped.game != reply.shown.game:
        await app.chats.note_board(request, reply, where, message)


async def note_in_group(app: App, request: Request, reply: Reply, message: str) -> str | None:
    """Remember a message that a group now sees, and return one that it makes obsolete."""
    if reply.live and request.room:
        return await app.chats.track(reply.live, message, request.room.group, reply.version)
    if reply.shown is None:
        return None
    previous = await app.chats.swap_board(request, "" if is_win(reply) else message)
    return None if previous == message else previous
