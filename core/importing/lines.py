"""Turns a file, however it was saved, into numbered lines in one spelling."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, islice

from core.encodings import decode
from core.errors import FreeCellError, NoMoves
from core.importing import errors
from core.importing.json_layout import as_plain_lines
from core.notation import read_orders
from core.orders import Order
from core.typed import fold
from core.vocabulary import Vocabulary

MAX_BYTES = 256 * 1024
_LONGEST_WORD = 30
# A blank line may be an empty column, but more than there are columns say nothing new.
_MOST_BLANK_LINES = 9

_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]|\A(?:%PDF|\{\\rtf)")
# What chat, Markdown and spreadsheets put around text. Spaces keep the columns in line.
_WRAPPING = str.maketrans(dict.fromkeys('`*"|\x1a', " "))
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_LINE_BREAK = re.compile(r"\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_WORD = re.compile(r"[^\s,;]+")
_XML = re.compile(r"\s*<(?:\?xml|[\w-]+ [\w-]+=)")
# The number in `Row 1:` would mark a column, and a bullet says nothing.
_LEAD = re.compile(r"^\s*(?:(?:row|baris) ?\d\d? ?[:.)]|[•◦‣+](?= ))")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    vocabulary: Vocabulary

    @cached_property
    def words(self) -> list[str]:
        return _WORD.findall(self.text)

    @cached_property
    def reading(self) -> list[Order] | FreeCellError:
        """What `/move` makes of it."""
        try:
            return read_orders(self.text, limit=MAX_BYTES, vocabulary=self.vocabulary)
        except FreeCellError as error:
            return [] if isinstance(error, NoMoves) else error.with_traceback(None)

    @property
    def orders(self) -> list[Order]:
        """Its moves, if that is all it holds. A tap is this program's own rule, and so is none."""
        return [o for o in self.reading if o.target] if isinstance(self.reading, list) else []

    def saying(self, text: str) -> "Line":
        return self if text == self.text else Line(self.number, text, self.vocabulary)

    def unknown(self, word: str) -> errors.UnknownText:
        return errors.UnknownText(self.number, word[:_LONGEST_WORD])


def read_lines(data: bytes | str, vocabulary: Vocabulary) -> list[Line]:
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > MAX_BYTES:
        raise errors.TooBig(MAX_BYTES)
    text = (data if isinstance(data, str) else decode(data)).rstrip("\0")
    if _NOT_TEXT.search(text):
        raise errors.NotText
    text = fold(_COLOUR_CODE.sub("", text))
    if _XML.match(text):
        raise errors.UnknownForm(1)
    numbered = [(1, line) for line in as_plain_lines(text)] or enumerate(_LINE_BREAK.split(text), 1)
    lines = (Line(n, _LEAD.sub("", line.translate(_WRAPPING)), vocabulary) for n, line in numbered)
    return [
        line
        for is_blank, run in groupby(lines, key=lambda line: not line.text.strip())
        for line in islice(run, _MOST_BLANK_LINES if is_blank else None)
    ]
