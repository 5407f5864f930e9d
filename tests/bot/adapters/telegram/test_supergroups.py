"""A group that becomes a supergroup, or switches topics on."""

from types import SimpleNamespace

import pytest

from .days import JOINED, names_in, ranked, sent
from .test_challenges import is_daily


@pytest.fixture
async def old(days, telegram, ann, bob):
    """A group with settings, a ranking, and a message of each kind."""
    chat = telegram.group("group", admins={ann.id})
    await days.ranked_in(chat, bob)
    board = chat.from_bot[-1]
    table = await ann.say("/together 6729", chat)
    await ann.tap(table, "2·")
    post, panel = await ann.say("/daily", chat), await ann.say("/admin daily 08:00 UTC", chat)
    await telegram.until(lambda: table.edits)
    await sent(ann, chat)
    return SimpleNamespace(chat=chat, board=board, table=table, post=post, panel=panel)


def tables(chat):
    return [message for message in chat.from_bot if "Together ·" in message.text]


def dailies(chat):
    return [message for message in chat.from_bot if is_daily(message)]


async def check_all_is_kept(days, ann, new):
    await sent(ann, new)
    for _ in range(2):
        await days.later(minutes=1)
    [post], [table] = dailies(new), tables(new)
    assert "Bob" in post.text
    assert "#6729" in table.text
    assert "Bob" in await ranked(ann, new)
    assert "Daily post: 08:00 UTC" in (await ann.say("/admin", new)).text
    assert len(await days.groups_of(ann)) == 1
    return post, table


async def test_all_goes_on_by_itself_in_the_new_chat(days, telegram, ann, bob, old):
    race = await ann.say("/race 617", old.chat)
    await bob.follow(race, "Join")
    new = telegram.make_supergroup(old.chat)
    telegram.announce_move(old.chat, new)
    await telegram.heard()
    post, table = await check_all_is_kept(days, ann, new)
    [moved] = [message for message in new.from_bot if "🏁 Race " in message.text]
    await ann.follow(race, "Join")
    await days.win(ann)
    assert JOINED not in await bob.tap(table, "8·")
    await sent(ann, new)
    await days.later(minutes=2)
    assert names_in(post) == names_in(moved) == ["Ann", "Bob"]
    assert (dailies(new), "2 moves" in table.text, telegram.errors) == ([post], True, [])
    await days.later(days=1)
    assert len(dailies(new)) == 2


async def test_unannounced_it_is_found_out_by_the_next_edit(days, telegram, ann, old):
    new = telegram.make_supergroup(old.chat)
    await days.win(ann)
    await days.later(minutes=2)
    await check_all_is_kept(days, ann, new)


async def test_unannounced_it_is_found_out_by_a_check(days, telegram, ann, cy, old):
    link = await ann.link_of(old.post, "Play")
    new = telegram.make_supergroup(old.chat)
    new.statuses[cy.id] = "member"
    assert JOINED in (await cy.open(link)).text
    await check_all_is_kept(days, ann, new)


@pytest.mark.parametrize("news", ["first", "afterwards"])
@pytest.mark.parametrize("button", ["board", "table", "Play", "Rankings", "panel"])
async def test_an_old_button_works_and_loses_nothing(days, telegram, ann, bob, old, news, button):
    async def shown(words):
        await telegram.until(lambda: any(words in message.text for message in new.from_bot))

    new = telegram.make_supergroup(old.chat)
    if news == "first":
        telegram.announce_move(old.chat, new)
        await telegram.heard()
        await days.later()
    if button == "board":
        await bob.tap(old.board, "6·")
        await shown("#1 · 1 move")
    elif button == "table":
        await bob.tap(old.table, "8·")
        await shown("#6729 · 2 moves")
    elif button == "Play":
        assert (await ann.follow(old.post, "Play")).kind == "photo"
    elif button == "Rankings":
        await ann.tap(old.post, "Rankings")
        await telegram.until(lambda: any(m.kind == "text" and names_in(m) for m in new.from_bot))
    else:
        await ann.tap(old.panel, "Confine")
        await shown("only in")
    telegram.announce_move(old.chat, new)
    await telegram.heard()
    await check_all_is_kept(days, ann, new)


async def test_what_is_done_in_the_new_chat_before_the_news_is_kept_too(
    days, telegram, ann, bob, cy, old
):
    new = telegram.make_supergroup(old.chat)
    await days.ranked_in(new, cy)
    await bob.say("/new 2", new)
    await ann.say("/admin channels add", new)
    early, race = await cy.say("/daily", new), await cy.say("/race 617", new)
    await cy.follow(race, "Join")
    telegram.announce_move(old.chat, new)
    await telegram.heard()
    post, _ = await check_all_is_kept(days, ann, new)
    assert (post, await ranked(ann, new)) == (early, ["Bob", "Cy"])
    assert "only in" in (await ann.say("/admin", new)).text
    await bob.follow(race, "Join")
    await ann.follow(early, "Play")
    await days.later(minutes=2)
    assert (names_in(race), names_in(early)) == (["Bob", "Cy"], ["Ann", "Bob", "Cy"])
    assert [len(await days.groups_of(person)) for person in (bob, cy)] == [1, 1]


async def test_a_table_dealt_before_the_news_can_bring_the_old_one_back(
    days, telegram, ann, bob, old
):
    new = telegram.make_supergroup(old.chat)
    await days.later(seconds=5)
    table = await bob.say("/together 1", new)
    await sent(ann, new)
    telegram.announce_move(old.chat, new)
    await telegram.heard()
    assert (await days.page(bob, table)).shown.deal == 1
    await days.later(minutes=1)
    assert tables(new) == [table]
    assert "#6729 · 1 move" in (await ann.say("/together back", new)).text


async def test_a_ban_that_comes_with_the_news_is_not_lost(days, telegram, ann, bob, old):
    new = telegram.make_supergroup(old.chat)
    new.bot_is_admin = new.hides_members = True
    telegram.announce_move(old.chat, new)
    telegram.set_status(new, bob.user, "kicked")
    await telegram.heard()
    assert await ranked(ann, new) == []


async def test_general_is_the_main_chat_when_topics_are_switched_on(
    days, telegram, ann, bob, group
):
    await ann.say("/admin channels add", group)
    table = await ann.say("/together 6729", group)
    group.topics = {7}
    await bob.tap(table, "2·")
    await telegram.until(lambda: "1 move" in table.text)
    ann.send("/move 5 2", group)
    await telegram.until(lambda: "2 moves" in table.text)
    assert "main chat" in (await bob.say("/new", group, topic=7)).text
    assert (tables(group), telegram.errors) == ([table], [])
