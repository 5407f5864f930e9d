"""Discord's events as requests."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, cast

import discord

from bot.adapters.discord.errors import FAILURES, PLATFORM, report
from bot.adapters.discord.outgoing import PLACE_MARK
from bot.jobs.hello import Greeting
from bot.messages import Lack, Request, Room, Upload
from bot.messages.buttons import ButtonId

_MENTION = re.compile(r"<@!?([0-9]{1,20})>")
_ACTIVITY_CHANNELS = discord.ChannelType.text, discord.ChannelType.voice
#: An application that isn't verified can be launched only in a server with fewer members.
_UNVERIFIED_LIMIT = 25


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

    async def may_pin() -> bool:
        return is_member(interaction) and interaction.app_permissions.pin_messages

    return Request(
        platform=PLATFORM,
        user=str(interaction.user.id),
        name=interaction.user.global_name or interaction.user.name,
        nickname=getattr(interaction.user, "nick", None),
        lacks=tuple(_lacks(interaction)),
        text=text,
        press=press,
        room=_room(interaction),
        locale=interaction.locale.value,
        id=str(interaction.id),
        upload=_upload(file) if file else None,
        is_admin=is_admin,
        may_pin=may_pin,
        group_name=_group_name(interaction),
        handle=interaction.user.name.lower(),
        mentioned=tuple(_MENTION.findall(text)),
    )


def from_tap(interaction: discord.Interaction) -> Request:
    return from_interaction(interaction, press=data(interaction)["custom_id"].split(PLACE_MARK)[0])


def from_form(interaction: discord.Interaction) -> Request:
    form = data(interaction)
    text = form["components"][0]["component"]["value"]
    return from_interaction(interaction, text=f"/{form['custom_id']} {text}")


def may_launch(interaction: discord.Interaction, request: Request) -> bool:
    """Whether it is a tap on a `Reply.page_button`, where Discord allows an Activity.

    A launch that Discord refuses may be told only to the player's app, and then no link follows.
    """
    button, server, bot = (
        ButtonId.parse(request.press or ""),
        interaction.guild,
        interaction.client.user,
    )
    if button is None or button.verb != "open":
        return False
    if interaction.guild_id is None:
        return True
    # Discord doesn't count a server that the bot isn't in.
    is_small = server is not None and 0 < (server.member_count or 0) < _UNVERIFIED_LIMIT
    return (
        getattr(interaction.channel, "type", None) in _ACTIVITY_CHANNELS
        and interaction.permissions.use_embedded_activities
        and (is_small or (bot is not None and bot.public_flags.verified_bot))
    )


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


def greeting(server: discord.Guild) -> Greeting | None:
    """In the channel where the server greets newcomers, or else the first that the bot may use."""
    for channel in filter(
        None, [server.system_channel, *server.text_channels] if server.me else ()
    ):
        rights = channel.permissions_for(server.me)
        if rights.view_channel and rights.send_messages:
            return Greeting(str(channel.id), server.preferred_locale.value)
    return None


def data(interaction: discord.Interaction) -> Mapping[str, Any]:
    return cast(Mapping[str, Any], interaction.data)


def is_member(interaction: discord.Interaction) -> bool:
    """Whether the bot is in this server, which may have installed only its commands."""
    server = interaction.guild_id
    if server is None or not interaction.is_guild_integration():
        return False
    return interaction.client.get_guild(server) is not None


def _room(interaction: discord.Interaction) -> Room | None:
    channel = interaction.channel
    if interaction.guild_id is not None:
        parent = str(channel.parent_id) if isinstance(channel, discord.Thread) else ""
        return Room(str(interaction.guild_id), str(interaction.channel_id), parent)
    if interaction.context.dm_channel:
        return None
    # A chat between people, one of whom has installed the bot.
    return Room(str(interaction.channel_id))


def _group_name(interaction: discord.Interaction) -> str:
    """Discord doesn't name a server that the bot isn't in."""
    if isinstance(interaction.channel, discord.GroupChannel):
        return interaction.channel.name or ""
    return (interaction.guild and interaction.guild.name) or ""


def _lacks(interaction: discord.Interaction) -> Iterator[Lack]:
    if not is_member(interaction):
        yield "membership"
    else:
        rights = interaction.app_permissions
        if not rights.view_channel:
            yield "view"
        if not isinstance(interaction.channel, discord.Thread):
            if not rights.send_messages:
                yield "send"
        elif not rights.send_messages_in_threads:
            yield "send-in-threads"


def _upload(file: discord.Attachment) -> Upload:
    async def read() -> bytes:
        try:
            return await file.read()
        except FAILURES as error:
            raise OSError(f"Discord didn't hand the file over: {report(error)}") from None

    return Upload(file.size, read)
