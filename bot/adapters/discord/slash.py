"""Slash commands, made from the bot's one table of commands."""

import hashlib
import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from bot.adapters.discord.errors import Failure, tolerating
from bot.commands import Argument, MenuEntry, menu
from bot.locales import DEFAULT_LANGUAGE, LANGUAGES, translator
from bot.markup import plain

MAX_CHOICES = 25
MAX_CHOICE_LENGTH = 100
MAX_HEADING = 45
MAX_TEXT = 4000
#: The type of the command that starts the Activity, and the error for a list without it.
_ENTRY_POINT, _ENTRY_POINT_LEFT_OUT = 4, 50240

Run = Callable[[discord.Interaction, MenuEntry, str, discord.Attachment | None], Awaitable[None]]


class Tree(app_commands.CommandTree[discord.Client]):
    """Every command, each of which calls `run` with its text and its file."""

    def __init__(self, client: discord.Client, run: Run, *, has_page: bool) -> None:
        super().__init__(client)
        menus = (menu(language, has_page=has_page) for language in LANGUAGES)
        for entries in zip(*menus, strict=True):
            self.add_command(_command(dict(zip(LANGUAGES, entries, strict=True)), run))

    def offer_where_installable(self, application: discord.AppInfo) -> None:
        """Discord refuses a command that claims a kind of install that the application lacks."""
        user = application.user_integration_config is not None
        guild = application.guild_integration_config is not None or not user
        self.allowed_installs = app_commands.AppInstallationType(guild=guild, user=user)
        self.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=user
        )

    async def payload(self) -> list[Any]:
        return [
            await command.get_translated_payload(self, Translations())
            for command in self.get_commands()
        ]

    async def fingerprint(self) -> str:
        """Changes whenever a sync would change what Discord shows."""
        return hashlib.sha256(json.dumps(await self.payload(), sort_keys=True).encode()).hexdigest()

    async def publish(self, *, has_activity: bool) -> None:
        """`sync` leaves the Entry Point out, and Discord then refuses the whole list."""
        if not has_activity:
            try:
                return await self._replace([])
            except discord.HTTPException as error:
                # Activities can be on in the portal though they are off here.
                if error.code != _ENTRY_POINT_LEFT_OUT:
                    raise
        listed = await self._listed()
        return await self._replace([each for each in listed if each.get("type") == _ENTRY_POINT])

    async def is_published(self) -> bool:
        """Whether Discord has any slash command, of this release or another."""
        with tolerating(Failure.FORBIDDEN, Failure.GONE):
            return any(each.get("type") != _ENTRY_POINT for each in await self._listed())
        return False

    async def _replace(self, kept: list[Any]) -> None:
        assert self.client.application_id is not None
        commands = [*await self.payload(), *kept]
        await self.client.http.bulk_upsert_global_commands(self.client.application_id, commands)

    async def _listed(self) -> Any:
        """As JSON, since `AppCommand` drops an Entry Point's `handler`."""
        route = Route("GET", "/applications/{id}/commands", id=self.client.application_id)
        return await self.client.http.request(route, params={"with_localizations": "true"})


class Translations(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        translations: Mapping[str, str] = string.extras
        return translations.get(_language(locale))


async def open_form(interaction: discord.Interaction, command: str) -> None:
    """It takes a pasted game, since a command's option flattens line breaks."""
    tr = translator(interaction.locale.value)
    form = discord.ui.Modal(title=plain(tr("form-import-title"))[:MAX_HEADING], custom_id=command)
    form.add_item(
        discord.ui.Label(
            text=plain(tr("form-import-label"))[:MAX_HEADING],
            component=discord.ui.TextInput(
                custom_id="text", style=discord.TextStyle.paragraph, max_length=MAX_TEXT
            ),
        )
    )
    # Like a button, it is known by its id alone, and so can be sent in after a restart.
    form.stop()
    await interaction.response.send_modal(form)


def _language(locale: discord.Locale) -> str:
    return translator(locale.value).language


def _localised(texts: Mapping[str, str]) -> app_commands.locale_str:
    others = {language: text for language, text in texts.items() if language != DEFAULT_LANGUAGE}
    return app_commands.locale_str(texts[DEFAULT_LANGUAGE], **others)


def _message(name: str) -> app_commands.locale_str:
    return _localised({language: plain(translator(language)(name)) for language in LANGUAGES})


def _command(entries: Mapping[str, MenuEntry], run: Run) -> app_commands.Command[Any, ..., None]:
    entry = entries[DEFAULT_LANGUAGE]
    callback = _callback(entry, run)
    if arguments := {lang: each.argument for lang, each in entries.items() if each.argument}:
        names = _localised({lang: each.name for lang, each in arguments.items()})
        descriptions = _localised({lang: each.description for lang, each in arguments.items()})
        app_commands.rename(text=names)(callback)
        app_commands.describe(text=descriptions)(callback)
        if arguments[DEFAULT_LANGUAGE].upload:
            app_commands.describe(file=_message("form-import-file"))(callback)
        if arguments[DEFAULT_LANGUAGE].suggestions:
            app_commands.autocomplete(text=_suggester(arguments))(callback)
    description = _localised({lang: each.description for lang, each in entries.items()})
    command: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=entry.name, description=description, callback=callback
    )
    if entry.for_admins:
        command.default_permissions = discord.Permissions(manage_guild=True)
    if entry.needs_group:
        # A chat between people has no admins, and is offered only what the tree allows there.
        among_people = False if entry.for_admins else None
        command.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=False, private_channel=among_people
        )
    return command


def _callback(entry: MenuEntry, run: Run) -> Any:
    """discord.py reads a command's options from its callback's signature."""

    async def bare(interaction: discord.Interaction) -> None:
        await run(interaction, entry, "", None)

    async def with_text(interaction: discord.Interaction, text: str) -> None:
        await run(interaction, entry, text, None)

    async def with_optional_text(interaction: discord.Interaction, text: str = "") -> None:
        await run(interaction, entry, text, None)

    async def with_upload(
        interaction: discord.Interaction, text: str = "", file: discord.Attachment | None = None
    ) -> None:
        await run(interaction, entry, text, file)

    if entry.argument is None:
        return bare
    if entry.argument.upload:
        return with_upload
    return with_text if entry.argument.required else with_optional_text


def _suggester(arguments: Mapping[str, Argument]) -> Any:
    async def suggest(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        argument = arguments.get(_language(interaction.locale), arguments[DEFAULT_LANGUAGE])
        typed = typed.strip()
        matches = [each for each in argument.suggestions if typed.casefold() in each.casefold()]
        # With nothing to pick, Discord's "no options match" would make good input look wrong.
        if not matches and 0 < len(typed) <= MAX_CHOICE_LENGTH:
            matches = [typed]
        return [app_commands.Choice(name=each, value=each) for each in matches[:MAX_CHOICES]]

    return suggest
