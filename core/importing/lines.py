"""Turns a file, however it was saved, into numbered lines in one spelling."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, wraps
from itertools import repeat
from typing import Any, Concatenate, ParamSpec, TypeVar

from core.errors import AmbiguousMove, FreeCellError, NoMoves, TooManyMoves, UnreadableMove
from core.importing import errors
from core.importing.budget import LINE, MAX_BYTES, QUESTION, TOKEN, Budget
from core.importing.json_layout import as_plain_lines
from core.notation import read_orders
from core.notation.typed import fold, undecorated
from core.notation.vocabulary import Vocabulary, Word
from core.orders import Order

P = ParamSpec("P")
T = TypeVar("T")

# These three bound the memory, where the budget bounds the time. A line may be the longest game,
# at ten words a move, if the line breaks were lost. Freecell Solver fills 256 kB in 19,000 lines.
_MOST_WORDS, _MOST_LINES = 50_000, 25_000
# Of lines, and of words: a number for each move, and room for remarks.
_MOST_DIFFERENT = 8_000
_LONGEST_WORD, _QUOTED_FROM = 30, 10_000
# A blank line may be an empty column, but more than there are columns say nothing new.
_MOST_BLANK_LINES = 9

#: What stands for a byte that can't be decoded. It does no harm in a title or a remark.
UNDECODED = "\ufffd"

_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]|\A(?:%PDF|\{\\rtf)")
# What chat, Markdown and spreadsheets put around text. Spaces keep the columns in line.
_WRAPPING = re.compile('[`*"|\x1a]')
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_LINE_BREAK = re.compile(r"\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_WORD = re.compile(r"[^\s,;]+")
_XML = re.compile(r"\s*<(?:\?xml|[\w-]+ [\w-]+=)")
# The number in `Row 1:` would mark a column, and a bullet says nothing.
_LEAD = r"^\s*(?:@ROW ?(?:\d\d? ?[:.)]|:)|[•◦‣+](?= ))"
_EIGHT = re.compile(r"(?<![x{])8")


@lru_cache(maxsize=16)
def _with_formats(vocabulary: Vocabulary) -> tuple[Vocabulary, Vocabulary]:
    """With the fixed words of an export, FreeCell Pro and JSON; and that with letters for moves."""
    fixed = vocabulary.adding(
        {
            Word.HARD: ["hard"],
            Word.AUTOPLAY: ["autoplay"],
            Word.ENABLED: ["on"],
            Word.DISABLED: ["off"],
            Word.CELLS: ["cells", "freecells", "free cells"],
            Word.MEASURE: ["attempt"],
        }
    )
    # Some programs write `r` for the reserve and `f` for the foundation.
    return fixed, fixed.adding({Word.CELL: ["r"], Word.HOME: ["f"]})


class Source:
    """What the lines of one text share."""

    def __init__(self, vocabulary: Vocabulary, budget: Budget) -> None:
        self.budget = budget
        fixed, self.vocabulary = _with_formats(vocabulary)
        #: The regular expression for a template, in the player's words.
        self.pattern = cache(fixed.compiled)
        #: For each question about a line, the answer for each text.
        self.answers: defaultdict[object, dict[str, Any]] = defaultdict(dict)
        #: For a folded word, how it was written, so that a reply can quote it with its accents.
        self.typed: dict[str, str] = {}
        self._words: dict[str, list[str]] = {}
        #: So that a word which is repeated takes its memory once.
        self._spellings: dict[str, str] = {}

    def as_typed(self, text: str) -> str:
        return _WORD.sub(lambda word: self.typed.get(word[0], word[0]), text)

    def words(self, text: str) -> list[str]:
        if text not in self._words:
            words = self._words[text] = []
            for found in _WORD.finditer(text):
                words.append(self._spellings.setdefault(found[0], found[0]))
                if len(words) > _MOST_WORDS or len(self._spellings) > _MOST_DIFFERENT:
                    raise errors.TooBig(MAX_BYTES)
            if len(self._words) > _MOST_DIFFERENT:
                raise errors.TooBig(MAX_BYTES)
            self.budget.spend(len(words))
        return self._words[text]


def remembered(
    question: "Callable[Concatenate[Line, P], T]",
) -> "Callable[Concatenate[Line, P], T]":
    """Work out a fact of a line's text once, and pay for that. A long game repeats its lines."""

    @wraps(question)
    def ask(line: "Line", /, *args: P.args, **options: P.kwargs) -> T:
        answers = line.source.answers[question, args, *options.items()]
        if line.text not in answers:
            line.source.budget.spend(QUESTION + len(line.text) // 5)
            answers[line.text] = question(line, *args, **options)
        answer: T = answers[line.text]
        return answer

    return ask


class Line:
    __slots__ = ("_reading", "number", "source", "text", "words")

    def __init__(self, number: int, text: str, source: Source) -> None:
        source.budget.spend(LINE + len(text) // 16)
        self.number, self.text, self.source = number, text, source
        self.words = source.words(text)
        self._reading: list[Order] | FreeCellError | None = None

    @property
    def reading(self) -> list[Order] | FreeCellError:
        """What `/move` makes of it."""
        if self._reading is None:
            self._reading = _read(self)
        return self._reading

    @property
    def orders(self) -> list[Order]:
        """Its moves, if that is all it holds. A tap is this program's own rule, and so is none."""
        return [o for o in self.reading if o.target] if isinstance(self.reading, list) else []

    def match(self, template: str) -> re.Match[str] | None:
        return self.source.pattern(template).match(self.text)

    def fullmatch(self, template: str) -> re.Match[str] | None:
        return self.source.pattern(template).fullmatch(self.text)

    def search(self, template: str) -> re.Match[str] | None:
        return self.source.pattern(template).search(self.text)

    def sub(self, template: str, new: str | Callable[[re.Match[str]], str]) -> "Line":
        return self.saying(self.source.pattern(template).sub(new, self.text))

    def saying(self, text: str) -> "Line":
        return self if text == self.text else Line(self.number, text, self.source)

    def unknown(self, word: str) -> errors.UnknownText:
        refusal = errors.NotUtf8 if UNDECODED in self.text else errors.UnknownText
        if "0" in self.text and not self.orders and not _EIGHT.search(self.text):
            # `stack` is Freecell Solver's word, and it counts from 0.
            from_one = self.saying(self.text.replace("stack", "").replace("0", "1"))
            refusal = errors.CountsFromZero if from_one.orders else refusal
        return refusal(self.number, self.source.as_typed(word[:_LONGEST_WORD]))


@remembered
def _read(line: Line) -> list[Order] | FreeCellError:
    vocabulary, budget = line.source.vocabulary, line.source.budget
    budget.spend(3 * QUESTION)
    try:
        return read_orders(
            line.text, limit=MAX_BYTES, vocabulary=vocabulary, meter=budget.meter(TOKEN)
        )
    except TooManyMoves:
        raise errors.TooBig(MAX_BYTES) from None
    except (UnreadableMove, AmbiguousMove) as error:
        return [] if isinstance(error, NoMoves) else error.with_traceback(None)


def read_lines(data: bytes | str, source: Source) -> list[Line]:
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > MAX_BYTES:
        raise errors.TooBig(MAX_BYTES)
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")
    text = text.rstrip("\0")
    if _NOT_TEXT.search(text):
        raise errors.NotText
    early_words = _WORD.findall(text[:_QUOTED_FROM])
    source.typed = {fold(word): word.lower() for word in early_words if not word.isascii()}
    text = undecorated(_COLOUR_CODE.sub("", text))
    source.budget.spend(len(text) // (8 if text.isascii() else 2))
    if _XML.match(text):
        raise errors.UnknownForm(1)
    plain = as_plain_lines(text, source.budget)
    numbered = zip(repeat(1), plain) if plain else enumerate(_split(text), 1)
    lines, blanks = [], 0
    for number, line in numbered:
        source.budget.spend(1)
        line = line and source.pattern(_LEAD).sub("", _WRAPPING.sub(" ", line))
        blanks = 0 if line.strip() else blanks + 1
        if blanks <= _MOST_BLANK_LINES:
            lines.append(Line(number, line, source))
        if len(lines) > _MOST_LINES:
            raise errors.TooBig(MAX_BYTES)
    return lines


def _split(text: str) -> Iterator[str]:
    """One line at a time: a list of very short ones takes forty times the text's memory."""
    start = 0
    for line_break in _LINE_BREAK.finditer(text):
        yield text[start : line_break.start()]
        start = line_break.end()
    yield text[start:]
