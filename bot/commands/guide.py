"""The welcome, the help and the rules."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.commands.command import Command
from bot.commands.context import Context, View
from bot.locales.words import read_words
from bot.markup import quoted
from bot.views import guide as views
from bot.views.refusals import Refusal


async def start(ctx: Context, _: None) -> View:
    if origin := await ctx.origin():
        return partial(views.hello, ctx.viewer.group_tr, origin)
    return ctx.view(views.welcome)


async def show_help(
    ctx: Context, arguments: str, offered: Sequence[Command], named: Mapping[str, Command]
) -> View:
    match read_words(arguments, ["moves", "commands", "all", "questions"]):
        case []:
            return ctx.view(views.help_page, None, [c.name for c in offered if c.essential])
        case ["moves"]:
            return ctx.view(views.help_page, "moves", [])
        case ["commands" | "all"]:
            others = [command.name for command in offered if not command.essential]
            return ctx.view(views.help_page, "commands", others)
        case ["questions"]:
            return ctx.view(views.rules, questions=True)
        case words if command := named.get(" ".join(words).removeprefix("/")):
            if command.name == "rules":
                return ctx.view(views.rules, questions=False)
            return ctx.view(views.about, command.name, has_argument=bool(command.argument))
    raise Refusal(ctx.tr("help-unreadable", text=quoted(arguments)))


async def rules(ctx: Context, questions: bool) -> View:
    return ctx.view(views.rules, questions=questions)
