"""A goal that the product doesn't have, made of this one module and its words."""

from dataclasses import replace

import pytest
from fluent.runtime import FluentResource

from bot import locales
from bot.commands import registry
from bot.commands.command import Command
from bot.games import errors, tables
from bot.games.facts import Offer, Phrase, Situation, WinReport
from bot.games.modes.goal import Goal
from bot.games.play import dealing
from bot.records.owned import OwnRecord
from bot.views.play import opened
from core.game import Game, Start
from tests.bot.adapters.at_the_page import dropping
from tests.bot.commands.test_page import on_page
from tests.bot.store.contents import contents
from tests.bot.talk import solution

PAGE_AT = "https://cards.example.org"

WORDS = """
budget-title = On a budget
budget-left = { $moves } left
budget-spent = The budget is spent.
budget-ask = Help forfeits the prize. Take it?
budget-won = Prize number { $prizes }!
budget-again = Another budget
"""


class Prizes(OwnRecord):
    PREFIX = "prizes"

    count: int = 0


class BudgetGoal(Goal):
    """Win within so many moves, for a prize."""

    kind: str = "budget"
    moves: int

    SLOT, LETTER = "budget", "b"

    def resolve(self, saved, order):
        if saved.game.cursor >= self.moves:
            raise errors.OutOfDate
        return super().resolve(saved, order)

    def cost_of_help(self, saved, now):
        return None if saved.helps or saved.first_win else Phrase("budget-ask")

    async def after_win(self, owner, saved, win):
        (await owner.record(Prizes)).count += not win.assisted

    def title(self, saved, now):
        return [Phrase("budget-title"), *super().title(saved, now)]

    def progress(self, saved):
        return Phrase("budget-left", moves=self.moves - saved.game.cursor)

    def situation(self, saved):
        if saved.game.cursor == self.moves:
            return Situation(Phrase("budget-spent"), [[self.next_game(saved)]])
        return None

    def next_game(self, saved):
        return Offer(Phrase("budget-again"), "budget", str(self.moves))

    async def report(self, owner, saved, win):
        return WinReport([Phrase("budget-won", prizes=(await owner.look_at(Prizes)).count)])


async def budget(ctx, moves):
    game, goal = Game.begin(Start(1)), BudgetGoal(moves=moves)
    if ctx.table:
        await ctx.origin()
        return await ctx.board(opened, await tables.deal(ctx.actor, ctx.table, game, goal, "en"))
    return await ctx.board(opened, await dealing.deal(ctx.actor, game, goal))


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    command = Command("budget", budget, lambda _, words: int(words), plays=True)
    for commands in (registry.TAPPED, registry.ON_PAGE):
        monkeypatch.setitem(commands, "budget", command)
    locales._bundle("en").add_resource(FluentResource(WORDS))


async def test_it_is_played_in_the_chat_and_on_the_page(ann):
    line = solution(1).split()
    await ann.send("/new 617")
    dealt = await ann.press("budget____60")
    assert dealt.text == "Ann · On a budget · Deal #1 · 60 left"
    assert "forfeits the prize" in (await ann.send("/hint")).text
    await ann.send(" ".join(line[:-2]))

    page = await on_page(ann)
    seen = await page.press(page.start)
    assert seen.shown.scene.title == "On a budget · Deal #1"
    for move in line[-2:]:
        seen = await page.press(dropping(seen.shown, move))
    assert "Prize number 1!" in seen.text
    assert (await page.press(seen.button("Another budget"))).shown.scene.progress == "60 left"
    assert "✅ On a budget · Deal #1" in (await ann.send("/history")).text
    assert "0 played" in (await ann.send("/stats")).text
    assert (await ann.send("/resume")).shown.deal == 617


async def test_its_own_rule_holds_alone_and_at_a_shared_table(ann, bob):
    for player, other in ((ann, ann), (ann.at("club"), bob.at("club"))):
        spent = await other.press((await player.press("budget____1")).pile(1))
        assert ("spent" in spent.text, bool(spent.live)) == (True, player.room is not None)
        assert not (await player.send("2b")).ok
        assert (await player.send("/undo")).moves == 0


async def test_what_it_stores_is_exported_and_forgotten(ann, redis_store):
    await ann.win(await ann.press("budget____60"))
    await ann.press("budget____50")
    assert '"prizes": {"count": 1}' in (await ann.send("/settings data")).export
    await replace(ann, room=None).press((await ann.send("/forget")).button("delete"))
    assert not [key for key in await contents(redis_store) if "Ann" in str(key)]
