"""What follows when a process dies with answers owed."""

from bot.app import App
from bot.messages import Room, Unanswered
from tests.bot.talk import PLATFORM


async def test_only_those_whose_answer_may_be_missing_get_an_apology(
    house, ann, outbox, redis_store, house_clock
):
    await ann.send("/new 1", id="played")
    await ann.send("1h", id="refused")
    await ann.send("/hint", id="slow")
    deliveries = ("played", "refused", "slow", "waiting")
    dead = App(redis_store, now=house_clock)
    owed = [Unanswered(name, Room(name), "Ann", None, slow=name == "slow") for name in deliveries]
    assert await dead.chats.owe(PLATFORM, owed)
    await dead.close()

    house_clock.advance(seconds=6)
    await house.deliver_due(PLATFORM)
    assert sorted(room.group for room, _ in outbox.posts) == ["refused", "slow", "waiting"]
    assert await house.handle(ann.request(text="1a", id="waiting")) is None


async def test_a_move_that_is_refused_just_before_its_commit_is_not_played(
    house, ann, redis_store, monkeypatch
):
    commit = redis_store.commit

    async def refused_meanwhile(change):
        monkeypatch.setattr(redis_store, "commit", commit)
        owed = Unanswered("late", Room("Ann"), "", None, slow=False)
        assert await house.chats.refuse_owed(PLATFORM, [owed])
        return await commit(change)

    await ann.send("/new 1")
    monkeypatch.setattr(redis_store, "commit", refused_meanwhile)
    assert await house.handle(ann.request(text="1a", id="late")) is None
    assert (await ann.send("/board")).moves == 0
