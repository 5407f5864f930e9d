"""What `freecell doctor` says about Telegram."""

from collections.abc import Iterator

from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bot.adapters.telegram.faults import REJECTED_TOKEN, fault_of
from bot.adapters.telegram.transport import open_client
from bot.settings import BadSetting, Settings


async def check(settings: Settings) -> list[str]:
    """Lines for the operator. It changes nothing, so it is safe beside a running bot."""
    async with open_client(settings) as client:
        try:
            me = await client.get_me()
            webhook = await client.get_webhook_info()
        except InvalidToken:
            raise BadSetting(REJECTED_TOKEN) from None
        except TelegramError as error:
            advice = "TELEGRAM_API_URL" if settings.telegram_api_url else "the network"
            raise OSError(f"Telegram didn't answer ({fault_of(error)}). Check {advice}.") from None
    return [
        f"The Telegram bot is @{me.username}.",
        f"Play: https://t.me/{me.username}",
        f"Add it to a group: https://t.me/{me.username}?startgroup=true",
        *_amiss(me, webhook, settings.telegram_webhook_url),
        *_mini_app_steps(me, settings.public_url),
    ]


def _mini_app_steps(me: User, public_url: str | None) -> Iterator[str]:
    if public_url and not me.has_main_web_app:
        yield (
            "To open the touch table from a group in one tap: in @BotFather choose /mybots,"
            f" Bot Settings, Configure Mini App, and give {public_url}/ there. Then restart."
        )


def _amiss(me: User, webhook: WebhookInfo, wanted_url: str | None) -> Iterator[str]:
    if not me.can_join_groups:
        yield "It can't be added to groups. Send /setjoingroups to @BotFather to allow that."
    if webhook.url and not wanted_url:
        yield "It has a webhook. Starting without TELEGRAM_WEBHOOK_URL will remove that."
    elif wanted_url and webhook.url != wanted_url:
        yield "TELEGRAM_WEBHOOK_URL isn't registered yet. Starting the bot will do that."
    elif webhook.last_error_message:
        yield f"Telegram's last error in calling the webhook: {webhook.last_error_message}"
