"""The ids that open a game on the touch table."""

from bot.games.saved import SavedGame
from bot.locales import Translator
from bot.messages import Button
from bot.messages.buttons import ButtonId
from bot.records.tables import TABLE_PREFIX

#: The first argument of such an id: a channel's shared table, or a challenge to enter.
TABLE, JOIN = "table", "join"


def of_table(owner: str, verb: str = "open") -> str:
    place = owner.removeprefix(TABLE_PREFIX).replace(":", " ").strip()
    return str(ButtonId(verb, arguments=f"{TABLE} {place}"))


def of_game(saved: SavedGame, verb: str = "open") -> str:
    """It names no player: whoever uses it gets their own game of that kind."""
    if saved.owner.startswith(TABLE_PREFIX):
        return of_table(saved.owner, verb)
    return str(ButtonId(verb, arguments=saved.id))


def page_button(tr: Translator, address: str) -> Button:
    return Button(tr("button-open"), address, private=True)


def to_challenge(tr: Translator, join: Button) -> Button:
    """Does what this Play or Join button does, on the touch table."""
    arguments = (ButtonId.parse(join.id) or ButtonId("")).arguments
    return page_button(tr, str(ButtonId("open", arguments=f"{JOIN} {arguments}")))
