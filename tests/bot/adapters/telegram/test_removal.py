"""The bot is removed from a group."""

import pytest

from tests.bot.store.contents import contents

from .chats import BOT
from .days import ranked


async def traces(bot, *words):
    items = (await contents(bot.store)).items()
    return [key for key, value in items if any(word in f"{key}{value}" for word in words)]


@pytest.mark.parametrize("is_told", [True, False])
async def test_the_groups_data_goes_after_the_grace(days, telegram, ann, bob, group, is_told):
    await days.ranked_in(group, bob)
    await ann.say("/together 6729", group)
    await ann.say("/admin remove Bob", group)
    await ann.say("/admin language id", group)
    [address] = await traces(days.bot, "address:")
    telegram.set_status(group, BOT, "kicked")
    if not is_told:
        telegram.updates.clear()
    await telegram.heard()
    await days.later(days=1)
    await days.later(days=28)
    assert await traces(days.bot, "Card club")
    await days.later(days=3)
    await days.later(minutes=1)
    # A note of where a board is expires in the store, by the real clock.
    left = await traces(days.bot, "Card club", str(group.id), address.removeprefix("address:"))
    assert [key for key in left if not str(key).startswith("boards:")] == []
    assert "Bob" in (await bob.say("/top all")).text
    telegram.set_status(group, BOT, "member")
    await telegram.until(lambda: "Hello" in group.from_bot[-1].text)
    assert "Language: auto" in (await ann.say("/admin", group)).text


@pytest.mark.parametrize("gap", [0, 29])
async def test_added_again_in_time_it_has_everything(days, telegram, ann, bob, group, gap):
    await days.ranked_in(group, bob)
    await ann.say("/admin channels add", group)
    telegram.set_status(group, BOT, "kicked")
    if gap:
        await telegram.heard()
        await days.later(days=gap)
    telegram.set_status(group, BOT, "member")
    await telegram.heard()
    await days.later(days=32)
    assert await ranked(ann, group) == ["Bob"]
    assert "only in" in (await ann.say("/admin", group)).text


async def test_a_player_who_blocks_the_bot_stays_in_their_groups(days, telegram, ann, bob, group):
    await days.ranked_in(group, bob)
    bob.direct.hides_members = True
    telegram.set_status(bob.direct, BOT, "kicked")
    await telegram.heard()
    await days.later(days=32)
    assert await ranked(ann, group) == ["Bob"]
