"""Which command a request asks for. Working that out needs no store."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import partial
from itertools import takewhile

from bot import markup
from bot.commands.command import Command
from bot.commands.reading.arguments import MAX_CHARACTERS, reads_as_moves
from bot.commands.reading.choices import find_setting
from bot.commands.reading.questions import is_a_question
from bot.commands.registry import DROP, ON_PAGE, TAPPED, TYPED, by_any_name
from bot.locales.words import LONGEST_PHRASE, fillers, longest_phrase, meaning, phrases, read_words
from bot.messages import Request
from bot.messages.actions import Action
from bot.messages.buttons import ButtonId
from bot.views.settings import CHOICES
from core.deals import read_deal_number
from core.importing import MAX_BYTES
from core.notation.typed import fold

_LONGEST_SENTENCE = 100
_LINKS = ("join", "daily", "tutorial", "watch", "resume", "open", "data", "take", "reviewed")
_TO_THE_PUZZLE = ButtonId("puzzle")
#: Emoji and the like may stand before a first word.
_SLASH = re.compile(r"\s*(?:[^\w/／#♠♥♦♣]{1,16}(?=[^\W\d_]|/))?([/／]?)\s?")
_WORD = re.compile(r"[ _,-]{0,2}([^\W\d_]{1,32}(?:['’][a-z]{1,2})?)(?:@\w+)?")
#: Anywhere in a message, which may be the whole invitation, forwarded.
_INVITATION = re.compile(r"race\S* (r)-([a-z0-9]{8})(?![\w-])", re.IGNORECASE)
_JOINED = re.compile(r"_\S*")


@dataclass(frozen=True, slots=True)
class Call:
    #: None if there is no such command or button.
    command: Command | None
    arguments: str
    button: ButtonId | None = None
    #: In place of the arguments, where the request has spelled it out already.
    action: Action | None = None

    @property
    def name(self) -> str:
        return self.command.name if self.command else "unknown"


@dataclass(frozen=True, slots=True)
class _Name:
    command: Command
    #: How many words it takes, with all that stand before it.
    end: int
    adjectives: Sequence[str] = ()
    #: It is a bare `game` or `deal`, which need not be a new one.
    is_a_game: bool = False


def read_call(request: Request, language: str) -> Call:
    if request.page and (drop := request.page.drop):
        return Call(DROP, "", ButtonId(DROP.name, game=drop.game), drop)
    if request.is_tap:
        call = _pressed(ButtonId.parse(request.press or ""), ON_PAGE if request.page else TAPPED)
        return replace(call, arguments=markup.clean(request.text).strip()) if request.text else call
    return _typed(request.text, language, has_file=request.upload is not None)


def is_our_command(text: str, language: str) -> bool:
    """For a `/command` that names no bot, where others may be listening for theirs."""
    if text[1:].partition(" ")[0].partition("\n")[0].lower() in TYPED:
        return True
    call, usual = (
        _typed(text, language),
        ["hard", "easy", "next", "cells", "all", "week", "yesterday"],
    )
    words = read_words(call.arguments[:MAX_CHARACTERS], usual, language)
    return call.command is not None and all(w in usual or not w.isalpha() for w in words)


def takes_a_file(text: str, language: str) -> bool:
    command = _typed(text, language).command
    return command is not None and command.upload


def suggestion(word: str, language: str) -> str:
    """The command that a mistyped one was probably meant as, unless that is a costly one."""
    if meaning(word, CHOICES, language):
        return "settings"
    commands = by_any_name(language)
    likely = [commands[name] for name in get_close_matches(word, commands, n=1, cutoff=0.7)]
    return likely[0].name if likely and not likely[0].costly else "help"


def _pressed(button: ButtonId | None, commands: dict[str, Command]) -> Call:
    if button is None:
        return Call(None, "", ButtonId(""))
    return Call(commands.get(button.verb), button.arguments, button)


def _typed(text: str, language: str, *, has_file: bool = False) -> Call:
    # One character past the largest limit is enough to have it refused.
    text = markup.clean(text[: MAX_BYTES + MAX_CHARACTERS])
    slash = _SLASH.match(text)
    assert slash is not None
    if invitation := _INVITATION.search(text[:MAX_CHARACTERS]):
        return Call(TAPPED["join"], "".join(invitation.groups()).lower())
    words, ends = _opening_words(text, slash.end())
    if words[:1] == ["start"]:
        payload = text[ends[0] :].strip()
        # Anyone can write a link, so it may open something but never change or replace it.
        if link := ButtonId.parse(payload):
            return _pressed(link if link.verb in _LINKS or link == _TO_THE_PUZZLE else None, TAPPED)
        if slash[1]:
            return Call(TYPED["start"], "")
    named = _named(words, 0, language) if slash[1] else _in_a_sentence(words, language)
    is_command = named is not None and (slash[1] or named.end == len(words))
    if (
        not (is_command or has_file)
        and is_a_question(text[slash.end() :], language)
        and not reads_as_moves(text, language)
    ):
        return Call(TYPED["rules"], text[slash.end() :].strip())
    if named is None and not (slash[1] or has_file) and (call := _loosely(text, language)):
        return call
    if named is None:
        if slash[1]:
            return Call(None, "".join(words[:1]))
        return Call(TYPED["import" if has_file else "move"], text.strip())
    command = named.command
    arguments = _without_underscores(text[ends[named.end - 1] :]).strip()
    if named.is_a_game and not _chooses_a_deal(arguments, language):
        return Call(TYPED["board"], "")
    arguments = " ".join([*named.adjectives, arguments]).strip()
    if command.name == "settings" and (
        word := meaning(arguments[:MAX_CHARACTERS], ["data", "signout"], language)
    ):
        return Call(TAPPED[word], "")
    # `play 9♦` opens with a command's name.
    could_be_moves = not slash[1] and command.name != "move" and not read_deal_number(arguments)
    if could_be_moves and reads_as_moves(text, language):
        return Call(TYPED["move"], text.strip())
    return Call(command, arguments)


def _loosely(text: str, language: str) -> Call | None:
    """A sentence that opens with no command's name: `turn autoplay off`, `take that move back`."""
    if len(text) > _LONGEST_SENTENCE or reads_as_moves(text, language):
        return None
    if (found := find_setting(text, language)) and found.is_named and found.value:
        return Call(TYPED["settings"], text)
    words = read_words(text, ["moves", "last-move"], language)
    name = " ".join(word for word in words if word not in ("moves", "last-move"))
    is_talk = longest_phrase(fold(text).split(), phrases("talk-words", language))
    command = None if is_talk else by_any_name(language).get(name)
    return Call(command, "") if command and not command.costly else None


def _opening_words(text: str, position: int) -> tuple[list[str], list[int]]:
    """The first few words, and where each ends."""
    words, ends = list[str](), list[int]()
    while len(words) < 3 * LONGEST_PHRASE and (word := _WORD.match(text, position)):
        words.append(fold(word[1]))
        ends.append(position := word.end())
    return words, ends


def _named(words: list[str], start: int, language: str) -> _Name | None:
    """The command whose name stands at `start`, or a `hard game` or `next puzzle`."""
    name = longest_phrase(words[start:], by_any_name(language))
    command = by_any_name(language).get(" ".join(name))
    if command is None or (command.name == "new" and len(name) == 1):
        adjectives = list(takewhile(partial(_describes_a_deal, language=language), words[start:]))
        after = start + len(adjectives)
        if adjectives and (noun := longest_phrase(words[after:], phrases("game-words", language))):
            return _Name(TYPED["new"], after + len(noun), adjectives)
        noun = longest_phrase(words[after:], by_any_name(language))
        if adjectives and by_any_name(language).get(" ".join(noun)) is TYPED["puzzle"]:
            return _Name(TYPED["puzzle"], after + len(noun), adjectives)
    if command is None:
        return None
    end = start + len(name)
    # `new one` and `play one` ask for any deal, and `deal one` for the first.
    is_verb = command.name in ("new", "play") and name[-1] not in phrases("game-words", language)
    is_any = is_verb and meaning(" ".join(words[end : end + 1]), ["one"], language)
    return _Name(command, end, ["new"] if is_any else [])


def _in_a_sentence(words: list[str], language: str) -> _Name | None:
    """With no slash, words such as `please show my` may come first."""
    start = 0
    while not longest_phrase(words[start:], phrases("talk-words", language)):
        named, noun = (
            _named(words, start, language),
            longest_phrase(words[start:], phrases("game-words", language)),
        )
        if noun and (named is None or named.end == start + len(noun)):
            end = start + len(noun)
            is_pointed_at = longest_phrase(words[end:], phrases("pointing-words", language))
            if is_pointed_at and _chooses_a_deal(" ".join(words[end:]), language):
                return None
            return _named(words, end, language) or _Name(TYPED["new"], end, is_a_game=True)
        if named or not (filler := longest_phrase(words[start:], fillers(language))):
            return named
        start += len(filler)
    return None


def _describes_a_deal(word: str, language: str) -> bool:
    return (
        meaning(word, ["new", "next", "random", "easy", "normal", "hard", "expert"], language)
        is not None
    )


def _chooses_a_deal(arguments: str, language: str) -> bool:
    return any(
        word != "deal" for word in read_words(arguments[:MAX_CHARACTERS], ["deal"], language)
    )


def _without_underscores(arguments: str) -> str:
    """`/new_618` is one tap on Telegram, where `/new 618` loses its number."""
    joined = _JOINED.match(arguments)
    return joined[0].replace("_", " ") + arguments[joined.end() :] if joined else arguments
