"""Random play in every mode, in the chat and on the page, against a recount from the games.

The recount uses only what the players were shown, and the rules as the docs give them.
"""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from random import Random

import pytest

from core.scoring import Win
from core.solver import shortest, solve
from tests.bot.adapters.at_the_page import dropping
from tests.bot.commands.test_history import listed
from tests.bot.commands.test_page import on_page

PAGE_AT = "https://cards.example.org"

DAY = timedelta(days=1)
DEALS = (1, 2, 3, 5, 617)
STEPS = 130


@dataclass
class Played:
    """One game, as it has been seen."""

    id: str
    dealt: datetime
    #: Its deal, or its puzzle's title.
    cards: object
    closes: datetime | None
    is_practice: bool
    board: object = None
    has_moved: bool = False
    wins: list = field(default_factory=list)
    won_at: datetime | None = None

    @property
    def counts(self):
        return self.id[0] in "gdr" and self.has_moved


class Player:
    def __init__(self, person, world):
        self.person, self.world, self.rng = person.at("club"), world, world.rng
        self.games, self.seen, self.page, self.owner = {}, None, None, ""
        #: The ordinary game in play, and what happened to the run: ("won" or "broken", game).
        self.ordinary, self.events = None, []
        self.said_yes = False

    async def ask(self, text=None, button=None):
        """A button is pressed in the chat or on the page, at random."""
        if text:
            seen = await self.person.send(text)
        elif self.rng.random() < 0.5 and isinstance(button, str):
            seen = await self.person.press(button)
        else:
            self.page = self.page or await on_page(self.person)
            self.world.tried["page"] += 1
            seen = await self.page.press(button, owner=self.world.table or "")
        assert "Sorry" not in seen.text
        if seen.shown:
            self.see(seen)
        return seen

    def see(self, seen):
        shown, now = seen.shown, self.world.clock.now
        self.seen = seen
        if shown.game.startswith("s"):
            self.world.table = seen.live or seen.page.owner
            self.world.tables[shown.game] = seen
            self.world.tried[
                "shared " + ("puzzle" if "Puzzle" in shown.scene.title else "free")
            ] += 1
            return
        game = self.games.get(shown.game) or self.begin(seen, now)
        self.world.tried[game.id[0]] += 1
        self.ordinary = game.id if game.id[0] == "g" and not game.wins else self.ordinary
        is_first_move = shown.moves and not game.has_moved
        game.board, game.has_moved = seen.board, game.has_moved or bool(shown.moves)
        is_first_win = shown.status == "won" and not game.wins
        if game.counts and (is_first_move or is_first_win):
            self.events += [("broken", other) for other in self.given_up(but=game)]
        if shown.status == "won":
            took = (now - game.dealt) // timedelta(milliseconds=1)
            is_late = bool(game.closes and now >= game.closes and not game.is_practice)
            is_assisted = "assisted" in shown.scene.result[1]
            game.wins.append(Win(shown.moves, took, shown.par, is_assisted, is_late))
            game.won_at = game.won_at or now
        if is_first_win and game.counts:
            self.events.append(("won", game))

    def begin(self, seen, now):
        game_id, closes = seen.shown.game, self.world.races.get(seen.shown.game)
        if game_id[0] == "d":
            closes = datetime.strptime(game_id[1:] + "Z", "%Y%m%d%z") + DAY
        is_practice = bool(closes and now >= closes)
        cards = seen.shown.scene.title if game_id[0] == "p" else seen.board.columns
        self.games[game_id] = Played(game_id, now, cards, closes, is_practice)
        return self.games[game_id]

    def given_up(self, but=None):
        def is_left(game):
            ends = game.dealt + DAY if game.is_practice else game.closes
            return self.world.clock.now >= ends if ends else game.id != self.ordinary

        unwon = (g for g in self.games.values() if g.counts and not g.wins and g is not but)
        return [game for game in unwon if is_left(game) and ("broken", game) not in self.events]

    async def open(self):
        rng, world = self.rng, self.world
        match rng.choice(["new", "new", "daily", "daily", "past", "race", "puzzle", "other"]):
            case "new":
                await self.ask(button=f"new____{rng.choice(DEALS)}")
            case "daily":
                await self.ask(button="daily____")
            case "past":
                await self.ask(
                    button=f"daily____{world.clock.now - DAY * rng.randint(1, 2):%Y%m%d}"
                )
            case "race":
                if (race := await self.person.send(f"/race {rng.choice(DEALS)} 2 hours")).ok:
                    world.races[race.live] = world.clock.now + timedelta(hours=2)
                    await self.ask(button=race.button("Join").id)
            case "puzzle":
                await self.ask(button=f"puzzle____{rng.randint(1, 3)}")
            case _:
                await self.ask(
                    rng.choice(["/tutorial", "/together", "/together 2", "/together puzzle 1"])
                )

    async def move(self):
        seen = await self.ask("/board")
        if seen.shown and (moves := list(seen.board.legal_moves())):
            move = seen.hint or self.rng.choice(moves)
            await self.rng.choice(
                [
                    lambda: self.ask(f"/move {move}"),
                    lambda: self.ask(button=dropping(seen.shown, move)),
                ]
            )()

    async def win(self):
        seen = await self.ask("/board")
        if seen.shown and seen.shown.status == "playing" and seen.shown.game[0] != "t":
            search = shortest if "Puzzle" in seen.shown.scene.title else solve
            if line := search(seen.board).moves:
                await self.ask(f"/move {' '.join(map(str, line))}")

    async def seek(self):
        await self.ask(self.rng.choice(["/undo", "/undo 3", "/redo", "/redo all", "/restart"]))

    async def help(self):
        seen = await self.ask(self.rng.choice(["/hint", "/solve"]))
        if seen.offers("Yes") and self.rng.random() < 0.5:
            await self.ask(button=seen.button("Yes").id)

    async def take_up(self):
        if buttons := await listed(self.person):
            await self.ask(button=self.rng.choice(buttons).id)

    async def check_games(self):
        kept = {button.id.rpartition("_")[2] for button in await listed(self.person)}
        assert kept == {game.id for game in self.games.values() if game.has_moved}

    async def check_figures(self):
        text = (await self.person.send("/stats")).text
        games = [game for game in self.games.values() if game.counts]
        firsts = [game.wins[0] for game in games if game.wins]
        assisted = sum(win.assisted for win in firsts)
        assert f"{len(games)} played, {len(firsts)} won" in text
        assert (f"({assisted} assisted)" in text) == bool(assisted)
        if firsts:
            moves, par = map(int, re.search(r"Best (\d+) moves \(par (\d+)", text).groups())
            assert moves - par == min(win.over_par for game in games for win in game.wins)
        if games:
            assert "run of wins {}, longest {}".format(*self.runs()) in text
        solved = {game.cards for game in self.games.values() if game.id[0] == "p" and game.wins}
        assert (f"{len(solved)} solved" in text) == bool(solved)
        streak, longest = self.streaks()
        assert f"{len(self.dailies())} won · 🔥 streak {streak}, longest {longest}" in text

    def runs(self):
        run, longest, won = 0, 0, set()
        for event, game in self.events:
            run = 0 if event == "broken" else run + (game.cards not in won)
            won |= {game.cards} if event == "won" else set()
            longest = max(longest, run)
        return 0 if self.given_up() else run, longest

    def dailies(self):
        """Those that count, by day."""
        games = (g for g in self.games.values() if g.id[0] == "d" and g.wins and not g.is_practice)
        return {(g.closes - DAY).date(): g for g in games if g.won_at < g.closes + DAY}

    def streaks(self):
        won, lengths, now = self.dailies(), {}, self.world.clock.now

        def carried_into(day, at):
            before = won.get(day - 2 * DAY)
            is_forgiven = before and at - before.won_at <= timedelta(hours=48)
            return lengths.get(day - DAY) or (lengths[day - 2 * DAY] if is_forgiven else 0)

        for day in sorted(won):
            lengths[day] = carried_into(day, won[day].won_at) + 1
        current = lengths.get(now.date()) or carried_into(now.date(), now)
        return current, max(lengths.values(), default=0)


@dataclass
class World:
    rng: Random
    clock: object
    table: str | None = None
    tables: dict = field(default_factory=dict)
    races: dict = field(default_factory=dict)
    tried: Counter = field(default_factory=Counter)


async def check_ranks(players, today: date):
    asker = players[0].person
    for word, day in (("today", today), ("yesterday", today - DAY)):
        wins = {p.person.user: p.dailies()[day].wins[0] for p in players if day in p.dailies()}
        rows = re.findall(
            r"(\d+) moves · (?:[\d:]+ · )?(\w+)", (await asker.send(f"/top {word}")).text
        )
        order = sorted(wins, key=lambda name: (wins[name].result, name))
        assert rows == [(str(wins[name].moves), name) for name in order]
    points = {p.person.user: sum(g.wins[0].points for g in p.dailies().values()) for p in players}
    rows = re.findall(r"(\d+) points · (\w+)", (await asker.send("/top all")).text)
    assert {name: int(total) for total, name in rows} == {n: t for n, t in points.items() if t}


@pytest.mark.parametrize("seed", range(3))
async def test_no_played_game_vanishes_and_every_figure_is_a_recount(ann, bob, house_clock, seed):
    world = World(Random(seed), house_clock)
    players = [Player(replace(person, admin=True), world) for person in (ann, bob)]
    for player in players:
        await player.person.join()
    for step in range(STEPS):
        player = world.rng.choice(players)
        actions = [player.open, player.move, player.win, player.seek, player.help, player.take_up]
        for action in world.rng.choices(actions, [4, 5, 3, 2, 1, 1], k=3):
            house_clock.advance(seconds=world.rng.randint(1, 60))
            await action()
        if world.rng.random() < 0.1:
            house_clock.advance(hours=world.rng.choice([4, 9, 15, 30]))
            for each in players:
                each.page = None  # Its session may have ended.
        await player.check_figures()
        if step % 10 == 0:
            await player.check_games()
            await check_ranks(players, house_clock.now.date())

    for player in players:
        await player.check_games()
        for button in await listed(player.person):
            game = player.games[button.id.rpartition("_")[2]]
            assert (await player.person.press(button)).board == game.board
    for game_id, seen in world.tables.items():
        if seen.moves:
            assert (await ann.at("club").press(f"export__{game_id}__")).export
    assert {*"gtpdr", "shared free", "shared puzzle", "page"} <= set(world.tried)
