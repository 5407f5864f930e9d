"""Which deal a player gets when they ask for one. None that is known to be lost is dealt."""

from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from bot.games.actor import Actor
from bot.records.games import ORDINARY
from core import errors
from core.deals import NORMAL_CELLS, check_deal, is_covered, random_deal
from core.easy import EASY_DEALS
from core.expert import expert_deal
from core.game import Start
from core.solver import Verdict

#: Until a player has won so many games, the Play button deals easy ones.
WINS_OF_A_NEWCOMER = 3


class Choice(Enum):
    RANDOM = auto()
    EASY = auto()
    EXPERT = auto()
    NEXT = auto()


class DealRequest(NamedTuple):
    deal: int | Choice = Choice.RANDOM
    #: None for the usual number, or with `NEXT` for as many as before.
    cells: int | None = None


class Chosen(NamedTuple):
    start: Start
    #: False if the solver couldn't tell whether it can be won.
    is_sure: bool = True


async def to_suit(actor: Actor) -> DealRequest:
    """For a button that leaves the choice to the bot."""
    is_newcomer = (await actor.statistics()).won < WINS_OF_A_NEWCOMER
    return DealRequest(Choice.EASY if is_newcomer else Choice.RANDOM)


async def choose(actor: Actor, wanted: DealRequest, after: Start | None = None) -> Chosen:
    """`NEXT` follows `after`, or else the player's own last deal. Raises `BadDeal`."""
    cells, rng = wanted.cells or NORMAL_CELLS, actor.services.rng
    match wanted.deal:
        case Choice.EASY:
            return Chosen(Start(rng.choice(EASY_DEALS)))
        case Choice.EXPERT:
            return Chosen(Start(expert_deal(rng)))
        case Choice.RANDOM:
            while True:
                start = Start(random_deal(rng, cells), cells)
                if await _verdict(actor, start, quickly=True) is Verdict.WINNABLE:
                    return Chosen(start)
        case Choice.NEXT:
            return await _next(actor, after or await _last_numbered(actor), wanted.cells)
    return await checked(actor, Start(wanted.deal, cells))


async def checked(actor: Actor, start: Start) -> Chosen:
    """A layout is the player's own affair, but a numbered deal must not be lost."""
    if start.number is None:
        return Chosen(start)
    check_deal(start.number, start.cells)
    verdict = await _verdict(actor, start, quickly=False)
    if verdict is Verdict.UNWINNABLE:
        raise errors.UnwinnableDeal(start.number, start.cells)
    return Chosen(start, verdict is Verdict.WINNABLE)


async def _next(actor: Actor, last: Start, cells: int | None) -> Chosen:
    for number in count((last.number or 0) + 1):
        try:
            return await checked(actor, Start(number, cells or last.cells))
        except errors.UnwinnableDeal:
            continue
    raise AssertionError("the numbers end in NoSuchDeal")


async def _last_numbered(actor: Actor) -> Start:
    """Never an open challenge, whose number the next one would give away."""
    for slot in (actor.player.active, ORDINARY):
        saved = await actor.game(slot)
        is_theirs = saved is not None and (slot == ORDINARY or saved.goal.counts)
        if saved and is_theirs and saved.game.start.number and not saved.is_secret(actor.now):
            return saved.game.start
    return Start(0)


async def _verdict(actor: Actor, start: Start, *, quickly: bool) -> Verdict:
    if start.number and is_covered(start.number, start.cells):
        return Verdict.WINNABLE
    return await actor.services.solver.verdict(start.board, autoplay=True, quickly=quickly)
