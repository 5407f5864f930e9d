"""The registry as a platform's command menu wants it."""

from dataclasses import dataclass

from bot.commands.command import Command
from bot.commands.registry import MENUS, TYPED, offered
from bot.locales import Translator, translator
from bot.markup import plain


@dataclass(frozen=True, slots=True)
class Argument:
    name: str
    description: str
    required: bool
    suggestions: tuple[str, ...]
    #: It may be a file instead, and may have many lines.
    upload: bool


@dataclass(frozen=True, slots=True)
class MenuEntry:
    name: str
    description: str
    argument: Argument | None
    #: A second name for another entry.
    alias: bool
    for_admins: bool
    needs_group: bool


def menu(language: str, *, has_page: bool = False) -> list[MenuEntry]:
    tr = translator(language)
    return [
        MenuEntry(
            name,
            plain(tr(f"command-{c.name}")),
            _argument(tr, c),
            name != c.name,
            c.for_admins,
            c.needs_group,
        )
        for name, c in TYPED.items()
        if c in offered(has_page)
    ]


def short_menu(language: str, place: str) -> list[MenuEntry]:
    """`place` is `direct`, `group` or `admins`."""
    entries = {entry.name: entry for entry in menu(language)}
    return [entries[name] for name in MENUS[place].split()]


def _argument(tr: Translator, command: Command) -> Argument | None:
    if command.argument is None:
        return None
    description = plain(tr(f"argument-{command.name}"))
    return Argument(
        command.argument, description, command.required, command.suggestions, command.upload
    )
