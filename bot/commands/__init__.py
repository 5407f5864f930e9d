"""Each chat command, written once against `Request` and `Reply`. `table` lists them all."""

from bot.commands.menus import Argument, MenuEntry, menu

__all__ = ["Argument", "MenuEntry", "menu"]
