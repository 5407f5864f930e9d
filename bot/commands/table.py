"""Every command, once. Dispatch, `/help` and both platforms' menus are all read from here."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.commands import (
    admin,
    daily,
    forget,
    games,
    guide,
    hints,
    looking_back,
    moves,
    settings,
    stats,
    top,
    transfer,
)
from bot.context import Context
from bot.messages import Reply

#: Takes the text after the command's name, or a button's arguments.
Handler = Callable[[Context, str], Awaitable[Reply]]


@dataclass(frozen=True, slots=True)
class Command:
    """Its description is the message `command-NAME`, and its argument's is `argument-NAME`."""

    name: str
    run: Handler
    #: The name of its one text argument, if it takes one.
    argument: str | None = None
    required: bool = False
    suggestions: tuple[str, ...] = ()
    #: It also takes a file, and text up to that file's limit.
    upload: bool = False
    alias: str | None = None
    #: On the first screen of `/help`.
    essential: bool = False
    #: It waits for the solver.
    slow: bool = False
    #: Whether its reply is private; None where that depends on the game that it acts on.
    private: bool | None = None
    #: It also works outside the channels that a group has confined the bot to.
    anywhere: bool = False


_SETTINGS = tuple(
    f"{name} {value}" for name, values in settings.CHOICES.items() for value in values
)
_ADMIN = ("daily 08:00 UTC", "daily off", "language auto", "channels add", "channels all")

COMMANDS = (
    Command("new", games.new, "deal", suggestions=("hard",), essential=True, private=False),
    Command("move", moves.move, "moves", required=True, alias="m", essential=True),
    Command("undo", games.undo, "count", essential=True),
    Command("hint", hints.hint, essential=True, slow=True),
    Command("board", games.board, essential=True),
    Command("daily", daily.daily, "date", essential=True, private=False),
    Command("tutorial", games.tutorial, essential=True, private=True),
    Command(
        "settings", settings.settings, "setting", False, _SETTINGS, essential=True, private=True
    ),
    Command("redo", games.redo, "count"),
    Command("restart", games.restart),
    Command("resume", games.resume, private=False),
    Command("rescue", hints.rescue, slow=True),
    Command("solve", hints.solve, slow=True),
    Command("race", daily.race, "deal", suggestions=("hard",), private=False),
    Command("top", top.top, "period", suggestions=top.PERIODS, private=False),
    Command("stats", stats.stats, private=False),
    Command("review", looking_back.review, slow=True),
    Command("replay", looking_back.replay, slow=True),
    Command("export", transfer.export),
    Command("import", transfer.import_game, "game", upload=True, private=False),
    Command("admin", admin.admin, "setting", suggestions=_ADMIN, private=True, anywhere=True),
    Command("forget", forget.forget, private=True),
    Command("rules", guide.rules, private=True),
    Command("help", guide.show_help, private=True),
    Command("start", guide.start, private=False),
)

#: What only a button can ask for. A button may also run any command.
ACTIONS = (
    Command("pile", moves.pile),
    Command("step", moves.step),
    Command("pick", moves.pick),
    Command("cancel", moves.cancel),
    Command("more", games.more),
    Command("play", games.play, private=False),
    Command("back", games.bring_back, private=False),
    Command("join", daily.join, private=True, anywhere=True),
    Command("share", daily.share, private=False),
    Command("standings", daily.race_standings, private=False),
    Command("ranks", top.turn_page, private=False),
    Command("consent", settings.consent, private=True, anywhere=True),
    Command("erase", forget.erase, private=True),
    Command("keep", forget.keep, private=True),
)

TYPED = {name: command for command in COMMANDS for name in (command.name, command.alias) if name}
TAPPED = {command.name: command for command in (*COMMANDS, *ACTIONS)}
