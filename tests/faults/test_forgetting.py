"""`/forget` in a real process, seen from the store's files."""

import asyncio
import subprocess
from pathlib import Path

import pytest

from tests.bot.adapters.telegram.people import Person
from tests.bot.store.contents import contents
from tests.processes import SECONDS, until

NAME = "Annabel Quixote"


async def until_gone(folder, name):
    """Another process looks, since closing a file here would drop SQLite's locks."""
    search = ["grep", "-rqa", "--", name, folder]
    async with asyncio.timeout(SECONDS):
        while (await asyncio.to_thread(subprocess.run, search)).returncode != 1:  # noqa: ASYNC110
            await asyncio.sleep(0.05)


@pytest.fixture
def files(machine, on_each_store):
    on_redis = "REDIS_URL" in machine.settings
    return machine.folder / "redis" if on_redis else Path(machine.settings["FREECELL_DATA_DIR"])


async def test_the_name_leaves_the_files_and_a_waiting_board_brings_no_key_back(
    machine, telegram, files
):
    await machine.start("run", FREECELL_PUBLIC_URL="http://127.0.0.1", FREECELL_WEB_LISTEN="0")
    ann, club, store = Person(telegram, NAME, id=7654321), telegram.group(), machine.store()
    for command in ("/new 1", "/move 1a"):
        await ann.say(command, club)
    assert (await asyncio.to_thread(subprocess.run, ["grep", "-rqa", NAME, files])).returncode == 0
    question = await ann.say("/forget")
    telegram.uploads_may_end.clear()
    ann.send("/move 2b", club)
    await until(lambda: telegram.uploads)
    assert "Everything" in (await ann.press(question, "delete")).text
    await until_gone(files, NAME)

    telegram.uploads_may_end.set()
    # The chat's next message goes only once the board has been sent and noted.
    await Person(telegram, "Bob").say("/rules", club)
    await telegram.until(lambda: any("How to play" in m.text for m in club.from_bot))
    assert [key for key in await contents(store) if str(ann.id) in str(key)] == []


async def test_the_terminal_wipes_its_file_too(machine):
    chat = await machine.chat()
    await chat.do("Annabel", "/new 1")
    [[yes, _]] = (await chat.do("Annabel", "/forget"))["buttons"]
    chat._process.stdin.write(b'{"user": "Annabel", "press": "%s"}\n' % yes["id"].encode())
    assert "Everything" in (await chat.reply())["text"]
    await until_gone(machine.settings["FREECELL_DATA_DIR"], "Annabel")
