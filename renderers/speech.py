"""A board in sentences, for screen readers."""

from typing import Protocol

from core.cards import Card, Suit
from core.moves import CELLS, COLUMNS
from renderers.scene import Scene


class Say(Protocol):
    """Gives the words of a `speech-…` message, in the listener's language."""

    def __call__(self, message: str, /, **values: object) -> str: ...


def describe(scene: Scene, say: Say) -> str:
    """A line each for the cells, the homes and every column, which is read exposed card first."""
    board = scene.board

    def name(card: Card) -> str:
        return say("speech-card", rank=card.rank, suit=card.suit.letter)

    cells = [
        say("speech-cell", name=cell.value, card=name(card) if card else say("speech-empty"))
        for cell, card in zip(CELLS, board.cells, strict=False)
    ]
    homes = [name(Card(board.homes[suit], suit)) for suit in Suit if board.homes[suit]]
    lines = [
        say("speech-cells", cells=", ".join(cells) or say("speech-empty")),
        say("speech-homes", cards=", ".join(homes) or say("speech-empty")),
        say("speech-columns"),
    ]
    for column in COLUMNS:
        cards = ", ".join(map(name, reversed(board.pile(column)))) or say("speech-empty")
        lines.append(say("speech-column", name=column.value, cards=cards))
    return "\n".join(lines)
