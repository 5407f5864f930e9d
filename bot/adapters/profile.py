"""The bot's description on a platform. It never takes the place of an operator's own words."""

from collections.abc import Awaitable, Callable

from bot.app import App


async def publish(
    app: App, name: str, current: str, wanted: str, write: Callable[[str], Awaitable[object]]
) -> bool:
    """Replace a text that is empty or the bot's own. False if it is the operator's.

    `name` tells this text from every other bot's, field's and language's.
    """
    note = f"profile-{name}"
    if current == wanted:
        return True
    if current and current != await app.chats.recall(note):
        return False
    await write(wanted)
    await app.chats.remember(note, wanted)
    return True
