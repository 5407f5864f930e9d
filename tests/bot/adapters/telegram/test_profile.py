"""The descriptions that Telegram shows before a chat begins."""

from bot.locales import translator

from .api_rules import ApiError

FIELDS = {"description": "profile-description", "short_description": "profile-short"}
OURS = {
    (field, code): translator(code or "en")(message)
    for field, message in FIELDS.items()
    for code in ("", "es", "id", "pt", "ru")
}


async def test_they_are_published_once_in_each_language(bots, bot, telegram):
    assert telegram.profile == OURS
    await bot.stop()
    await bots.start()
    assert telegram.calls["setMyDescription"] == telegram.calls["setMyShortDescription"] == 5


async def test_the_operators_words_stay_and_no_translation_hides_them(bots, bot, telegram):
    await bot.stop()
    theirs = {("description", ""): "Our club's bot", ("short_description", "id"): "Bot klub"}
    telegram.profile |= theirs
    await bots.start()
    assert telegram.profile == {k: v for k, v in OURS.items() if k[0] != "description"} | theirs


async def test_an_earlier_releases_words_are_replaced(bots, bot, telegram):
    await bot.app.chats.remember("profile-telegram-4242-profile-short", "Old words")
    await bot.stop()
    telegram.profile["short_description", ""] = "Old words"
    await bots.start()
    assert telegram.profile == OURS


async def test_a_failure_does_not_stop_the_start(bots, telegram, ann):
    telegram.fail("setMyDescription", ApiError(502, "Bad Gateway"))
    await bots.start()
    assert (await ann.say("/new 1")).kind == "photo"
