"""Discord's events as requests."""

from collections.abc import Mapping
from typing import Any, cast

import discord

from bot.adapters.discord.errors import FAILURES, PLATFORM, report
from bot.adapters.discord.outgoing import PLACE_MARK
from bot.messages import Request, Room, Upload


def from_interaction(
    interaction: discord.Interaction,
    *,
    text: str = "",
    press: str | None = None,
    file: discord.Attachment | None = None,
) -> Request:
    async def is_admin() -> bool:
        # Discord works these out afresh for every interaction.
        rights = interaction.permissions
        return rights.manage_guild or rights.administrator

    return Request(
        platform=PLATFORM,
        user=str(interaction.user.id),
        name=interaction.user.display_name,
        text=text,
        press=press,
        room=_room(interaction),
        locale=interaction.locale.value,
        id=str(interaction.id),
        upload=_upload(file) if file else None,
        is_admin=is_admin,
    )


def from_tap(interaction: discord.Interaction) -> Request:
    return from_interaction(interaction, press=data(interaction)["custom_id"].split(PLACE_MARK)[0])


def from_message(message: discord.Message) -> Request | None:
    """What a person typed in the direct chat, or None for any other message."""
    if message.guild or message.author.bot or message.is_system():
        return None
    if not (message.content or message.attachments):
        return None
    return Request(
        platform=PLATFORM,
        user=str(message.author.id),
        name=message.author.display_name,
        text=message.content,
        same_locale=True,
        id=str(message.id),
        upload=_upload(message.attachments[0]) if message.attachments else None,
    )


def data(interaction: discord.Interaction) -> Mapping[str, Any]:
    return cast(Mapping[str, Any], interaction.data)


def _room(interaction: discord.Interaction) -> Room | None:
    channel = interaction.channel
    if interaction.guild_id is not None:
        parent = str(channel.parent_id) if isinstance(channel, discord.Thread) else ""
        return Room(str(interaction.guild_id), str(interaction.channel_id), parent)
    if interaction.context.dm_channel:
        return None
    # A chat between people, one of whom has installed the bot.
    return Room(str(interaction.channel_id))


def _upload(file: discord.Attachment) -> Upload:
    async def read() -> bytes:
        try:
            return await file.read()
        except FAILURES as error:
            raise OSError(f"Discord didn't hand the file over: {report(error)}") from None

    return Upload(file.size, read)
