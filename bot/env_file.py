"""Reads `.env`, and finds the lines that don't do what their writer meant.

python-dotenv does the parsing. It passes over a slip without naming the setting, so the checks are
ours. Any part of a line may be a secret, so a message holds only line numbers and known names.
"""

import json
import os
import re
import unicodedata
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from io import StringIO
from typing import Literal, NamedTuple

from dotenv import dotenv_values
from dotenv.parser import parse_stream

_QUOTES = "\"'`´“”„‟‘’‚‛«»‹›＂＇"
_SHAPES = {
    "TELEGRAM_TOKEN": re.compile(r"(?<!\d)\d{5,16}:[\w-]{30}"),
    "DISCORD_TOKEN": re.compile(r"(?<![\w-])[MNO][\w-]{22,27}\.[\w-]{6}\.[\w-]{27}"),
    "REDIS_URL": re.compile(r"\brediss?(\+sentinel)?://"),
}
#: What shells and pasted lists put before a name.
_PREFIX = re.compile(r"\W*(?:(?:export|setx?|setenv|env)[\s:]+)?\W*", re.IGNORECASE)
#: Only the start of a line is searched for a name.
_LONGEST_NAME = 80


class Remark(NamedTuple):
    """`problem`: a setting isn't what its line says. `fatal`: its value can't be used at all."""

    level: Literal["warning", "problem", "fatal"]
    text: str


class _Statement(NamedTuple):
    line: int
    text: str
    #: None if the statement can't be read.
    name: str | None
    #: None if there is no `=`.
    value: str | None


class EnvFile:
    """The values in a file, for a program whose settings are `names`."""

    def __init__(self, label: str, data: bytes, names: Collection[str]) -> None:
        self._label, self._names = label, names
        # A byte that can't be decoded becomes U+FFFD, which does no harm in a comment.
        text = data.decode(json.detect_encoding(data), "replace")
        # PowerShell's `>>` leaves a NUL after each letter that it appends.
        self._statements = list(_statements(text.replace("\0", "")))
        # Given a line that it can't read, the library logs a warning of its own.
        readable = "\n".join(each.text for each in self._statements if each.name)
        self.values = dotenv_values(stream=StringIO(readable))
        self._last = {each.name: each for each in self._statements}
        self._referred_to = set(re.findall(r"\$\{(\w+)", readable))

    def where(self, name: str) -> str:
        return self._at(self._last[name].line)

    def remarks(self, overridden: Collection[str] = ()) -> list[Remark]:
        """In the order of the file. The environment sets the names in `overridden`."""
        remarks, foreign = [], []
        for each in self._statements:
            if each.name and each.name in self._names and each.value is not None:
                remark = self._check_setting(each, each.name, each.value)
                in_use = each.name not in overridden
                if remark:
                    remarks.append(remark if in_use else Remark("warning", remark.text))
            elif each.name in self._referred_to and each.value is not None:
                continue
            elif remark := self._check_stray(each, overridden):
                remarks.append(remark)
            elif not str(each.name).startswith("COMPOSE_"):
                foreign.append(each.line)
        if foreign:
            text = f"{self._at(*foreign)}: not among this bot's settings, so ignored."
            remarks.append(Remark("warning", text))
        return remarks

    def _check_setting(self, statement: _Statement, name: str, value: str) -> Remark | None:
        start, value = f"{self._at(statement.line)}: {name}", value.strip()
        if not value:
            return None
        last = self._last[name]
        if last is not statement:
            if self.values[name]:
                return Remark("warning", f"{start} is set again on line {last.line}, which wins.")
            return Remark("problem", f"{start} is unset again by line {last.line}. Remove one.")
        # These two would put another line's secret into a value that is shown, such as a folder.
        if "\n" in value and "\n" in statement.text:
            return Remark("fatal", f"{start} has a quote that isn't closed on its line.")
        if self._swallowed(value) or re.search(r"\s[A-Z][A-Z0-9_]+=", value):
            return Remark("fatal", f"{start} runs into another setting. Give each its own line.")
        if "\ufffd" in value:
            return Remark("fatal", f"{start} has a character that isn't UTF-8. Save it as UTF-8.")
        if value[0] in _QUOTES or value[-1] in _QUOTES:
            fault = "has a curly or unpaired quote, which counts as part of its value"
            return Remark("problem", f"{start} {fault}. Remove the quotes.")
        if value[0] == "=" or value[-1] in ";,":
            mark = "starts with a second =" if value[0] == "=" else "ends with a comma or semicolon"
            return Remark("problem", f"{start} {mark}, which counts as part of its value.")
        if re.search(r"[\a-\r]", value) and "\\" in statement.text:
            fault = "has a backslash in double quotes, which is read as an escape"
            return Remark("problem", f"{start} {fault}. Use single quotes.")
        return None

    def _check_stray(self, statement: _Statement, overridden: Collection[str]) -> Remark | None:
        """A statement that sets none of the settings. None if it is just another program's."""
        at, assigns = self._at(statement.line), statement.value is not None
        if statement.name == "FREECELL_ENV_FILE":
            return Remark("warning", f"{at}: FREECELL_ENV_FILE works only in the environment.")
        meant, sure = self._guess(statement)
        if assigns and (swallowed := self._swallowed(statement.value or "")):
            meant, sure = swallowed, True
            fault = "runs into the next setting, through an open quote or a missing line break"
        elif assigns:
            if not meant:
                return None
            fault = "isn't a setting's name, so the line is ignored"
        elif re.match(r"""[^=\n]*=\s*(["'])(?![^\n]*(?<!\\)\1)""", statement.text):
            last = statement.line + statement.text.count("\n")
            lost = "the line is" if last == statement.line else f"all up to line {last} is"
            fault = f"has a quote that isn't closed, so {lost} ignored"
            if swallowed := self._swallowed(statement.text.partition("\n")[2]):
                fault += f", {swallowed} included"
                meant, sure = (meant, True) if sure else (swallowed, True)
        else:
            fault = "can't be read as NAME=value, so the line is ignored"
        if not meant:
            return Remark("warning", f"{at}: {fault}.")
        missing = sure and meant not in overridden and not self.values.get(meant)
        return Remark("problem" if missing else "warning", f"{at}: {fault}. Did you mean {meant}=?")

    def _swallowed(self, value: str) -> str | None:
        return next((name for name in self._names if f"{name}=" in value), None)

    def _guess(self, statement: _Statement) -> tuple[str | None, bool]:
        """The setting that was probably meant, and whether it could hardly be anything else."""
        text = unicodedata.normalize("NFKC", statement.text[:_LONGEST_NAME])
        head = re.split(r"[=:\n]", _PREFIX.sub("", text, count=1))[0]
        words = re.findall(r"[A-Z0-9]+", head.upper())
        names = {name.replace("_", ""): name for name in self._names}
        # Without an `=`, nothing shows where the name ends.
        ends = [len(words)] if statement.value is not None else range(len(words), 0, -1)
        spellings = ["".join(words[:end]) for end in ends]
        spellings += [each.removeprefix("FREECELL").replace("BOT", "") for each in spellings]
        for cutoff in (1, 0.87):
            for spelling in spellings:
                for match in get_close_matches(spelling, names, 1, cutoff):
                    return names[match], True
        for name, shape in _SHAPES.items():
            if name in self._names and shape.search(statement.text):
                # Under a name of its own, it may be another bot's token.
                return name, statement.value is None
        # `LOG_LEVEL` and `REDIS_HOST` may as well be another program's.
        names |= {short.removeprefix("FREECELL"): name for short, name in names.items()}
        for spelling in spellings:
            for match in get_close_matches(spelling, names, 1, 0.7):
                return names[match], False
        return None, False

    def _at(self, *lines: int) -> str:
        return f"{self._label} line{'s' * (len(lines) > 1)} {', '.join(map(str, lines))}"


class Unclear(Exception):
    """A value can't be taken as meant. The message says why, and holds no part of it."""


def value_as_meant(raw: str) -> str:
    """A value from the environment, without the quotes and comment of its line in a file.

    `docker run --env-file` passes on all that follows the `=`.
    """
    statement, *more = _statements(f"NAME={raw.rstrip()}")
    if statement.value is None or more:
        raise Unclear("has a quote that isn't closed, or more after its value")
    value = statement.value.strip()
    if value and (value[0] in _QUOTES or value[-1] in _QUOTES):
        raise Unclear("has a curly or unpaired quote. Remove the quotes")
    if re.search(r"[\a-\r]", value):
        raise Unclear("has a line break or a backslash escape. Use single quotes")
    return value


def path_as_meant(raw: str) -> str:
    """Nearly any text is a path, so a slip would put the games in a folder of its own making."""
    literal = raw.strip()
    is_quoted = literal.startswith(tuple(_QUOTES))
    if os.path.exists(os.path.expanduser(literal)):
        if is_quoted:
            raise Unclear(
                "has quotes, and a path with those quotes in its name exists. "
                "Move what is there to the path without them, and delete it"
            )
        return literal
    path = value_as_meant(raw)
    if path and not is_quoted and path != literal:
        raise Unclear("has a # that may begin a comment. Remove that, or put the path in quotes")
    if re.search(r"^[#=$]|\$\{|[;,]$|\s[A-Z][A-Z0-9_]+=", path):
        raise Unclear("has a variable, a stray mark or another setting in it. Give the path alone")
    return path


def _statements(text: str) -> Iterator[_Statement]:
    for name, value, (source, line), error in parse_stream(StringIO(text, newline=None)):
        if name or error:
            # The library counts from the blank lines before a statement.
            blank = source[: len(source) - len(source.lstrip())]
            yield _Statement(line + blank.count("\n"), source.strip(), name, value)
