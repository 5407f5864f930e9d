"""The buttons under a board."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.buttons import ButtonId, owner_tag, position_tag
from bot.context import Context
from bot.locales import Translator
from bot.messages import Button, Keyboard
from bot.records.games import ORDINARY, TUTORIAL, SavedGame
from core.moves import COLUMNS, HOME, Move, Place

ROW = 5


def in_rows(buttons: Sequence[Button], width: int) -> Keyboard:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


@dataclass
class GameButtons:
    """Makes buttons that belong to one game of one player."""

    ctx: Context
    saved: SavedGame

    def __post_init__(self) -> None:
        self.tr: Translator = self.ctx.tr
        self._owner = owner_tag(self.ctx.request.player)

    def anywhere(self, label: str, verb: str, arguments: str = "") -> Button:
        """A button that works however the game goes on."""
        return Button(label, str(ButtonId(verb, self._owner, self.saved.id, "", arguments)))

    def here(self, label: str, verb: str, arguments: str = "", *, primary: bool = False) -> Button:
        """A button that works only in the present position."""
        position = position_tag(self.saved.game.board)
        button_id = ButtonId(verb, self._owner, self.saved.id, position, arguments)
        return Button(label, str(button_id), primary)

    def play(self, move: Move) -> Button:
        board = self.saved.game.board
        onto = None if move.target is HOME else board.exposed(move.target)
        label = self.tr("button-move", card=board.carried(move)[0], target=onto or move.target)
        return self.here(label, "step", str(move), primary=True)

    def undo(self) -> Button:
        return self.anywhere(self.tr("button-undo"), "undo")

    def rescue(self) -> Button:
        return self.here(self.tr("button-rescue"), "rescue", primary=True)

    def cancel(self) -> Button:
        return self.anywhere(self.tr("button-cancel"), "cancel")

    def new_game(self) -> Button:
        """Another table like this one, or after a challenge the way back to the ordinary game."""
        if self.saved.slot != ORDINARY:
            return self.ctx.button(self.tr("button-resume"), "play")
        return self.here(self.tr("button-new"), "new", "hard" * self.saved.game.start.is_hard)

    def bring_back(self) -> list[Button]:
        replaced = self.saved.replaced
        return [self.ctx.button(self.tr("button-back"), "back", replaced)] if replaced else []

    def table(self, extra: Sequence[Button]) -> Keyboard:
        """Cells and home, the columns in two rows, the controls, and a row for the moment."""
        places = self.saved.game.board.places
        home = self.anywhere(self.tr("button-home"), "pile", HOME)
        picking = self.cancel() if self.saved.picking else self._pick()
        hint = self.anywhere(self.tr("button-hint"), "hint")
        more = self.anywhere(self.tr("button-more"), "more")
        return [
            [*(self._pile(place) for place in places if place.is_cell), home],
            *in_rows([self._pile(column) for column in COLUMNS], len(COLUMNS) // 2),
            [self.undo(), picking, hint, more],
            *in_rows(self._for_the_moment(extra), ROW),
        ]

    def stuck(self) -> Keyboard:
        return [[self.undo(), self.rescue()], [self._restart(), self.new_game()]]

    def after_a_win(self) -> Keyboard:
        review = self.anywhere(self.tr("button-review"), "review")
        replay = self.anywhere(self.tr("button-replay"), "replay")
        looks = [replay] if self.saved.in_open_challenge(self.ctx.now) else [review, replay]
        return [[self.new_game(), *looks]]

    def more(self) -> Keyboard:
        buttons = [
            self._restart(),
            self.new_game(),
            self.anywhere(self.tr("button-solve"), "solve"),
            self.anywhere(self.tr("button-export"), "export"),
            self.ctx.button(self.tr("button-settings"), "settings"),
            *self.bring_back(),
            self.anywhere(self.tr("button-board"), "board"),
        ]
        return in_rows(buttons, 2)

    def counts(self, moves: Sequence[Move]) -> Keyboard:
        labelled = [(self.tr("button-count", count=move.cards), move) for move in moves]
        buttons = [self.here(label, "step", str(move)) for label, move in labelled]
        return [*in_rows(buttons, ROW - 1), [self.cancel()]]

    def _for_the_moment(self, extra: Sequence[Button]) -> list[Button]:
        saved = self.saved
        buttons = list(extra)
        if saved.is_lost:
            buttons.append(self.rescue())
        if saved.slot == TUTORIAL:
            buttons.append(self.ctx.button(self.tr("button-leave"), "resume"))
        elif saved.game.undone:
            buttons.append(self.anywhere(self.tr("button-redo"), "redo"))
        elif not saved.game.moves and not extra:
            buttons += self.bring_back()
        return buttons

    def _pile(self, place: Place) -> Button:
        card = self.saved.game.board.exposed(place)
        label = f"{place}·{self.tr.card(card) if card else '□'}"
        button = self.anywhere(label, "pile", f"{place}{card.code if card else ''}")
        return Button(button.label, button.id, primary=self.saved.picking is place)

    def _pick(self) -> Button:
        return self.anywhere(self.tr("button-pick"), "pick")

    def _restart(self) -> Button:
        return self.here(self.tr("button-restart"), "restart")
