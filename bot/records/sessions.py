"""Who may use the touch table. Only digests are stored, so a backup signs nobody in."""

from datetime import timedelta
from hashlib import sha256

from pydantic import AwareDatetime, BaseModel, Field

from bot.records.owned import OwnRecord
from bot.store.record import Record

LINK_LIFE = timedelta(minutes=10)
SESSION_LIFE = timedelta(hours=24)


def credential_key(credential: str) -> str:
    return f"spent:{digest(credential)}"


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()[:32]


class IssuedToken(BaseModel):
    until: AwareDatetime
    #: The id that a page presses first.
    start: str = ""


class Sessions(OwnRecord):
    """One record for each player, so that `/forget` ends them all."""

    PREFIX = "sessions"

    #: By their tokens' digests, the newest last.
    links: dict[str, IssuedToken] = Field(default_factory=dict)
    sessions: dict[str, IssuedToken] = Field(default_factory=dict)
    #: What they last asked to open, for a platform whose launch carries no data.
    launch: IssuedToken | None = None

    @property
    def lifetime(self) -> int:
        return int(SESSION_LIFE.total_seconds())


class UsedCredential(Record):
    """A platform's credential has been used. This outlasts the time for which one is good."""

    @property
    def lifetime(self) -> int:
        return 3 * int(LINK_LIFE.total_seconds())
