"""The buttons under a board."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games import lessons
from bot.games.state import GameState
from bot.games.taps import Option, meaning
from bot.messages import Button, Keyboard
from bot.messages.buttons import ButtonId, owner_tag, position_tag
from bot.records.games import ORDINARY, TUTORIAL
from bot.views.viewer import Viewer
from core.deals import HARD_CELLS, NORMAL_CELLS
from core.moves import COLUMNS, HOME, Move, Place
from core.tap import destinations, finishing_line

ROW = 5
#: Ends the id of a pile's button whose tap may ask where the card should go.
MAY_ASK = "ask"
#: The argument of a button that starts the tutorial again.
AFRESH = "afresh"
_MOST_OPTIONS = 4


def table_words(cells: int) -> str:
    """The size of a table, as it would be typed after `/new`."""
    return {NORMAL_CELLS: "", HARD_CELLS: "hard"}.get(cells, f"{cells} cells")


def in_rows(buttons: Sequence[Button], width: int) -> Keyboard:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


class GameButtons:
    """Makes buttons that belong to one game: a player's, or a table that anyone may play."""

    def __init__(self, viewer: Viewer, state: GameState) -> None:
        self.viewer, self.tr = viewer, viewer.tr
        self.saved, self.selection = state.saved, state.selection
        self._shared = state.saved.company is not None
        self._owner = "" if self._shared else owner_tag(state.saved.owner)
        source = self.selection and self.selection.source
        #: Where the selected card may go.
        self.targets = destinations(self.saved.game.board, source) if source else ()

    def anywhere(self, label: str, verb: str, arguments: str = "") -> Button:
        """A button that works however the game goes on."""
        return Button(label, str(ButtonId(verb, self._owner, self.saved.id, "", arguments)))

    def here(self, label: str, verb: str, arguments: str = "", *, primary: bool = False) -> Button:
        """A button that works only in the present position."""
        position = position_tag(self.saved.game.board)
        button_id = ButtonId(verb, self._owner, self.saved.id, position, arguments)
        return Button(label, str(button_id), primary)

    def play(self, move: Move, verb: str) -> Button:
        board, tr = self.saved.game.board, self.tr
        card = board.carried(move)[0]
        if lessons.teaches_choosing(self.saved) and not (self.targets or self.viewer.on_page):
            label = tr("button-select", card=card)
            return replace(self.here(label, "pile", self._pile_id(move.source)), primary=True)
        onto = None if move.target is HOME else board.exposed(move.target)
        label = tr("button-move", card=card, target=onto or move.target)
        return self.here(label, verb, str(move), primary=True)

    def options(
        self, *, instead: Sequence[Option] = (), now: Sequence[Option] = ()
    ) -> list[Button]:
        """Moves that take the last one's place, and moves to play from here."""
        offered = [*(("instead", option) for option in instead), *(("step", o) for o in now)]
        mover, position = owner_tag(self.viewer.id), position_tag(self.saved.game.board)
        return [
            Button(
                self._option_label(option),
                str(ButtonId(verb, mover, self.saved.id, position, str(option.move))),
            )
            for verb, option in offered[:_MOST_OPTIONS]
        ]

    def to_the_direct_chat(self) -> Button | None:
        if self._shared or self.viewer.discreet or self.saved.game.board.is_won:
            return None
        verb = "puzzle" if self.saved.puzzle else "resume"
        return Button(self.tr("button-direct-chat"), str(ButtonId(verb)), private=True)

    def undo(self) -> Button:
        return self._repeating(self.tr("button-undo"), "undo")

    def rescue(self) -> Button:
        return self.here(self.tr("button-rescue"), "rescue", primary=True)

    def cancel(self) -> Button:
        return self.anywhere(self.tr("button-cancel"), "cancel")

    def new_game(self) -> Button:
        """Another table like this one, or after a challenge the way back to the ordinary game."""
        posed = self.saved.puzzle
        if posed and not self._shared:
            return self.here(self.tr("button-next-puzzle"), "puzzle", posed.level, primary=True)
        if (company := self.saved.company) and not self.viewer.on_page:
            like = f"puzzle {posed.level}" if posed else table_words(self.saved.game.start.cells)
            words = ["new", like, "turns" * company.turns]
            label = self.tr("button-next-puzzle" if posed else "button-new-table")
            return self.here(label, "together", " ".join(filter(None, words)))
        if self.saved.slot != ORDINARY:
            return self.viewer.button(self.tr("button-resume"), "play")
        return self.here(self.tr("button-new"), "new", table_words(self.saved.game.start.cells))

    def after_the_lessons(self) -> Keyboard:
        easy = self.here(self.tr("button-easy"), "new", "easy", primary=True)
        return [[easy], [self.here(self.tr("button-play-on"), "playon"), self._lessons_again()]]

    def bring_back(self) -> list[Button]:
        replaced = self.saved.replaced
        if replaced and self._shared:
            back = self.anywhere(self.tr("button-back"), "together", "back")
            return [] if self.viewer.on_page else [back]
        return [self.viewer.button(self.tr("button-back"), "back", replaced)] if replaced else []

    def table(self, extra: Sequence[Button]) -> Keyboard:
        """Cells and home, the columns in two rows, the controls, and a row for the moment."""
        if self.viewer.on_page:
            return in_rows(self._for_the_moment(extra), ROW)
        places = self.saved.game.board.places
        home = self._marked(HOME, self.tr("button-home"), f"{HOME} {MAY_ASK}")
        picking = self.cancel() if self.selection else self._pick()
        hint = self.anywhere(self.tr("button-hint"), "hint")
        more = self.anywhere(self.tr("button-more"), "more")
        return [
            [*(self._pile(place) for place in places if place.is_cell), home],
            *in_rows([self._pile(column) for column in COLUMNS], len(COLUMNS) // 2),
            # More would take the cards' buttons away from everyone else.
            [self.undo(), picking, hint, *([] if self._shared else [more])],
            *in_rows(self._for_the_moment(extra)[:ROW], ROW),
        ]

    def controls(self) -> dict[str, str]:
        """The touch table's own buttons."""
        saved, game = self.saved, self.saved.game
        is_final = self._shared and game.board.is_won
        wanted = {
            "undo": game.cursor and not is_final and self._repeating("", "undo"),
            "redo": game.undone and self._repeating("", "redo"),
            "hint": not game.board.is_won and self.anywhere("", "hint"),
            "standings": saved.entry and not saved.entry.practice and self.anywhere("", "field"),
            "menu": self.anywhere("", "menu"),
        }
        return {name: each.id for name, each in wanted.items() if isinstance(each, Button)}

    def stuck(self) -> Keyboard:
        return [[self.undo(), self.rescue()], [self.restart(), self.new_game()]]

    def spoiled(self) -> Keyboard:
        return [[self.here(self.tr("button-take-back"), "undo", primary=True)]]

    def after_a_win(self) -> Keyboard:
        review = self.anywhere(self.tr("button-review"), "review")
        replay = self.anywhere(self.tr("button-replay"), "replay")
        looks = [replay] if self.saved.in_open_challenge(self.viewer.now) else [review, replay]
        if self.saved.puzzle:
            return [[self.new_game(), replay]]
        if self.saved.slot == TUTORIAL:
            return [[self.here(self.tr("button-easy"), "new", "easy", primary=True), *looks]]
        return [[self.new_game(), *looks]]

    def more(self) -> Keyboard:
        buttons = [
            self.restart(),
            self.new_game(),
            self.anywhere(self.tr("button-solve"), "solve"),
            self.anywhere(self.tr("button-export"), "export"),
            self.viewer.button(self.tr("button-settings"), "settings"),
            *([self._lessons_again()] if self.saved.slot == TUTORIAL else self.bring_back()),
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
        # Autoplay leaves no such position, but for a layout before its first move.
        by_hand = not (saved.game.start.autoplay and saved.game.cursor)
        if by_hand and not self.selection and finishing_line(saved.game.board):
            buttons.insert(0, self.here(self.tr("button-finish"), "finish", primary=True))
        if saved.is_lost:
            buttons.append(self.rescue())
        if saved.slot == TUTORIAL:
            leave = "play" if self.viewer.on_page else "resume"
            buttons.append(self.viewer.button(self.tr("button-leave"), leave))
        elif saved.game.undone and not self.viewer.on_page:
            buttons.append(self._repeating(self.tr("button-redo"), "redo"))
        elif not saved.game.moves and not extra:
            buttons += self.bring_back()
        return buttons

    def _pile(self, place: Place) -> Button:
        card = self.saved.game.board.exposed(place)
        label = f"{place}·{self.tr.card(card) if card else '□'}"
        return self._marked(place, label, self._pile_id(place))

    def _pile_id(self, place: Place) -> str:
        card = self.saved.game.board.exposed(place)
        meant = f" {meaning(self.saved.game.board, place)}" if self._shared else ""
        return f"{place}{card.code if card else ''} {MAY_ASK}{meant}"

    def _repeating(self, label: str, verb: str) -> Button:
        """Each tap acts again, unless two people might tap it for the same reason."""
        return (self.here if self._shared else self.anywhere)(label, verb)

    def _marked(self, place: Place, label: str, arguments: str) -> Button:
        if place in self.targets:
            label = self.tr("button-target", label=label)
        selected = self.selection is not None and self.selection.source is place
        return replace(self.anywhere(label, "pile", arguments), primary=selected)

    def _option_label(self, option: Option) -> str:
        return self.tr("button-option", card=option.card, to=option.move.target.value)

    def _lessons_again(self) -> Button:
        return self.here(self.tr("button-lessons-again"), "tutorial", AFRESH)

    def _pick(self) -> Button:
        return self.anywhere(self.tr("button-pick"), "pick")

    def restart(self) -> Button:
        return self.here(self.tr("button-restart"), "restart")
