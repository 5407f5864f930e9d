"""Three real servers and three Sentinels, losing their primary under play."""

import asyncio
import re
import time
from contextlib import asynccontextmanager

import pytest

from bot.store.base import Change, StoreAway
from tests.bot.adapters.telegram.people import Person
from tests.bot.adapters.web.client import Browser, unlimited_http
from tests.faults.ledger import Ledger, deal_everyone_in, stored_game
from tests.processes import SECONDS, until
from tests.redis_group import NAME, Group, cut_off_replicas, replica_of, wait_for
from tests.redis_server import free_port


@pytest.fixture
def group(machine, tmp_path):
    with Group(tmp_path) as group:
        group.start()
        machine.settings["REDIS_URL"] = group.url
        yield group


async def promotion(group, old):
    """Returns the time at which another server became the primary."""
    others = [server for server in group.servers if server is not old]
    await asyncio.to_thread(wait_for, lambda: any(s.client.role()[0] == b"master" for s in others))
    return time.monotonic()


class Player:
    """Plays on through a process of their own, and does as its replies say."""

    def __init__(self, chat, ledger):
        self.chat, self.ledger = chat, ledger
        self.refused, self.longest_wait = 0, 0

    async def play_on(self, stop):
        ledger = self.ledger
        while not stop.is_set():
            reply = await self._ask(ledger.next_command())
            if reply["ok"]:
                ledger.hear(reply)
                continue
            self.refused += 1
            assert "storage" in reply["text"]
            possible = [ledger.acknowledged, ledger.pending][: 1 + ("/board" in reply["text"])]
            # The board that they are then shown counts as acknowledged too.
            while not (reply := await self._ask("/board"))["ok"]:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
            [shown] = [game for game in possible if game.cursor == reply["game"]["moves"]]
            ledger.acknowledged, ledger.pending = shown, None

    async def _ask(self, text):
        asked = time.monotonic()
        reply = await self.chat.ask(self.ledger.user, text)
        self.longest_wait = max(self.longest_wait, time.monotonic() - asked)
        return reply


@asynccontextmanager
async def playing(players):
    """Gives a function that waits until each has had so many more commands acknowledged."""

    async def each_plays(more):
        goals = [(player.ledger, player.ledger.count + more) for player in players]
        await until(lambda: all(ledger.count >= goal for ledger, goal in goals))

    stop = asyncio.Event()
    async with asyncio.TaskGroup() as tasks:
        for player in players:
            tasks.create_task(player.play_on(stop))
        yield each_plays
        stop.set()


async def seat(machine, count):
    players = []
    for number, chat in enumerate([await machine.chat() for _ in range(count)]):
        ledger = Ledger("terminal", f"p{number}", deal=number + 1)
        await chat.do(ledger.user, ledger.opening)
        players.append(Player(chat, ledger))
    return players


async def test_killing_the_primary_loses_and_doubles_nothing(machine, group, kills):
    players, store, pauses = await seat(machine, 3), machine.store(), []
    for turn in range(kills):
        old = group.primary
        async with playing(players) as each_plays:
            await each_plays(10)
            if turn % 2:
                before = [(player, player.refused) for player in players]
                cut_off_replicas(old)
                await until(lambda b=before: all(player.refused > n for player, n in b))
            old.kill()
            promoted = await promotion(group, old)
            await each_plays(2)
            pauses.append(time.monotonic() - promoted)
        for player in players:
            assert await stored_game(store, player.ledger.player) == player.ledger.acknowledged
        if turn + 1 < kills:
            group.bring_back(old)
    print(
        f"{kills} kills, {sum(each.ledger.count for each in players)} acknowledged commands; "
        f"play went on at most {max(pauses):.1f} s after a promotion; "
        f"the slowest reply took {max(each.longest_wait for each in players):.2f} s"
    )


async def test_a_primary_that_is_replaced_while_alive_acknowledges_nothing_more(machine, group):
    """It keeps a replica for a moment, so WAIT alone would be satisfied."""
    store, old, saved = machine.store(), group.primary, []

    async def write_on():
        while True:
            key = f"k{time.monotonic_ns()}"
            try:
                await store.commit(Change(put={key: b"1"}))
                saved.append(key)
            except StoreAway:
                await asyncio.sleep(0.005)

    async with asyncio.TaskGroup() as tasks:
        writing = tasks.create_task(write_on())
        await until(lambda: saved)
        group.sentinels[2].client.sentinel_failover(NAME)
        await promotion(group, old)
        await until(lambda: group.primary is not old)
        await until(lambda: group.primary.client.exists(f"freecell:value:{saved[-1]}"))
        enough = len(saved) + 5
        await until(lambda: len(saved) > enough)
        writing.cancel()
    assert group.primary.client.exists(*(f"freecell:value:{key}" for key in saved)) == len(saved)


async def test_jobs_open_pages_and_backups_follow_the_new_primary(machine, group, telegram):
    address = f"127.0.0.1:{free_port()}"
    machine.settings |= {"FREECELL_PUBLIC_URL": f"http://{address}", "FREECELL_WEB_LISTEN": address}
    await machine.start("run")
    chat, ann = await machine.chat(), Person(telegram, "Ann")
    [ledger] = await deal_everyone_in(chat, 1)
    board = await ann.say("/new 1")
    async with unlimited_http() as http:
        browser = Browser(http, f"http://{address}")
        anns = await browser.follow(
            re.search(r"#link=[0-9a-f.]+", (await ann.say("/open")).text)[0]
        )
        page = await browser.follow((await chat.do(ledger.user, "/open"))["link"])

        # Frozen, it closes no connection, so only Sentinel can tell the bot.
        old = group.primary
        old.freeze()
        await promotion(group, old)
        async with asyncio.timeout(SECONDS):
            while not (await chat.ask(ledger.user, "/board"))["ok"]:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        await chat.do(ledger.user, "1a")
        await page.until(lambda state: state["cells"][0] == "6S")

        # A job brings the chat's board up to date once its player has left the page.
        await anns.play("1a")
        await anns.socket.close()
        await telegram.until(lambda: board.edits, SECONDS)

    assert (await machine.run("backup", "games.gz")).code == 0
    assert (await machine.run("restore", "games.gz", REDIS_URL="")).code == 0
    restored = await machine.chat(REDIS_URL="")
    assert (await restored.do(ledger.user, "/board"))["game"]["moves"] == 1


async def test_behind_a_plain_url_a_deposed_primary_acknowledges_nothing(
    machine, on_redis, tmp_path
):
    with replica_of(on_redis, tmp_path / "replica") as replica:
        chat = await machine.chat()
        await chat.do("ann", "/new 1")
        replica.client.replicaof("NO", "ONE")
        assert not (await chat.ask("ann", "1a"))["ok"]
        on_redis.client.replicaof("127.0.0.1", replica.port)
        assert not (await chat.ask("ann", "2b"))["ok"]
        machine.settings["REDIS_URL"] = replica.url
        assert (await stored_game(machine.store(), "terminal:ann")).cursor == 0
