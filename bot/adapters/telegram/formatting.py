"""Styled text as Telegram's HTML, and buttons as its inline keyboard."""

import json
import re
from collections.abc import Mapping
from html import escape
from itertools import groupby

from bot.adapters.telegram.destination import Destination
from bot.markup import Span, Style, spans_with_facts, utf16_length
from bot.messages import Button, Keyboard

#: The field of an inline button that says what a tap does.
Action = dict[str, object]

# Telegram finds mentions, tags, commands, links and phone numbers anywhere but in monospace.
_DETECTABLE = re.compile(r"[@#$/]|[.:。．｡]\S|(\d\D*){5}")
_COMMAND = re.compile(r"/[a-z]+\b")
_LONGEST_COPY = 256
_TAGS = {Style.BOLD: "b", Style.SPOILER: "tg-spoiler"}


def to_html(text: str, place: Destination, bot_name: str, link: str | None = None) -> str:
    """`link` is an address in the text, which is made tappable whatever it looks like."""
    parts: list[str] = []
    for tag, run in groupby(spans_with_facts(text), _monospace_tag):
        if tag is None:
            parts += (_proportional(span, place, link) for span in run)
            continue
        pieces = list(run)
        words = "".join(span.text for span in pieces)
        command = _COMMAND.match(words)
        if command and tag == "code" and Style.QUOTED not in pieces[0].styles:
            if len(pieces) == 1 and words == command[0]:
                parts.append(words)  # Left plain, a command is sent by tapping it.
                continue
            if place.is_group:
                # In a group with several bots, only a command that names us is sure to arrive.
                words = f"{command[0]}@{bot_name}{words[command.end() :]}"
        parts.append(f"<{tag}>{escape(words, quote=False)}</{tag}>")
    return "".join(parts)


def _monospace_tag(span: Span) -> str | None:
    # Monospace takes no other style, and a spoiler matters more.
    if Style.SPOILER not in span.styles:
        if Style.BLOCK in span.styles:
            return "pre"
        if Style.CODE in span.styles:
            return "code"
    return "code" if Style.QUOTED in span.styles and _DETECTABLE.search(span.text) else None


def _proportional(span: Span, place: Destination, link: str | None) -> str:
    facts, words = span.unpacked()
    html = escape(place.link_to(words) if Style.CHANNEL in span.styles else words)
    if Style.CHANNEL in span.styles:
        html = f'<a href="https://{html}">{html}</a>'
    elif Style.MESSAGE in span.styles and facts[0].startswith("-100"):
        # Only a supergroup's messages have addresses.
        address = place.link_to("/".join(filter(None, facts[1:])))
        html = f'<a href="https://{address}">{address}</a>'
    elif link:
        address = escape(link)
        html = html.replace(address, f'<a href="{address}">{address}</a>')
    for style, tag in _TAGS.items():
        if style in span.styles:
            html = f"<{tag}>{html}</{tag}>"
    return html


def start_link(bot_name: str, button_id: str) -> str:
    """A bot can't open a direct chat, but a player can, by this link."""
    return f"https://t.me/{bot_name}?start={button_id}"


def to_keyboard(
    buttons: Keyboard,
    place: Destination,
    bot_name: str,
    actions: Mapping[str, Action] | None = None,
    to_copy: tuple[str, str] | None = None,
) -> str | None:
    """The JSON itself: python-telegram-bot's objects would only be turned into it, slowly.

    `actions` are for the buttons with those ids.
    """

    def convert(button: Button) -> Mapping[str, object]:
        look = {"text": button.label} | ({"style": "primary"} if button.primary else {})
        if actions and button.id in actions:
            return look | actions[button.id]
        if button.travels or (button.private and place.is_group):
            return look | {"url": start_link(bot_name, button.id)}
        return look | {"callback_data": button.id}

    rows = [[convert(button) for button in row] for row in buttons if row]
    if to_copy and utf16_length(to_copy[1]) <= _LONGEST_COPY:
        rows.append([{"text": to_copy[0], "copy_text": {"text": to_copy[1]}}])
    return json.dumps({"inline_keyboard": rows}) if rows else None
