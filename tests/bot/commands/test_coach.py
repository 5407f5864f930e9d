"""Hints that say why, the review, trying a move again, and questions."""

import json

import pytest

from bot.adapters.terminal.json_lines import answer
from core.deals import deal
from core.expert import EXPERT_DEALS
from tests.bot.commands.test_page import on_page
from tests.bot.talk import LOSING, Seen, winning

WASTEFUL = 6
PAGE_AT = "https://cards.example.org"


async def reviewed(player, number):
    await player.win(await player.send(f"/new {number}"), wasting=WASTEFUL)
    return await player.send("/review")


@pytest.mark.parametrize("command", ["/new 617", "/daily"])
async def test_hints_say_why_and_win_in_par(ann, command):
    await ann.send(command)
    seen = await (ann.take if command == "/daily" else ann.send)("/hint")
    while seen.hint:
        why = seen.shown.why
        assert seen.shown.scene.aim == why.subject
        assert why.card is None or str(why.card) in seen.text
        seen = await ann.press(seen.button("▶️ Play"))
    assert "you matched it" in seen.text


async def test_a_nudge_shows_the_aim_without_the_move_and_counts_as_help(ann):
    await ann.send("/daily")
    nudged = await ann.take("/hint nudge")
    assert ("Look for a move that" in nudged.text, nudged.hint) == (True, None)
    assert ("assisted" in nudged.text, bool(nudged.shown.scene.aim)) == (True, True)
    assert (await ann.send("/hint")).shown.why == nudged.shown.why
    assert (await ann.send("give me a nudge")).text == nudged.text


async def test_the_json_has_the_reason_and_costs_that_add_up(house):
    async def send(text):
        return json.loads(json.dumps(await answer(house, text)))

    await send("/settings autoplay off")
    assert "why" not in await send("/new 6729")
    assert (await send("/hint"))["why"] == {"kind": "home", "card": "AS", "within": 1}
    await send("/settings autoplay on")
    await send("/new 1")
    await send(LOSING)
    assert (await send("/review"))["review"]["lost"]["move"] == 4
    await send("/restart")
    won = await send(winning(deal(1), WASTEFUL))
    review = (await send("/review"))["review"]
    assert sum(each["cost"] for each in review["costs"]) == won["game"]["moves"] - review["best"]
    assert ("no-progress" in str(review), review["lost"]) == (True, None)


async def test_a_first_answer_is_sharpened(house, ann):
    await ann.win(await ann.send("/new 1"), wasting=WASTEFUL)
    first = await house.handle(ann.request(text="/review"))
    assert "first look" in Seen(first).text
    sharp = Seen(await first.sharpened())
    assert ("first look" in sharp.text, "👍" in sharp.text, sharp.sharpened) == (False, True, None)


async def test_a_stream_of_reviews_is_left_to_other_processes(house, ann, monkeypatch):
    monkeypatch.setattr("bot.compute.solver_pool.SECONDS_BETWEEN_FIRST_ANSWERS", 3600)
    await ann.win(await ann.send("/new 1"), wasting=WASTEFUL)
    replies = [await house.handle(ann.request(text="/review")) for _ in range(2)]
    assert [(r.sharpened is not None, bool(r.review)) for r in replies] == [
        (True, True),
        (False, True),
    ]


async def test_trying_again_touches_neither_the_game_nor_its_figures(ann):
    await ann.win(await ann.send("/new 2"))
    await ann.send("/new 1")
    lost = await ann.send(LOSING)
    review = await ann.send("/review")
    before = [(await ann.send(command)).text for command in ("/stats", "/history")]
    for _ in range(2):
        posed = await ann.press(review.button("Try move 4"))
        assert ("can still win" in posed.text, posed.hint) == (True, None)
        again = await ann.send(LOSING.split()[-1])
        assert "the move that you played" in again.text
        await ann.press(again.button("Try another"))
        good = await ann.send((await ann.send("/hint")).hint)
        assert "Yes!" in good.text
    assert "lost the game" in (await ann.press(good.button("Review"))).text
    assert [(await ann.send(command)).text for command in ("/stats", "/history")] == before
    assert (await ann.press(good.button("Leave"))).board == lost.board


async def test_any_move_that_is_as_good_is_accepted(ann):
    await ann.send("/new 1")
    await ann.send(LOSING)
    retry = (await ann.send("/review")).button("Try move 4")
    said = set()
    for move in (await ann.press(retry)).board.legal_moves():
        await ann.press(retry)
        said.add((await ann.send(str(move))).text.splitlines()[-1][:8])
    assert {"✅ Yes! T", "🚫 That l"} <= said


async def test_a_daily_is_reviewed_at_once_in_private_and_its_line_is_one_given_out(
    ann, bob, house_clock
):
    await ann.send("/daily")
    await ann.send("1a")
    assert "when you have won" in (await ann.send("/review")).text
    won = await ann.win(await ann.send("/undo"), wasting=WASTEFUL)
    review = await ann.press(won.button("Review"))
    assert (review.private, "#" in review.text) == (True, False)
    assert (await ann.press(review.button("Try"))).private
    assert "💡" not in (await ann.send("/top")).text.splitlines()[1]
    await bob.send("/daily")
    copied = await bob.send(" ".join(map(str, review.review.best_line)))
    assert "a line that the solver gave out" in copied.text
    house_clock.advance(days=1)
    await ann.send("/new 5")
    for typed in ("yesterday", "last", "1 Dec", "kemarin", "my last game"):
        assert "Daily 1 Dec" in (await ann.send(f"/review {typed}")).text
    aloud = await ann.at("club", discreet=False).send("/review yesterday")
    assert (aloud.picture, aloud.all_buttons[0].private) == (None, True)
    assert "no such game" in (await ann.send("/review today")).text


async def test_a_lesson_from_an_open_daily_stays_secret_and_leads_back_to_it(ann):
    won = await ann.win(await ann.send("/daily"), wasting=WASTEFUL)
    lesson = await ann.press((await ann.press(won.button("Review"))).button("Try"))
    assert (await ann.win(lesson)).shown.status == "won"
    page = await on_page(ann)
    await page.press(f"from____{lesson.shown.game}-0")
    for command in ("/board", "/export"):
        assert (await ann.at("club").send(command)).private
    assert (await ann.press(lesson.button("Leave"))).shown.game == won.shown.game


async def test_a_dailys_review_that_is_asked_for_aloud_opens_in_the_direct_chat(ann):
    await ann.win_daily()
    aloud = await ann.at("club", discreet=False).send("/review today")
    assert (await ann.send(f"/start {aloud.all_buttons[0].id}")).review


async def test_par_is_no_longer_than_a_reviews_best(ann):
    best = (await reviewed(ann, 8)).review.best
    assert best < len(winning(deal(8)).split())
    assert (await ann.win(await ann.send("/new 8"))).shown.par == best


async def test_a_lesson_whose_better_move_has_since_been_played_is_out_of_date(ann):
    await ann.send("/new 617")
    await ann.send("1a")
    review = await ann.send("/review")
    await ann.send("/undo")
    await ann.send(str(review.review.lessons[0].line[0]))
    assert not (await ann.press(review.button("Try"))).ok


async def test_stats_show_the_trend_and_the_commonest_cause_once_for_each_game(ann):
    await reviewed(ann, 1)
    await reviewed(ann, 2)
    stats = (await ann.send("/stats")).text
    assert "last 2 unassisted wins" in stats
    assert "going round in circles" in stats
    await ann.send("/review")
    assert (await ann.send("/stats")).text == stats


@pytest.mark.parametrize("typed", ["/new expert", "expert game", "/new ahli"])
async def test_an_expert_deal_needs_its_fourth_cell(ann, typed):
    dealt = await ann.send(typed)
    assert (dealt.shown.deal in EXPERT_DEALS, len(dealt.board.cells)) == (True, 4)
    assert "can't be won with 3" in (await ann.send(f"/new {dealt.shown.deal} hard")).text


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("whats par", "The solver's number"),
        ("What does par mean?", "The solver's number"),
        ("/help par", "The solver's number"),
        ("how does the streak work", "in a row"),
        ("what's a handicap?", "How far over par"),
        ("when does the daily reset", "midnight"),
        ("is every deal winnable", "#11982"),
        ("why can't I move that", "Move up to 5 cards"),
        ("why can’t I move the ace of spades?", "lies under"),
        ("why cant i move 6S to 2", "needs a red 7"),
        ("why can't I move 1 to a", "You can play"),
        ("apa itu par", "The solver's number"),
        ("kok gak bisa dipindah?", "Only a column's last card"),
    ],
)
async def test_a_question_gets_its_answer_and_changes_nothing(ann, question, said):
    await ann.send("/new 1")
    seen = await ann.send(question)
    assert (seen.ok, said in seen.text, (await ann.send("/board")).moves) == (True, True, 0)
