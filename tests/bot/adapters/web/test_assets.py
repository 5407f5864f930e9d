import re
from pathlib import Path

from bot.adapters.web import assets
from scripts import draw_page_art

STATIC = Path(assets.__file__).with_name("static")


async def addresses(site):
    page = await (await site.http.get(site.url)).text()
    return re.findall(r'(?:href|src)="(static/[^"#]+)"', page)


async def test_the_page_is_always_asked_for_and_its_files_are_kept_for_good(site):
    assert (await site.http.get(site.url)).headers["Cache-Control"] == "no-cache"
    for address in await addresses(site):
        answer = await site.http.get(f"{site.url}/{address}")
        assert "immutable" in answer.headers["Cache-Control"]
        assert await answer.read() == (STATIC / address.split("/", 2)[2]).read_bytes()


async def test_another_releases_address_is_served_but_never_cached(site):
    answer = await site.http.get(f"{site.url}/static/older/js/main.js")
    assert (answer.status, answer.headers["Cache-Control"]) == (200, "no-store")


async def test_files_are_compressed_for_those_who_can_read_that(site):
    for accepted, encoding in (("gzip, br", "gzip"), ("identity", None)):
        answer = await site.http.get(site.url, headers={"Accept-Encoding": accepted})
        assert answer.headers.get("Content-Encoding") == encoding
        assert "<title>" in await answer.text()


async def test_nothing_else_is_served(site):
    for path in ("static/v/..%2Fassets.py", "static/v/index.html", "static/v/js", "metrics"):
        assert (await site.http.get(f"{site.url}/{path}")).status == 404


async def test_the_policy_is_strict_and_only_an_activity_may_be_framed_by_anyone(site, web_worker):
    async def policy(site, path):
        return (await site.http.get(f"{site.url}/{path}")).headers["Content-Security-Policy"]

    usual = await policy(site, "")
    assert usual.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in usual
    assert "connect-src 'self' wss://cards.example.org" in usual
    assert usual == await policy(site, "words/en.json")
    ancestors = "; frame-ancestors 'self' https://web.telegram.org https://webk.telegram.org"
    assert await policy(site, "?frame_id=1") + ancestors == usual
    assert ancestors in await policy(await web_worker(discord_client_secret=None), "?frame_id=1")


def test_the_art_is_that_of_the_chats_pictures():
    assert (STATIC / "art/cards.svg").read_text() == draw_page_art.drawings()
