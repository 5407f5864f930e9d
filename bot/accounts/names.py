"""Telling players apart by their names, and finding them by one."""

import re
from collections import defaultdict
from collections.abc import Mapping

from bot.markup import NAME_LENGTH, shorten
from bot.messages.buttons import owner_tag
from core.notation.typed import fold

_SHORTEST_MARK = 2
_MARKED = re.compile(r"(.*?) ?\(([a-z2-7]{2,8})\)")


def told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """Names by player id, with a mark after each that another shares: `Ann (KF)`.

    A player's mark is the same in every list.
    """
    alike = defaultdict[str, list[str]](list)
    for player, name in names.items():
        # A name that ends in such a mark may be posing as one of the others.
        alike[_split(name)[0]].append(player)
    shown = dict(names)
    for players in (each for name, each in alike.items() if name and len(each) > 1):
        tags = [owner_tag(player) for player in players]
        lengths = range(_SHORTEST_MARK, len(tags[0]) + 1)
        length = next((n for n in lengths if len({t[:n] for t in tags}) == len(tags)), lengths[-1])
        for player, tag in zip(players, tags, strict=True):
            shown[player] = _marked(names[player], tag[:length])
    return shown


def is_called(player: str, name: str, typed: str) -> bool:
    """Whether `typed` is this player's name as a list shows it, with or without their mark."""
    rest, mark = _split(typed)
    if mark and owner_tag(player).startswith(mark):
        return _plain(typed) in (_plain(name), _plain(_marked(name, mark))) or rest == _plain(name)
    return bool(name) and _plain(typed) == _plain(name)


def resembles(name: str, typed: str) -> bool:
    return bool(_plain(typed)) and _plain(typed) in _plain(name)


def _marked(name: str, tag: str) -> str:
    room = NAME_LENGTH - len(tag) - len(" ()")
    return f"{name if len(name) <= room else name[: room - 1] + '…'} ({tag.upper()})"


def _split(name: str) -> tuple[str, str]:
    match = _MARKED.fullmatch(plain := _plain(name))
    return (match[1], match[2]) if match else (plain, "")


def _plain(name: str) -> str:
    return fold(shorten(name))
