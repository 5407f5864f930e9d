"""Each chat command, written once. It reads its arguments, calls `games`, and chooses a view."""

from bot.commands.menus import Argument, MenuEntry, menu, short_menu
from bot.commands.reading.arguments import is_meant_as_moves
from bot.commands.reading.calls import is_our_command, takes_a_file

__all__ = [
    "Argument",
    "MenuEntry",
    "is_meant_as_moves",
    "is_our_command",
    "menu",
    "short_menu",
    "takes_a_file",
]
