"""A language is one file: here, one that no program has heard of."""

import json
import re
import shutil

from tests.processes import CHECKOUT

#: Its other messages are the English ones.
OWN_WORDS = {
    "language-name": "Zorbish",
    "notation-onto": "glorp",
    "notation-of": "ov",
    "notation-hearts": "blix",
    "notation-spades": "wug",
    "notation-cell": "nook",
    "names-undo": "unzorb",
    "word-hard": "grr",
    "title-deal": "Zëal #{ $number }",
    "title-hard": "grr",
    "button-undo": "Unzorb",
    "page-undo": "Unzorb",
}


def add_language(folder):
    shutil.copytree(CHECKOUT / "bot", folder / "bot")
    source = (CHECKOUT / "bot/locales/en.ftl").read_text(encoding="utf-8")
    for message, words in OWN_WORDS.items():
        source, count = re.subn(rf"(?m)^{message} = .*(\n[ }}].*)*", f"{message} = {words}", source)
        assert count == 1, message
    (folder / "bot/locales/qzb.ftl").write_text(source, encoding="utf-8")


async def test_a_language_from_a_file_alone_is_played_in_the_chat_and_on_the_page(machine, new_tab):
    add_language(machine.folder)  # `python -m bot` finds the copy in its working folder first.
    server, chat = await machine.start("web", FREECELL_WEB_LISTEN="0"), await machine.chat()
    assert not (await chat.ask("you", "unzorb"))["ok"]
    assert "Zorbish" in (await chat.do("you", "/settings language zorbish"))["text"]
    assert "Zëal #3105 · grr" in (await chat.do("you", "/new 3105 grr"))["text"]
    assert (await chat.do("you", "4 ov blix glorp 5 ov wug"))["game"]["moves"] == 1
    assert (await chat.do("you", "unzorb"))["game"]["moves"] == 0
    assert "Unzorb" in json.dumps((await chat.do("you", "3 nook"))["buttons"])

    tab = await (await new_tab()).visit(await server.line())
    await tab.says("#title", "Zëal #3105")
    await tab.shows("QD", "a")
    await tab.press("Unzorb")
    await tab.shows("QD", "3")
    await tab.drag("4H", "1")
    await tab.shows("4H", "1")
