"""What any release has stored, and the buttons that it sent, must work in every later release."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.app import App
from bot.store import SQLITE_FILE
from tests.bot.talk import PLATFORM, Clock, Outbox, Person
from tests.stored.make_sample import record_versions

SAMPLES = sorted(Path(__file__).parent.glob("format-*"))


def test_the_newest_sample_has_todays_version_of_every_kind_of_record():
    versions = json.loads((SAMPLES[-1] / "facts.json").read_text())["versions"]
    assert versions == record_versions()


@pytest.fixture(params=SAMPLES, ids=lambda sample: sample.name)
def sample(request):
    return request.param


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(params=["redis", "sqlite", "backup"])
async def opened(request, sample, machine, shared_redis, redis_url, clock):
    """The sample, laid down as that release left it and without today's code."""
    if request.param == "sqlite":
        folder = Path(machine.settings["FREECELL_DATA_DIR"])
        folder.mkdir()  # noqa: ASYNC240
        with closing(sqlite3.connect(folder / SQLITE_FILE)) as db:
            db.executescript((sample / "sqlite.sql").read_text())
    else:
        machine.settings["REDIS_URL"] = redis_url
    if request.param == "redis":
        for line in (sample / "redis.jsonl").read_text().splitlines():
            shared_redis.client.execute_command(*json.loads(line))
    if request.param == "backup":
        assert (await machine.run("restore", str(sample / "backup.gz"))).code == 0
    facts = json.loads((sample / "facts.json").read_text())[request.param]
    return machine.store(now=clock), facts


async def test_a_sample_opens_whole(opened, clock, caplog):
    (store, facts), outbox = opened, Outbox()
    clock.advance(days=1, minutes=5)
    app = App(store, now=clock, flood=None)
    ann, bob = (Person(app, name, admin=True).at("club", "cards") for name in ("Ann", "Bob"))

    board = await ann.send("/board")
    assert (board.shown.deal, board.moves, board.picture) == (6729, 2, None)
    assert (board.shown.scene.selected, str(board.shown.scene.last.move)) == ("1", "52")
    assert (await ann.send("/redo")).moves == 3
    await ann.send("/undo")
    assert (await ann.send("/hint")).hint == facts["hint"]
    assert (await ann.press(facts["play the hint"])).moves == 3
    history = (await ann.send("/history")).text
    assert all(
        each in history for each in ("#6729 · at move 3", "#1 · at move 4", "✅ Daily 1 Dec")
    )
    lost = await ann.press(facts["bring back"])
    assert (lost.shown.deal, lost.moves, lost.offers("Rescue")) == (1, 4, True)
    stats = (await ann.send("/stats")).text
    assert "4 played, 2 won" in stats
    assert "streak 2, longest 2" in stats
    assert "98 points · Ann" in (await bob.send("/top all everyone")).text

    assert "98 points · Ann" in (await bob.send("/top month")).text

    assert (await bob.send("/board")).board.code == facts["daily"]
    assert (await bob.send("/tutorial")).moves == 2
    assert (await bob.press(facts["join the race"])).moves == 1
    await bob.press((await bob.send("/daily")).button("Play"))
    assert "Rank 1 of 2" in (await bob.send(facts["daily line"])).text
    assert not (await bob.at("club", "general").send("/board")).ok
    assert await app.chats.recall("commands") == "abc"

    if "tap the table" in facts:
        await _check_the_company(app, facts)
    if sitter := facts.get("sat at a helped table"):
        assert "assisted" in (await Person(app, sitter).send("/board")).text
    if blocked := facts.get("blocked and forgotten"):
        assert "blocked" in (await Person(app, blocked).send("/new")).text
        assert "chose to leave" in (await Person(app, "Gil").at("loft").send("/race")).text
        assert "An admin" in (await Person(app, "Hal").at("attic").send("/race")).text
    if "join the series" in facts:
        await _check_the_friends(app, facts)

    clock.advance(hours=13)
    async with app.delivering(PLATFORM, outbox):
        await app.deliver_due(PLATFORM)
    assert "Group streak: 2 days" in outbox.posts[0][1].text
    assert "m1" in [message for _, message, _ in outbox.edits]
    assert "damaged" not in caplog.text
    await app.close()


async def _check_the_company(app, facts):
    """What format 2 added."""
    cat, dan = (Person(app, name).at("den") for name in ("Cat", "Dan"))
    assert "A♠ → home · Dan\n9♦ → column 2 · Cat" in (await cat.press(facts["tap the table"])).text
    assert "in turns" in (await dan.send("/board")).text
    assert (await cat.send("/together back")).moves == 1
    assert (await cat.send("/puzzle")).moves == 1
    assert "1 solved · first-try run 1" in (await cat.send("/stats")).text
    assert (await cat.send("/settings")).offers("Reminder: on")
    assert await app.pages.by_session(facts["session"])


async def _check_the_friends(app, facts):
    """What format 3 added."""
    joy = Person(app, "Joy")
    assert "Tokyo" in (await joy.send("/settings")).text
    assert (await joy.press(facts["leave the lesson"])).shown.deal == 2
    stats = (await joy.send("/stats")).text
    assert ("1–0" in stats, "Kim" in stats, "Costliest" in stats) == (True, True, True)
    assert "2 of 2" in (await joy.press(facts["join the series"])).text
