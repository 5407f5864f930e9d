"""The application's description."""

from bot.locales import translator
from tests.bot.adapters.discord.loopback import running, until

OURS = translator("en")("profile-description")


async def start(app):
    async with running(app) as bot:
        await until(lambda: bot.connected)


async def test_it_is_published_once(app, service):
    await start(app)
    await start(app)
    assert (service.application["description"], service.profile_edits) == (OURS, 1)


async def test_the_operators_words_stay(app, service):
    await start(app)
    service.application["description"] = "Our club's bot"
    await start(app)
    assert service.application["description"] == "Our club's bot"


async def test_a_refusal_does_not_stop_the_start(app, service):
    service.profile_errors = [403]
    await start(app)
    assert (service.application["description"], service.sign_ins) == ("", 1)
