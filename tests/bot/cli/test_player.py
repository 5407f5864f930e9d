"""`freecell player` and `freecell stats`. Only the last few tests start processes."""

import asyncio
import json
import re
from dataclasses import replace
from datetime import timedelta
from functools import partial
from random import Random

import pytest

from bot.accounts import directory, forgetting, names
from bot.app import App
from bot.cli.player import PlayerAction
from bot.cli.player_actions import act
from bot.cli.player_lookup import look_up
from bot.cli.store_work import NotFound
from bot.games.actor import Actor
from bot.games.services import Services
from bot.records.players import Player
from bot.store.base import Change
from bot.store.transaction import UNFINISHED, atomically
from tests.bot.adapters.telegram import people
from tests.bot.adapters.telegram.loopback import Loopback
from tests.bot.adapters.web.client import Browser, unlimited_http
from tests.bot.cli.test_run import check_one_line
from tests.bot.store.contents import contents
from tests.bot.talk import NOON, PLATFORM, Person
from tests.faults.test_forgetting import until_gone
from tests.redis_server import free_port

ANN = "test:Annabel"


@pytest.fixture
async def house(store, house_clock):
    app = App(store, now=house_clock, flood=None)
    yield app
    await app.close()


@pytest.fixture
def ann(person):
    return person("Annabel").at("club")


@pytest.fixture
def do(store, house_clock):
    return lambda who, action: act(PlayerAction(action), who, store, house_clock)


@pytest.fixture
async def veteran(ann, house_clock):
    """She has more dailies than one commit takes."""
    await ann.win_daily()
    for _ in range(11):
        house_clock.advance(days=1)
        await replace(ann, room=None).send("/daily")


async def naming(store, text):
    return {key for key, value in (await contents(store)).items() if text in f"{key} {value}"}


async def ranked(store):
    return {key[0] for key in await naming(store, ANN) if key[0][0] in "dwma" and key[1] == ANN}


async def test_stats_counts_players_groups_and_those_who_have_played(
    house, person, store, house_clock
):
    for name, days in (("a", 10), ("b", 23), ("c", 6), ("d", 0.9)):
        await person(name).at(name).send("/new 1")
        house_clock.advance(days=days)
    await person("reader").send("/help")
    await house.chats.left(PLATFORM, "a")
    await store.commit(Change(put={Player.key("test:damaged"): b"?"}))
    now = house_clock.now
    assert await directory.count(store, now) == (6, 3, {"day": 1, "week": 2, "month": 3})
    later = await directory.count(store, now + timedelta(days=0.2))
    assert later.active == {"day": 0, "week": 1, "month": 2}


async def test_a_player_is_shown_with_their_standing_in_each_group(ann, store):
    await ann.win_daily()
    await ann.at("den").send("/new 1", nickname="Nan")
    await ann.at("den").send("/leave", nickname="Nan")
    before, shown = await contents(store), await look_up(ANN, store)
    for part in ('"Annabel"', "2026-12-01 12:00 UTC", "1 played, 1 won", "1 won, 50 points"):
        assert part in shown
    assert 'member of "Club"\n' in shown
    assert 'chose to leave "Den" as "Nan"' in shown
    assert await contents(store) == before


async def test_a_name_from_a_ranking_finds_its_id(person, store):
    for user, name in (("1", "Joanna"), ("2", "Ann"), ("3", "Ann"), ("4", "Bob")):
        await person(user, name=name).at("club").send("/new 1", nickname=f"Nick{user}")

    async def find(typed):
        return [line.split()[0] for line in (await look_up(typed, store)).splitlines()[1:]]

    assert await find("ann") == ["test:2", "test:3", "test:1"]
    assert await find(names.told_apart({"test:2": "Ann", "test:3": "Ann"})["test:3"]) == ["test:3"]
    assert await find("Nick4") == ["test:4"]
    for typed in ("Cy", "", "test:9", "\udcff:"):
        with pytest.raises(NotFound):
            await look_up(typed, store)


async def test_a_long_list_is_cut_and_no_name_reaches_the_terminal_as_an_escape(store, do):
    record = Player(name="\x1b[2J\x9b\u202e[red]x\n").encode()
    await store.commit(Change(put={Player.key(f"test:{n}"): record for n in range(60)}))
    listing = await look_up("[red]", store)
    assert (listing.count("\n"), "And 10 more" in listing) == (51, True)
    others = [await look_up("test:1", store), await do("test:1", "hide")]
    for text in (listing, *others, await do("test:1", "export")):
        assert "[red]x" in text
        assert text.replace("\n", "").isprintable()


async def test_hide_block_and_restore_are_complete_with_no_bot_running(ann, veteran, store, do):
    before = await ranked(store)
    assert "d20261201:everyone" in before
    assert await do(ANN, "hide") == f'{ANN} "Annabel" is now hidden.'
    assert (await ranked(store), (await ann.send("/new 1")).ok) == (set(), True)
    assert "already" in await do(ANN, "hide")
    assert "is now blocked" in await do(ANN, "block")
    assert "blocked you" in (await ann.send("/new 1")).text
    assert "no longer blocked" in await do(ANN, "restore")
    assert (await ranked(store), (await ann.send("/new 1")).ok) == (before, True)
    assert "isn't hidden or blocked" in await do(ANN, "restore")


async def test_forget_leaves_nothing_but_the_block(ann, veteran, store, do):
    await do(ANN, "block")
    assert "is forgotten. They are still blocked." in await do(ANN, "forget")
    assert await naming(store, "Annabel") == set()
    assert "blocked you" in (await ann.send("/new 1")).text
    with pytest.raises(NotFound, match="is blocked, and nothing else is stored"):
        await look_up(ANN, store)
    await do(ANN, "restore")
    assert (await ann.send("/new 1")).ok


async def test_a_forget_that_was_cut_short_can_be_run_again(veteran, store, house_clock, do):
    async def begin(tx):
        await forgetting.forget(await Actor.load(Services(store, house_clock, Random()), tx, ANN))

    await atomically(store, begin)
    assert await naming(store, "Annabel")
    assert "is forgotten" in await do(ANN, "forget")
    assert await naming(store, "Annabel") == set()


async def test_an_action_takes_only_an_id_and_an_unknown_one_can_only_be_barred(ann, store, do):
    await ann.send("/new 1")
    before = await contents(store)
    for who in ("Annabel", "telegram:@ann", "telegrm:7", "test:", "discord:7 ", "test:\x1b"):
        with pytest.raises(SystemExit, match="isn't an id"):
            await do(who, "block")
    for action in ("export", "forget", "restore"):
        with pytest.raises(NotFound):
            await do("telegram:7", action)
    assert await contents(store) == before
    for who in ("telegram:7", "test:Bob"):
        assert "so check the id" in await do(who, "block")
    assert "blocked you" in (await replace(ann, user="Bob").send("/new")).text


async def test_the_export_is_what_the_player_downloads(ann, do):
    await ann.win_daily()
    downloaded = (await ann.send("/settings data")).document.text
    assert await do(ANN, "export") + "\n" == downloaded


async def test_a_running_bot_and_its_open_page_follow(machine, redis_url):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    machine.settings |= {"REDIS_URL": redis_url, "CLOCK_STARTS": NOON.isoformat()}
    start = partial(machine.start, module="tests.faults.with_a_set_clock")

    async def run(*arguments):
        code, out, err = await (await start(*arguments)).finish()
        assert (code, err) == (0, "")
        return out

    async with Loopback(limits=False) as telegram, unlimited_http() as http:
        machine.use_telegram(telegram)
        await start("run", FREECELL_PUBLIC_URL=url, FREECELL_WEB_LISTEN=str(port))
        club, pages = telegram.group(), []
        race = await people.Person(telegram, "Cy", id=9).say("/race", club)
        for user, name in ((7, "Annabel"), (8, "Roberta")):
            racer = people.Person(telegram, name, id=user)
            await racer.follow(race, "Join")
            link = re.search(r"http\S+", (await racer.say("/start open____")).text)[0]
            pages.append(await Browser(http, url).follow(link))
        await telegram.until(lambda: "Annabel" in race.text and "Roberta" in race.text)

        stats = json.loads(await run("stats", "--json"))
        assert stats == {"players": 3, "groups": 1, "active": {"day": 3, "week": 3, "month": 3}}
        await asyncio.gather(
            run("player", "telegram:7", "block"), run("player", "telegram:8", "forget")
        )
        async with asyncio.timeout(10):  # Sooner than the pages' own check, once a minute.
            for page in pages:
                await page.refusal()
        await telegram.until(lambda: "Annabel" not in race.text and "Roberta" not in race.text)


async def test_forget_wipes_the_file_and_each_refusal_is_one_line(machine):
    store = machine.store()
    app = App(store)
    await Person(app, "Annabel").send("/new 1")
    await app.close()
    assert await machine.run("player", ANN, "forget") == (0, f"{ANN} is forgotten.\n", "")
    await until_gone(machine.settings["FREECELL_DATA_DIR"], "Annabel")
    check_one_line(await machine.run("player", ANN), "No player has the id or name")
    await store.commit(Change(put={UNFINISHED: b"{}"}))
    check_one_line(await machine.run("stats"), "run `freecell restore` again")
