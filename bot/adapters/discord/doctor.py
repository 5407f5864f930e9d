"""What `freecell doctor` says about Discord."""

from collections.abc import Iterator

import discord

from bot.adapters.discord.adapter import token_of
from bot.adapters.discord.errors import FAILURES, classify, rejected_token
from bot.settings import Settings

#: Only for posts that nobody asked for, and for tidying. Answering a command needs none.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
SERVERS_PER_SHARD = 2500
_PORTAL_NAMES = {
    "read_messages": "View Channels",
    "send_messages_in_threads": "Send Messages in Threads",
}


async def check(settings: Settings) -> list[str]:
    """Lines for the operator. It starts no session, so it is safe beside a running bot."""
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            await client.login(token_of(settings))
            application = await client.application_info()
        except discord.LoginFailure:
            raise rejected_token() from None
        except FAILURES as error:
            raise OSError(f"Discord didn't answer ({classify(error)})") from error
        invite = discord.utils.oauth_url(application.id, permissions=PERMISSIONS)
        install = discord.utils.oauth_url(application.id, scopes=["applications.commands"])
        return [
            f"Signed in as {client.user}",
            f"Add it to a server: {invite}",
            f"Add it to your account: {install}&integration_type=1",
            *_problems(application, settings),
            *_activity_steps(application, settings),
        ]


def _activity_steps(application: discord.AppInfo, settings: Settings) -> Iterator[str]:
    if not settings.public_url:
        return
    if not settings.discord_client_secret:
        yield "For the Activity, set DISCORD_CLIENT_SECRET from the portal's OAuth2 page."
    if not application.redirect_uris:
        yield "For the Activity, add the redirect https://127.0.0.1 on the portal's OAuth2 page."
    if not application.flags.embedded:
        target = settings.public_url.partition("://")[2]
        yield f"Under the portal's Activities, map / to {target}, enable, and tick iOS and Android."


def _problems(application: discord.AppInfo, settings: Settings) -> Iterator[str]:
    if application.interactions_endpoint_url:
        yield "Clear Interactions Endpoint URL in the developer portal, or no command will arrive."
    if application.bot_require_code_grant:
        yield "Turn off Requires OAuth2 Code Grant in the developer portal, or invitations fail."
    if application.user_integration_config is None:
        yield "Tick User Install in the developer portal to let players add it to their accounts."
    yield from _install_problems(application)
    shards = settings.discord_shard_count
    servers = application.approximate_guild_count
    if shards and servers > shards * SERVERS_PER_SHARD:
        yield f"Raise DISCORD_SHARD_COUNT: {shards} is too few for {servers:,} servers."


def _install_problems(application: discord.AppInfo) -> Iterator[str]:
    """The profile's Add App button asks a server for what the portal's Installation page says."""
    config = application.guild_integration_config
    if config is None and application.user_integration_config is not None:
        yield "Tick Guild Install in the developer portal, or no server can have a daily post."
        return
    defaults = (config and config.oauth2_install_params) or application.install_params
    if defaults is None or application.custom_install_url:
        return
    place = "Under Installation, Guild Install in the developer portal,"
    missing = [
        name for name, wanted in PERMISSIONS if wanted and (name, True) not in defaults.permissions
    ]
    names = ", ".join(_PORTAL_NAMES.get(name, name.replace("_", " ").title()) for name in missing)
    if "bot" not in defaults.scopes:
        yield (
            f"{place} add the scope bot{f' and the permissions {names}' if names else ''}, "
            "or a server that uses Add App gets no daily post."
        )
    elif missing and not defaults.permissions.administrator:
        yield f"{place} add the permissions {names}, or posts may fail where Add App was used."
