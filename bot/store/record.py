"""How anything is stored: as JSON with a format version."""

import json
from typing import ClassVar, Self

from pydantic import BaseModel

#: To change a record's shape, raise this and migrate older ones in `Record.decode`.
FORMAT = 1


class Damaged(Exception):
    """A stored value that no release wrote."""


class NewerFormat(Exception):
    """A later release wrote this value, so it must be left alone."""


class Record(BaseModel):
    #: Seconds that a throw-away record is kept after its last change. Others never expire.
    lifetime: ClassVar[int | None] = None

    v: int = FORMAT

    def encode(self) -> bytes:
        return self.model_dump_json(exclude_none=True).encode()

    @classmethod
    def decode(cls, raw: bytes) -> Self:
        try:
            fields = json.loads(raw)
            if fields["v"] > FORMAT:
                raise NewerFormat
            return cls.model_validate(fields)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            # Not the error itself, which quotes the player's data and would end up in a log.
            raise Damaged(type(error).__name__) from None
