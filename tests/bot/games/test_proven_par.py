import asyncio

import pytest

from bot.app import App
from bot.compute.process_pool import ProcessPool
from bot.games import dailies
from core.deals import deal
from core.solver import shortest
from tests.bot.talk import PLATFORM, Person
from tests.processes import until

#: Its minimum is proven in a moment, and is less than the short search's line.
DEAL = 8


@pytest.fixture
async def house(redis_store, house_clock, monkeypatch):
    monkeypatch.setattr(dailies, "daily_deal", lambda *_: DEAL)
    app = App(redis_store, now=house_clock, flood=None, proof_megabytes=64)
    yield app
    await app.close()


async def test_tomorrows_par_is_proven_and_matching_it_is_a_perfect_game(
    house, person, ann, bob, house_clock
):
    today = await ann.send("/daily")
    assert (today.shown.proven, "(best known)" in today.text) == (False, True)
    house_clock.advance(hours=1)
    await house.deliver_due(PLATFORM)
    assert "perfect" not in (await ann.win(today)).text
    house_clock.advance(hours=12)
    best = " ".join(map(str, shortest(deal(DEAL)).moves))
    post = await ann.at("club").send("/daily")
    assert f"Par {len(best.split())} (proven)" in post.text
    assert len(best.split()) < today.shown.par
    helped = person("Cat")
    for player in (ann, bob, helped):
        await player.at("club").press(post.button("Play"))
    await helped.take("/hint")
    late = person("Dan")
    await late.send("/daily")
    await bob.win_daily()
    await bob.send("/restart")
    wins = [await player.send(best) for player in (ann, bob, helped)]
    assert ["perfect game" in won.text for won in wins] == [True, False, False]
    assert "Perfect games: 1" in (await ann.send("/stats")).text
    rows = (await ann.at("club").send("/daily")).text.splitlines()
    assert [row.split()[-1] for row in rows if "💎" in row] == ["Ann"]
    house_clock.advance(days=1)
    overdue = await late.send(best)
    assert "perfect" not in f"{overdue.text} {overdue.shown.scene.result}"
    assert "Perfect" not in (await late.send("/stats")).text


async def test_nobody_waits_for_a_proof_and_a_stored_par_never_changes(
    house, ann, redis_store, house_clock, monkeypatch
):
    async def held(_, search):
        asked.append(search.keywords["megabytes"])
        await release.wait()
        return search()

    asked, release = [], asyncio.Event()
    monkeypatch.setattr(ProcessPool, "run", held)
    other = App(redis_store, now=house_clock, proof_megabytes=64)
    await ann.send("/daily")
    house_clock.advance(hours=11, minutes=59, seconds=55)
    proving = asyncio.create_task(house.deliver_due(PLATFORM))
    await until(lambda: asked)
    await other.deliver_due(PLATFORM)
    house_clock.advance(seconds=10)
    first = await ann.send("/daily")
    release.set()
    await proving
    later = await Person(other, "Bob").send("/daily")
    await other.close()
    assert (asked, later.shown.par, later.shown.proven) == ([64], first.shown.par, False)


async def test_a_proof_whose_process_is_killed_leaves_the_best_known_par(
    house, ann, house_clock, monkeypatch, caplog
):
    async def killed(*_):
        raise asyncio.IncompleteReadError(b"", 8)

    monkeypatch.setattr(ProcessPool, "run", killed)
    await ann.send("/daily")
    house_clock.advance(hours=1)
    await house.deliver_due(PLATFORM)
    assert "FREECELL_PROOF_MEGABYTES" in caplog.text
    house_clock.advance(hours=12)
    assert "(best known)" in (await ann.send("/daily")).text
