"""Everything that can be checked before the bot runs. One problem doesn't hide the next."""

import asyncio
from typing import Literal, NamedTuple

from bot.adapters.base import BadSetting
from bot.service.checks import check_whole, check_writable, describe_store, using_store
from bot.service.platforms import NO_TOKEN, Platform, enabled_platforms
from bot.settings import Settings

_PLATFORM_PATIENCE = 20


class Finding(NamedTuple):
    verdict: Literal["ok", "warning", "problem"]
    text: str


async def examine(settings: Settings) -> list[Finding]:
    findings = [Finding("ok", "The settings are valid."), *await _examine_store(settings)]
    platforms = enabled_platforms(settings)
    if not platforms:
        findings.append(Finding("warning", f"Only the terminal chat can run. {NO_TOKEN}"))
    findings += await asyncio.gather(*(_examine_platform(each, settings) for each in platforms))
    return findings


async def _examine_store(settings: Settings) -> list[Finding]:
    try:
        async with using_store(settings) as store:
            await check_whole(store)
            await check_writable(store)
            risks = await store.risks()
    except BadSetting as problem:
        return [Finding("problem", str(problem))]
    works = Finding("ok", f"{describe_store(settings)} reads and writes.")
    return [works, *(Finding("warning", risk) for risk in risks)]


async def _examine_platform(platform: Platform, settings: Settings) -> Finding:
    name = platform.name.title()
    try:
        async with asyncio.timeout(_PLATFORM_PATIENCE):
            lines = await platform.check(settings)
    except BadSetting as problem:
        return Finding("problem", str(problem))
    except OSError as error:
        reason = str(error).rstrip(".") or "no answer"
        return Finding("problem", f"{name} can't be reached, so its token is unchecked: {reason}.")
    return Finding("ok", "\n".join([f"{name} accepts the token.", *lines]))
