"""The form that takes a pasted game, since a command's option flattens line breaks."""

import discord

from bot.adapters.discord.incoming import data, from_interaction
from bot.locales import translator
from bot.markup import plain
from bot.messages import Request

MAX_HEADING = 45
MAX_TEXT = 4000


async def open_form(interaction: discord.Interaction, command: str) -> None:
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


def from_form(interaction: discord.Interaction) -> Request:
    form = data(interaction)
    text = form["components"][0]["component"]["value"]
    return from_interaction(interaction, text=f"/{form['custom_id']} {text}")
