"""Replaces the commands that Discord has, but for the Entry Point, which starts the Activity."""

from typing import Any

import discord
from discord.http import Route

from bot.adapters.discord.slash import Tree

_ENTRY_POINT = 4
_ENTRY_POINT_LEFT_OUT = 50240


async def sync(tree: Tree, *, has_activity: bool) -> None:
    """discord.py's own leaves the Entry Point out, and Discord then refuses the whole list."""
    if not has_activity:
        try:
            return await _replace(tree, [])
        except discord.HTTPException as error:
            # Activities can be on in the portal though they are off here.
            if error.code != _ENTRY_POINT_LEFT_OUT:
                raise
    listed = await _listed(tree.client)
    return await _replace(tree, [each for each in listed if each.get("type") == _ENTRY_POINT])


async def has_slash_commands(client: discord.Client) -> bool:
    return any(each.get("type") != _ENTRY_POINT for each in await _listed(client))


async def _replace(tree: Tree, kept: list[Any]) -> None:
    client = tree.client
    assert client.application_id is not None
    await client.http.bulk_upsert_global_commands(
        client.application_id, [*await tree.payload(), *kept]
    )


async def _listed(client: discord.Client) -> list[dict[str, Any]]:
    """As JSON, since `AppCommand` drops an Entry Point's `handler`."""
    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    listed: list[dict[str, Any]] = await client.http.request(
        route, params={"with_localizations": "true"}
    )
    return listed
