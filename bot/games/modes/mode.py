"""What seatings and goals have in common: each is stored with its game, under its `kind`."""

from typing import Any, ClassVar

from pydantic import BaseModel

from bot.store.record import NewerFormat

MODES: dict[str, type["Mode"]] = {}


class Mode(BaseModel):
    kind: str

    #: Where its game in play is kept. Without one, each game has a slot of its own, for good.
    SLOT: ClassVar[str] = ""
    #: Its games' ids start with this.
    LETTER: ClassVar[str] = ""
    #: Its `kind` in the metrics, if that is another.
    METRIC: ClassVar[str] = ""
    #: Its games are never shown to a group.
    IS_PRIVATE: ClassVar[bool] = False
    #: One with a move in it goes into the history.
    IS_KEPT: ClassVar[bool] = True
    #: `/settings warn` applies to them.
    MAY_WARN: ClassVar[bool] = False

    @property
    def counts(self) -> bool:
        """Whether its game is among a player's games played and won."""
        return False

    @property
    def group_id(self) -> str | None:
        """The group that it is played with."""
        return None

    @classmethod
    def __pydantic_init_subclass__(cls, **options: object) -> None:
        if isinstance(kind := cls.model_fields["kind"].default, str):
            MODES[kind] = cls


def read_mode(stored: Mode | dict[str, Any]) -> Mode:
    if isinstance(stored, Mode):
        return stored
    if stored["kind"] not in MODES:
        raise NewerFormat
    return MODES[stored["kind"]].model_validate(stored)


def slot_of(game_id: str) -> str:
    """Where a game is kept while it is in play."""
    return next((m.SLOT for m in MODES.values() if m.SLOT and game_id[:1] == m.LETTER), game_id)


def fixed_slots() -> list[str]:
    return [mode.SLOT for mode in MODES.values() if mode.SLOT]


def is_private(slot: str) -> bool:
    return next((mode.IS_PRIVATE for mode in MODES.values() if slot == mode.SLOT), True)
