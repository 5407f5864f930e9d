"""Who may use the touch table. Only digests are stored, so a backup signs nobody in."""

from datetime import datetime, timedelta
from hashlib import sha256
from typing import Literal

from pydantic import AwareDatetime, BaseModel, Field

from bot.records.owned import OwnRecord
from bot.store.record import Record

LINK_LIFE = timedelta(minutes=10)
#: Without use.
SESSION_LIFE = timedelta(days=30)
#: Telegram hands a reopened Mini App the same signed data, so that is good for this long.
SIGNATURE_LIFE = timedelta(days=1)

#: How a session began: by a link, on a platform's word, or on that word repeated.
Entry = Literal["link", "app", "repeat"]


def credential_key(credential: str) -> str:
    return f"spent:{digest(credential)}"


def ending_key(player: str) -> str:
    return f"ended:{digest(f'ended {player}')}"


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()[:32]


class IssuedToken(BaseModel):
    until: AwareDatetime
    #: The id that a page presses first.
    start: str = ""
    entry: Entry = "link"


class Sessions(OwnRecord):
    """One record for each player, so that they can all be ended."""

    PREFIX = "sessions"
    LIFETIME = int(SESSION_LIFE.total_seconds())

    #: By their tokens' digests.
    links: dict[str, IssuedToken] = Field(default_factory=dict)
    sessions: dict[str, IssuedToken] = Field(default_factory=dict)
    #: What they last asked to open, for a platform whose launch carries no data.
    launch: IssuedToken | None = None

    def session(self, token: str, now: datetime) -> IssuedToken | None:
        found = self.sessions.get(digest(token))
        return found if found and now < found.until else None


class UsedCredential(Record):
    """A platform's credential has been used. This outlasts the time for which one is new."""

    LIFETIME = 3 * int(LINK_LIFE.total_seconds())


class SessionsEnded(Record):
    """Nothing that was signed by then lets its player in. It outlives `/forget` by a day."""

    LIFETIME = int((SIGNATURE_LIFE + LINK_LIFE).total_seconds())

    at: AwareDatetime
