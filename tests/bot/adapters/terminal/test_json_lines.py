import json

import pytest

from bot.adapters.terminal.json_lines import answer
from bot.app import App
from core.puzzles import puzzle
from tests.bot.adapters.at_the_page import PUBLIC_URL, AtThePage
from tests.bot.talk import solution


async def test_a_reply_has_the_documented_shape(house):
    reply = await answer(house, '{"user": "u1", "chat": "room", "text": "/new 6729"}')
    assert set(reply) == {"ok", "text", "private", "buttons", "game"}
    assert "K♣ A♠ 6♥ 3♣" in reply["text"]
    columns = reply["game"].pop("columns")
    assert columns[0] == ["5C", "TD", "6C", "7H", "6S", "9S", "KC"]
    assert reply["game"] == {
        "deal": 6729,
        "moves": 0,
        "status": "playing",
        "cells": [None] * 4,
        "homes": {"C": 0, "D": 0, "H": 0, "S": 0},
    }
    assert (await answer(house, '{"user": "u1", "text": "/hint"}'))["hint"] == "4a"
    assert (await answer(house, '{"user": "u1", "text": "/export"}'))["export"] == "#6729"
    pressed = await answer(house, json.dumps({"user": "u1", "press": reply["buttons"][1][1]["id"]}))
    assert pressed["game"]["homes"]["S"] == 2


async def test_a_players_data_comes_as_the_export(house):
    reply = await answer(house, '{"user": "u1", "chat": "room", "text": "/settings data"}')
    assert (reply["private"], json.loads(reply["export"])["id"]) == (True, "terminal:u1")


async def test_a_game_has_its_par_where_that_is_known(house):
    posed = (await answer(house, "/puzzle 1"))["game"]
    assert (posed["par"], posed["proven"]) == (puzzle(1).moves, True)
    daily = (await answer(house, "/daily"))["game"]
    assert (daily["par"] > 0, daily["proven"], daily["deal"]) == (True, False, None)


async def test_open_gives_a_link_and_a_public_address_changes_no_button(house, redis_store):
    refused = await answer(house, "/open")
    assert (refused["ok"], "link" in refused) == (False, False)
    await answer(house, "/new 6729")
    app = App(redis_store, public_url=PUBLIC_URL)
    try:
        assert await answer(app, "/board") == await answer(house, "/board")
        reply = await answer(app, '{"chat": "room", "text": "/open"}')
        assert (reply["private"], reply["link"] in reply["text"]) == (True, True)
        assert (await AtThePage.by_link(app, reply["link"])).shown.deal == 6729
    finally:
        await app.close()


@pytest.mark.parametrize(
    "line",
    ["", "{", "{}", "[1]", '{"text": []}', '{"text": "a", "press": "b"}', '{"a":' * 5000, "\x00"],
    ids=range(8),
)
async def test_any_bad_line_gets_one_refusal(house, line):
    reply = await answer(house, line)
    assert not reply["ok"]
    assert "/move 5 2" in reply["text"]


@pytest.mark.parametrize("user", [7, "a:main", "\ud800", "😀" * 200])
async def test_any_user_can_play(house, user):
    assert (await answer(house, json.dumps({"user": user, "chat": user, "text": "/new"})))["ok"]


async def test_a_bridge_can_say_who_is_no_admin(house):
    assert (await answer(house, '{"chat": "c", "text": "/admin"}'))["ok"]
    assert not (await answer(house, '{"chat": "c", "text": "/admin", "admin": false}'))["ok"]


async def test_the_process_answers_each_line_and_keeps_the_game(machine):
    typed = b"\xef\xbb\xbf/new 617\r\n\n\xff\n" + b"x" * 3_000_000 + b"\n" + b"/board\n" * 100
    first = await machine.run("chat", "--json", typed=typed)
    assert first.code == 0
    assert [json.loads(line)["ok"] for line in first.out.splitlines()] == [
        *(True, False, False, False),
        *[True] * 100,
    ]
    second = await machine.run("chat", "--json", typed=solution(617).encode())
    assert json.loads(second.out)["game"]["status"] == "won"
