"""What the registry says of a command."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from bot.commands.context import Context, Later, View
from bot.views.viewer import Viewer


@dataclass(frozen=True, slots=True)
class Command:
    """Its messages are `command-NAME`, `argument-NAME`, and `names-NAME` for its other names."""

    name: str
    #: It is given what `read` returns, and None if the command takes nothing.
    run: Callable[[Context, Any], Awaitable[View | Later]]
    #: Reads the words after its name, or its button's arguments. Raises `Refusal`.
    read: Callable[[Viewer, str], object] | None = None
    #: The name of its one text argument, if the menus offer one.
    argument: str | None = None
    suggestions: tuple[str, ...] = ()
    required: bool = False
    #: It also takes a file, and text up to that file's limit.
    upload: bool = False
    alias: str | None = None
    #: On the first screen of `/help`.
    essential: bool = False
    #: It may wait for the solver or for another process.
    slow: bool = False
    #: Whether its reply is private; None where that depends on the game that it acts on.
    private: bool | None = None
    #: It also works outside the channels that a group has confined the bot to.
    anywhere: bool = False
    #: It changes nothing that was asked for, so it is answered even if the store can't be written.
    reads: bool = False
    #: Its button still works on a game that has been put aside.
    looks_back: bool = False
    #: Many in a group may send it at once, and only one of them can change their table.
    crowded: bool = False
    #: It makes room, so a store that is full is to take it.
    frees: bool = False
    #: It is never suggested for a mistyped one.
    costly: bool = False
    #: Its words say which game it is about, so a yes to the cost of help must repeat them.
    names_its_game: bool = False
    #: Each tap on its button is meant to act again.
    repeats: bool = False
    #: The touch table may ask for it.
    on_page: bool = True
    #: It is play: it joins the player to the group, and their typed commands follow its game.
    plays: bool = False
    #: It needs no player, so an admin who speaks as the group can use it.
    impersonal: bool = False
    #: It is part of `/forget`, which even a blocked player may use.
    always: bool = False
    #: It depends on which date it is for the player.
    dated: bool = False
    #: It does nothing outside a group.
    needs_group: bool = False
    #: A menu needn't offer it to anyone but a group's admins.
    for_admins: bool = False
