"""A daily's result, as its winner and their groups are told it."""

import asyncio
from datetime import date
from typing import NamedTuple

from bot.games import errors, streaks
from bot.games.actor import Actor
from bot.records.games import SavedGame
from core.game import cards_home_by_move
from core.scoring import Win


class DailyResult(NamedTuple):
    win: Win
    day: date
    streak: int
    #: The cards home at the deal and after each move; one number if the line wasn't kept.
    shape: list[int]


async def result_of(owner: Actor, saved: SavedGame) -> DailyResult:
    entry, win = saved.entry, saved.first_win
    if entry is None or (day := entry.challenge.day) is None or entry.practice or win is None:
        raise errors.OutOfDate
    shape = []
    for cards in cards_home_by_move(saved.game.start, saved.first_line):
        shape.append(cards)
        if len(shape) % 10 == 0:
            await asyncio.sleep(0)
    return DailyResult(win, day, await streaks.of_result(owner, saved, day), shape)
