"""The frames that pass between the page and the server, as JSON."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from bot.messages import PageState, Reply, Shown
from bot.messages.actions import DropCard
from bot.views.page import blocks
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
    """The first frame. It has a credential, a kept session, or both."""

    t: Literal["hello"]
    #: With a request's number, this makes the id by which it is played only once.
    page: Annotated[str, Field(pattern="^[0-9a-f]{8,32}$")]
    #: Of the page's files.
    version: str | None = None
    language: Annotated[str, Field(max_length=40)] | None = None
    #: Anyone can write this, so it may only open something.
    start: Annotated[str, Field(max_length=200)] | None = None
    link: str | None = None
    telegram: str | None = None
    discord: str | None = None
    #: The Activity's.
    instance: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{1,128}$")] | None = None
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
    #: What was typed in a form, in place of the id's own arguments.
    text: str = ""


class Ping(BaseModel):
    t: Literal["ping"]


Incoming = Hello | Drop | Press | Ping
#: `validate_json` raises `ValidationError`.
PARSER: TypeAdapter[Incoming] = TypeAdapter(Annotated[Incoming, Field(discriminator="t")])


def reply_frame(reply: Reply, number: int | None) -> Frame:
    """`number` is that of the request, and None for a change that was made elsewhere."""
    buttons = [list(map(blocks.button, row)) for row in reply.buttons]
    text = blocks.spans("\n".join(filter(None, [reply.text, reply.aside])))
    frame: Frame = {"t": "reply", "n": number, "ok": reply.ok, "text": text, "buttons": buttons}
    if reply.screen:
        frame["screen"] = reply.screen._asdict()
    if reply.shown and reply.page:
        frame["state"] = state(reply.shown, reply.page)
    return frame


def state(shown: Shown, page: PageState) -> Frame:
    scene, board = shown.scene, shown.scene.board
    last, hint = scene.last, scene.hint
    seldom: Frame = {"isTimed": page.is_timed, "toShare": page.result, "group": page.group}
    seldom |= {"result": scene.result, "stuck": scene.stuck, "secondsLeft": page.seconds_left}
    seldom["aim"] = blocks.aim(scene.aim)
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
        **blocks.piles(board),
        "legal": _legal(board, hint, asks=page.taps_ask),
        "last": last and {"cards": [card.code for card in last.cards], "to": last.move.target},
        "hint": hint and {"card": board.carried(hint)[0].code, "to": hint.target},
        "controls": page.controls,
    } | {name: value for name, value in seldom.items() if value}


def _legal(board: Board, hint: Move | None, *, asks: bool) -> dict[str, tuple[str, str]]:
    """For each card that can move: its places, and where one tap sends it."""
    guided: dict[Card, str] = {board.carried(hint)[0]: hint.target} if hint else {}
    return {
        card.code: ("".join(places), "" if asks else guided.get(card) or tap or "")
        for card, places, tap in card_moves(board)
    }
