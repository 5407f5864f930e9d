"""kill -9 at random moments in busy play. `--kills 50` makes it the long run."""

import asyncio
import json
from collections import deque
from random import Random

import pytest

from bot.games.scores.rankings import ALL_TIME, month_period, ranking, week_period
from bot.records.challenges import daily_id
from bot.records.players import Player
from bot.records.statistics import Statistics, Week, week_key
from core import solver
from tests.bot.adapters.telegram.loopback import Loopback
from tests.bot.adapters.telegram.people import Person
from tests.bot.adapters.web.client import Browser, Closed, unlimited_http
from tests.faults.ledger import Ledger, deal_everyone_in, stored_game
from tests.processes import until
from tests.redis_server import free_port


async def play_busily(chat, ledgers, rng):
    """Keep a command waiting for every player, and return those still unanswered."""
    waiting = deque(ledgers)
    for ledger in ledgers:
        chat.send(ledger.user, ledger.next_command())
    for _ in range(rng.randint(10, 40)):
        ledger = waiting.popleft()
        ledger.hear(await chat.reply())
        chat.send(ledger.user, ledger.next_command())
        waiting.append(ledger)
    await asyncio.sleep(rng.uniform(0, 0.004))
    return waiting


async def last_words(chat):
    """Kill the bot, and return the whole replies that it had written."""
    return [json.loads(line) for line in (await chat.kill()).out.split("\n")[:-1]]


def report(ledgers, kills):
    print(f"{kills} kills, {sum(ledger.count for ledger in ledgers)} acknowledged commands")


@pytest.mark.usefixtures("on_each_store")
async def test_killing_the_terminal_bot_loses_and_doubles_nothing(machine, kills):
    rng, store, chat = Random(1), machine.store(), await machine.chat()
    ledgers = await deal_everyone_in(chat)
    for _ in range(kills):
        waiting = await play_busily(chat, ledgers, rng)
        for reply in await last_words(chat):
            waiting.popleft().hear(reply)
        for ledger in ledgers:
            await ledger.settle(store)
        chat = await machine.chat()
    report(ledgers, kills)


async def test_killing_redis_loses_and_doubles_nothing(machine, on_redis, kills):
    rng, store, chat = Random(2), machine.store(), await machine.chat()
    ledgers = await deal_everyone_in(chat)
    for _ in range(kills):
        waiting = await play_busily(chat, ledgers, rng)
        on_redis.kill()
        for ledger in waiting:
            reply = await chat.reply()
            if reply["ok"]:
                ledger.hear(reply)
            elif "/board" not in reply["text"]:
                ledger.pending = None  # The player was told that it surely wasn't saved.
        on_redis.start()
        for ledger in ledgers:
            await ledger.settle(store)
    report(ledgers, kills)


class TelegramPlayer:
    def __init__(self, telegram, number):
        self.telegram = telegram
        self.person = Person(telegram, f"Player {number}")
        self.ledger = Ledger("telegram", self.person.id, deal=number + 1)

    async def play_on(self):
        while True:
            self.update = self.person.send(self.ledger.next_command())
            assert (await self._answer_after(self.update, lambda _: True)).kind == "photo"
            self.ledger.acknowledge()

    async def hear_it_again(self):
        """Deliver the unanswered update once more, and wait until it has been dealt with."""
        self.telegram.push(self.update)
        # One player's messages take turns, so this one's answer comes last.
        await self._answer_after(self.person.send("/rules"), lambda answer: answer.kind == "text")
        self.ledger.acknowledge()

    async def _answer_after(self, update, wanted):
        def answer():
            last = self.person.direct.messages[self.person.direct.last_id]
            return last.id > update["message"]["message_id"] and wanted(last) and last

        return await self.telegram.until(answer, 120)


@pytest.mark.usefixtures("on_redis")
async def test_killing_the_telegram_bot_and_redelivering_plays_each_move_once(machine, kills):
    rng, store = Random(3), machine.store()
    async with Loopback(limits=False) as telegram:
        machine.use_telegram(telegram)
        bot = await machine.start("run")
        players = [TelegramPlayer(telegram, number) for number in range(12)]
        ledgers = [player.ledger for player in players]
        await asyncio.gather(*(each.person.say(each.ledger.opening) for each in players))
        for _ in range(kills):
            playing = [asyncio.create_task(player.play_on()) for player in players]
            enough = sum(ledger.count for ledger in ledgers) + rng.randint(6, 18)
            await telegram.until(lambda n=enough: sum(each.count for each in ledgers) >= n, 120)
            await asyncio.sleep(rng.uniform(0, 0.02))
            await bot.kill()
            for task in playing:
                assert task.cancel(), task.exception()
            for ledger in ledgers:
                await ledger.check(store)

            bot = await machine.start("run")
            await asyncio.gather(*(player.hear_it_again() for player in players))
            for ledger in ledgers:
                await ledger.check(store)
    report(ledgers, kills)


class PagePlayer:
    def __init__(self, ledger, page):
        self.ledger, self.page = ledger, page

    async def play_on(self):
        while True:
            if self.ledger.next_command() == "/undo":
                self.request = {"t": "press", "id": self.page.state["controls"]["undo"]}
            else:
                self.request = self.page.dropping(self.ledger.pending.line[-1])
            self.request["n"] = self.ledger.count
            await self._ask()

    async def send_it_again(self, browser):
        self.page = await browser.reopen(self.page)
        await self._ask()

    async def _ask(self):
        assert (await self.page.ask(**self.request)).ok
        assert self.page.board == self.ledger.pending.board
        self.ledger.acknowledge()


@pytest.mark.usefixtures("on_each_store")
async def test_killing_the_touch_table_and_resending_plays_each_move_once(machine, kills):
    address = f"127.0.0.1:{free_port()}"
    machine.settings |= {"FREECELL_PUBLIC_URL": f"http://{address}", "FREECELL_WEB_LISTEN": address}
    rng, store, chat = Random(5), machine.store(), await machine.chat()
    server, ledgers = await machine.start("web"), await deal_everyone_in(chat)
    async with unlimited_http() as http:
        browser = Browser(http, await server.line())
        links = [(await chat.do(ledger.user, "/open"))["link"] for ledger in ledgers]
        pages = [await browser.follow(link) for link in links]
        players = list(map(PagePlayer, ledgers, pages))
        for _ in range(kills):
            playing = asyncio.gather(*(each.play_on() for each in players), return_exceptions=True)
            enough = sum(ledger.count for ledger in ledgers) + rng.randint(10, 40)
            await until(lambda n=enough, p=playing: p.done() or sum(e.count for e in ledgers) >= n)
            await server.kill()
            for error in await playing:
                assert isinstance(error, Closed | ConnectionError), error
            for ledger in ledgers:
                await ledger.check(store)

            server = await machine.start("web")
            await server.line()
            await asyncio.gather(*(player.send_it_again(browser) for player in players))
            for ledger in ledgers:
                await ledger.check(store)
    report(ledgers, kills)


async def one_move_from_the_daily_win(chat, store, users):
    """Returns the winning move."""
    for user in users:
        await chat.do(user, "/daily")
        [raw] = await store.get([Player.key(f"terminal:{user}")])
        game = await stored_game(store, f"terminal:{user}", Player.decode(raw).active)
        *line, last = solver.solve(game.board).moves
        await chat.do(user, f"/move {' '.join(map(str, line))}")
    return f"/move {last}"


@pytest.mark.parametrize("victim", ["bot on sqlite", "bot on redis", "redis"])
async def test_a_daily_win_and_its_ranking_are_never_half_written(machine, request, kills, victim):
    redis = request.getfixturevalue("on_redis") if "redis" in victim else None
    rng, store, chat = Random(4), machine.store(), await machine.chat()
    for turn in range(kills):
        users = [f"p{turn}-{n}" for n in range(8)]
        winning_move = await one_move_from_the_daily_win(chat, store, users)
        for user in users:
            chat.send(user, winning_move)
        replies = [await chat.reply() for _ in range(rng.randint(1, 4))]
        await asyncio.sleep(rng.uniform(0, 0.004))
        if victim == "redis":
            redis.kill()
            replies += [await chat.reply() for _ in users[len(replies) :]]
            redis.start()
        else:
            replies += await last_words(chat)
            chat = await machine.chat()

        told = {user for user, reply in zip(users, replies, strict=False) if reply["ok"]}
        assert told
        for user in users:
            traces = await traces_of_a_win(store, f"terminal:{user}")
            assert traces in ([{True}] if user in told else [{True}, {False}]), user


async def traces_of_a_win(store, player):
    [raw] = await store.get([Statistics.key(player)])
    history = Statistics.decode(raw)
    [(day, _)] = history.calendar.days()
    [week] = await store.get([week_key(player, day)])
    counted = (history.calendar.wins == 1, week is not None and day in Week.decode(week).wins)
    game = await stored_game(store, player, daily_id(day))
    of_winners = ALL_TIME, daily_id(day), week_period(day), month_period(day)
    ranked = [await store.standing(ranking(period), player) for period in of_winners]
    return {game.board.is_won, *counted, *(standing is not None for standing in ranked)}
