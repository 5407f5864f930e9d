"""How anything is stored: as JSON, with the format version of its kind."""

import json
from typing import Any, ClassVar, Self

from pydantic import BaseModel

from bot.migrations.fields import upgrade


class Damaged(Exception):
    """A stored value that no release wrote."""


class NewerFormat(Exception):
    """A later release wrote this value, so it must be left alone."""


class Record(BaseModel):
    #: To change a kind's shape, raise its version, and bring older ones up in `bot.migrations`.
    VERSION: ClassVar[int] = 1
    #: Seconds that a throw-away record is kept after its last change. Others never expire.
    LIFETIME: ClassVar[int | None] = None

    @property
    def lifetime(self) -> int | None:
        """Override it where the lifetime depends on what the record holds."""
        return self.LIFETIME

    def encode(self) -> bytes:
        fields = self.model_dump_json(exclude_none=True)[1:-1]
        return f'{{"v":{self.VERSION}{"," if fields else ""}{fields}}}'.encode()

    @classmethod
    def decode(cls, raw: bytes) -> Self:
        return cls.decode_with_fields(raw)[0]

    @classmethod
    def decode_with_fields(cls, raw: bytes) -> tuple[Self, dict[str, Any]]:
        """The record, and what it was made from. Its `v` is the version that was stored."""
        try:
            fields = json.loads(raw)
            if fields["v"] > cls.VERSION:
                raise NewerFormat
            if fields["v"] < cls.VERSION:
                upgrade(cls.__name__, fields)
            return cls.model_validate(fields), fields
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            # Not the error itself, which quotes the player's data and would end up in a log.
            raise Damaged(type(error).__name__) from None
