"""Styled text as Discord's Markdown."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from bot.markup import Span, Style, spans_with_facts

MAX_LENGTH = 2000

_INLINE_MARKUP = re.compile(r"[\\*_~|`<\[]")
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# What would make a line a heading, a quotation or an item of a list that Discord renumbers.
_LINE_MARKUP = re.compile(r"^([ *|]*)(?:(?=[#>]|[-+][ #])|(\d+)(?=[.)]\s))", re.MULTILINE)
_CODE = re.compile(r"(```.*?```|(?<!\\)`[^`]*`)", re.DOTALL)
# Mentions and invitations are found before backslashes are read, and code has no escapes at all.
# An invisible space after one of their characters breaks them up.
_ACTIVE = re.compile(r"[@/]")
_ACTIVE_IN_CODE = re.compile(r"[@/*|]")
_BREAK = "\\g<0>\u200b"
_FALSE_BACKTICK = "ˋ"
_TEXT_SUITS = str.maketrans({suit: f"{suit}\ufe0e" for suit in "♠♣"})

#: Outermost first.
_FENCES = (
    (Style.SPOILER, "||{}||"),
    (Style.BLOCK, "```\n{}\n```"),
    (Style.BOLD, "**{}**"),
    (Style.CODE, "`{}`"),
)


def fits(text: str) -> bool:
    return _length(_render(spans_with_facts(text))) <= MAX_LENGTH


def to_markdown(text: str, link: str | None = None) -> str:
    """Markdown that shows just this text. What doesn't fit a message is cut, with styles closed.

    `link` is an address in a short text. In angle brackets it needs no escapes, and gets no embed.
    """
    if link and link in text:
        return f"<{link}>".join(map(to_markdown, text.split(link)))
    parts = list(spans_with_facts(text))
    whole = _render(parts)
    if _length(whole) <= MAX_LENGTH:
        return whole

    def cut(characters: int) -> str:
        return _render(_first(characters, parts)) + "…"

    return cut(bisect_right(range(MAX_LENGTH), MAX_LENGTH, key=lambda n: _length(cut(n))) - 1)


def legible(text: str) -> str:
    """Asks for ♠ and ♣ in the text's colour: as emoji they vanish into the dark theme."""
    return text.translate(_TEXT_SUITS)


def _length(markdown: str) -> int:
    """In UTF-16 units, the stricter of the two ways to count an emoji."""
    return len(markdown.encode("utf-16-le")) // 2


def _first(characters: int, parts: Iterable[Span]) -> Iterator[Span]:
    for span in parts:
        if characters <= 0:
            return
        yield span._replace(text=span.text[:characters])
        characters -= len(span.text)


def _render(parts: Iterable[Span]) -> str:
    pieces = _CODE.split(_fence(list(parts), _FENCES))
    pieces[::2] = [_LINE_MARKUP.sub(r"\1\2\\", prose) for prose in pieces[::2]]
    return "".join(pieces)


def _fence(parts: Sequence[Span], fences: Sequence[tuple[Style, str]]) -> str:
    if not fences:
        return "".join(map(_escape, parts))
    (style, pattern), *inner = fences
    return "".join(
        pattern.format(_fence(list(run), [] if style is Style.BLOCK else inner))
        if inside
        else _fence(list(run), inner)
        for inside, run in groupby(parts, key=lambda span: style in span.styles)
    )


def _escape(span: Span) -> str:
    (facts, text), styles = span.unpacked(), span.styles
    if Style.DEADLINE in styles and facts[1:]:
        return f"{facts[1]} <t:{facts[0]}:R>"
    if Style.MESSAGE in styles:
        return f"https://discord.com/channels/{'/'.join(facts)}"
    if styles & {Style.CODE, Style.BLOCK}:
        text = text.replace("`", _FALSE_BACKTICK)
        return _ACTIVE_IN_CODE.sub(_BREAK, text) if Style.QUOTED in styles else text
    if Style.QUOTED in styles:
        return _ACTIVE.sub(_BREAK, _PUNCTUATION.sub(r"\\\g<0>", text))
    if Style.CHANNEL in styles and text.isdecimal():
        return f"<#{text}>"
    return legible(_INLINE_MARKUP.sub(r"\\\g<0>", text))
