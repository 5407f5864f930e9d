"""The operator's commands, on a store that no bot of this release has run on."""

import json

import pytest

from bot.accounts import directory
from bot.cli.player import PlayerAction
from bot.cli.player_actions import act
from bot.cli.player_lookup import look_up
from tests.bot.store.contents import contents
from tests.stored.test_samples import clock, opened, sample  # noqa: F401 - fixtures


@pytest.mark.parametrize("opened", ["redis", "sqlite"], indirect=True)
async def test_a_player_is_found_exported_hidden_and_forgotten(opened, clock):  # noqa: F811
    (store, facts), before = opened, await contents(opened[0])
    clock.advance(days=1, minutes=5)
    assert (await directory.count(store, clock.now)).players >= 2
    assert "test:Ann" in await look_up("Ann", store)
    assert "2 won, 98 points" in await look_up("test:Ann", store)
    assert "member of" in await look_up("test:Ann", store)

    data = json.loads(await act(PlayerAction.EXPORT, "test:Ann", store, clock))
    assert len(data["daily_wins"]) == 2
    assert len(data["games"]) == sum("game:test:Ann:" in key for key in before)
    bobs = json.loads(await act(PlayerAction.EXPORT, "test:Bob", store, clock))["games"]
    # He has imported the open daily's cards into an ordinary game.
    assert [game["slot"] for game in bobs if facts["daily"] in str(game)] == ["main"]
    assert any(game.get("withheld") for game in bobs)
    assert (await contents(store)).items() <= before.items()

    await act(PlayerAction.HIDE, "test:Ann", store, clock)
    assert await store.standing("all:everyone", "test:Ann") is None
    await act(PlayerAction.RESTORE, "test:Ann", store, clock)
    assert await store.standing("all:everyone", "test:Ann")
    await act(PlayerAction.FORGET, "test:Ann", store, clock)
    assert [item async for item in store.dump() if "test:Ann" in repr(item)] == []
