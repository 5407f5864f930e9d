"""A button's id. It holds all that a tap needs, so a button outlives the process that made it."""

import re
from base64 import b32encode
from hashlib import blake2s
from typing import NamedTuple

_ID = re.compile(r"([a-z]+)_([a-z0-9]*)_([a-z0-9]*)_([a-z0-9]*)_([A-Za-z0-9-]*)")
_LONGEST = 64


class ButtonId(NamedTuple):
    """`verb_owner_game_position_arguments`. An empty part sets no condition."""

    #: A command, or one of the actions that only buttons have.
    verb: str
    #: Only this player may press it.
    owner: str = ""
    #: It acts on this game, whichever slot is active.
    game: str = ""
    #: It acts only while the game stands here.
    position: str = ""
    #: As they would be typed after the command.
    arguments: str = ""

    def __str__(self) -> str:
        return "_".join(self).replace(" ", "-")

    @classmethod
    def parse(cls, text: str) -> "ButtonId | None":
        match = _ID.fullmatch(text) if len(text) <= _LONGEST else None
        return cls(*(part.replace("-", " ") for part in match.groups())) if match else None


def owner_tag(player: str) -> str:
    return b32encode(blake2s(player.encode(), digest_size=5).digest()).decode().lower()
