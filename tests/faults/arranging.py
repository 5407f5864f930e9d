"""Fills a store with Telegram groups and players, for a real process to find."""

from dataclasses import replace

from tests.bot.talk import Person


class TelegramUser(Person):
    """Talks straight to an app, under the ids that a loopback Telegram knows."""

    def request(self, **fields):
        return replace(super().request(**fields), platform="telegram")


async def start_at(machine, moment):
    clock = {"CLOCK_STARTS": moment.isoformat()}
    return await machine.start("run", module="tests.faults.with_a_set_clock", **clock)
