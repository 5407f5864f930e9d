"""Every command, once. Dispatch, `/help` and both platforms' menus are all read from here."""

from functools import cache, partial

from bot.commands import (
    admin,
    daily,
    forget,
    games,
    groups,
    guide,
    hints,
    history,
    moves,
    page,
    races,
    review,
    settings,
    stats,
    tables,
    top,
    transfer,
)
from bot.commands.command import Command
from bot.commands.context import Context, View
from bot.commands.reading import arguments, choices
from bot.commands.reading.arguments import as_action, as_text
from bot.commands.reading.days import read_day
from bot.commands.reading.races import read_race
from bot.locales.words import listed
from bot.messages import actions
from bot.views.settings import CHOICES
from bot.views.standings import PERIODS

_SETTINGS = (*(f"{name} {value}" for name, values in CHOICES.items() for value in values), "data")
_SETTINGS += ("zone", "zone auto")
_DEALS = ("easy", "hard", "expert", "next", "2 cells", "1 cell")
_LEVELS = ("easy", "normal", "hard")
_TABLES = ("new", "turns", "puzzle", "back", *_DEALS)
_RACES = ("10 min", "1 hour", "3 deals", *_DEALS)
_PERIODS = tuple(period.replace("-", " ") for period in PERIODS)
_ADMIN = ("daily", "daily off", "day", "language auto", "channels add", "channels all")


async def _help(ctx: Context, words: str) -> View:
    """This module imports `guide`, which therefore has to be handed the commands."""
    named = {
        name: command
        for name, command in by_any_name(ctx.tr.language).items()
        if command not in _UNLISTED
    }
    return await guide.show_help(ctx, words, offered(ctx.viewer.has_page), named)


# The usual combinations.
_play = partial(Command, plays=True)
_deal = partial(Command, plays=True, private=False)
_solver = partial(Command, plays=True, slow=True, costly=True)
_public = partial(Command, reads=True, private=False)
_own = partial(Command, private=True, anywhere=True)
_guide = partial(Command, reads=True, private=True, impersonal=True)
_undo, _redo = (partial(arguments.read_count, command=name) for name in ("undo", "redo"))
_move, _game = as_action(actions.PlayMove), as_action(actions.TakeUp)
_address, _group = as_action(actions.PageAddress), as_action(actions.InGroup)

COMMANDS = (
    _deal("new", games.new, arguments.read_deal, "deal", _DEALS, essential=True),
    _play(
        "move", moves.move, arguments.read_moves, "moves", required=True, alias="m", essential=True
    ),
    _play("undo", games.undo, _undo, "count", essential=True, repeats=True),
    _solver("hint", hints.hint, choices.read_hint, "kind", ("nudge",), essential=True),
    Command("board", games.board, essential=True, reads=True),
    Command(
        "daily",
        daily.daily,
        read_day,
        "date",
        essential=True,
        private=False,
        dated=True,
        impersonal=True,
    ),
    _deal(
        "together",
        tables.sit,
        arguments.read_table,
        "deal",
        _TABLES,
        essential=True,
        crowded=True,
        needs_group=True,
        names_its_game=True,
    ),
    _deal("puzzle", games.pose, arguments.read_puzzle, "level", _LEVELS, essential=True),
    Command("tutorial", games.tutorial, essential=True, private=True),
    Command(
        "settings",
        settings.settings,
        choices.read_setting,
        "setting",
        _SETTINGS,
        essential=True,
        private=True,
        dated=True,
    ),
    _own("open", page.link),
    _play("redo", games.redo, _redo, "count", repeats=True),
    _play("restart", games.restart),
    Command("resume", games.resume, private=False),
    Command("history", history.show, private=True, reads=True),
    _solver("rescue", hints.rescue),
    _solver("solve", hints.solve),
    _deal("race", races.race, read_race, "deal", _RACES),
    _public("top", top.top, choices.read_ranking, "period", _PERIODS, impersonal=True, dated=True),
    _public("stats", stats.stats, choices.read_whose_statistics, dated=True),
    _solver(
        "review",
        review.review,
        choices.read_game_to_review,
        "game",
        ("last", "yesterday"),
        plays=False,
        looks_back=True,
        dated=True,
        names_its_game=True,
    ),
    Command("replay", review.replay, slow=True, reads=True, looks_back=True),
    Command("export", transfer.export, reads=True, looks_back=True),
    _deal("import", transfer.import_game, as_text, "game", upload=True, slow=True),
    _own(
        "admin",
        admin.admin,
        as_text,
        "setting",
        _ADMIN,
        for_admins=True,
        needs_group=True,
        impersonal=True,
    ),
    _own("leave", groups.leave, costly=True, on_page=False),
    Command("forget", forget.forget, private=True, reads=True, costly=True, always=True),
    _guide("rules", guide.rules, as_text),
    _guide("help", _help, as_text, on_page=False),
    _guide("start", guide.start, private=False),
)

#: For a platform that has a short menu for each kind of place.
MENUS = {
    "direct": "daily new board hint undo puzzle race stats settings help",
    "group": "daily race together top new board puzzle stats leave help",
    "admins": "daily race together top new board stats leave admin help",
}

#: These have a button and a name to type, but no place in the menus.
_UNLISTED = (
    _deal("play", games.play, arguments.read_deal),
    _play("finish", moves.finish),
    _solver("nudge", hints.nudge),
)

#: What only a button can ask for. A button may also run any command.
_BUTTONS = (
    _play("pile", moves.pile, as_action(actions.TapPile)),
    _play("step", moves.step, _move),
    _play("instead", moves.instead, _move),
    _play("follow", hints.follow, _move),
    _play("pick", moves.pick),
    Command("cancel", moves.cancel),
    Command("more", games.more, reads=True),
    _play("playon", games.play_on, private=True),
    _play("take", history.take_up, _game, names_its_game=True),
    _deal("back", history.bring_back, _game, names_its_game=True),
    Command("older", history.turn_page, as_action(actions.HistoryPage), private=True, reads=True),
    _own("open", page.link, _address),
    _own("join", daily.join, as_action(actions.Join)),
    _deal("share", daily.share, as_text),
    _public("standings", races.standings, as_text),
    _deal("rematch", races.rematch, as_text),
    _deal("minutes", races.as_minutes, as_text),
    _own("when", settings.choose_time, as_action(actions.ChooseTime), impersonal=True),
    _public("scoreboard", daily.show_scoreboard, anywhere=True),
    _own("watch", review.watch, as_action(actions.WatchDaily), slow=True),
    Command("chart", review.chart, _game, slow=True, on_page=False, names_its_game=True),
    Command("reviewed", review.of_game, _game, slow=True, names_its_game=True),
    _play("practise", review.try_again, as_action(actions.Practise), names_its_game=True),
    _own("remind", settings.remind, as_text),
    _public("ranks", top.turn_page, choices.read_ranking),
    _own("consent", settings.consent, as_text),
    Command("data", settings.download, slow=True, private=True, reads=True),
    _own("signout", settings.sign_out),
    Command("groups", groups.turn_page, as_text, private=True, reads=True),
    _own("quit", groups.leave_listed, _group),
    _own("rejoin", groups.rejoin, _group),
    _own("remove", admin.remove, as_text),
    _own("restore", admin.restore, as_text),
    Command("erase", forget.erase, as_text, private=True, frees=True, always=True),
    Command("keep", forget.keep, private=True, reads=True, always=True),
)

#: What only the page asks for, or means another thing by.
_PAGE = (
    Command("open", page.enter, _address),
    Command("look", page.look, _address, reads=True),
    Command("menu", page.menu, reads=True),
    Command("deals", page.new_game, reads=True),
    _play("with", page.play_with, as_action(actions.PlayWith), names_its_game=True),
    Command("month", stats.stats, as_action(actions.ShowMonth), reads=True),
    Command("ranking", top.of_any_period, as_action(actions.ShowRanking), reads=True),
    Command("results", top.of_this_game, reads=True),
    Command("review", review.begin, looks_back=True),
    Command("reviewed", review.begin, _game),
    Command("costs", review.costs, as_text, slow=True, looks_back=True),
    Command("replay", review.walk, reads=True, looks_back=True),
    Command("watch", review.walk_watched, as_action(actions.WatchDaily)),
    _play("from", review.play_from, as_action(actions.PlayFrom), names_its_game=True),
)
DROP = _play("drop", moves.drop)

TYPED = {name: command for command in COMMANDS for name in (command.name, command.alias) if name}
NAMED = (*COMMANDS, *_UNLISTED)
TAPPED = {command.name: command for command in (*NAMED, *_BUTTONS)}
ON_PAGE = {command.name: command for command in (*TAPPED.values(), *_PAGE) if command.on_page}


def offered(has_page: bool) -> list[Command]:
    """For `/help` and the menus. Without a touch table, `/open` only says that there is none."""
    return [command for command in COMMANDS if has_page or command.name != "open"]


@cache
def by_any_name(language: str) -> dict[str, Command]:
    """All that can be typed, under each of its names in every language."""
    synonyms = {name: c for c in NAMED for name in (c.name, *listed(f"names-{c.name}", language))}
    return synonyms | TYPED
