"""Checks of the store, in the operator's words."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from bot.adapters.base import BadSetting
from bot.service.logs import redact
from bot.service.restore import UNFINISHED
from bot.settings import Settings
from bot.store import SQLITE_FILE, open_store
from bot.store.base import Change, Store, StoreAway

#: A Redis Cluster keeps these in two slots, and so refuses them together as it would a move.
_PROBES = ("probe", "probe:2")


def describe_store(settings: Settings) -> str:
    if not settings.redis_url:
        return f"SQLite at {settings.data_dir / SQLITE_FILE}"
    url = urlsplit(settings.redis_url.get_secret_value())
    return f"Redis at {url.netloc.rpartition('@')[2]}{url.path}"


@asynccontextmanager
async def using_store(settings: Settings) -> AsyncIterator[Store]:
    """The store, for work that can't go on without it: a failure names the setting."""
    store = open_store(settings)
    try:
        yield store
    except StoreAway as away:
        reason = redact(str(away), settings)
        if settings.redis_url:
            line = f"REDIS_URL: can't use {describe_store(settings)} ({reason})."
        else:
            line = f"FREECELL_DATA_DIR: can't use SQLite ({reason})."
        raise BadSetting(line) from None
    finally:
        await store.close()


async def check_whole(store: Store) -> None:
    unfinished, *_ = await store.get([UNFINISHED, *_PROBES])
    if unfinished is not None:
        raise StoreAway("a restore into it was cut short; run `freecell restore` again")


async def check_writable(store: Store) -> None:
    """A full store still reads, so only a write shows that moves can be saved."""
    probes = dict.fromkeys(_PROBES, b'{"version":1}')
    await store.commit(Change(put=dict(probes), lifetimes=dict.fromkeys(probes, 1)))
