"""The games layer on its own: no request, no language, and not only one's own game."""

from dataclasses import replace
from random import Random

import pytest

from bot.games import dailies, errors
from bot.games.actor import Actor
from bot.games.modes import free
from bot.games.modes.daily import DailyGoal
from bot.games.play import advice, moves, taps
from bot.games.services import Services
from bot.records.games import ORDINARY, Help
from bot.store.transaction import Transaction
from core.errors import DoesNotFit
from core.game import Start
from core.moves import Place
from core.notation import read_orders
from tests.bot.talk import NOON, solution


@pytest.fixture
async def services(sqlite_store, house_clock):
    services = Services(sqlite_store, house_clock, Random(1))
    yield services
    await services.close()


async def actors(services):
    tx = Transaction(services.store)
    return [await Actor.load(services, tx, f"test:{name}") for name in ("ann", "bob")]


async def test_a_win_by_another_hand_counts_for_the_games_owner(services):
    ann, bob = await actors(services)
    saved = await free.new_game(ann, Start(617))
    turn = await moves.play(bob, saved, read_orders(solution(617)))
    await ann.tx.commit()

    ann, bob = await actors(services)
    assert (await ann.game(ORDINARY)).revision == turn.played
    assert ((await ann.statistics()).normal.won, (await bob.statistics()).normal.played) == (1, 0)
    assert await bob.game(ORDINARY) is None


async def test_each_player_has_their_own_half_made_tap(services):
    ann, bob = await actors(services)
    saved = await free.new_game(ann, Start(6729))
    ann.select(saved, Place("5"))
    assert (await taps.tap(bob, saved, Place("3"), "6H")).turn.played == 1
    assert (ann.selection(saved).source, bob.selection(saved)) == (Place("5"), None)
    await moves.play(bob, saved, read_orders("5b"))
    assert ann.selection(saved) is None


async def test_help_marks_whoever_asked_and_whoever_owns_the_game(services):
    ann, bob = await actors(services)
    daily = (await dailies.daily(services, ann.tx, NOON.date())).challenge
    entries = [await DailyGoal(challenge=daily).enter(actor) for actor in (ann, bob)]
    bob = replace(bob, wants_help=True)
    await advice.make_plan(bob, await free.new_game(ann, Start(daily.start.number)), Help.HINT)
    assert [entry.helps for entry in entries] == [[Help.ELSEWHERE]] * 2


async def test_a_refusal_carries_facts(services):
    ann, _ = await actors(services)
    saved = await free.new_game(ann, Start(6729))
    with pytest.raises(errors.FirstMoveRefused) as refusal:
        await moves.play(ann, saved, read_orders("53 2h"))
    assert (str(refusal.value.move), type(refusal.value.reason)) == ("53", DoesNotFit)
