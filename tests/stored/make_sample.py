"""Writes a sample of what this release stores: `python -m tests.stored.make_sample FOLDER`.

Run it once for each new storage format, into a new folder. A sample is never rewritten.
"""

import asyncio
import json
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from bot.app import App
from bot.store import SQLITE_FILE
from bot.store.base import Change, StoredValue
from bot.store.redis import RedisStore
from bot.store.sqlite import SqliteStore
from tests.bot.talk import LOSING, Clock, Person, winning
from tests.redis_server import RedisServer


async def play(store):
    """Leave a record of every kind, and return what a later release is asked about them."""
    clock = Clock()
    app = App(store, now=clock, rng=Random(1), flood=None)
    ann, bob = (Person(app, name, admin=True).at("club", "cards") for name in ("Ann", "Bob"))
    for command in ("daily 08:00 Asia/Jakarta", "channels add", "language en"):
        await ann.send(f"/admin {command}")
    await ann.win_daily()
    clock.advance(days=1)
    await ann.press((await ann.win_daily(wasting=2)).button("Show my name"))
    daily = await bob.press((await bob.send("/daily")).button("Play"))
    race = await bob.send("/race 6729 hard")
    await app.chats.track(race.live, "m1")
    await bob.press(race.button("Join"))
    await bob.send("2h")
    await bob.send("/tutorial")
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
    }


async def write(folder, scratch):
    with RedisServer(scratch / "redis") as server:
        store = RedisStore(server.url)
        facts = {"redis": await play(store)}
        await store.close()
        commands = [_as_command(server.client, key) for key in sorted(server.client.keys())]
    (folder / "redis.jsonl").write_text("".join(json.dumps(c) + "\n" for c in commands))

    store = SqliteStore(scratch / SQLITE_FILE)
    facts["sqlite"] = facts["backup"] = await play(store)
    await store.close()
    with closing(sqlite3.connect(scratch / SQLITE_FILE)) as db:
        version = f"PRAGMA user_version = {db.execute('PRAGMA user_version').fetchone()[0]};"
        (folder / "sqlite.sql").write_text("\n".join([*db.iterdump(), version, ""]))
    (folder / "facts.json").write_text(json.dumps(facts, indent=2) + "\n")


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
        backup = [sys.executable, "-m", "bot", "backup", target / "backup.gz"]
        subprocess.run(backup, env={"FREECELL_DATA_DIR": temporary, "REDIS_URL": ""}, check=True)
