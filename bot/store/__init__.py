"""Storage: one narrow interface, with Redis and SQLite behind it."""

from bot.clock import Clock, utc_now
from bot.settings import Settings
from bot.store.base import Store

SQLITE_FILE = "freecell.sqlite3"


def open_store(settings: Settings, *, now: Clock = utc_now, to_copy: bool = False) -> Store:
    """The store that the settings choose. It connects on first use, and again after an outage.

    Give it the app's clock. Redis needs none: it is told lifetimes, and never a date.
    A Redis that could lose a write is given none. `to_copy` lifts that, for a backup.
    """
    if settings.redis_url:
        from bot.store.redis import RedisStore

        return RedisStore(
            settings.redis_url.get_secret_value(),
            replicas=settings.redis_replicas,
            enforced=not to_copy,
            waived=settings.redis_check == "off",
        )
    from bot.store.sqlite import SqliteStore

    return SqliteStore(settings.data_dir / SQLITE_FILE, now=now)
