"""The page inside mocks of Telegram's and Discord's clients."""

import json
from urllib.parse import urlencode

import pytest
from playwright.async_api import expect

from bot.messages import Request
from bot.messages.buttons import ButtonId
from core.easy import EASY_DEALS
from tests.bot.adapters.web.browser.line import Line
from tests.bot.adapters.web.test_sign_in import discord, init_data  # noqa: F401

ANN = json.dumps({"id": 7, "first_name": "Ann", "language_code": "en"})
NEW_GAME = f"/new {EASY_DEALS[0]}"
TUTORIAL = ButtonId("open", arguments="tutorial")

#: Each keeps in `heard` what the page has told it.
TELEGRAM_APP = """
window.heard = [];
window.tell = (name, data) => Telegram.WebView.receiveEvent(name, data);
window.TelegramWebviewProxy = {postEvent: (name, data) => heard.push([name, JSON.parse(data)])};
"""
TELEGRAM_WEB = """
window.heard = [];
window.tell = (eventType, eventData) =>
    frames[0].postMessage(JSON.stringify({eventType, eventData}), "*");
onmessage = ({data}) => heard.push(Object.values(JSON.parse(data)));
"""
DISCORD = """
window.heard = [];
onmessage = ({source, data: [opcode, message]}) => {
    heard.push(message);
    const answer = frame => source.postMessage([1, frame], "*");
    const config = {api_endpoint: "//localhost/api", environment: "test"};
    if (opcode === 0) answer({cmd: "DISPATCH", evt: "READY", nonce: null, data: {v: 1, config}});
    else answer({cmd: message.cmd, nonce: message.nonce, ...ANSWER});
};
"""


@pytest.fixture
def deal_for(house):
    async def deal_for(platform, user, text):
        assert (await house.handle(Request(platform, user, "Ann", text=text))).ok

    return deal_for


def telegram_address(url, query="", **fields):
    fragment = {"tgWebAppData": init_data(user=ANN, **fields), "tgWebAppVersion": "9.0"}
    return f"{url}/{query}#{urlencode(fragment)}"


def discord_address(url):
    query = {"frame_id": "f", "instance_id": "i", "platform": "mobile", "custom_id": "undefined"}
    return f"{url}/?{urlencode(query)}"


async def frame_in(tab, host, script, address):
    """`host` is the origin that frames the page."""
    frame = (
        f'<iframe src="{address}" style="position:fixed;inset:0;border:0;width:100%;height:100%">'
    )
    head = f'<meta name="viewport" content="width=device-width"><script>{script}</script>'
    await tab.page.route(
        f"{host}/host", lambda route: route.fulfill(content_type="text/html", body=head + frame)
    )
    await tab.page.context.grant_permissions(["local-network-access"])
    await tab.page.goto(f"{host}/host")
    tab.frame = tab.page.frames[1]


@pytest.mark.parametrize("client", ["app", "web"])
async def test_a_game_is_won_in_telegram(new_tab, site, deal_for, client):
    await deal_for("telegram", "7", NEW_GAME)
    tab = await new_tab()
    if client == "app":
        await tab.page.add_init_script(TELEGRAM_APP)
        await tab.page.goto(telegram_address(site.url))
    else:
        await frame_in(tab, site.url, TELEGRAM_WEB, telegram_address(site.url))
    await tab.settled()
    await tab.page.evaluate("tell('safe_area_changed', {top: 20, bottom: 10})")
    await tab.page.evaluate("tell('content_safe_area_changed', {top: 40})")
    await expect(tab("#game")).to_have_css("padding", "60px 0px 10px")
    await tab.press("Menu")
    await tab.page.evaluate("tell('back_button_pressed')")
    await expect(tab("#sheet")).to_be_hidden()
    await tab.win()
    buzz = (await tab.page.evaluate("heard"))[-1][1]
    await tab.press("Send")

    heard = await tab.page.evaluate("heard")
    assert (heard[0][0] == "iframe_ready") == (client == "web")
    assert ["web_app_ready", {}] in heard
    assert ["web_app_setup_swipe_behavior", {"allow_vertical_swipe": False}] in heard
    assert ["web_app_setup_back_button", {"is_visible": True}] in heard
    assert buzz == {"type": "notification", "notification_type": "success"}
    assert heard[-1][0] == "web_app_open_tg_link"
    assert heard[-1][1]["path_full"].startswith("/share/url?url=FreeCell")
    assert not any("discord-sdk" in url for url in tab.requests)


async def test_telegrams_start_is_opened_and_a_reload_needs_no_new_data(new_tab, site, deal_for):
    await deal_for("telegram", "7", "/tutorial")
    await deal_for("telegram", "7", "/new 1")
    tab = await new_tab()
    await tab.visit(telegram_address(site.url, start_param=str(TUTORIAL)))
    await tab.says("#title", "Tutorial")
    await tab.page.reload()
    await tab.says("#title", "Tutorial")
    await tab.page.goto(telegram_address(site.url, "?again", token="43:OTHER"))
    await tab.says("#ending", "open it again")


async def test_a_game_is_won_in_discord(new_tab, site, deal_for, discord):  # noqa: F811
    await deal_for("discord", "9", NEW_GAME)
    tab, answer = await new_tab(), '{evt: null, data: {code: "good-code"}}'
    await frame_in(tab, site.url, DISCORD.replace("ANSWER", answer), discord_address(site.url))
    await tab.settled()
    await tab.win()
    handshake, authorize = await tab.page.evaluate("heard")
    assert (handshake["client_id"], authorize["args"]["scope"]) == ("4242", ["identify"])


async def test_a_player_who_declines_discords_consent_is_told_what_to_do(new_tab, site):
    tab, answer = await new_tab(), '{evt: "ERROR", data: {code: 5000, message: "No"}}'
    await frame_in(tab, site.url, DISCORD.replace("ANSWER", answer), discord_address(site.url))
    await tab.says("#ending", "open it again")


async def test_a_discord_client_that_never_answers_leaves_a_way_out(new_tab, site):
    tab = await new_tab()
    await tab.page.clock.install()
    await frame_in(tab, site.url, "", discord_address(site.url))
    await tab.says("#connection", "Connecting")
    await tab.page.clock.fast_forward(10_000)
    await expect(tab.button("Try again")).to_be_visible()


async def test_each_try_at_discord_has_a_new_code(new_tab, site, discord):  # noqa: F811
    discord.failure, discord.codes = 503, {f"code-{n}" for n in range(50)}
    tab, answer = await new_tab(), "{evt: null, data: {code: `code-${heard.length}`}}"
    await frame_in(tab, site.url, DISCORD.replace("ANSWER", answer), discord_address(site.url))
    await tab.says("#connection", "offline")
    discord.failure = None
    await tab.settled()
    assert len(discord.tried) == len(set(discord.tried)) > 1


async def test_another_site_cant_frame_the_page(new_tab, site):
    tab = await new_tab()
    async with Line(site.url) as other_site:
        await frame_in(tab, other_site.url, "", f"{site.url}/")
    assert await tab("#game").count() == 0
    assert "frame-ancestors" in tab.faults.pop()
