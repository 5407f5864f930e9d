"""What both stores promise."""

import asyncio
from random import Random

from bot.store.base import SCORE_LIMIT, Change, Ranked, Standing, StoredScore, StoredValue
from tests.bot.store.contents import contents, replay

AWKWARD = "a b\0*[é♠]:\n"


async def test_values_come_back_byte_for_byte(store):
    values = {"empty": b"", "binary": bytes(range(256)), AWKWARD: b"1"}
    assert await store.commit(Change(put=values))
    assert await store.get([*values, "missing"]) == [*values.values(), None]


async def test_asking_for_nothing_and_changing_nothing_both_work(store):
    assert await store.get([]) == []
    assert await store.commit(Change())


async def test_none_deletes(store):
    await store.commit(Change(put={"a": b"1"}))
    await store.commit(Change(put={"a": None, "never there": None}))
    assert await contents(store) == {}


async def test_a_failed_expectation_writes_nothing(store):
    await store.commit(Change(put={"a": b"1", "empty": b""}))
    before = await contents(store)
    for expect in ({"a": b"2"}, {"a": None}, {"b": b""}, {"empty": None}, {"a": b"1", "b": b"1"}):
        change = Change(expect=expect, put={"a": None, "c": b"3"}, scores={("r", "ann"): 1})
        assert not await store.commit(change)
    assert await contents(store) == before


async def test_one_of_many_racing_writers_wins(store):
    changes = [Change(expect={"a": None}, put={"a": b"%d" % n}) for n in range(120)]
    won = await asyncio.gather(*map(store.commit, changes))
    assert won.count(True) == 1
    assert await store.get(["a"]) == [b"%d" % won.index(True)]


async def test_a_repeated_change_succeeds_and_applies_once(store):
    change = Change(
        expect={"a": None}, put={"a": b"1", "b": b"1"}, scores={("r", "ann"): 5}, receipt="a"
    )
    assert await store.commit(change)
    await store.commit(Change(put={"b": b"2"}, scores={("r", "ann"): 4}))
    assert await store.commit(change)
    assert await contents(store) == {"a": b"1", "b": b"2", ("r", "ann"): 4}


async def test_a_key_expires_unless_it_is_written_again_for_good(store):
    await store.commit(Change(put={"a": b"1", "b": b"1"}, lifetimes={"a": 1, "b": 1}))
    await store.commit(Change(put={"b": b"2"}))
    await asyncio.sleep(1.05)
    assert await store.get(["a", "b"]) == [None, b"2"]
    assert await contents(store) == {"b": b"2"}
    assert await store.commit(Change(expect={"a": None}))


async def test_a_lifetime_that_is_over_leaves_the_rest_of_the_change_whole(store):
    await store.commit(Change(put={"a": b"1", "b": b"1", "c": b"1"}, lifetimes={"b": 0}))
    assert await contents(store) == {"a": b"1", "c": b"1"}


async def test_a_value_and_a_ranking_may_have_one_name(store):
    await store.commit(Change(put={"x": b"1"}, scores={("x", "ann"): 0}))
    assert await contents(store) == {"x": b"1", ("x", "ann"): 0}


async def test_an_unknown_ranking_is_empty(store):
    assert await store.top("r", 10) == []
    assert await store.standing("r", "ann") is None
    assert await store.size("r") == 0


async def test_ties_share_a_rank_and_are_listed_by_bytes(store):
    scores = {"é": 7, "b": 7, "Z": 7, "first": 0, "last": SCORE_LIMIT - 1}
    await store.commit(Change(scores={("r", name): score for name, score in scores.items()}))
    assert [entry.member for entry in await store.top("r", 4)] == ["first", "Z", "b", "é"]
    assert await store.top("r", 0) == []
    assert await store.standing("r", "first") == Standing(1, 0)
    assert await store.standing("r", "é") == Standing(2, 7)
    assert await store.standing("r", "last") == Standing(5, SCORE_LIMIT - 1)


async def test_rankings_agree_with_sorting_through_random_changes(store):
    rng, model = Random(1), {}
    for _ in range(30):
        near = rng.randrange(SCORE_LIMIT - 70)
        scores = {
            f"p{rng.randrange(60)}": rng.choice(
                [None, near, near + rng.randrange(70), rng.getrandbits(rng.randint(1, 53))]
            )
            for _ in range(12)
        }
        change = Change(scores={("r", name): score for name, score in scores.items()})
        change.scores["other", "p1"] = near
        await store.commit(change)
        model = {name: score for name, score in (model | scores).items() if score is not None}
        ordered = sorted(model, key=lambda name: (model[name], name))
        assert await store.top("r", 100) == [Ranked(name, model[name]) for name in ordered]
        assert await store.size("r") == len(model)
        for name, score in model.items():
            lower = sum(other < score for other in model.values())
            assert await store.standing("r", name) == Standing(lower + 1, score)
        name, score = f"p{rng.randrange(60)}", rng.choice([near, *model.values()])
        lower = sum(other < score for other in (model | {name: score}).values())
        assert await store.rank_with("r", name, score) == (lower + 1, len({*model, name}))


async def test_a_dump_holds_values_lifetimes_and_scores(store):
    await store.commit(
        Change(put={AWKWARD: b"\xff", "b": b""}, lifetimes={"b": 600}, scores={("r", AWKWARD): 3})
    )
    items = {item[0]: item async for item in store.dump()}
    assert items.pop(AWKWARD) == StoredValue(AWKWARD, b"\xff", None)
    assert items.pop("r") == StoredScore("r", AWKWARD, 3)
    assert 500 < items.pop("b").lifetime <= 600
    assert items == {}


async def test_a_scan_with_a_prefix_gives_only_the_values_under_it(store):
    wanted = {"a*[b]?\\:": b"1", "a*[b]?\\:♠": b"2"}
    others = dict.fromkeys(["a*[b]?\\", "a*[b]?\\;", "A*[b]?\\:", "axbx:", "axbx\\:"], b"3")
    await store.commit(Change(put=wanted | others, scores={("a*[b]?\\:", "ann"): 1}))
    assert replay([item async for item in store.scan("a*[b]?\\:")]) == wanted


async def test_a_dump_during_writes_is_the_store_at_one_moment(store):
    rng, names = Random(2), [f"{AWKWARD}{n}" for n in range(1500)]
    await store.commit(
        Change(put=dict.fromkeys(names, b"0"), scores={("r", name): 0 for name in names})
    )
    state = await contents(store)
    moments, items = [state], []
    async for item in store.dump():
        items.append(item)
        if len(items) % 100 == 0:
            new = {name: rng.choice([None, len(items)]) for name in rng.sample(names, 10)}
            new[f"new {len(items)}"] = 0
            change = Change(
                put={name: None if n is None else b"%d" % n for name, n in new.items()},
                scores={("r", name): n for name, n in new.items()},
            )
            await store.commit(change)
            state = state | change.put | change.scores
            moments.append({name: value for name, value in state.items() if value is not None})
    assert len(moments) > 20
    assert replay(items) in moments


async def test_cancelled_calls_leave_later_ones_their_own_answers(store):
    await store.commit(Change(put={"a": b"1", "b": b"2"}))
    for turns in range(120):
        calls = [store.get(["a"]), store.commit(Change(put={"c": b"3"}))]
        tasks = [asyncio.create_task(call) for call in calls]
        for _ in range(turns % 12):
            await asyncio.sleep(0)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        assert await store.get(["b"]) == [b"2"]
