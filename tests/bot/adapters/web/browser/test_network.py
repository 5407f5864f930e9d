import asyncio
import time

from playwright.async_api import expect

from bot.app import App
from core.deals import deal
from core.moves import move_from
from tests.bot.adapters.web.browser.chromium import PHONE
from tests.bot.adapters.web.client import token_in
from tests.bot.talk import solution

#: Where the dropped card is when the drop's event has been handled.
WATCH_DROPS = """card => addEventListener("pointerup", () => {
    const element = document.querySelector(`[data-card="${card}"]`);
    window.dropped = [element.parentNode.dataset.place, element.getAnimations().length];
})"""


async def test_quick_drops_on_a_slow_line_are_all_played_in_order(sit, ann, line):
    tab, board = await sit(ann, device=PHONE, at=line), deal(1)
    moves = list(map(move_from, solution(1).split()[:8]))
    line.round_trip, start = 0.3, time.monotonic()
    for number, move in enumerate(moves):
        await asyncio.sleep(start + 0.25 * number - time.monotonic())
        await tab.drag(board.carried(move)[0].code, move.target.value)
        board = board.play(move, autoplay=True)
    await tab.settled()
    seen = await ann.send("/board")
    assert (await tab.board(), seen.board, seen.moves) == (board, board, len(moves))


async def test_a_card_moves_at_once_and_a_queued_drop_that_is_refused_goes_back(sit, ann, line):
    tab = await sit(ann, device=PHONE, at=line)
    await tab.page.evaluate(WATCH_DROPS, "6S")
    with line.held():
        await tab.drag("6S", "a")
        assert await tab.page.evaluate("dropped") == ["a", 1]
        await tab.drag("9C", "3")
        await tab.shows("9C", "3")
        await tab.drag("6H", "b")
    await tab.settled()
    await tab.shows("9C", "2")
    assert await tab.board() == (await ann.send("/board")).board


async def test_keys_typed_ahead_wait_their_turn(sit, ann, line):
    tab = await sit(ann, at=line)
    line.round_trip = 0.3
    await tab.type(*"1a2b3c")
    await tab.says("#progress", "3 moves")


async def test_a_request_whose_answer_was_lost_is_played_once(sit, ann, line):
    tab = await sit(ann, at=line)
    await tab.play("1a 2b")
    line.loses_answers = True
    await tab.button("Undo").tap()
    while (await ann.send("/board")).moves != 1:  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    line.cut()
    await tab.settled()
    await tab.says("#progress", "1 move")
    assert (await ann.send("/board")).moves == 1


async def test_offline_it_says_so_takes_no_move_and_then_saves_the_last(sit, ann, line):
    tab = await sit(ann, at=line)
    line.loses_requests = line.is_down = True
    await tab.drag("6S", "a")
    await tab.says("#connection", "Not saved yet")
    await tab.says("#connection", "offline, and your last move may not be saved")
    await tab.says("#progress", "0 moves")
    await tab.drag("9C", "b")
    await tab.shows("9C", "2")
    await ann.send("3c")
    line.cut()
    line.is_down = False
    await tab.says("#progress", "2 moves")
    await expect(tab("#connection")).to_be_empty()
    assert await tab.board() == (await ann.send("/board")).board


async def test_the_page_outlives_a_killed_server(new_tab, line, machine):
    async def start():
        process = await machine.start("web", FREECELL_WEB_LISTEN="0")
        link = await process.line()
        line.server_url = link.partition("/#")[0]
        return process, token_in(link)

    process, token = await start()
    tab = await (await new_tab()).visit(f"{line.url}/#link={token}")
    await tab.play("1a")
    line.round_trip = 0.4
    await tab.drag((await tab.board()).columns[1][-1].code, "b")
    await process.kill()
    await tab.says("#connection", "offline")
    line.round_trip = 0
    await start()
    await tab.settled()
    await tab.says("#progress", "2 moves")


async def test_a_reload_keeps_the_game_and_the_link_leaves_the_address(sit, ann, site):
    tab = await sit(ann)
    assert tab.page.url == f"{site.url}/"
    await tab.play("1a")
    await tab.page.reload()
    await tab.shows("6S", "a")


async def test_a_new_link_beats_the_kept_session_and_a_spent_one_says_what_to_do(
    sit, new_tab, ann, bob, site
):
    tab = await sit(ann)
    await bob.send("/new 617")
    link = f"{site.url}/#link={token_in((await bob.send('/open')).link)}"
    await tab.page.goto(link)
    await tab.says("#title", "617")
    other = await new_tab()
    for address in (site.url, link):
        await other.page.goto("about:blank")
        await other.page.goto(address)
        await other.says("#ending", "Send /open in the chat")


async def test_forgetting_signs_the_page_out(sit, ann):
    tab = await sit(ann)
    await ann.press((await ann.send("/forget")).button("Yes"))
    await tab.type("1", "a")
    await tab.says("#ending", "signed out")


async def test_it_reconnects_where_there_is_no_storage(new_tab, ann, line):
    await ann.send("/new 1")
    tab = await new_tab()
    await tab.page.add_init_script(
        "for (const kind of ['sessionStorage', 'localStorage'])"
        " Object.defineProperty(window, kind, {get() { throw new Error('denied') }})"
    )
    await tab.visit(f"{line.url}/#link={token_in((await ann.send('/open')).link)}")
    line.cut()
    await ann.send("1a")
    await tab.shows("6S", "a")


async def test_a_tap_made_ahead_of_an_answer_asks_where_it_would_only_guess(sit, ann, line):
    tab = await sit(ann, "/new 12", at=line)
    with line.held():
        await tab.drag("JC", "a")
        await tab.tap("9D")
    await tab.settled()
    assert ((await ann.send("/board")).moves, await tab.lit()) == (1, "58")


async def test_a_tap_made_ahead_of_an_answer_is_played_where_it_need_not_guess(sit, ann, line):
    tab = await sit(ann, at=line)
    with line.held():
        await tab.drag("6S", "a")
        await tab.tap("9C")
    await tab.says("#progress", "2 moves")


async def test_a_slow_review_is_said_to_be_coming_and_holds_up_no_move(sit, ann, monkeypatch):
    handle, may_answer = App.handle, asyncio.Event()

    async def slow_to_review(app, request):
        reply = await handle(app, request)
        if (request.press or "").startswith("costs"):
            await may_answer.wait()
        return reply

    await ann.win(await ann.send("/new 1"))
    tab = await sit(ann, None)
    monkeypatch.setattr(App, "handle", slow_to_review)
    try:
        await tab.button("Review").tap()
        await tab.says("#connection", "Working on it")
        await ann.send("/new 1")
        await tab.type("Escape")
        await tab.says("#progress", "0 moves")
        await tab.type("1", "a")
        await tab.says("#progress", "1 move")
    finally:
        may_answer.set()
    await expect(tab("#connection")).to_be_empty()
    await expect(tab("#panel")).to_be_hidden()


async def test_one_table_too_many_says_so_and_connects_when_another_closes(
    sit, new_tab, ann, site, monkeypatch
):
    monkeypatch.setattr("bot.adapters.web.limits.PAGES_A_PLAYER", 1)
    first, second = await sit(ann), await new_tab()
    await second.page.goto(f"{site.url}/#link={token_in((await ann.send('/open')).link)}")
    await second.says("#connection", "Too many of your tables")
    await first.page.close()
    await second.settled()


async def test_without_a_public_address_a_spent_link_says_to_run_it_again(new_tab, web_worker):
    site, tab = await web_worker(public_url=None, discord_client_secret=None), await new_tab()
    await tab.page.goto(site.url)
    await tab.says("#ending", "run it again")
