"""Every command, once. Dispatch, `/help` and both platforms' menus are all read from here."""

from functools import cache

from bot.commands import (
    admin,
    daily,
    forget,
    games,
    groups,
    guide,
    hints,
    moves,
    page,
    puzzles,
    races,
    review,
    settings,
    stats,
    together,
    top,
    transfer,
)
from bot.commands.command import Command
from bot.commands.context import Context, View
from bot.locales.words import listed
from bot.views.settings import CHOICES
from bot.views.top import PERIODS

_SETTINGS = (*(f"{name} {value}" for name, values in CHOICES.items() for value in values), "data")
_DEALS = ("easy", "hard", "next", "2 cells", "1 cell")
_LEVELS = ("easy", "normal", "hard")
_TABLES = ("new", "turns", "puzzle", "back", *_DEALS)
_RACES = ("10 min", "1 hour", *_DEALS)
_PERIODS = tuple(period.replace("-", " ") for period in PERIODS)
_ADMIN = ("daily 08:00 UTC", "daily off", "language auto", "channels add", "channels all")


async def _help(ctx: Context, arguments: str) -> View:
    """This module imports `guide`, which therefore has to be handed the commands."""
    named = {name: command for name, command in by_any_name().items() if command not in _UNLISTED}
    return await guide.show_help(ctx, arguments, offered(ctx.viewer.has_page), named)


COMMANDS = (
    Command(
        "new", games.new, "deal", suggestions=_DEALS, essential=True, private=False, joins=True
    ),
    Command("move", moves.move, "moves", required=True, alias="m", essential=True, joins=True),
    Command("undo", games.undo, "count", essential=True, joins=True),
    Command("hint", hints.hint, essential=True, slow=True, costly=True, joins=True),
    Command("board", games.board, essential=True, reads=True),
    Command("daily", daily.daily, "date", essential=True, private=False),
    Command(
        "together",
        together.sit,
        "deal",
        suggestions=_TABLES,
        essential=True,
        private=False,
        crowded=True,
        joins=True,
    ),
    Command(
        "puzzle",
        puzzles.puzzle,
        "level",
        suggestions=_LEVELS,
        essential=True,
        private=False,
        joins=True,
    ),
    Command("tutorial", games.tutorial, essential=True, private=True),
    Command(
        "settings",
        settings.settings,
        "setting",
        suggestions=_SETTINGS,
        essential=True,
        private=True,
    ),
    Command("open", page.open_page, private=True, anywhere=True),
    Command("redo", games.redo, "count", joins=True),
    Command("restart", games.restart, joins=True),
    Command("resume", games.resume, private=False),
    Command("rescue", hints.rescue, slow=True, costly=True, joins=True),
    Command("solve", hints.solve, slow=True, costly=True, joins=True),
    Command("race", races.race, "deal", suggestions=_RACES, private=False, joins=True),
    Command(
        "top", top.top, "period", suggestions=_PERIODS, private=False, reads=True, impersonal=True
    ),
    Command("stats", stats.stats, reads_words=True, private=False, reads=True),
    Command("review", review.review, slow=True, costly=True, looks_back=True),
    Command("replay", review.replay, slow=True, reads=True, looks_back=True),
    Command("export", transfer.export, reads=True, on_page=False),
    Command(
        "import",
        transfer.import_game,
        "game",
        upload=True,
        slow=True,
        private=False,
        on_page=False,
        joins=True,
    ),
    Command(
        "admin",
        admin.admin,
        "setting",
        suggestions=_ADMIN,
        for_admins=True,
        private=True,
        anywhere=True,
        impersonal=True,
    ),
    Command("leave", groups.leave, private=True, anywhere=True, costly=True, on_page=False),
    Command(
        "forget", forget.forget, private=True, reads=True, costly=True, on_page=False, always=True
    ),
    Command("rules", guide.rules, reads_words=True, private=True, reads=True, impersonal=True),
    Command("help", _help, reads_words=True, private=True, reads=True, impersonal=True),
    Command("start", guide.start, private=False, reads=True, impersonal=True),
)

#: These have a button and a name to type, but no place in the menus.
_UNLISTED = (
    Command("play", games.play, reads_words=True, private=False, joins=True),
    Command("finish", moves.finish, joins=True),
)

#: What only a button can ask for. A button may also run any command.
ACTIONS = (
    Command("pile", moves.pile, joins=True),
    Command("step", moves.step, joins=True),
    Command("instead", moves.instead, joins=True),
    Command("follow", hints.follow, joins=True),
    Command("drop", page.drop),
    Command("look", page.look, reads=True),
    Command("menu", page.menu, reads=True),
    Command("field", page.standings, reads=True),
    Command("pick", moves.pick, joins=True),
    Command("cancel", moves.cancel),
    Command("more", games.more, reads=True),
    Command("playon", games.play_on, private=True, joins=True),
    Command("back", games.bring_back, private=False, joins=True),
    Command("join", daily.join, private=True, anywhere=True),
    Command("share", daily.share, private=False, joins=True),
    Command("standings", races.standings, private=False, reads=True),
    Command("rematch", races.rematch, private=False, joins=True),
    Command("scoreboard", daily.show_scoreboard, private=False, reads=True, anywhere=True),
    Command("watch", review.watch, slow=True, private=True, reads=True, anywhere=True),
    Command("chart", review.chart, slow=True),
    Command("practise", review.practise, private=False, joins=True),
    Command("remind", settings.remind, private=True, anywhere=True),
    Command("ranks", top.turn_page, private=False, reads=True),
    Command("consent", settings.consent, private=True, anywhere=True),
    Command("data", settings.download, slow=True, private=True, reads=True, on_page=False),
    Command("groups", groups.turn_page, private=True, reads=True, on_page=False),
    Command("rejoin", groups.rejoin, private=True, anywhere=True, on_page=False),
    Command("remove", admin.remove, private=True, anywhere=True),
    Command("restore", admin.restore, private=True, anywhere=True),
    Command("erase", forget.erase, private=True, frees=True, on_page=False, always=True),
    Command("keep", forget.keep, private=True, reads=True, always=True),
)

TYPED = {name: command for command in COMMANDS for name in (command.name, command.alias) if name}
NAMED = (*COMMANDS, *_UNLISTED)
TAPPED = {command.name: command for command in (*NAMED, *ACTIONS)}


def offered(has_page: bool) -> list[Command]:
    """For `/help` and the menus. Without a touch table, `/open` only says that there is none."""
    return [command for command in COMMANDS if has_page or command.name != "open"]


@cache
def by_any_name() -> dict[str, Command]:
    """All that can be typed, under each of its names in every language."""
    synonyms = {name: c for c in NAMED for name in (c.name, *listed(f"names-{c.name}"))}
    return synonyms | TYPED
