"""What both terminal modes share: who plays, and a reply without its picture."""

import os

from bot.messages import Reply

PLATFORM = "terminal"
#: The player, unless a request names another.
DEFAULT_USER = "you"


def system_locale() -> str | None:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return next((name.partition(".")[0] for name in names if name), None)


def full_text(reply: Reply) -> str:
    picture = reply.picture.fallback() if reply.picture else ""
    document = reply.document.text if reply.document else ""
    return "\n".join(filter(None, (reply.text, reply.aside, picture, document)))
