"""The frames that pass between the page and the server, as JSON."""

from base64 import b64encode
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from bot.markup import Style, spans
from bot.messages import Button, PageState, Placement, Reply, Shown
from bot.messages.actions import DropCard
from bot.messages.buttons import ButtonId
from core.board import Board
from core.cards import CARDS, Card
from core.moves import Move, Place
from core.tap import card_moves

Frame = dict[str, Any]
Reason = Literal[
    "sign-in", "signed-out", "blocked", "too-fast", "too-many", "bad-message", "store-away"
]

_Id = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{1,64}$")]
_Card = Annotated[str, Field(pattern="^[A2-9TJQK][CDHS]$")]
_Number = Annotated[int, Field(ge=0, lt=2**31, strict=True)]


class Hello(BaseModel):
    """The first frame. It has one credential."""

    t: Literal["hello"]
    #: With a request's number, this makes the id by which it is played only once.
    page: Annotated[str, Field(pattern="^[0-9a-f]{8,32}$")]
    language: Annotated[str, Field(max_length=40)] | None = None
    #: Anyone can write this, so it may only open something.
    start: Annotated[str, Field(max_length=200)] | None = None
    link: str | None = None
    telegram: str | None = None
    discord: str | None = None
    session: str | None = None


class Drop(BaseModel):
    t: Literal["move"]
    n: _Number
    game: Annotated[str, Field(pattern="^[a-z0-9]{1,24}$")]
    #: The highest card of the run.
    card: _Card
    #: Where the player saw it.
    source: Place | None = None
    #: None lets the server choose. `ask` does too, unless that would be a guess.
    to: Place | Literal["ask", ""] | None = None
    #: The card that the player saw there.
    onto: _Card | Literal[""] | None = None

    @property
    def action(self) -> DropCard:
        return DropCard(
            game=self.game,
            card=CARDS[self.card],
            source=self.source,
            target=self.to if isinstance(self.to, Place) else None,
            onto=self.onto or "",
            unless_unsure=self.to == "ask",
        )


class Press(BaseModel):
    t: Literal["press"]
    n: _Number
    id: _Id


class Ping(BaseModel):
    t: Literal["ping"]


Incoming = Hello | Drop | Press | Ping
#: `validate_json` raises `ValidationError`.
PARSER: TypeAdapter[Incoming] = TypeAdapter(Annotated[Incoming, Field(discriminator="t")])


def reply_frame(reply: Reply, number: int | None) -> Frame:
    """`number` is that of the request, and None for a change that was made elsewhere."""
    buttons = [[_button(button) for button in row] for row in reply.buttons]
    words = "\n".join(filter(None, [reply.text, reply.aside]))
    text = [[span.text, _style(span.styles)] for span in spans(words)]
    frame: Frame = {"t": "reply", "n": number, "ok": reply.ok, "text": text, "buttons": buttons}
    if reply.placement is Placement.NOTE:
        frame["note"] = True
    if reply.shown and reply.page:
        frame["state"] = state(reply.shown, reply.page)
    return frame


def only_looks(button_id: str) -> bool:
    """No move waits for these, which are slow to draw."""
    button = ButtonId.parse(button_id)
    return button is not None and button.verb in ("replay", "review", "watch")


def picture(filename: str, data: bytes, alt: str) -> Frame:
    kind = filename.rpartition(".")[2]
    return {"src": f"data:image/{kind};base64,{b64encode(data).decode()}", "alt": alt}


def state(shown: Shown, page: PageState) -> Frame:
    scene, board = shown.scene, shown.scene.board
    last, hint = scene.last, scene.hint
    return {
        "game": shown.game,
        "address": page.address,
        "version": page.version,
        "title": scene.title,
        "progress": scene.progress,
        "capacity": scene.capacity,
        "status": shown.status,
        "language": page.language,
        "fourColours": scene.four_colours,
        "columns": [" ".join(card.code for card in column) for column in board.columns],
        "cells": [card.code if card else "" for card in board.cells],
        "homes": board.homes,
        "legal": _legal(board, hint, asks=page.taps_ask),
        "last": last and {"cards": [card.code for card in last.cards], "to": last.move.target},
        "hint": hint and {"card": board.carried(hint)[0].code, "to": hint.target},
        "controls": page.controls,
        "result": scene.result,
        "stuck": scene.stuck,
        "secondsLeft": page.seconds_left,
    }


def _button(button: Button) -> Frame:
    flags = {"primary": button.primary, "onlyLooks": only_looks(button.id)}
    return {"label": button.label, "id": button.id} | {name: True for name in flags if flags[name]}


def _legal(board: Board, hint: Move | None, *, asks: bool) -> dict[str, tuple[str, str]]:
    """For each card that can move: its places, and where one tap sends it."""
    guided: dict[Card, str] = {board.carried(hint)[0]: hint.target} if hint else {}
    return {
        card.code: ("".join(places), "" if asks else guided.get(card) or tap or "")
        for card, places, tap in card_moves(board)
    }


def _style(styles: frozenset[Style]) -> str:
    return "c" if styles & {Style.CODE, Style.BLOCK} else "b" if Style.BOLD in styles else ""
