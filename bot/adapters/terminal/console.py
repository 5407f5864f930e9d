"""`freecell chat`: the bot for a person at a keyboard, in colour and with line editing."""

import sys
from collections.abc import AsyncIterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from rich.console import Console
from rich.text import Text

from bot.adapters.terminal.local import (
    DEFAULT_USER,
    PLATFORM,
    final_reply,
    full_text,
    read_lines,
    system_locale,
)
from bot.app import App
from bot.commands import menu
from bot.locales import translator
from bot.markup import Style, spans
from bot.messages import Button, Reply, Request
from core.cards import Suit
from renderers.scene import Scene
from renderers.text import render_text, text_rows

_STYLES = {Style.BOLD: "bold", Style.CODE: "cyan", Style.SPOILER: "dim"}
_TWO_COLOURS = dict(zip(Suit, ("bold", "bold red", "bold red", "bold"), strict=True))
_FOUR_COLOURS = _TWO_COLOURS | {Suit.CLUBS: "bold blue", Suit.DIAMONDS: "bold dark_orange"}
_PRESS = "!"


async def serve(app: App) -> None:
    console, locale = Console(highlight=False, soft_wrap=True), system_locale()
    buttons: dict[str, Button] = {}

    async def send(line: str) -> None:
        press = buttons[line].id if line in buttons else None
        request = Request(PLATFORM, DEFAULT_USER, DEFAULT_USER, line, press, locale=locale)
        if reply := await final_reply(app, request):
            # A pile is quicker typed than pressed. A refusal leaves the last buttons in force.
            offered = [b for row in reply.buttons for b in row if not b.id.startswith("pile_")]
            if offered:
                buttons.clear()
                buttons.update({f"{_PRESS}{n}": b for n, b in enumerate(offered, start=1)})
            console.print(_coloured(reply), *([_legend(buttons)] if offered else []), "", sep="\n")

    console.print(_coloured(Reply(translator(locale)("terminal-greeting"))), end="\n\n")
    async for line in _typed(locale) if sys.stdin.isatty() else read_lines():
        if line:
            await send(line)


async def _typed(locale: str | None) -> AsyncIterator[str]:
    commands = {f"/{entry.name}": entry.description for entry in menu(translator(locale).language)}
    completer = WordCompleter(list(commands), meta_dict=commands, sentence=True)
    session = PromptSession[str]("> ", completer=completer, complete_while_typing=False)
    while True:
        try:
            yield (await session.prompt_async()).strip()
        except (EOFError, KeyboardInterrupt):
            return


def _coloured(reply: Reply) -> Text:
    text = Text(style="" if reply.ok else "yellow")
    scene = reply.shown.scene if reply.shown else None
    for words, styles in spans(full_text(reply)):
        if scene and words.startswith(board := render_text(scene)):
            text.append_text(_board(scene)).append(words[len(board) :])
        else:
            text.append(words, " ".join(_STYLES[style] for style in styles if style in _STYLES))
    return text


def _board(scene: Scene) -> Text:
    colours = _FOUR_COLOURS if scene.four_colours else _TWO_COLOURS
    rows = (
        Text.assemble(*((words, colours[card.suit] if card else "green") for words, card in row))
        for row in text_rows(scene)
    )
    return Text("\n", style="default").join(rows)


def _legend(buttons: dict[str, Button]) -> Text:
    entries = (Text.assemble((name, "cyan"), " ", (b.label, "dim")) for name, b in buttons.items())
    return Text("  ").join(entries)
