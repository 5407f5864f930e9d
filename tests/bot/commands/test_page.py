"""`/open`, and what a page may and may not reach."""

from dataclasses import dataclass, replace

import pytest

from bot.app import App
from bot.messages import Button, Room
from bot.messages.buttons import ButtonId, owner_tag
from bot.views.addresses import of_table
from bot.views.buttons import in_rows
from core.deals import deal
from tests.bot.adapters.at_the_page import dropping, from_a_page
from tests.bot.adapters.web.client import token_in
from tests.bot.screens import buttons_in, words_in
from tests.bot.store.contents import contents
from tests.bot.talk import PLATFORM, Person, Seen, winning

PAGE_AT = "https://cards.example.org"


class SeenScreen(Seen):
    """None of a chat's limits hold for it."""

    def __init__(self, reply):
        self.reply, self.text = reply, reply.text
        self.all_buttons = list(reply.buttons[0])

    def block(self, kind):
        return next(block for block in self.screen.blocks if block["kind"] == kind)


@dataclass
class OnPage:
    person: Person
    session: str
    start: str

    async def press(self, button, owner="", text=""):
        request = self.person.request(**from_a_page(self.session, owner, button))
        reply = await self.person.app.handle(replace(request, room=None, text=text))
        if reply.screen:
            blocks = list(reply.screen.blocks)
            buttons = [Button(*each) for each in buttons_in(blocks)]
            words = f"{reply.text}{reply.screen.title} {words_in(blocks)}"
            return SeenScreen(replace(reply, text=words, buttons=[buttons]))
        # A page has room for more rows than a chat.
        return Seen(replace(reply, buttons=in_rows([b for row in reply.buttons for b in row], 5)))


async def on_page(person):
    visit = await person.app.pages.by_link(token_in((await person.send("/open")).link))
    return OnPage(person, visit.session, visit.start)


async def test_without_a_public_address_no_page_is_offered(redis_store):
    ann = Person(App(redis_store), "Ann")
    assert (await ann.send("/new 1")).page_button is None
    refused = await ann.send("/open")
    assert (refused.ok, refused.link) == (False, None)
    await ann.app.close()


async def test_the_link_is_private_and_opens_the_current_game(ann):
    await ann.send("/new 1")
    daily = await ann.send("/daily")
    assert (await ann.send("/open")).private
    page = await on_page(ann)
    await ann.send("/resume")
    assert (await page.press(page.start)).board == daily.board


async def test_where_everyone_reads_the_reply_there_is_no_link(ann):
    seen = await ann.at("club", discreet=False).send("/open")
    assert seen.link is None
    assert "#" not in seen.text
    assert (await ann.send(f"/start {seen.all_buttons[0].id}")).link


async def test_a_page_cant_make_itself_a_new_link(ann):
    assert (await (await on_page(ann)).press("open____")).link is None


async def test_a_session_is_only_its_own_players(ann, bob):
    await on_page(bob)
    assert (await replace(await on_page(ann), person=bob).press("new____1")).signed_out


async def test_anothers_game_is_out_of_reach(ann, bob):
    hers, page = await ann.send("/new 617"), await on_page(bob)
    await bob.send("/new 1")
    game = hers.shown.game
    for verb in ("open", "look"):
        seen = await page.press(ButtonId(verb, arguments=game), owner="test:Ann")
        assert seen.board == deal(1)
    for owner in ("", owner_tag("test:Ann"), owner_tag("test:Bob")):
        buttons = [ButtonId(verb, owner, game) for verb in ("board", "hint")]
        take_up = ButtonId("take", owner, arguments=game)
        for wanted in (*buttons, take_up, dropping(hers.shown, "1a")):
            seen = await page.press(wanted, owner="test:Ann")
            assert (seen.ok, seen.shown) == (False, None)
    assert (await ann.send("/board")).moves == 0


@pytest.mark.parametrize("way", ["nothing", "forwarded", "join", "join on page", "other channel"])
async def test_a_shared_table_needs_proof_of_being_in_its_channel(ann, bob, way):
    table = await ann.at("club", "7").send("/together 617")
    post, address = await ann.at("club", "7").send("/daily"), table.page_button.id
    page = await on_page(bob)
    if way == "forwarded":
        await bob.send(f"/start {address}")
    elif way == "join":
        assert (await bob.send(f"/start {post.button('Play').id}")).ok
    elif way == "join on page":
        assert (await page.press(post.page_button.id)).ok
    elif way == "other channel":
        await bob.at("club", "8").join()
    await bob.send("/new 1")

    game = table.shown.game
    ids = [
        address,
        of_table(table.live, "look"),
        f"board__{game}__",
        dropping(table.shown, "1a"),
    ]
    for button in [*ids, table.pile(1).id, "together____"]:
        seen = await page.press(button, owner=table.live)
        if button == ids[1] and way != "other channel":
            assert (seen.board, "for those who are in it" in seen.text) == (deal(1), True)
        else:
            assert (seen.ok, seen.shown) == (False, None), button
    for button in ("board____", "look____together", f"look____{game}", "menu____"):
        seen = await page.press(button, owner=table.live)
        assert seen.shown is None or seen.board == deal(1)
        assert not seen.offers("Shared table")

    await bob.at("club", "7").join()
    assert (await page.press("menu____")).offers("Shared table")
    assert (await page.press(address)).board == deal(617)
    assert (await page.press(ids[-1], owner=table.live)).moves == 1


async def test_a_page_cant_choose_the_channel_that_a_result_is_posted_in(ann, outbox):
    post = await ann.at("club", "7").send("/daily")
    await ann.at("club", "7").join()
    page = await on_page(ann)
    board = await page.press(post.button("Play").id.removesuffix("7") + "666")
    await ann.send(f"/move {winning(board.board)}")
    assert (await page.press(f"share__{board.shown.game}__")).ok
    assert [room for room, _ in outbox.posts] == [Room("club", "7")]


async def test_a_link_from_a_topics_daily_leads_a_newcomers_result_there(house, ann, bob, platform):
    platform.inside.add(("club", "Bob"))
    post, page = await ann.at("club", "7").post("/daily", "m1"), await on_page(bob)
    board = await page.press(post.page_button.id)
    await bob.send(f"/move {winning(board.board)}")
    await page.press(f"share__{board.shown.game}__")
    await house.deliver_due(PLATFORM)
    assert [room for room, _ in platform.posts] == [Room("club", "7")]


@pytest.mark.parametrize(
    "button",
    [
        "with____race-nosuchgroup",
        "ranking____day-739000-nosuchgroup",
        "month____0",
        "admin____daily-off",
        "standings____r12345678",
        "rematch____r1",
        "together____new",
        "scoreboard____",
        "back____replaced",
        "board__replaced__",
        "unknown____",
        "undo",
    ],
)
async def test_what_belongs_to_the_chat_is_refused_on_a_page(ann, redis_store, button):
    for command in ("/new 617", "/new 1"):
        await ann.at("club", admin=True).send(command)
    page = await on_page(ann)
    before = await contents(redis_store)
    assert not (await page.press(button)).ok
    assert await contents(redis_store) == before


@pytest.mark.parametrize("verb", ["look", "menu", "results", "costs", "deals", "from", "ranking"])
async def test_what_belongs_to_the_page_is_refused_in_a_chat(ann, verb):
    daily = await ann.send("/daily")
    assert not (await ann.at("club", discreet=False).press(f"{verb}____{daily.shown.game}")).ok
