"""Random comings and goings, against a model of who may be named to whom."""

from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random

import pytest

from bot.messages import Undelivered
from bot.views.addresses import of_table
from tests.bot.commands.test_page import on_page
from tests.bot.talk import PLATFORM, Person, winning

NAMES = ("Anneke", "Bartho", "Cyprian")
STEPS = 100


@dataclass
class Someone:
    """What is true of them. `is_known` is whether the bot may take them to be in the chat."""

    person: Person
    is_known: bool = False
    has_left: bool = False
    is_removed: bool = False
    is_hidden: bool = False
    has_won: bool = False
    silence: timedelta = timedelta()
    page: object = None

    @property
    def is_member(self):
        return self.is_known and not (self.has_left or self.is_removed)

    @property
    def is_shown(self):
        return self.is_member and not self.is_hidden


class Club:
    def __init__(self, house, platform, sanction, clock, rng):
        self.house, self.platform, self.sanction, self.clock = house, platform, sanction, clock
        self.rng, self.discreet = rng, rng.random() < 0.5
        self.people = {name: Someone(Person(house, name)) for name in NAMES}
        self.admin = Person(house, "admin", admin=True).at("club")
        self.named_inside = self.named_outside = 0

    async def open(self):
        await self.admin.send("/admin daily 08:00")
        self.table = await self.admin.post("/together 1", "table")
        await self.post_anew()
        for who in self.people.values():
            await self.enter_the_chat(who)
            for action in (self.play_at_the_table, self.win_and_share, self.use_the_page):
                await action(who)
                await self.after_a_step()

    async def post_anew(self):
        self.daily = await self.admin.post("/daily", "daily")
        self.race = await self.admin.post("/race 1 1 hour", "race")
        self.to_the_group(self.daily)

    def is_inside(self, who):
        return ("club", who.person.user) in self.platform.inside

    def here(self, who):
        return who.person.at("club", discreet=self.discreet)

    # What is checked.

    def named(self, seen):
        drawn = repr(seen.picture.draw) if seen.picture and not seen.shown else ""
        words = f"{seen.text} {seen.aside} {seen.toast} {seen.buttons} {drawn}"
        return [who for name, who in self.people.items() if name in words]

    def believe_the_platform(self):
        while self.platform.asked:
            who = self.people.get(self.platform.asked.pop()[1])
            if who and not self.platform.silence:
                who.is_known &= self.is_inside(who)
                who.silence *= not who.is_known

    def to_the_group(self, seen):
        for who in self.named(seen):
            self.named_inside += 1
            assert who.is_shown, (who, seen)

    def in_the_group(self, seen):
        self.believe_the_platform()
        if not (seen.private and self.discreet):
            self.to_the_group(seen)
        return seen

    def outside(self, reader, seen):
        self.believe_the_platform()
        for who in (who for who in self.named(seen) if who is not reader):
            self.named_outside += 1
            assert who.is_shown, (who, seen)
            assert reader.is_member, (reader, seen)
            assert self.is_inside(reader) or self.platform.silence, (reader, seen)
        return seen

    async def after_a_step(self):
        await self.house.deliver_due(PLATFORM)
        # A check that runs beside an edit may find someone gone just after the edit was made.
        while self.platform.posts or self.platform.edits:
            self.to_the_group((self.platform.posts or self.platform.edits).pop()[-1])
        self.believe_the_platform()
        top = await self.admin.send("/top all")
        self.to_the_group(top)
        for name, who in self.people.items():
            if who.is_shown and who.has_won and who.silence < timedelta(days=30):
                assert name in top.text, who

    # What someone in the chat can do.

    def note_played(self, who, seen):
        if seen.ok:
            who.is_known, who.silence = True, timedelta()
        return self.in_the_group(seen)

    async def read(self, who):
        text = self.rng.choice(["/help", "/top", "/top week", "/daily", "/stats", "/board"])
        self.in_the_group(await self.here(who).send(text))

    async def deal(self, who):
        self.note_played(who, await self.here(who).send("/new 1"))

    async def play_at_the_table(self, who):
        seen = self.note_played(who, await self.here(who).send("/together"))
        if seen.ok:
            self.note_played(who, await self.here(who).send("/undo" if seen.moves else "1a"))

    async def tap_play_or_join(self, who):
        button = self.rng.choice([self.daily.button("Play"), self.race.button("Join")])
        seen = self.note_played(who, await self.here(who).press(button))
        if seen.leads_to:
            self.outside(who, await who.person.send(f"/start {seen.leads_to}"))

    async def leave(self, who):
        who.has_left = True
        self.in_the_group(await self.here(who).send("/leave"))

    async def rejoin(self, who):
        seen = await self.here(who).press("rejoin____")
        who.has_left &= not seen.ok
        self.note_played(who, seen)

    async def be_banned(self, who):
        self.platform.inside.remove(("club", who.person.user))
        if self.rng.random() < 0.5:
            who.is_known = False
            await self.house.note_member(PLATFORM, "club", who.person.user, is_in=False)

    # What anyone can do, and what can happen to anyone.

    async def enter_the_chat(self, who):
        self.platform.inside.add(("club", who.person.user))

    def note_link(self, who, seen):
        if seen.ok and self.is_inside(who) and not self.platform.silence:
            who.is_known, who.silence = True, timedelta()
        return self.outside(who, seen)

    async def follow_a_forwarded_link(self, who):
        button = self.rng.choice([self.daily.button("Play"), self.race.button("Join")])
        self.note_link(who, await who.person.send(f"/start {button.id}"))

    async def win_and_share(self, who):
        seen = await who.person.send("/daily")
        if not seen.board.is_won:
            seen, who.has_won = await who.person.send(f"/move {winning(seen.board)}"), True
        choice = self.outside(who, await who.person.press(seen.button("Share")))
        if choice.offers("Club"):
            self.outside(who, await who.person.press(choice.button("Club")))
        assert not self.platform.posts or self.is_inside(who) or self.platform.silence

    async def use_the_page(self, who):
        page, owner = await on_page(who.person), self.table.live
        game, daily = self.table.shown.game, f"d{self.clock.now:%Y%m%d}"
        ids = [of_table(owner, "look"), f"undo__{game}__", f"results__{daily}__", "top____all"]
        for button in self.rng.sample([*ids, f"results__{self.race.live}__"], 2):
            self.outside(who, await page.press(button, owner=owner))
        self.note_link(who, await page.press(of_table(owner)))

    async def be_removed_or_restored(self, who):
        who.is_removed = not who.is_removed and self.rng.random() < 0.3
        verb = "remove" if who.is_removed else "restore"
        self.to_the_group(await self.admin.send(f"/admin {verb}", replied_to=who.person.user))

    async def be_hidden_or_restored(self, who):
        who.is_hidden = not who.is_hidden and self.rng.random() < 0.3
        await self.sanction(who.person, "hidden" if who.is_hidden else None)

    async def forget(self, who):
        await who.person.press((await who.person.send("/forget")).button("delete"))
        vars(who).update(vars(replace(who, is_known=False, has_left=False, has_won=False)))

    async def platform_changes(self, _):
        self.platform.silence = Undelivered() if self.rng.random() < 0.3 else None

    async def minutes_pass(self, _):
        self.clock.advance(minutes=2)

    async def days_pass(self, _):
        """Afterwards, nobody is shown who has gone, or of whom there has long been no sign."""
        days = self.rng.choice([1, 8, 35])
        for passed in (timedelta(days=days), timedelta(days=days // 8)):
            self.clock.now += passed
            for who in self.people.values():
                who.silence += passed
            await self.after_a_step()
        for who in self.people.values():
            if who.is_member and days > 1:
                is_stale = self.platform.silence and who.silence >= timedelta(days=39)
                assert self.platform.silence or self.is_inside(who)
                who.is_known &= not is_stale
        await self.post_anew()


INSIDE = {"read": 3, "deal": 2, "play_at_the_table": 4, "tap_play_or_join": 4}
INSIDE |= {"leave": 1, "rejoin": 2, "be_banned": 3}
ANYWHERE = {"enter_the_chat": 5, "follow_a_forwarded_link": 3, "win_and_share": 3}
ANYWHERE |= {"use_the_page": 8, "be_removed_or_restored": 2, "be_hidden_or_restored": 2}
ANYWHERE |= {"forget": 0.3, "platform_changes": 2, "minutes_pass": 3, "days_pass": 0.7}


@pytest.mark.parametrize("seed", range(5))
async def test_no_name_reaches_anyone_who_should_not_see_it(
    house, platform, sanction, house_clock, seed, monkeypatch
):
    # Under a rate limit the table reuses an answer for some seconds, and no real time passes here.
    monkeypatch.setattr("bot.accounts.inquiries._RECENT_SECONDS", 0)
    club = Club(house, platform, sanction, house_clock, rng := Random(seed))
    platform.inside |= {("club", "admin")}
    await club.open()
    for _ in range(STEPS):
        who = rng.choice(list(club.people.values()))
        weights = ANYWHERE | (INSIDE if club.is_inside(who) else {})
        [action] = rng.choices(list(weights), list(weights.values()))
        await getattr(club, action)(who)
        await club.after_a_step()
    assert club.named_inside > 20
    assert club.named_outside
