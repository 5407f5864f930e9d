"""Everything that can be checked before the bot runs. One problem doesn't hide the next."""

import asyncio
from contextlib import suppress
from typing import Literal, NamedTuple

from bot.service.checks import (
    check_fit,
    check_writable,
    describe_failure,
    describe_store,
    using_store,
)
from bot.service.platforms import NO_TOKEN, Platform, enabled_platforms
from bot.settings import BadSetting, Settings
from bot.store.base import StoreAway

_PLATFORM_TIMEOUT = 20


class Finding(NamedTuple):
    verdict: Literal["ok", "warning", "problem"]
    text: str


async def examine(settings: Settings) -> list[Finding]:
    findings = [Finding("ok", "The settings are valid."), *await _examine_store(settings)]
    platforms = enabled_platforms(settings)
    if not platforms:
        findings.append(Finding("warning", f"Only the terminal chat can run. {NO_TOKEN}"))
    findings += await asyncio.gather(*(_examine_platform(each, settings) for each in platforms))
    return findings + await _examine_touch_table(settings)


async def _examine_touch_table(settings: Settings) -> list[Finding]:
    if not (url := settings.public_url):
        unused = Finding("warning", "DISCORD_CLIENT_SECRET needs FREECELL_PUBLIC_URL.")
        return [unused] if settings.discord_client_secret else []
    from bot.adapters.web.doctor import check

    try:
        await check(url, settings)
    except BadSetting as problem:
        return [Finding("problem", str(problem))]
    works = Finding("ok", f"{url} leads to the touch table.")
    local = Finding("warning", "FREECELL_PUBLIC_URL isn't https://, so only this machine can play.")
    return [works] if url.lower().startswith("https:") else [works, local]


async def _examine_store(settings: Settings) -> list[Finding]:
    risks = []
    async with using_store(settings) as store:
        try:
            await check_fit(store)
            await check_writable(store)
            verdict = Finding("ok", f"{describe_store(settings)} reads and writes.")
        except StoreAway as away:
            verdict = Finding("problem", describe_failure(settings, away))
        with suppress(StoreAway):
            risks = await store.risks()
    # A setting that the bot refuses is a risk too, and is said once.
    news = [risk for risk in risks if risk.removeprefix("Redis: ")[:-1] not in verdict.text]
    return [verdict, *(Finding("warning", risk) for risk in news)]


async def _examine_platform(platform: Platform, settings: Settings) -> Finding:
    name = platform.name.title()
    try:
        async with asyncio.timeout(_PLATFORM_TIMEOUT):
            lines = await platform.check(settings)
    except BadSetting as problem:
        return Finding("problem", str(problem))
    except OSError as error:
        reason = str(error).rstrip(".") or "no answer"
        return Finding("problem", f"{name} can't be reached, so its token is unchecked: {reason}.")
    return Finding("ok", "\n".join([f"{name} accepts the token.", *lines]))
