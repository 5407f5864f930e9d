"""The buttons that belong to a game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from bot.games.facts import Offer, Phrase
from bot.games.play.taps import Option
from bot.games.saved import SavedGame
from bot.messages import Button, Keyboard
from bot.messages.actions import BringBack, PlayInstead, PlayMove
from bot.messages.buttons import ButtonId, owner_tag
from bot.records.games import position_tag
from bot.views.viewer import Viewer
from core.moves import HOME, Move
from core.tap import finishing_line

ROW = 5
_MOST_OPTIONS = 4


def in_rows(buttons: Sequence[Button], width: int) -> Keyboard:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


class GameButtons:
    def __init__(self, viewer: Viewer, saved: SavedGame) -> None:
        self.viewer, self.tr, self.saved = viewer, viewer.tr, saved
        #: Empty where anyone may press them.
        self._owner = owner_tag(saved.owner) if saved.seating.IS_PERSONAL else ""

    @cached_property
    def _position(self) -> str:
        return position_tag(self.saved.game.board)

    def anywhere(self, label: str, verb: str, arguments: str = "") -> Button:
        """A button that works however the game goes on."""
        return Button(label, str(ButtonId(verb, self._owner, self.saved.id, "", arguments)))

    def here(self, label: str, verb: str, arguments: str = "", *, primary: bool = False) -> Button:
        """A button that works only in the present position."""
        button_id = ButtonId(verb, self._owner, self.saved.id, self._position, arguments)
        return Button(label, str(button_id), primary)

    def own(self, label: str, verb: str, arguments: str = "") -> Button:
        """The same, for the viewer alone."""
        viewer = owner_tag(self.viewer.id)
        return Button(label, str(ButtonId(verb, viewer, self.saved.id, self._position, arguments)))

    def repeating(self, label: str, verb: str) -> Button:
        """Each tap acts again. Where others may tap it too, the seating decides."""
        return (self.anywhere if self._owner else self.here)(label, verb)

    def offered(self, offers: Sequence[Offer]) -> list[Button]:
        return [self._offered(*offer) for offer in offers]

    def _offered(self, label: Phrase, verb: str, words: str, lasts: bool, primary: bool) -> Button:
        button = (self.viewer.button if lasts else self.here)(self.viewer.say(label), verb, words)
        return replace(button, primary=primary)

    def play(self, move: Move, kind: type[PlayMove]) -> Button:
        board = self.saved.game.board
        onto = None if move.target is HOME else board.exposed(move.target)
        label = self.tr("button-move", card=board.carried(move)[0], target=onto or move.target)
        return self.here(label, kind.VERB, str(move), primary=True)

    def options(
        self, *, instead: Sequence[Option] = (), now: Sequence[Option] = ()
    ) -> list[Button]:
        """Moves that take the last one's place, and moves to play from here."""
        offered = [*((PlayInstead, each) for each in instead), *((PlayMove, each) for each in now)]
        return [
            self.own(
                self.tr("button-option", card=card, to=move.target.value), kind.VERB, str(move)
            )
            for kind, (move, card) in offered[:_MOST_OPTIONS]
        ]

    def undo(self) -> Button:
        return self.repeating(self.tr("button-undo"), "undo")

    def rescue(self) -> Button:
        return self.here(self.tr("button-rescue"), "rescue", primary=True)

    def restart(self) -> Button:
        return self.here(self.tr("button-restart"), "restart")

    def cancel(self) -> Button:
        return self.anywhere(self.tr("button-cancel"), "cancel")

    def nudge(self) -> Button:
        return self.anywhere(self.tr("button-nudge"), "nudge")

    def export(self) -> Button:
        return self.anywhere(self.tr("button-export"), "export")

    def next_game(self) -> list[Button]:
        return self.offered([self.saved.seating.next_game(self.saved)])

    def bring_back(self) -> list[Button]:
        if (replaced := self.saved.replaced) is None:
            return []
        button_id = ButtonId(BringBack.VERB, self._owner, arguments=str(BringBack(game=replaced)))
        return [Button(self.tr("button-back"), str(button_id))]

    def looks_back(self) -> list[Button]:
        saved, replay = self.saved, self.anywhere(self.tr("button-replay"), "replay")
        if not saved.goal.may_review(saved, self.viewer.now) or saved.goal.IS_NARROW:
            return [replay]
        return [self.anywhere(self.tr("button-review"), "review"), replay]

    def stuck(self) -> Keyboard:
        return [[self.undo(), self.rescue()], [self.restart(), *self.next_game()]]

    def remind(self) -> list[Button]:
        """For one who has no reminder of the daily."""
        is_off = self.viewer.player.preferences.reminder == "off"
        return [self.viewer.button(self.tr("button-remind", on=True), "remind", "on")] * is_off

    def more(self) -> Keyboard:
        if self.saved.game.board.is_won:
            back = self.anywhere(self.tr("button-result"), "board")
            top = Button(self.tr("button-top"), str(ButtonId("top")))
            return in_rows(
                [*self.next_game(), *self.looks_back(), *self.remind(), self.export(), top, back], 2
            )
        buttons = [
            self.restart(),
            *self.next_game(),
            self.nudge(),
            self.anywhere(self.tr("button-solve"), "solve"),
            self.export(),
            self.viewer.button(self.tr("button-settings"), "settings"),
            self.viewer.button(self.tr("button-history"), "history"),
            *(self.offered(self.saved.goal.more_offers()) or self.bring_back()),
            self.anywhere(self.tr("button-board"), "board"),
        ]
        return in_rows(buttons, 2)

    def counts(self, moves: Sequence[Move]) -> Keyboard:
        labelled = [(self.tr("button-count", count=move.cards), move) for move in moves]
        buttons = [self.here(label, PlayMove.VERB, str(move)) for label, move in labelled]
        return [*in_rows(buttons, ROW - 1), [self.cancel()]]

    def for_the_moment(self, extra: Sequence[Button], *, is_choosing: bool) -> list[Button]:
        saved, buttons = self.saved, list(extra)
        # Autoplay leaves no such position, but for a layout before its first move.
        by_hand = not (saved.game.start.autoplay and saved.game.cursor)
        if by_hand and not is_choosing and finishing_line(saved.game.board):
            buttons.insert(0, self.here(self.tr("button-finish"), "finish", primary=True))
        if saved.is_lost:
            buttons.append(self.rescue())
        buttons += self.offered(saved.goal.offers(saved))
        return buttons if buttons or saved.game.moves else self.bring_back()
