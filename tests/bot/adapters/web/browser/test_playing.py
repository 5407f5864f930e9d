import re

import pytest
from playwright.async_api import expect

from core.deals import deal
from core.easy import EASY_DEALS
from renderers.drawing.palette import BLUE
from tests.bot.adapters.web.browser.chromium import DESKTOP, PHONE, STILL
from tests.bot.talk import DEAD_END, winning

#: Gives when each card that is now home set off, by its first animation.
WATCH_FLIGHTS = """() => {
    const animate = Element.prototype.animate;
    window.flights = [];
    Element.prototype.animate = function (...how) {
        if (this.closest('[data-place="h"]')) flights.push([this.dataset.card, performance.now()]);
        return animate.apply(this, how);
    };
}"""


@pytest.mark.parametrize("way", ["touch", "mouse", "keyboard"])
async def test_a_whole_game_is_won(sit, ann, way):
    device = PHONE if way == "touch" else DESKTOP
    tab = await sit(ann, f"/new {EASY_DEALS[0]}", device | STILL)
    assert await tab.board() == deal(EASY_DEALS[0])
    await tab.win(by_keys=way == "keyboard")
    await tab.says("#caption", "You won")
    assert (await ann.send("/board")).board.is_won


async def test_the_tutorial_is_finished_by_tapping_what_the_thread_leads_from(sit, ann):
    tab = await sit(ann, "/tutorial")
    for step in range(1, 12):
        await tab.says("#caption", f"{step}/11")
        await expect(tab("#thread .arrow")).to_be_visible()
        await tab.page.wait_for_timeout(550)  # or it would be a double tap
        await tab.tap(await tab(".card.hinted").first.get_attribute("data-card"))
        await tab.settled()
    await tab.says("#caption", "all the rules")


async def test_a_drag_lights_the_legal_places_and_a_near_miss_lands(sit, ann):
    tab = await sit(ann, "/new 6729")
    await tab.tap("AS")
    await tab.shows("AS", "h")
    await tab.settled()
    await tab.carry("9D", "3", aside=-12)
    assert await tab.lit() == "2abcd"
    await tab.up()
    await tab.settled()
    await tab.shows("9D", "2")
    assert await tab.lit() == ""


async def test_an_illegal_drop_slides_back_and_says_why(sit, ann):
    tab = await sit(ann, "/new 6729", PHONE)
    before = await tab.card("KC").bounding_box()
    await tab.drag("KC", "3")
    await tab.says("#toast", "A King needs an empty column")
    await tab.says("#speech", "A King needs an empty column")
    await tab.settled()
    assert await tab.card("KC").bounding_box() == before
    await tab.tap("5C")
    await tab.says("#toast", "5♣")
    assert (await ann.send("/board")).moves == 0


async def test_a_drag_that_is_put_back_or_interrupted_plays_nothing(sit, ann):
    tab = await sit(ann)
    before = await tab.card("6S").bounding_box()
    await tab.drag("6S", "1")
    await tab.carry("6S", "a")
    await tab.cancel()
    await tab.settled()
    assert await tab.card("6S").bounding_box() == before
    await tab.carry("6S", "a")
    await ann.send("1b")
    await tab.shows("6S", "b")
    await tab.up()
    await tab.settled()
    assert await tab.board() == (seen := await ann.send("/board")).board
    assert seen.moves == 1


async def test_a_double_click_moves_one_card(sit, ann):
    tab = await sit(ann, device=DESKTOP | STILL)
    await tab.page.mouse.dblclick(*(await tab.grips("6S", "a"))[0])
    await tab.settled()
    assert (await ann.send("/board")).moves == 1


async def test_where_taps_ask_a_second_tap_chooses_the_place(sit, ann):
    await ann.send("/settings taps ask")
    tab = await sit(ann)
    await tab.tap("6S")
    assert await tab.lit() == "abcd"
    await tab('[data-place="c"]').tap()
    await tab.shows("6S", "c")


async def test_the_last_cards_fly_home_one_by_one_and_then_the_win_shows(sit, ann):
    *most, last = winning(deal(1)).split()
    await ann.send("/new 1")
    tab = await sit(ann, f"/move {' '.join(most)}", PHONE)
    left = 52 - (await tab.board()).cards_home
    await tab.page.evaluate(WATCH_FLIGHTS)
    await tab.play(last)
    await expect(tab("#celebration .plaque")).to_contain_text("moves")
    flights = list(dict(await tab.page.evaluate("flights")).items())
    ranks = ["A23456789TJQK".index(card[0]) for card, _ in flights[1:]]
    assert (len(flights), ranks) == (left, sorted(ranks))
    assert flights[-1][1] - flights[0][1] > 30 * left


async def test_hint_undo_redo_and_rescue(sit, ann):
    tab = await sit(ann)
    await tab.press("Hint")
    await tab.drag("6S", "2")
    await expect(tab("#toast")).to_be_visible()
    await expect(tab("#thread .arrow")).to_be_visible()
    await tab.play(DEAD_END)
    await expect(tab("#thread .arrow")).to_be_hidden()
    await tab.says("#capacity", "No moves left")
    await tab.press("Undo")
    await tab.says("#progress", "3 moves")
    await tab.press("Redo")
    await tab.press("Rescue")
    await tab.says("#capacity", "Move")


async def test_the_menu_changes_settings_and_deals(sit, ann):
    tab = await sit(ann)
    for name in ("Menu", "Settings", "Four-colour"):
        await tab.press(name)
    await expect(tab.card("9C")).to_have_css("background-image", re.compile(bytes(BLUE).hex()))
    await tab.press("Close")
    await tab.screen("new")
    for name in ("3", "Random"):
        await tab.press(name)
    await expect(tab("#sheet")).to_be_hidden()
    assert len((await tab.board()).cells) == 3
    await ann.send("/settings language id")
    await tab.page.reload()
    await tab.says("#undo", "Urungkan")
    await expect(tab("html")).to_have_attribute("lang", "id")


async def test_a_screen_reader_is_told_the_table_and_each_move(sit, ann):
    tab = await sit(ann, device=DESKTOP | STILL)
    cell = tab.page.get_by_role("button", name="cell b: empty")
    await tab.page.get_by_role("button", name="column 1:").dispatch_event("click")
    await tab.says("#speech", "Picked up 6 of spades. Can go to cell a, cell b")
    await cell.dispatch_event("click")
    await tab.says("#speech", "6 of spades to cell b.")
    await expect(tab.page.get_by_role("button", name="cell b: 6 of spades")).to_be_visible()
    assert await tab.page.evaluate("document.getAnimations().length") == 0


async def test_arrows_and_shortcuts(sit, ann):
    tab = await sit(ann, device=DESKTOP | STILL)
    await tab.type("Tab", "ArrowRight", "Enter", *["ArrowLeft"] * 3, "Space")
    await tab.shows("9C", "d")
    await tab.type("1", "Escape", "1", "1")
    await tab.shows("6S", "a")
    await tab.type("u", "Control+z", "r")
    await tab.settled()
    await tab.says("#progress", "1 move")
    await tab.type("m")
    await tab.says("#sheet", "Keys:")
    await tab.type("1", "a", "Escape")
    await expect(tab('[data-place="d"]')).to_be_focused()
    assert (await ann.send("/board")).moves == 1


async def test_two_pages_share_a_table_through_two_workers(sit, web_worker, person, bob):
    name = "<img src=x onerror=f()>"
    hers = await sit(person("Ann", name=name).at("club"), "/together 1")
    his = await sit(bob.at("club"), "/together", DESKTOP | STILL, at=await web_worker())
    await hers.play("1a")
    await his.shows("6S", "a")
    await his.says("#caption", "<img src=x")
    assert await his("#caption img").count() == 0
    await his.play("2b")
    await hers.shows("9C", "b")
    await hers.says("#caption", "Bob")


async def test_the_dailys_standings_have_names_as_text_and_those_still_playing(sit, ann, person):
    await person("Bob", name="<b>Bob</b>").at("club").win_daily()
    ann = ann.at("club")
    await ann.press((await ann.send("/daily")).button("Play"))
    tab = await sit(ann, None)
    await tab.press("Standings")
    await tab.says("#sheet", "<b>Bob</b>")
    await tab.says("#sheet", "0/52 home")


async def test_a_race_counts_down_and_says_when_it_has_closed(sit, ann, house_clock):
    ann = ann.at("club")
    await ann.press((await ann.send("/race 2 min")).button("Join"))
    tab = await sit(ann, None)
    await tab.says("#clock", "1:5")
    await tab.press("Hint")
    await tab.press("Yes")
    await tab.says("#title", "assisted")
    house_clock.advance(seconds=119)
    await tab.page.reload()
    await tab.says("#clock", "0:0")
    house_clock.advance(seconds=2)
    await tab.says("#caption", "This race has closed")
    await expect(tab("#clock")).to_be_hidden()


async def test_sharing_closes_the_question_or_gives_words_to_copy(sit, ann):
    await ann.at("club").win_daily()
    tab = await sit(ann, None)
    for name in ("Share", "forward it"):
        await tab.press(name)
    await tab.says("#sheet pre", "FreeCell daily")
    for name in ("Close", "Share", "Club"):
        await tab.press(name)
    await tab.says("#toast", "on its way")
    await expect(tab("#sheet")).to_be_hidden()


async def test_a_selected_card_that_a_partner_moves_is_let_go(sit, ann, bob):
    ann, bob = ann.at("club"), bob.at("club")
    await ann.send("/settings taps ask")
    await bob.send("/together 1")
    tab = await sit(ann, "/together")
    await tab.tap("6S")
    assert await tab.lit()
    await bob.send("1a")
    await tab.shows("6S", "a")
    assert not await tab.lit()


async def test_help_that_would_cost_another_game_can_be_answered_on_the_page(sit, ann):
    racer = ann.at("club")
    await racer.press((await racer.send("/race 1")).button("Join"))
    tab = await sit(ann, "/new 1")
    await tab.press("Hint")
    await tab.says("#sheet", "Take it?")
    await tab.press("Yes")
    await expect(tab("#sheet")).to_be_hidden()
    await tab.says("#game", "This line wins")
