"""Writes a sample of what this release stores: `python -m tests.stored.make_sample FOLDER`.

Run it once for each release that changes a record's version, into a new folder. A released sample
is never rewritten.
"""

import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

from bot.accounts.moderation import set_sanction
from bot.app import App
from bot.games.services import Services
from bot.service.archive import back_up
from bot.store import SQLITE_FILE
from bot.store.base import Change, StoredValue
from bot.store.record import Record
from bot.store.redis import RedisStore
from bot.store.sqlite import SqliteStore
from bot.store.transaction import atomically
from core.puzzles import puzzle
from tests.bot.talk import LOSING, PLATFORM, Clock, Person, winning
from tests.redis_server import RedisServer


async def play(store, clock):
    """Leave a record of every kind, and return what a later release is asked about them."""
    app = App(store, now=clock, rng=Random(1), flood=None, proof_megabytes=0)
    ann, bob = (Person(app, name, admin=True).at("club", "cards") for name in ("Ann", "Bob"))
    for command in ("daily 08:00 Asia/Jakarta", "channels add", "language en"):
        await ann.send(f"/admin {command}")
    await ann.win_daily()
    clock.advance(days=1)
    await ann.press((await ann.win_daily(wasting=2)).button("Show my name"))
    daily = await bob.press((await bob.send("/daily")).button("Play"))
    race = await bob.send("/race 6729 hard")
    await app.chats.track(race.live, "m1", "club", "")
    await bob.press(race.button("Join"))
    await bob.send("2h")
    await bob.take("/tutorial")
    await bob.send("2h 8h")
    more = await bob.press(daily.button("More"))
    await bob.send(f"/import {(await bob.press(more.button('Export'))).export}")
    await ann.send("/settings board text")
    await ann.send("/settings warn on")
    await ann.send("/new 1")
    await ann.send(LOSING)
    back = (await ann.send("/new 6729")).button("Bring back")
    await ann.send("2h 52 3a")
    await ann.send("/undo")
    hinted = await ann.send("/hint")
    await ann.press(hinted.button("From → to"))
    await ann.press(hinted.pile(1))
    await app.chats.swap_board(ann.request(), "m2")
    await app.chats.remember("commands", "abc")
    in_company = await _play_in_company(app)
    await _leave_help_behind(app)
    with_a_friend = await _play_with_a_friend(app, clock)
    await _come_and_go(app, store, clock)
    await app.close()
    receipts = [
        i.key async for i in store.dump() if isinstance(i, StoredValue) and "done:" in i.key
    ]
    await store.commit(Change(put=dict.fromkeys(receipts)))
    return {
        "hint": hinted.hint,
        "play the hint": hinted.button("Play").id,
        "bring back": back.id,
        "join the race": race.button("Join").id,
        "daily": daily.board.code,
        "daily line": winning(daily.board),
        **in_company,
        **with_a_friend,
        "sat at a helped table": "Eve",
        "blocked and forgotten": "Ivy",
    }


async def _play_in_company(app):
    cat, dan = (Person(app, name).at("den") for name in ("Cat", "Dan"))
    await cat.send("/settings reminder on")
    for number, moves in ((1, None), (2, 1)):
        await cat.send(f"/puzzle {number}")
        await cat.send(" ".join(map(str, puzzle(number).line[:moves])))
    await cat.win(await cat.send("/together 1"))
    await cat.send("/together 617")
    await cat.send("1a")
    await cat.post("/together 6729 turns", "m3")
    await dan.send("/together")
    table = await dan.send("2h")
    await dan.post("/daily", "m4")
    assert (await Person(app, "Dan").send("/settings sign out")).ok
    visit = await app.pages.by_link(await app.pages.link_for("test:Dan", "Dan", None))
    return {"tap the table": table.pile(5).id, "session": visit.session}


async def _leave_help_behind(app):
    """Eve has yet to hear of her table's help."""
    eve, fay = (Person(app, name).at("shed") for name in ("Eve", "Fay"))
    race = await fay.send("/race 3 2 hours")
    await eve.press(race.button("Join"))
    await eve.send("/together 3")
    await fay.send("/together")
    await fay.send("/hint")


async def _play_with_a_friend(app, clock):
    """Joy has beaten Kim, has a lesson open, and has won the first deal of two."""
    joy, kim = Person(app, "Joy"), Person(app, "Kim", locale="pt-BR")
    await joy.send("/settings zone Tokyo")
    join = (await joy.send("/race easy")).button("Join")
    boards = [await each.press(join) for each in (joy, kim)]
    await joy.win(boards[0])
    clock.advance(seconds=1)
    await kim.win(boards[1])
    await joy.win(await joy.send("/new 2"), wasting=4)
    lesson = await joy.press((await joy.send("/review")).button("Try"))
    join = (await joy.send("/race 2 deals easy")).button("Join")
    await joy.win(await joy.press(join))
    return {"join the series": join.id, "leave the lesson": lesson.button("Leave").id}


async def _come_and_go(app, store, clock):
    gil, hal, ivy = (Person(app, name, admin=True).at("loft") for name in ("Gil", "Hal", "Ivy"))
    for player in (gil, hal, ivy):
        await player.send("/new 1")
    await gil.send("/leave")
    await gil.send("/admin remove Hal")
    block = partial(set_sanction, Services(store, clock, Random()), "test:Ivy", "blocked")
    await atomically(store, block)
    await ivy.press((await ivy.send("/forget")).button("delete"))
    await app.chats.moved(PLATFORM, "loft", "attic")


async def write(folder, scratch):
    with RedisServer(scratch / "redis") as server:
        store = RedisStore(server.url)
        facts = {"redis": await play(store, Clock())}
        await store.close()
        commands = [_as_command(server.client, key) for key in sorted(server.client.keys())]
    (folder / "redis.jsonl").write_text("".join(json.dumps(c) + "\n" for c in commands))

    clock = Clock()
    store = SqliteStore(scratch / SQLITE_FILE, now=clock)
    facts["sqlite"] = facts["backup"] = await play(store, clock)
    await back_up(store, folder / "backup.gz", lambda count: None)
    await store.close()
    with closing(sqlite3.connect(scratch / SQLITE_FILE)) as db:
        version = f"PRAGMA user_version = {db.execute('PRAGMA user_version').fetchone()[0]};"
        (folder / "sqlite.sql").write_text("\n".join([*db.iterdump(), version, ""]))
    facts["versions"] = record_versions()
    (folder / "facts.json").write_text(json.dumps(facts, indent=2) + "\n")


def record_versions():
    return {kind.__name__: kind.VERSION for kind in kinds() if kind.__module__.startswith("bot.")}


def kinds(kind=Record):
    return [each for sub in kind.__subclasses__() for each in (sub, *kinds(sub))]


def _as_command(client, key):
    if client.type(key) == b"string":
        return ["SET", key.decode(), client.get(key).decode()]
    pairs = client.zrange(key, 0, -1, withscores=True)
    return [
        "ZADD",
        key.decode(),
        *(part for m, score in pairs for part in (int(score), m.decode())),
    ]


if __name__ == "__main__":
    target = Path(sys.argv[1]).absolute()
    target.mkdir()
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(write(target, Path(temporary)))
