"""Reads a screen's blocks as a player would: its words, and what can be pressed."""

_NO_WORDS = {"id", "kind", "name", "playOn"}


def words_in(part):
    match part:
        case str():
            return part + " "
        case dict():
            return words_in([value for key, value in part.items() if key not in _NO_WORDS])
        case (str(text), "" | "b" | "c"):
            return text
        case list() | tuple():
            return "".join(map(words_in, part))
    return ""


def buttons_in(part):
    """Each one's label and id."""
    if isinstance(part, dict):
        if part.get("id"):
            yield part.get("label") or part.get("title") or str(part["move"]), part["id"]
        part = list(part.values())
    if isinstance(part, list | tuple):
        for each in part:
            yield from buttons_in(each)
