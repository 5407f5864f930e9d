"""The welcome, the help and the rules: a phone screen each, with the rest behind buttons."""

from bot.buttons import ButtonId
from bot.context import Context
from bot.locales import meaning
from bot.messages import Button, Keyboard, Placement, Reply
from core.game import MAX_MOVES
from core.notation import MAX_MOVES_AT_ONCE


async def start(ctx: Context, _: str) -> Reply:
    daily = Button(ctx.tr("button-daily"), str(ButtonId("daily")), private=True)
    pages = [_page(ctx, "rules", "rules"), _page(ctx, "help", "help")]
    return Reply(ctx.tr("welcome"), buttons=[_ways_in(ctx), [daily, *pages]])


async def show_help(ctx: Context, arguments: str) -> Reply:
    # The table lists this command, so it can't be imported until now.
    from bot.commands.table import COMMANDS

    tr, page = ctx.tr, meaning(arguments, ["moves", "commands"])
    if page == "moves":
        lines = [tr("help-moves", at_once=MAX_MOVES_AT_ONCE, in_a_game=MAX_MOVES)]
    else:
        listed = (c for c in COMMANDS if c.essential == (page is None))
        lines = [tr("help-heading") if page is None else tr("help-more-heading")]
        lines += [f"/{command.name} – {tr(f'command-{command.name}')}" for command in listed]
        if page is None:
            lines.append(tr("help-example", bare=ctx.group is None, reply=not ctx.request.discreet))
    others = [
        _page(ctx, name, "help", "" if name == "help" else name)
        for name in ("help", "moves", "commands")
        if name != (page or "help")
    ]
    return _screen("\n".join(lines), [_ways_in(ctx), [*others, _page(ctx, "rules", "rules")]])


async def rules(ctx: Context, arguments: str) -> Reply:
    if meaning(arguments, ["questions"]):
        text, other = ctx.tr("rules-questions"), _page(ctx, "rules", "rules")
    else:
        text, other = ctx.tr("rules"), _page(ctx, "questions", "rules", "questions")
    return _screen(text, [_ways_in(ctx), [other, _page(ctx, "help", "help")]])


def _screen(text: str, buttons: Keyboard) -> Reply:
    return Reply(text, private=True, buttons=buttons, placement=Placement.REPLACE)


def _page(ctx: Context, page: str, verb: str, arguments: str = "") -> Button:
    return Button(ctx.tr("button-page", page=page), str(ButtonId(verb, arguments=arguments)))


def _ways_in(ctx: Context) -> list[Button]:
    learn = Button(ctx.tr("button-learn"), str(ButtonId("tutorial")), private=True)
    return [ctx.play_button(), learn]
