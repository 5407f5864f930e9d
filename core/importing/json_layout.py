"""Spells a JSON layout, such as `{"tableau piles": [["6H", "9D"], …]}`, as labelled lines."""

import json
import re

from core.importing.budget import JSON_VALUE, Budget
from core.moves import COLUMNS

#: What people add by hand: a comment on its own line, and a comma after the last item.
_NOT_JSON = re.compile(r"^[ \t]*+//.*|,(?=\s*+[\]}])", re.MULTILINE)


def as_plain_lines(text: str, budget: Budget) -> list[str]:
    """No lines if `text` isn't JSON that holds a list for each column."""
    text = (
        _NOT_JSON.sub("", text)
        .strip()
        .strip("`")
        .removeprefix("json")
        .replace("'", '"')
        .lstrip(" \t\r\n")
    )
    if not text.startswith(("[", "{")):
        return []
    budget.spend(JSON_VALUE * sum(map(text.count, "[{,")))
    try:
        data = json.loads(text)
        fields = data if isinstance(data, dict) else {"": data}
        lists = ((name, value) for name, value in fields.items() if isinstance(value, list))
        name = next(name for name, value in lists if [*map(type, value)] == [list] * len(COLUMNS))
        columns = [f": {_flat(column)}" for column in fields.pop(name)]
        moves = _flat(fields.pop("moves", []))
        others = [f"{name}: {_field(value)}".replace("_", " ") for name, value in fields.items()]
    except (ValueError, RecursionError, StopIteration):
        return []
    return [*others, *columns, moves]


def _field(value: object) -> str:
    """In a list, `false` marks an empty place. Alone, it sets an option."""
    return ("on" if value else "off") if isinstance(value, bool) else _flat(value)


def _flat(value: object) -> str:
    return " ".join(map(_flat, value)) if isinstance(value, list) else str(value or "-")
