"""The page's screens, as facts and buttons, with no browser."""

import re

import pytest

from bot.locales import LANGUAGES, ON_PAGE, Translator
from bot.messages.actions import ShowRanking
from bot.views.refusals import PLAIN_ERRORS
from core.deals import deal
from tests.bot.adapters.at_the_page import dropping
from tests.bot.commands.test_page import on_page
from tests.bot.talk import NOON, solution, winning
from tests.bot.test_locales import ENGLISH

PAGE_AT = "https://cards.example.org"
A_COMMAND = re.compile(r"(?<![\w/])/[a-z]")


async def screen(page, label):
    await page.press("look____")
    return await page.press((await page.press("menu____")).button(label))


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_that_the_page_is_told_names_a_command(language):
    tr = Translator(language, wording=ON_PAGE)
    for name, values in ENGLISH.items():
        for value in (1, "new", True):
            assert not A_COMMAND.search(tr(name, **dict.fromkeys(values, value))), name
    assert "a /b. c" in tr("joined", group="a /b. c")
    assert tr("illegal-stays-home").endswith(".")


@pytest.mark.parametrize(
    ("verb", "text", "title"),
    [
        ("new", " #617 ", "Deal #617"),
        ("new", "6729 hard", "Deal #6729 · hard"),
        ("new", "next", "Deal #2"),
        ("puzzle", "12", "Puzzle #12"),
        ("import", "#617\r\n83 53", "Deal #617"),
    ],
)
async def test_a_form_takes_what_the_command_does(ann, verb, text, title):
    await ann.send("/new 1")
    seen = await (await on_page(ann)).press(f"{verb}____", text=text)
    assert seen.shown.scene.title.startswith(title)


@pytest.mark.parametrize("text", ["banana", "0", "11982", "617 9 cells", "easy 2 cells"])
async def test_a_form_that_cant_be_read_says_why_and_keeps_the_game(ann, text):
    await ann.send("/new 1")
    seen = await (await on_page(ann)).press("new____", text=text)
    assert (seen.ok, len(seen.text) > 20, A_COMMAND.search(seen.text)) == (False, True, None)
    assert (await ann.send("/board")).shown.deal == 1


async def test_a_past_day_opens_from_the_calendar_and_no_later_one(ann, house_clock):
    await ann.win_daily()
    house_clock.advance(days=2)
    page = await on_page(ann)
    stats = await screen(page, "Statistics")
    days = stats.block("calendar")["days"]
    assert [day["mark"] for day in days[:3]] == ["par", "", ""]
    assert [bool(day["id"]) for day in days[:4]] == [True, True, True, False]
    assert "Daily 2 Dec" in (await page.press(days[1]["id"])).shown.scene.title
    assert not stats.offers("Later")
    assert "November" in (await page.press(stats.button("Earlier"))).text


async def test_standings_are_of_the_dailys_own_day(ann, bob, house_clock):
    await bob.win_daily(wasting=2)
    daily = await ann.win_daily()
    house_clock.advance(days=3)
    await bob.win_daily()
    seen = await (await on_page(ann)).press(f"results__{daily.shown.game}__")
    assert "1 Dec" in seen.text
    rows = [(row["title"], row["value"]) for row in seen.block("entries")["entries"]]
    assert rows == [("Ann", f"{daily.moves} moves"), ("anonymous", f"{daily.moves + 2} moves")]


async def test_rankings_are_for_each_of_ones_groups_and_any_period(ann, bob, person, house_clock):
    await bob.at("club").win_daily()
    await person("Cat").at("pub").win_daily()
    for group in ("club", "pub"):
        await ann.at(group).join()
    house_clock.advance(days=40)
    page = await on_page(ann)
    seen = await screen(page, "Rankings")
    for label in ("Month", "Earlier"):
        seen = await page.press(seen.button(label))
    assert ("Cat" in seen.text, "Bob" in seen.text) == (True, False)
    seen = await page.press(seen.button("Club"))
    assert ("Cat" in seen.text, "Bob" in seen.text, "December" in seen.text) == (False, True, True)
    assert "Bob" not in (await page.press(seen.button("Everyone"))).text


async def test_a_groups_ranking_is_closed_to_one_who_has_left_or_never_came(ann, bob, person):
    await bob.at("club").win_daily()
    await ann.at("club").join()
    page = await on_page(ann)
    ranking = (await screen(page, "Rankings")).button("Club")
    settings = await page.press((await screen(page, "Settings")).button("Leave"))
    for each in (page, await on_page(person("Cat"))):
        refused = await each.press(ranking)
        assert (refused.ok, "Bob" in refused.text) == (False, False)
    assert settings.offers("Rejoin")


async def test_a_closed_days_games_can_be_watched(ann, bob, house_clock):
    won = await bob.at("club").win_daily(wasting=2)
    await ann.at("club").join()
    page = await on_page(ann)
    today = await screen(page, "Rankings")
    assert not today.offers("game")
    house_clock.advance(days=1)
    watched = await page.press((await page.press(today.button("Club"))).button("Winner"))
    assert len(watched.block("review")["steps"]) == won.moves
    assert (
        ShowRanking.read(today.button("Club").id.split("_")[4].replace("-", " ")).day
        == NOON.toordinal()
    )


async def test_a_review_marks_the_costly_moves_and_play_goes_on_from_any(ann):
    await ann.send("/new 617")
    played = await ann.send(" ".join(winning(deal(617), 4).split()[:-2]))
    page = await on_page(ann)
    first = (await screen(page, "Review")).block("review")
    assert (len(first["steps"]), first["goesOn"]) == (played.moves, True)
    quick = (await page.press(first["costs"]["id"])).block("review")
    sharp = (await page.press(quick["costs"]["id"])).block("review")
    assert (quick["goesOn"], "costs" in sharp) == (True, False)
    assert (sharp["curve"][0], sharp["curve"][-1][1] >= 4) == ((0, 0), True)
    mark = sharp["marks"][0]
    posed = await page.press(mark["id"])
    assert (posed.shown.scene.progress, posed.hint) == (f"Move {mark['move']}", None)
    good = await page.press((await page.press(posed.page.controls["hint"])).button("Play"))
    assert "Yes!" in good.text
    assert len((await page.press(good.button("Review"))).block("review")["steps"]) == played.moves
    assert (await page.press(f"{first['playOn']}9")).moves == 9
    assert (await ann.send("/redo all")).moves == played.moves


async def test_an_open_daily_is_replayed_unjudged_and_played_on_in_itself(ann):
    daily = await ann.send("/daily")
    await ann.send(" ".join(winning(daily.board).split()[:5]))
    page = await on_page(ann)
    review = (await screen(page, "Review")).block("review")
    assert "costs" not in review
    assert not (await page.press(f"costs__{daily.shown.game}__")).ok
    seen = await page.press(f"{review['playOn']}2")
    assert (seen.shown.game, seen.moves, seen.shown.deal) == (daily.shown.game, 2, None)


async def test_a_review_that_would_cost_a_rank_waits_to_be_asked_for(ann):
    await ann.at("club").press((await ann.at("club").send("/race 1")).button("Join"))
    for command in ("/new 1", "1a"):
        await ann.send(command)
    page = await on_page(ann)
    review = (await screen(page, "Review")).block("review")
    assert not review["goesOn"]
    question = await page.press(review["costs"]["id"])
    assert "marks" in (await page.press(question.button("Yes"))).block("review")


async def test_two_races_have_different_titles_and_name_their_group(ann):
    ann, page = ann.at("club"), await on_page(ann)
    races = [await ann.send("/race") for _ in range(2)]
    seen = [await page.press(race.button("Join")) for race in races]
    assert len({each.shown.scene.title for each in seen}) == 2
    assert all(s.shown.scene.title in r.text for s, r in zip(seen, races, strict=True))
    assert seen[0].page.group == "Club"


async def test_a_daily_that_closes_says_so_and_offers_the_next(ann, house_clock):
    daily, page = await ann.send("/daily"), await on_page(ann)
    house_clock.advance(days=1)
    seen = await page.press(dropping(daily.shown, "1a"))
    assert "This day has closed" in seen.text
    assert "2 Dec" in (await page.press(seen.button("Play the daily"))).shown.scene.title


@pytest.mark.parametrize(("label", "words"), [("Race", "Race"), ("Table", "Together")])
async def test_a_race_or_table_begun_on_the_page_is_posted_once(
    house, ann, outbox, house_clock, label, words
):
    await ann.at("club").send("/new 1")
    page = await on_page(ann)
    begun = await page.press((await screen(page, "New game")).button(label))
    assert words in begun.shown.scene.title
    for _ in range(3):
        await house.deliver_due("test")
        house_clock.advance(seconds=20)
    [(room, post)] = outbox.posts
    assert (room.group, words in post.text) == ("club", True)


async def test_a_shared_win_offers_a_new_table_which_the_chat_then_sees(house, ann, outbox):
    await ann.at("club").send("/together 1")
    won = await ann.at("club").send(solution(1))
    await house.chats.track(won.live, "won", ann.at("club").room, won.version)
    page = await on_page(ann.at("club"))
    offer = (await page.press(page.start)).button("New table")
    assert (await page.press(offer, owner=won.live)).moves == 0
    await house.deliver_due("test")
    assert [post.moves for _, post in outbox.posts] == [0]


async def test_the_capacity_says_what_goes_into_an_empty_column(ann):
    await ann.send("/new 617")
    for move in solution(617).split():
        seen = await ann.send(move)
        if () in seen.board.columns:
            break
    most, fewer = seen.board.capacity(), seen.board.capacity(into_empty_column=True)
    assert seen.shown.scene.capacity == f"Move up to {most} cards, {fewer} to an empty column"


async def test_the_menu_is_about_the_game_on_the_page(ann, bob, house_clock):
    table = await ann.at("club").send("/together 617")
    await bob.at("club").send("/together")
    await bob.at("club").send("1a")
    page = await on_page(bob.at("club"))
    house_clock.advance(days=1)
    menu = await page.press(f"menu__{table.shown.game}__", owner=table.live)
    assert (await page.press(menu.button("New game"), owner=table.live)).screen.name == "new"
    await bob.send("/new 1")
    assert "617" in (await page.press(menu.button("Review"), owner=table.live)).screen.title


async def test_playing_on_in_a_game_that_is_in_play_costs_nothing(ann):
    await ann.win(await ann.send("/new 2"))
    await ann.send("/new 1")
    played, page = await ann.send("1a 2b"), await on_page(ann)
    seen = await page.press(f"from____{played.shown.game}-1")
    assert (seen.shown.game, seen.moves) == (played.shown.game, 1)
    assert "run of wins 1" in (await ann.send("/stats")).text


async def test_a_drop_has_no_caption_to_take_room_from_the_cards(ann):
    dealt = await ann.send("/new 1")
    page = await on_page(ann)
    for wanted in (dropping(dealt.shown, "1a"), "undo____", "redo____"):
        assert (await page.press(wanted)).text == ""


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_refusal_on_the_page_keeps_its_advice(language):
    """One that would lose its last sentence needs a wording for the page."""
    need_none = {"table-nothing-replaced", "shared-already"}
    chat, page = Translator(language), Translator(language, wording=ON_PAGE)
    for name in set(PLAIN_ERRORS.values()) - need_none:
        values = dict.fromkeys(ENGLISH[name], 3)
        said, whole = page(name, **values), chat(name, **values)
        assert name.startswith("unreadable") or said == whole or not whole.startswith(said), name
