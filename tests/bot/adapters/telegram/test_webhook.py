import asyncio
from datetime import timedelta

import aiohttp
import pytest

from bot.settings import BadSetting
from core.deals import deal
from tests.redis_server import free_port

from .api_rules import ApiError
from .bots import eventually, winning_line

URL, SECRET = "https://bot.example/telegram", "only-telegram-knows"


def webhook_on(port):
    return {
        "telegram_webhook_url": URL,
        "telegram_webhook_secret": SECRET,
        "telegram_webhook_listen": str(port),
    }


@pytest.fixture
async def start_worker(bots):
    """Each worker comes with a `post` that delivers to it as Telegram would."""

    async def start():
        port = free_port()
        worker = await bots.start(**webhook_on(port))

        async def post(update=None, secret=SECRET, **body):
            headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
            address = f"http://127.0.0.1:{port}/telegram"
            async with session.post(address, json=update, headers=headers, **body) as response:
                return response.status

        worker.post = post
        return worker

    async with aiohttp.ClientSession() as session:
        yield start


async def test_a_worker_registers_the_webhook_and_leaves_it_for_the_others(start_worker, telegram):
    worker = await start_worker()
    assert (telegram.webhook["url"], telegram.webhook["secret_token"]) == (URL, SECRET)
    assert "edited_message" in telegram.webhook["allowed_updates"]
    await worker.stop()
    assert telegram.webhook["url"] == URL
    assert not telegram.calls["getUpdates"]


@pytest.mark.parametrize("secret", [None, "wrong", SECRET[:-1], SECRET + "s", "rahasià"])
async def test_an_update_without_the_secret_does_nothing(start_worker, ann, secret):
    worker = await start_worker()
    assert await worker.post(ann.typing("/new 1"), secret) == 403
    assert await worker.game_of(ann) is None


@pytest.mark.parametrize("body", [b"", b"\xff", b"[]", b"{}"])
async def test_a_body_that_is_no_update_is_refused(start_worker, body):
    assert await (await start_worker()).post(data=body) == 400


async def test_telegram_is_answered_only_once_the_move_is_stored(start_worker, ann):
    worker = await start_worker()
    commit, reached, release = worker.store.commit, asyncio.Event(), asyncio.Event()

    async def held_commit(change):
        reached.set()
        await release.wait()
        return await commit(change)

    worker.store.commit = held_commit
    posting = asyncio.create_task(worker.post(ann.typing("/new 617")))
    await reached.wait()
    assert await worker.post({"update_id": 1}) == 200
    assert not posting.done()
    release.set()
    assert await posting == 200
    assert (await worker.game_of(ann)).deal == 617


async def test_two_workers_play_one_game_though_both_get_every_update(start_worker, telegram, ann):
    workers = [await start_worker(), await start_worker()]
    line = await winning_line(deal(617))
    for text in ("/new 617", *map(str, line)):
        update = ann.typing(text)
        assert await asyncio.gather(*(worker.post(update) for worker in workers)) == [200, 200]
    game = await workers[0].game_of(ann)
    assert (game.status, game.moves) == ("won", len(line))


async def test_one_worker_takes_a_tap_on_the_others_board_after_it_has_gone(
    start_worker, telegram, ann
):
    first, second = await start_worker(), await start_worker()
    await first.post(ann.typing("/new 6729"))
    await first.stop()
    [board] = ann.direct.from_bot
    await second.post(ann.tapping(board, "2·"))
    await telegram.until(lambda: "1 move" in board.text)


async def test_two_workers_keep_one_table(bots, start_worker, telegram, friends, club, words):
    first, second = await start_worker(), await start_worker()
    ann, bob, cy = friends
    await first.post(ann.typing("/together 6729", club))
    [table] = await telegram.until(lambda: club.from_bot)
    await asyncio.gather(
        first.post(ann.tapping(table, "2·")), second.post(bob.tapping(table, "2·"))
    )
    await asyncio.gather(
        first.post(bob.typing("5 2", club, reply_to=table)),
        second.post(cy.typing("1 a", club, reply_to=table)),
    )
    await asyncio.gather(first.stop(), second.stop())
    bots.now += timedelta(seconds=10)
    await (await start_worker()).app.deliver_due("telegram")
    assert [m for m in club.from_bot if words("joined-here") not in m.text] == [table]
    assert table.text.splitlines()[0].endswith(words("move-count", moves=3))


async def test_a_refused_address_names_its_setting(bots, telegram):
    telegram.fail("setWebhook", ApiError(400, "bad webhook: An HTTPS URL must be provided"))
    with pytest.raises(BadSetting, match=r"TELEGRAM_WEBHOOK_URL.*(?i:https)"):
        await bots.launch(**webhook_on(free_port())).running


async def test_a_port_in_use_names_its_setting(bots, telegram):
    with pytest.raises(BadSetting, match="TELEGRAM_WEBHOOK_LISTEN"):
        await bots.launch(**webhook_on(telegram.port)).running


async def test_a_webhook_that_telegram_cannot_reach_is_logged(start_worker, telegram, ann, caplog):
    await start_worker()
    telegram.webhook["last_error_message"] = "Connection refused"
    ann.send("/help")
    await eventually(lambda: "Connection refused" in caplog.text)


@pytest.mark.usefixtures("short_flush")
async def test_slow_work_does_not_hold_the_chats_next_update(start_worker, ann, monkeypatch):
    monkeypatch.setattr("bot.adapters.telegram.webhook.PLAY_SECONDS", 3600)
    worker = await start_worker()
    await worker.post(ann.typing("/import 617 83"))
    monkeypatch.setattr(
        "bot.compute.process_pool.ProcessPool.run", lambda *_: asyncio.Event().wait()
    )
    await eventually(lambda: ann.direct.from_bot)
    for text in ("/review", "/undo"):
        assert await asyncio.wait_for(worker.post(ann.typing(text)), 10) == 200
    assert (await worker.game_of(ann)).moves == 0
