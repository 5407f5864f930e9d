"""`freecell chat --json`: one request a line in, exactly one reply a line out."""

import asyncio
import json
import sys
from typing import Annotated, Any
from urllib.parse import quote

from pydantic import BaseModel, BeforeValidator, ValidationError

from bot import markup
from bot.adapters.terminal.local import DEFAULT_USER, PLATFORM, final_reply, full_text, read_lines
from bot.app import App
from bot.locales import translator
from bot.messages import Reply, Request, Room, Shown
from core.cards import Suit
from core.reasons import Reason
from core.review import Review

_LONGEST_ID = 1000


def _as_text(value: object) -> object:
    """Ids are often numbers, and JSON can spell half a character that UTF-8 can't."""
    if isinstance(value, int) and not isinstance(value, bool):
        return str(value)
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


_Text = Annotated[str | None, BeforeValidator(_as_text)]


class _Line(BaseModel):
    user: _Text = None
    chat: _Text = None
    locale: _Text = None
    text: _Text = None
    press: _Text = None
    #: Whoever can write to this process is the operator, unless a bridge says otherwise.
    admin: bool = True


class _BadLine(Exception):
    pass


async def serve(app: App) -> None:
    async for line in read_lines():
        output = json.dumps(await answer(app, line)) + "\n"
        await asyncio.to_thread(_write, output)


def _write(output: str) -> None:
    sys.stdout.write(output)
    sys.stdout.flush()


async def answer(app: App, line: str) -> dict[str, Any]:
    locale = None
    try:
        fields = _fields(line)
        locale = fields.get("locale")
        reply = await final_reply(app, _request(fields))
    except _BadLine as problem:
        tr = translator(locale if isinstance(locale, str) else None)
        reply = Reply(tr("bad-request", detail=str(problem)), ok=False, private=True)
    assert reply is not None, "only a repeated delivery or a flood goes unanswered"
    return _encode(reply)


def _fields(line: str) -> dict[str, Any]:
    if not line.startswith("{"):
        return {"text": line}
    try:
        return dict(json.loads(line))
    except (ValueError, RecursionError):
        raise _BadLine("JSON") from None


def _request(fields: dict[str, Any]) -> Request:
    try:
        line = _Line.model_validate(fields)
    except ValidationError as error:
        raise _BadLine(error.errors()[0]["loc"][0]) from None
    if (line.text is None) == (line.press is None):
        raise _BadLine("text / press")
    user = line.user or DEFAULT_USER
    if max(len(user), len(line.chat or "")) > _LONGEST_ID:
        raise _BadLine(f"user / chat > {_LONGEST_ID}")

    async def is_admin() -> bool:
        return line.admin

    # Quoted, so that no id can pose as part of another's key.
    return Request(
        PLATFORM,
        quote(user, safe=""),
        name=user,
        text=line.text or "",
        press=line.press,
        room=Room(quote(line.chat, safe="")) if line.chat else None,
        locale=line.locale,
        is_admin=is_admin,
        group_name=line.chat or "",
    )


def _encode(reply: Reply) -> dict[str, Any]:
    extras = {
        "game": reply.shown and _game(reply.shown),
        "hint": reply.hint,
        "why": reply.shown and reply.shown.why and _why(reply.shown.why),
        "review": reply.review and _review(reply.review),
        "export": reply.export,
        "link": reply.link,
    }
    return {
        "ok": reply.ok,
        "text": markup.plain(full_text(reply)),
        "private": reply.private,
        "buttons": [[{"label": b.label, "id": b.id} for b in row] for row in reply.buttons],
    } | {name: value for name, value in extras.items() if value is not None}


def _why(why: Reason) -> dict[str, Any]:
    column = {"column": int(why.column)} if why.column else {}
    return {"kind": why.kind, "card": why.card and why.card.code, "within": why.within} | column


def _review(found: Review) -> dict[str, Any]:
    costs = [
        {"move": c.first, "cost": c.cost, "cause": c.cause and c.cause.kind, "exact": c.exact}
        | ({"until": c.last} if c.first < c.last else {})
        for c in found.costs
    ]
    losing = found.losing
    lost = losing and {"move": losing.number, "cause": losing.cause and losing.cause.kind}
    return {"best": found.best, "costs": costs, "lost": lost}


def _game(shown: Shown) -> dict[str, Any]:
    board = shown.scene.board
    return {
        "deal": shown.deal,
        "moves": shown.moves,
        "status": shown.status,
        "cells": [card and card.code for card in board.cells],
        "homes": {suit.letter: board.homes[suit] for suit in Suit},
        "columns": [[card.code for card in column] for column in board.columns],
    } | ({} if shown.par is None else {"par": shown.par, "proven": shown.proven})
