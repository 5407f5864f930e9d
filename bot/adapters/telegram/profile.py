"""What Telegram shows of the bot before anyone speaks to it: its menus and descriptions."""

from collections.abc import Awaitable, Callable
from functools import partial
from itertools import product

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)

from bot.adapters import profile
from bot.adapters.telegram.faults import PLATFORM, best_effort
from bot.app import App
from bot.commands import short_menu
from bot.locales import DEFAULT_LANGUAGE, LANGUAGES, translator

#: Telegram takes only a language's two letters.
_CODES = sorted({code for each in LANGUAGES if len(code := each.partition("-")[0]) == 2})
#: The default one is seen only if another is missing.
_SCOPES = (
    (None, "direct"),
    (BotCommandScopeAllPrivateChats(), "direct"),
    (BotCommandScopeAllGroupChats(), "group"),
    (BotCommandScopeAllChatAdministrators(), "admins"),
)


async def publish_menus(client: Bot) -> None:
    # The menu with no language serves everyone whose own language has none.
    for code, (scope, place) in product((None, *_CODES), _SCOPES):
        entries = short_menu(code or DEFAULT_LANGUAGE, place)
        commands = [BotCommand(entry.name, entry.description) for entry in entries]
        with best_effort():
            await client.set_my_commands(commands, scope, code)


async def publish_descriptions(app: App, client: Bot) -> None:
    async def long(code: str | None) -> str:
        return (await client.get_my_description(code)).description

    async def short(code: str | None) -> str:
        return (await client.get_my_short_description(code)).short_description

    with best_effort():
        await _publish(app, client.id, "profile-description", long, client.set_my_description)
        await _publish(app, client.id, "profile-short", short, client.set_my_short_description)


async def _publish(
    app: App,
    bot: int,
    message: str,
    read: Callable[[str | None], Awaitable[str]],
    write: Callable[..., Awaitable[object]],
) -> None:
    """A language's text would hide the operator's, so ours are withdrawn once they write one."""
    name, default = f"{PLATFORM}-{bot}-{message}", translator(DEFAULT_LANGUAGE)(message)
    is_ours = await profile.publish(app, name, await read(None), default, write)
    for code in _CODES:
        if code != DEFAULT_LANGUAGE:
            # A language with no text of its own may be answered with the default.
            current = "" if (text := await read(code)) == default else text
            wanted = translator(code)(message) if is_ours else ""
            in_language = partial(write, language_code=code)
            await profile.publish(app, f"{name}-{code}", current, wanted, in_language)
