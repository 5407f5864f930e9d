"""How the values of `core` are written inside a record."""

from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from core.board import Board, Pile
from core.cards import CARDS
from core.game import Game, Start
from core.moves import Move, move_from


def _read_moves(value: str | tuple[Move, ...]) -> tuple[Move, ...]:
    return value if isinstance(value, tuple) else tuple(map(move_from, value.split()))


def _write_moves(moves: tuple[Move, ...]) -> str:
    return " ".join(map(str, moves))


def _read_cards(value: str | Pile) -> Pile:
    return value if isinstance(value, tuple) else tuple(CARDS[code] for code in value.split())


def _write_cards(cards: Pile) -> str:
    return " ".join(card.code for card in cards)


def _read_start(value: dict[str, Any] | Start) -> Start:
    match value:
        case Start():
            return value
        case {"deal": int(number), "cells": int(cells), "autoplay": bool(autoplay)}:
            return Start(number, cells, autoplay)
        case {"layout": str(code), "autoplay": bool(autoplay)}:
            return Start.from_layout(Board.from_code(code), autoplay=autoplay)
    raise ValueError("not a start")


def _write_start(start: Start) -> dict[str, Any]:
    if start.number is None:
        return {"layout": start.board.code, "autoplay": start.autoplay}
    return {"deal": start.number, "cells": start.cells, "autoplay": start.autoplay}


def _read_game(value: dict[str, Any] | Game) -> Game:
    match value:
        case Game():
            return value
        case {"moves": str(line), "cursor": int(cursor), "board": str(code)}:
            moves = _read_moves(line)
            if 0 <= cursor <= len(moves):
                return Game(_read_start(value), moves, cursor, Board.from_code(code))
    raise ValueError("not a game")


def _write_game(game: Game) -> dict[str, Any]:
    position = {"moves": _write_moves(game.moves), "cursor": game.cursor, "board": game.board.code}
    return _write_start(game.start) | position


StoredMoves = Annotated[
    tuple[Move, ...], PlainValidator(_read_moves), PlainSerializer(_write_moves)
]
StoredCards = Annotated[Pile, PlainValidator(_read_cards), PlainSerializer(_write_cards)]
StoredStart = Annotated[Start, PlainValidator(_read_start), PlainSerializer(_write_start)]
StoredGame = Annotated[Game, PlainValidator(_read_game), PlainSerializer(_write_game)]
