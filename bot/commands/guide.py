"""The welcome, the help, the rules, and answers to questions."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from bot.commands.command import Command
from bot.commands.context import Context, View
from bot.commands.reading.questions import topic_of
from bot.games.errors import NoGameYet
from bot.locales.words import read_words, vocabulary
from bot.markup import quoted
from bot.views import guide as views
from bot.views.refusals import Refusal
from core.errors import FreeCellError
from core.notation import read_orders
from core.orders import Order


async def start(ctx: Context, _: None) -> View:
    if origin := await ctx.origin():
        return partial(views.hello, ctx.viewer.group_tr, origin)
    return ctx.view(views.welcome)


async def show_help(
    ctx: Context, arguments: str, offered: Sequence[Command], named: Mapping[str, Command]
) -> View:
    match read_words(arguments, ["moves", "commands", "all", "questions"], ctx.tr.language):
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
    return await rules(ctx, arguments)


async def rules(ctx: Context, question: str) -> View:
    if (words := read_words(question, ["questions"], ctx.tr.language)) in ([], ["questions"]):
        return ctx.view(views.rules, questions=bool(words))
    if (found := topic_of(question, ctx.tr.language)) is None:
        raise Refusal(ctx.tr("help-unreadable", text=quoted(question)))
    topic, rest = found
    if topic == "rules":
        return ctx.view(views.rules, questions=False)
    if topic == "move":
        with suppress(NoGameYet):
            board, orders = (await ctx.game()).game.board, list[Order]()
            with suppress(FreeCellError):
                orders += read_orders(rest, vocabulary=vocabulary(ctx.tr.language))
            return ctx.view(views.why_not, board, next(iter(orders), None))
    return ctx.view(views.answer, topic)
