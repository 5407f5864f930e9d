"""Whole games, played as a person would."""

from core.moves import HOME
from core.solver import solve


def winning_line(world):
    """From the board that the bot showed last."""
    return solve(world.shown.scene.board).moves


async def win_by_typing(person):
    return await person.slash("/move " + " ".join(map(str, winning_line(person.world))))


async def win_by_tapping(person, board):
    for move in winning_line(person.world):
        board = await tap_move(person, board, move)
    return board


async def tap_move(person, board, move):
    before = person.world.shown.moves
    await person.tap(board, "From → to")
    await person.tap(board, f"{move.source}·")
    board = await person.tap(board, "Home" if move.target is HOME else f"{move.target}·")
    if person.world.shown.moves == before:
        board = await person.tap(board, f"{move.cards} card")
    return board
