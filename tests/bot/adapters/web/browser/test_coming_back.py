from playwright.async_api import expect

from bot.adapters.web import assets
from tests.bot.adapters.web.browser.chromium import STILL
from tests.bot.adapters.web.browser.tab import Tab
from tests.bot.adapters.web.client import token_in


async def another_tab(tab):
    page = await tab.page.context.new_page()
    return Tab(page, None, has_touch=True)


async def test_the_address_or_an_old_link_leads_back_to_the_game(new_tab, ann, site, house_clock):
    await ann.send("/new 617")
    link = f"{site.url}/#link={token_in((await ann.send('/open')).link)}"
    tab = await (await new_tab()).visit(link)
    for address in (site.url, link):
        house_clock.advance(days=20)
        await tab.page.close()
        tab = await (await another_tab(tab)).visit(address)
        await tab.says("#title", "617")


async def test_signing_out_in_settings_ends_every_page(sit, ann):
    first, second = await sit(ann), await sit(ann, None)
    await first.screen("settings")
    await first.page.wait_for_timeout(550)
    await first.button("Sign out everywhere").tap()
    await first.says("#ending", "on every device")
    await second.says("#ending", "signed out")
    await second("#ending input").fill((await ann.send("/open")).link)
    await second.says("#title", "Deal #1")


async def test_a_spent_link_and_a_lost_line_are_told_in_the_players_language(new_tab, ann, line):
    await ann.send("/settings language id")
    link = f"{line.url}/#link={token_in((await ann.send('/open')).link)}"
    first = await (await new_tab()).visit(link)
    second = await new_tab()
    await second.page.goto(link)
    await second.says("#ending", "perlu tautan baru")
    await (await another_tab(first)).visit(line.url)
    line.is_down = True
    line.cut()
    await first.says("#connection", "Kamu sedang offline")


async def test_a_page_reloads_itself_after_an_upgrade_and_only_once(sit, ann, line, monkeypatch):
    tab = await sit(ann, at=line)
    await tab.play("1a")
    monkeypatch.setattr(assets, "version", lambda: "newer")
    async with tab.page.expect_event("load"):
        line.cut()
    await tab.says("#toast", "out of date")
    await tab.settled()
    await tab.play("2b")


async def test_it_can_be_installed(sit, ann):
    tab = await sit(ann, device=STILL)
    manifest = await tab.devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    for icon in manifest["manifest"]["icons"]:
        await expect(await tab.page.request.get(icon["url"])).to_be_ok()


async def test_the_address_leads_back_to_a_shared_table(sit, ann, site):
    tab = await sit(ann.at("club"), "/together 617")
    await (await (await another_tab(tab)).visit(site.url)).says(
        "header", "Together · Deal #617 Club"
    )
