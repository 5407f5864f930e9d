"""What a renderer is asked to show."""

from dataclasses import dataclass

from core.board import Board
from core.cards import Card
from core.moves import HOME, Move, Place


@dataclass(frozen=True, slots=True)
class LastMove:
    move: Move
    #: The cards that it carried; autoplay may have taken some of them home since.
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Scene:
    """A board with its marks. The words come ready translated, and may be empty."""

    board: Board
    #: "Deal 6729"
    title: str = ""
    #: "12 moves"
    progress: str = ""
    #: "Move up to 5 cards"
    capacity: str = ""
    last: LastMove | None = None
    selected: Place | None = None
    #: A legal move on `board`, drawn as the gold thread.
    hint: Move | None = None
    four_colours: bool = False
    #: Text shows suits as C, D, H and S.
    letters: bool = False
    #: Where the selected card may go.
    targets: tuple[Place, ...] = ()
    #: "No moves left". With these words, the picture looks stuck.
    stuck: str = ""
    #: Up to three lines for a won board: "41 moves · 6:12", "Par 35 · +6", "Rank 2 of 5".
    result: tuple[str, ...] = ()
    #: The card or the column that a hint is for.
    aim: Card | Place | None = None

    @property
    def selected_card(self) -> Card | None:
        """The exposed card of the selected pile, which is the only one that could go home."""
        if self.selected is None or self.selected is HOME:
            return None
        return self.board.exposed(self.selected)
