"""What the solver has told players."""

from pydantic import AwareDatetime, Field

from bot.records.owned import OwnRecord
from bot.store.record import Record

_A_SEASON = 90 * 24 * 3600


def game_help_key(game_id: str) -> str:
    return f"table-help:{game_id}"


def line_key(fingerprint: str) -> str:
    return f"line:{fingerprint}"


class Helped(OwnRecord):
    """When a player last had help on each deal, the oldest first."""

    VERSION = 3
    PREFIX = "helped"

    numbers: dict[int, AwareDatetime] = Field(default_factory=dict)
    #: By `Board.code`.
    layouts: dict[str, AwareDatetime] = Field(default_factory=dict)
    #: The moves of the shortest win that they were shown, by a digest of its start.
    shortest: dict[str, int] = Field(default_factory=dict)


class GameHelp(Record):
    """When a game that many watch last had help. It outlives the game, for them to find."""

    LIFETIME = _A_SEASON

    at: AwareDatetime
    #: The moves of the shortest win that was shown in it.
    shortest: int | None = None


class GivenLine(Record):
    """The bot has shown someone this line. It doesn't say whom."""

    LIFETIME = _A_SEASON
