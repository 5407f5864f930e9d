import asyncio
import hmac
import json
import logging
import re
from datetime import UTC, datetime
from urllib.parse import urlencode

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.flood import FloodLimit
from bot.messages import Request, Room
from bot.records.sessions import digest
from tests.bot.adapters.web.client import stored, token_in
from tests.bot.adapters.web.conftest import CLIENT_SECRET, DISCORD_TOKEN, PUBLIC_URL, TELEGRAM_TOKEN
from tests.bot.store.contents import contents
from tests.bot.talk import NOON

AIOGRAMS_VECTOR = urlencode(
    {
        "auth_date": 1650385342,
        "query_id": "test",
        "user": '{"id":42,"first_name":"Test"}',
        "hash": "46d2ea5e32911ec8d30999b56247654460c0d20949b6277af519e76271182803",
    }
)


def init_data(token=TELEGRAM_TOKEN, age=0, **changes):
    user = json.dumps({"id": 7, "first_name": "Ann", "language_code": "id"})
    fields = {"auth_date": int(NOON.timestamp()) - age, "user": user, "signature": "x"} | changes
    text = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode(fields | {"hash": hmac.digest(key, text.encode(), "sha256").hex()})


class Discord:
    """Its OAuth2 routes. Each code works once."""

    def __init__(self):
        self.codes, self.failure, self.calls = {"good-code", "next-code"}, None, 0
        self.tried, self.users, self.retry_after = [], ["9"], None

    async def token(self, request):
        form, self.calls = await request.post(), self.calls + 1
        assert not request.query
        assert re.fullmatch(r"DiscordBot \(https://\S+, [\d.]+\)", request.headers["User-Agent"])
        self.tried.append(form["code"])
        if self.retry_after:
            return web.json_response({"retry_after": self.retry_after}, status=429)
        if self.failure:
            return web.Response(status=self.failure, text="<html>")
        if (form["client_id"], form["client_secret"]) != ("4242", CLIENT_SECRET):
            return web.json_response({"error": "invalid_client"}, status=401)
        if form["code"] not in self.codes or form["grant_type"] != "authorization_code":
            return web.json_response({"error": "invalid_grant"}, status=400)
        self.codes.remove(form["code"])
        return web.json_response({"access_token": "the-access-token"})

    async def me(self, request):
        assert request.headers["Authorization"] == "Bearer the-access-token"
        return web.json_response({"id": "9", "username": "ann", "global_name": None})

    async def instance(self, request):
        assert request.headers["Authorization"] == f"Bot {DISCORD_TOKEN}"
        if request.match_info["id"] != "i":
            raise web.HTTPNotFound
        location = {"guild_id": "100", "channel_id": "200"}
        return web.json_response({"users": self.users, "location": location})


@pytest.fixture
async def discord(web_worker, monkeypatch):
    mock, routes = Discord(), web.Application()
    routes.add_routes([web.post("/oauth2/token", mock.token), web.get("/users/@me", mock.me)])
    routes.add_routes([web.get("/applications/4242/activity-instances/{id}", mock.instance)])
    async with TestServer(routes) as mock.server:
        url = f"http://127.0.0.1:{mock.server.port}"
        monkeypatch.setattr("bot.adapters.web.discord_oauth.API", url)
        yield mock


async def test_a_link_opens_the_players_game_once(site, ann):
    board = await ann.send("/new 617")
    link = (await ann.send("/open")).link
    assert link.startswith(f"{PUBLIC_URL}/#link=")
    assert (await site.follow(link)).board == board.board
    assert await site.refusal(link=token_in(link)) == "sign-in"


async def test_two_workers_never_both_take_one_link(site, web_worker, ann):
    token, other = token_in((await ann.send("/open")).link), await web_worker()
    answers = await asyncio.gather(*(each.refusal(link=token) for each in (site, other) * 3))
    assert answers.count("sign-in") == 5


async def test_a_link_lasts_ten_minutes(site, ann, house_clock):
    first, second = [(await ann.send("/open")).link for _ in range(2)]
    house_clock.advance(seconds=599)
    await site.follow(first)
    house_clock.advance(seconds=1)
    assert await site.refusal(link=token_in(second)) == "sign-in"


async def test_a_token_is_good_only_for_its_player_and_its_purpose(site, ann, bob):
    session, link = (await site.open(ann)).session, token_in((await ann.send("/open")).link)
    bobs = (await site.open(bob)).session.partition(".")[0]
    forged = [f"{bobs}.{each.partition('.')[2]}" for each in (session, link)]
    for token in [*forged, f"{bobs}.{'0' * 32}", f"ffffff.{'0' * 32}", bobs, "♠"]:
        assert await site.refusal(link=token) == "sign-in"
        assert await site.refusal(session=token) == "signed-out"
    assert await site.refusal(link=session) == "sign-in"
    assert await site.refusal(session=link) == "signed-out"
    assert await site.refusal() == "sign-in"


async def test_a_session_works_on_any_worker_until_30_idle_days(site, web_worker, ann, house_clock):
    page, other = await site.open(ann), await web_worker()
    for _ in range(2):
        house_clock.advance(days=29, hours=23)
        assert (await other.reopen(page)).board == page.board
    house_clock.advance(days=30)
    assert await site.refusal(session=page.session) == "signed-out"
    await page.send(**page.dropping(next(iter(page.board.legal_moves()))))
    assert await page.refusal() == "signed-out"
    assert (await ann.send("/board")).moves == 0


@pytest.mark.parametrize("words", ["/settings sign out", None])
async def test_the_chat_ends_every_session_and_link(site, ann, words):
    page, link = await site.open(ann), (await ann.send("/open")).link
    await (
        ann.send(words) if words else ann.press((await ann.send("/settings")).button("Sign out"))
    )
    await site.open(ann)
    assert await page.refusal() == "signed-out"
    assert await site.refusal(link=token_in(link)) == "sign-in"


async def test_the_eleventh_session_ends_the_first(site, ann):
    sessions = []
    for _ in range(11):
        sessions.append((page := await site.open(ann)).session)
        await page.socket.close()
    assert await site.refusal(session=sessions[0]) == "signed-out"
    await site.hello(session=sessions[1])


async def test_aiograms_vector_signs_in(site, house_clock, redis_store):
    house_clock.now = datetime.fromtimestamp(1650385342, UTC)
    await site.hello(telegram=AIOGRAMS_VECTOR)
    assert b'"name":"Test"' in (await contents(redis_store))["player:telegram:42"]


async def test_telegrams_data_works_again_for_a_day_and_pushes_out_nothing(site, house_clock):
    data = init_data(age=600)
    first = await site.hello(telegram=data)
    assert first.state["language"] == "id"
    await first.socket.close()
    house_clock.advance(hours=23)
    repeats = set()
    for again in (data, "&".join(reversed(data.split("&"))), f"hash=0&{data}&") * 4:
        repeats.add((page := await site.hello(telegram=again)).session)
        await page.socket.close()
    [repeat] = repeats
    house_clock.advance(minutes=50)
    assert await site.refusal(telegram=data) == "sign-in"
    assert await site.refusal(session=repeat) == "signed-out"
    assert (await site.hello(telegram=data, session=first.session)).session == first.session


async def test_opening_the_mini_app_often_signs_no_browser_out(house, site):
    link = (await house.handle(Request("telegram", "7", "Ann", "/open"))).link
    await (browser := await site.follow(link)).socket.close()
    for age in range(11):
        await (await site.hello(telegram=init_data(age=age))).socket.close()
    await site.hello(session=browser.session)


@pytest.mark.parametrize("way", ["signout____", f"erase____{int(NOON.timestamp())}"])
async def test_no_data_from_before_the_sessions_ended_signs_in(house, site, house_clock, way):
    await site.hello(telegram=init_data(age=5))
    assert (await house.handle(Request("telegram", "7", "Ann", press=way))).ok
    house_clock.advance(seconds=2)
    await site.hello(telegram=init_data(age=-1))
    for used_or_not in (5, 6):
        assert await site.refusal(telegram=init_data(age=used_or_not)) == "sign-in"


async def test_telegrams_data_outranks_anothers_kept_session(site, ann):
    kept = (await site.open(ann)).session
    assert (await site.hello(telegram=init_data(), session=kept)).session != kept
    assert await site.refusal(telegram=init_data(age=86_400), session=kept) == "signed-out"


async def launcher_plays(house, *commands):
    for command in commands:
        await house.handle(Request("discord", "8", "Bob", command, room=Room("100", "200")))


@pytest.mark.parametrize(
    ("users", "instance", "command", "is_there"),
    [
        (["8", "9"], "i", "/together 617", True),
        (["8", "9"], "i", "/new 617", False),
        (["8", "9"], "forged", "/together 617", False),
        (["8", "10"], "i", "/together 617", False),
        (["9"], "i", "/together 617", False),
    ],
)
async def test_join_leads_to_the_channels_table_and_nothing_else(
    house, site, discord, users, instance, command, is_there
):
    await launcher_plays(house, command, "/open")
    discord.users = users
    page = await site.hello(discord="good-code", instance=instance)
    assert ("617" in page.state["title"]) == is_there
    assert (await page.play("1a")).ok


async def test_a_running_activity_follows_a_second_launch(house, site, discord):
    page = await site.hello(discord="good-code", instance="i")
    for command in ("/puzzle 3", "/open"):
        await house.handle(Request("discord", "9", "Ann", command))
    await page.until(lambda state: "Puzzle #3" in state["title"])


async def test_discords_retry_after_is_heeded_and_logged(site, discord, caplog):
    discord.retry_after = 60
    assert [await site.refusal(discord="good-code") for _ in range(3)] == ["store-away"] * 3
    assert (discord.calls, "HTTP 429" in caplog.text) == (1, True)


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(init_data("43:OTHER"), id="another bot's"),
        pytest.param(init_data().replace("+7", "+8"), id="another user"),
        pytest.param(init_data() + "&user=%7B%22id%22%3A8%7D", id="a second user"),
        pytest.param(init_data().rpartition("&")[0], id="unsigned"),
        pytest.param(init_data(age=86_400), id="old"),
        pytest.param(init_data(age=-61), id="from the future"),
        pytest.param(init_data(user="[]"), id="no user"),
        pytest.param("hash=♠&%ff=%", id="nonsense"),
    ],
)
async def test_bad_telegram_data_is_refused_and_stores_nothing(site, redis_store, data):
    assert await site.refusal(telegram=data) == "sign-in"
    assert not await contents(redis_store)


async def test_a_platform_that_is_off_signs_nobody_in(web_worker, discord):
    site = await web_worker(telegram_token=None, discord_client_secret=None)
    assert await site.refusal(telegram=init_data("")) == "sign-in"
    assert await site.refusal(discord="good-code") == "sign-in"
    assert not discord.calls


async def test_discord_says_whose_a_code_is_once(site, discord, redis_store):
    assert await site.refusal(discord="forged") == "sign-in"
    assert (await site.hello(discord="good-code", language="id")).state["language"] == "id"
    assert b'"name":"ann"' in (await contents(redis_store))["player:discord:9"]
    assert await site.refusal(discord="good-code") == "sign-in"
    discord.codes.add("good-code")
    assert await site.refusal(discord="good-code") == "sign-in"


@pytest.mark.parametrize("status", [200, 429, 500, 503])
async def test_a_discord_outage_is_no_final_refusal(site, discord, status):
    discord.failure = status
    assert await site.refusal(discord="good-code") == "store-away"
    discord.failure = None
    await site.hello(discord="good-code")
    await discord.server.close()
    assert await site.refusal(discord="next-code") == "store-away"


async def test_strangers_cant_make_us_flood_discord(web_worker, discord, monkeypatch):
    monkeypatch.setattr("bot.adapters.web.limits.DISCORD_EXCHANGES", FloodLimit(3, 2**-10, 1))
    site = await web_worker()
    reasons = [await site.refusal(discord="forged") for _ in range(5)]
    assert (reasons, discord.calls) == (["sign-in"] * 3 + ["store-away"] * 2, 3)


async def test_a_wrong_client_secret_is_named_in_the_log(web_worker, discord, caplog):
    site = await web_worker(discord_client_secret="mistyped")
    assert await site.refusal(discord="good-code") == "sign-in"
    assert "DISCORD_CLIENT_SECRET" in caplog.text
    assert "mistyped" not in caplog.text


async def test_no_credential_is_logged_or_stored(site, ann, discord, redis_store, caplog):
    caplog.set_level(logging.DEBUG)
    link, unused = [token_in((await ann.send("/open")).link) for _ in range(2)]
    given = {"link": link, "telegram": init_data(), "discord": "good-code"}
    secrets = [unused[-32:], link[-32:], init_data()[-32:], "good-code", "the-access-token"]
    for kind, credential in given.items():
        page = await site.hello(**{kind: credential})
        secrets.append(page.session[-32:])
        await site.refusal(**{kind: credential})
        await site.refusal(**{kind: [credential]})
        await site.http.get(f"{site.url}/?{kind}={credential}")
    kept = caplog.text + repr(await contents(redis_store))
    assert [secret for secret in (*secrets, CLIENT_SECRET) if secret in kept] == []


async def test_forget_closes_the_pages_and_leaves_no_trace(
    house, site, web_worker, person, redis_store
):
    ann = person("Annabel")
    await ann.at("club").send("/together 1")
    at_the_table = await site.open(ann.at("club"))
    await at_the_table.play("1a")
    for command in ("/daily", "/new 1"):
        board = await ann.send(command)
        await house.chats.note_board(ann.request(), board.reply, Room("dm"), command)
        left = await site.open(ann)
        await left.play("1a")
        await left.socket.close()
    await stored(redis_store, "job:board", count=2)
    page = await (await web_worker()).open(ann)
    await page.play("2b")
    unused = token_in((await ann.send("/open")).link)

    await ann.press((await ann.send("/forget")).button("delete"))

    assert [await each.refusal() for each in (page, at_the_table)] == ["signed-out"] * 2
    assert await site.refusal(session=page.session) == "signed-out"
    assert await site.refusal(link=unused) == "sign-in"
    kept = repr(await contents(redis_store))
    for trace in ("Annabel", b"Annabel".hex(), digest("Annabel")[:16], digest("test:Annabel")[:16]):
        assert trace not in kept
