"""What a screen is made of. `static/js/screens/blocks.js` draws each kind, and sets no markup."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot import markup
from bot.markup import Style, plain
from bot.messages import Button, Reply, Screen
from bot.messages.actions import Action
from bot.messages.buttons import ButtonId
from core.board import Board
from core.cards import Card
from core.moves import Place

Block = Mapping[str, object]

#: A chat's button has an emoji at one end, where the page has room and icons of its own.
_EMOJI = re.compile("^[\u2190-\u27bf\U0001f000-\U0001faff]\ufe0f? | ▶\ufe0f$")


class Entry(NamedTuple):
    """A line of a list."""

    title: str
    detail: str = ""
    #: Before the title, and after it.
    lead: str = ""
    value: str = ""
    #: What a tap on the line presses.
    id: str = ""
    buttons: Iterable[Button] = ()
    #: It stands out.
    marked: bool = False


def screen(name: str, title: str, *blocks: Block | None, note: str = "") -> Reply:
    return Reply(note, private=True, screen=Screen(name, plain(title), list(filter(None, blocks))))


def pressing(label: str, verb: str, arguments: str = "", *, primary: bool = False) -> Button:
    return Button(label, str(ButtonId(verb, arguments=arguments)), primary)


def doing(label: str, action: Action) -> Button:
    return pressing(label, action.VERB, str(action))


def only_looks(button_id: str) -> bool:
    """No move waits for these, which are slow."""
    return button_id.partition("_")[0] in ("costs", "data")


def button(each: Button) -> Block:
    flags = {"primary": each.primary, "onlyLooks": only_looks(each.id)}
    label = plain(_EMOJI.sub("", each.label))
    return {"label": label, "id": each.id} | {name: True for name in flags if flags[name]}


def spans(styled: str) -> list[tuple[str, str]]:
    def style(styles: frozenset[Style]) -> str:
        return "c" if styles & {Style.CODE, Style.BLOCK} else "b" if Style.BOLD in styles else ""

    return [(span.text, style(span.styles)) for span in markup.spans(styled)]


def piles(board: Board) -> Block:
    columns = [" ".join(card.code for card in column) for column in board.columns]
    cells = [card.code if card else "" for card in board.cells]
    return {"columns": columns, "cells": cells, "homes": board.homes}


def aim(subject: Card | Place | None) -> str:
    return subject.code if isinstance(subject, Card) else subject or ""


def heading(words: str) -> Block:
    return {"kind": "heading", "text": plain(words)}


def text(styled: str, *, is_small: bool = False) -> Block | None:
    return {"kind": "text", "spans": spans(styled), "isSmall": is_small} if styled else None


def buttons(*row: Button) -> Block | None:
    return {"kind": "buttons", "buttons": list(map(button, row))} if row else None


def tiles(named: Mapping[str, Button]) -> Block:
    """Each name chooses an icon, and is the tile's `data-open`."""
    return {"kind": "tiles", "tiles": [{**button(b), "name": name} for name, b in named.items()]}


def choice(label: str, options: Iterable[Button], *, is_quiet: bool = False) -> Block:
    """The primary one is chosen. A quiet one's label is only for a screen reader."""
    fields = {"label": spans(label), "options": list(map(button, options)), "isQuiet": is_quiet}
    return {"kind": "choice", **fields}


def pager(label: str, before: Button | None, after: Button | None) -> Block:
    ends = {"before": before and button(before), "after": after and button(after)}
    return {"kind": "pager", "label": label, **ends}


def entries(lines: Iterable[Entry]) -> Block | None:
    def entry(line: Entry) -> Block:
        words = {"title": plain(line.title), "detail": plain(line.detail)}
        return line._asdict() | words | {"buttons": list(map(button, line.buttons))}

    listed = list(map(entry, lines))
    return {"kind": "entries", "entries": listed} if listed else None


def form(name: str, label: str, example: str, submit: Button, **more: object) -> Block:
    """What is typed goes with `submit`, as the words after a command."""
    fields = {"name": name, "label": label, "example": example, "submit": button(submit)}
    return {"kind": "form", **fields, **more}
