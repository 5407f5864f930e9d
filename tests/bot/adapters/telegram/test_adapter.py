"""Starting, stopping and restarting."""

import asyncio
import logging

import pytest

from bot.adapters.telegram import check
from bot.settings import BadSetting
from tests.redis_server import free_port

from .api_rules import CONFLICT, ApiError, too_many_requests
from .bots import errors_counted, eventually, settings_for
from .loopback import TOKEN, Loopback
from .people import Person


async def test_every_language_gets_its_command_menu(bot, telegram):
    menus = {code: menu for (scope, code), menu in telegram.menus.items() if scope == "default"}
    assert set(menus) == {"", "en", "es", "id", "pt", "ru"}
    assert menus[""] == menus["en"] != menus["id"]
    assert bot.adapter.connected


async def test_a_refused_menu_does_not_stop_the_bot(bots, telegram, ann):
    telegram.fail("setMyCommands", too_many_requests(900), times=3)
    await bots.start()
    assert (await ann.say("/new 1")).kind == "photo"


async def test_a_button_made_before_a_restart_works_after_it(bots, bot, ann):
    board = await ann.say("/new 6729")
    await bot.stop()
    bot = await bots.start()
    assert await ann.press(board, "2·A♠") is board
    assert (await bot.game_of(ann)).moves == 1


async def test_a_stop_sends_what_is_waiting_and_confirms_what_it_read(bots, telegram, ann):
    bot = await bots.start(second=0.1)
    for command in ("/help", "/rules", "/settings", "/start", "/new 1"):
        ann.send(command)
    await telegram.until(lambda: ann.direct.from_bot)
    await bot.stop()
    assert len(ann.direct.from_bot) == 5
    assert not telegram.updates
    assert not bot.adapter.connected


@pytest.mark.usefixtures("short_flush")
async def test_a_stop_does_not_wait_out_a_long_pause(bots, telegram, ann):
    bot = await bots.start(second=1)
    telegram.fail("send", too_many_requests(3600))
    ann.send("/help")
    await telegram.until(lambda: telegram.errors)
    await asyncio.wait_for(bot.stop(), 30)
    assert bot.running.exception() is None


async def test_a_rejected_token_is_named_but_not_shown(bots):
    with pytest.raises(BadSetting, match="TELEGRAM_TOKEN") as raised:
        await bots.launch(telegram_token="1:wrong").running
    assert "wrong" not in str(raised.value)


async def test_a_token_revoked_later_stops_the_bot_too(bot, telegram, ann):
    before = errors_counted("unauthorized")
    telegram.token = "another"
    ann.send("/help")
    with pytest.raises(BadSetting, match="TELEGRAM_TOKEN"):
        await bot.running
    assert errors_counted("unauthorized") > before


async def test_an_unreachable_api_is_tried_until_it_answers(bots, caplog):
    caplog.set_level(logging.INFO)
    port, before = free_port(), errors_counted("unreachable")
    bot = bots.launch(telegram_api_url=f"http://127.0.0.1:{port}/")
    await eventually(lambda: errors_counted("unreachable") >= before + 3)
    assert not bot.adapter.connected
    async with Loopback(port=port) as telegram:
        assert (await Person(telegram, "Ann").say("/new 1")).kind == "photo"
        assert bot.adapter.connected
    await eventually(lambda: not bot.adapter.connected)
    assert "unreachable" in caplog.text
    assert TOKEN not in caplog.text


async def test_a_second_poller_is_logged_and_polling_goes_on(bots, telegram, ann, caplog):
    before = errors_counted("conflict")
    telegram.fail("getUpdates", ApiError(409, CONFLICT), times=2)
    await bots.start()
    assert (await ann.say("/new 1")).kind == "photo"
    assert errors_counted("conflict") == before + 2
    assert "only one bot instance" in caplog.text


async def test_polling_takes_over_from_a_webhook(bots, telegram, ann):
    telegram.webhook = {"url": "https://bot.example/telegram"}
    await bots.start()
    assert (await ann.say("/new 1")).kind == "photo"


async def test_the_doctor_gives_the_links(telegram):
    lines = await check(settings_for(telegram))
    assert len(lines) == 3
    assert lines[-1].endswith("https://t.me/FreeCellBot?startgroup=true")


async def test_the_doctor_asks_for_a_main_mini_app_until_there_is_one(telegram):
    settings = settings_for(telegram, public_url="https://cards.example.org")
    assert "@BotFather" in (await check(settings))[-1]
    telegram.has_main_web_app = True
    assert len(await check(settings)) == 3


async def test_the_doctor_passes_on_trouble_with_the_webhook(telegram):
    url = "https://bot.example/telegram"
    settings = settings_for(telegram, telegram_webhook_url=url, telegram_webhook_secret="s")
    assert "isn't registered" in (await check(settings))[-1]
    telegram.webhook = {"url": url, "last_error_message": "Connection refused"}
    assert "Connection refused" in (await check(settings))[-1]
    assert "will remove" in (await check(settings_for(telegram)))[-1]


async def test_the_doctor_tells_a_bad_token_from_an_outage(telegram):
    with pytest.raises(BadSetting, match="TELEGRAM_TOKEN"):
        await check(settings_for(telegram, telegram_token="1:wrong"))
    telegram.fail("getMe", ApiError(502, "Bad Gateway"))
    with pytest.raises(OSError, match="TELEGRAM_API_URL"):
        await check(settings_for(telegram))


async def test_the_offset_passes_the_highest_id_and_lapses_when_idle(
    bots, telegram, ann, monkeypatch
):
    monkeypatch.setattr("bot.adapters.telegram.polling.IDLE_POLLS", 1)
    first, second = ann.typing("/new 1"), ann.typing("/help")
    batches, offsets = [[second, first], [], [], []], []

    async def get_updates(form):
        offsets.append(form.get("offset"))
        return batches.pop(0) if batches else await asyncio.sleep(0.05, [])

    telegram.getUpdates = get_updates
    await bots.start()
    await telegram.until(lambda: len(offsets) >= 4)
    following = str(second["update_id"] + 1)
    assert offsets[:4] == [None, following, following, None]
