"""A value that an adapter wants to find again after a restart."""

from bot.store.record import Record


def note_key(name: str) -> str:
    return f"note:{name}"


class Note(Record):
    value: str = ""
