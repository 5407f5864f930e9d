"""Turns a file, however it was saved, into numbered lines in one spelling."""

import codecs
import re
from itertools import groupby, islice
from typing import NamedTuple

from core.importing import errors
from core.typed import fold

MAX_BYTES = 64 * 1024
_LONGEST_WORD = 30
# A blank line may be an empty column, but more than there are columns say nothing new.
_MOST_BLANK_LINES = 9

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]|\A(?:%PDF|\{\\rtf)")
# What chat, Markdown and spreadsheets put around text. Spaces keep the columns in line.
_WRAPPING = str.maketrans(dict.fromkeys('`*"|\x1a', " "))
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_LINE_BREAK = re.compile(r"\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_WORD = re.compile(r"[^\s,;]+")


class Line(NamedTuple):
    number: int
    text: str

    @property
    def words(self) -> list[str]:
        return _WORD.findall(self.text)

    def saying(self, text: str) -> "Line":
        return Line(self.number, text)

    def unknown(self, word: str) -> errors.UnknownText:
        return errors.UnknownText(self.number, word[:_LONGEST_WORD])


def read_lines(data: bytes | str) -> list[Line]:
    if len(data) > MAX_BYTES or len(_encoded(data)) > MAX_BYTES:
        raise errors.TooBig(MAX_BYTES)
    text = (data if isinstance(data, str) else _decode(data)).rstrip("\0")
    if _NOT_TEXT.search(text):
        raise errors.NotText
    text = fold(_COLOUR_CODE.sub("", text)).translate(_WRAPPING)
    lines = (Line(number, line) for number, line in enumerate(_LINE_BREAK.split(text), start=1))
    return [
        line
        for is_blank, run in groupby(lines, key=lambda line: not line.text.strip())
        for line in islice(run, _MOST_BLANK_LINES if is_blank else None)
    ]


def _encoded(data: bytes | str) -> bytes:
    return data.encode(errors="replace") if isinstance(data, str) else data


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # Without a mark, UTF-16 shows in the zero half of most characters.
    for encoding, halves in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if halves.count(0) * 2 > len(halves):
            return data.decode(encoding, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
