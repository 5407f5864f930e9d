"""Who a reply is for, and where they will see it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import ClassVar, NamedTuple, Self

from bot import markup
from bot.accounts.names import told_apart
from bot.games.facts import DailyResult, Deadline, Named, Phrase, ShownMove, WayToPlay
from bot.games.play.state import GameState
from bot.games.saved import SavedGame
from bot.games.scores.rankings import RankingPage
from bot.locales import Translator, translator
from bot.messages import Button, Keyboard, Reply
from bot.messages.actions import Action, HistoryPage
from bot.messages.buttons import ButtonId, owner_tag
from bot.records.games import Origin
from bot.records.groups import Group
from bot.records.players import AUTOMATIC, Player
from bot.views.statistics import Figures
from core.game import Game
from core.review import Review


class BoardDraft(NamedTuple):
    """A game's reply, before a chat or the page has laid it out."""

    state: GameState
    #: Without buttons, it is to have the usual ones.
    reply: Reply
    #: To go with those.
    extra: Sequence[Button]


class ReviewDraft(NamedTuple):
    saved: SavedGame
    #: As it is reviewed.
    game: Game
    steps: Sequence[ShownMove]
    found: Review
    #: A sharper one is to follow.
    is_first: bool
    wants_chart: bool


@dataclass(frozen=True)
class Viewer(ABC):
    id: str
    player: Player
    now: datetime
    #: None in a direct chat.
    group: Group | None = None
    #: Whether a private reply really is hidden from others.
    discreet: bool = True
    #: They tapped a game's own message, which its board then replaces.
    on_a_board: bool = False
    #: The bot has both chats and a touch table.
    has_page: bool = False
    wording: str = ""

    #: How many games or groups are listed at once, and how many players in a ranking.
    LISTED: ClassVar[int] = 8
    RANKED: ClassVar[int] = 10
    #: Whether a board says what has just been played, which the page shows by moving the cards.
    TELLS_MOVES: ClassVar[bool] = True

    @abstractmethod
    def board(self, draft: BoardDraft) -> Reply: ...

    @abstractmethod
    def way_to_play(self, way: WayToPlay) -> str: ...

    @abstractmethod
    def after_a_win(
        self, state: GameState, lines: list[str], onward: list[Button]
    ) -> tuple[list[str], Keyboard]:
        """Adds its ranks, and any result to pass on, to what every win has."""

    @abstractmethod
    def result(self, name: str, result: DailyResult, place: Origin | None) -> Reply:
        """For the player to pass on by themselves."""

    @abstractmethod
    def settings(self, changed: str | None, groups: Sequence[Group]) -> Reply: ...

    @abstractmethod
    def groups(self, listed: Sequence[Group], page: int, *, has_more: bool) -> Reply: ...

    @abstractmethod
    def statistics(self, figures: Figures, month: date) -> Reply: ...

    @abstractmethod
    def rankings(self, page: RankingPage) -> Reply: ...

    @abstractmethod
    def history(
        self, games: Sequence[SavedGame], at: HistoryPage, *, has_more: bool, has_tables: bool
    ) -> Reply: ...

    @abstractmethod
    def review(self, draft: ReviewDraft) -> Reply: ...

    @abstractmethod
    def farewell(self, text: str) -> Reply:
        """Their sessions have just ended."""

    def looking_at(self, saved: SavedGame) -> Self:
        return self

    @property
    def tr(self) -> Translator:
        preferences = self.player.preferences
        chosen = None if preferences.language == AUTOMATIC else preferences.language
        locale = chosen or (self.group and self.group.language) or self.player.locale
        return Translator(translator(locale).language, preferences.suits == "letters", self.wording)

    @property
    def today(self) -> date:
        return (self.group or self.player).days.date_at(self.now)

    @property
    def group_tr(self) -> Translator:
        """For a message that belongs to the whole group."""
        return translator((self.group and self.group.language) or self.tr.language)

    @property
    def name(self) -> str:
        return name_of(self.tr, self.player.name_in(self.group.id if self.group else None))

    def say(self, phrase: Phrase) -> str:
        return self.say_all([phrase])[0]

    def say_all(self, phrases: Iterable[Phrase]) -> list[str]:
        """Namesakes among them are told apart."""
        phrases, tr = list(phrases), self.tr
        named = dict(v for each in phrases for v in each.values.values() if isinstance(v, Named))
        names = told_apart(named) if named else {}

        def worded(value: object) -> object:
            match value:
                case Phrase():
                    return tr(value.message, **{k: worded(v) for k, v in value.values.items()})
                case Named():
                    return name_of(tr, names.get(value.id, value.name))
                case Deadline(at):
                    return tr.deadline(at, tr("time-left", left=at - self.now))
                case WayToPlay():
                    return self.way_to_play(value)
            return value

        return [str(worded(phrase)) for phrase in phrases]

    def whose(self, saved: SavedGame) -> str:
        heading = saved.seating.heading()
        return self.say(heading) if heading else self.name

    def title(self, saved: SavedGame) -> str:
        return " · ".join(self.say_all(saved.goal.title(saved, self.now)))

    def button(self, label: str, verb: str, arguments: str = "") -> Button:
        """A button that only this player may press."""
        return Button(label, str(ButtonId(verb, owner_tag(self.id), arguments=arguments)))

    def button_for(self, label: str, action: Action) -> Button:
        return self.button(label, action.VERB, str(action))

    def play_button(self) -> Button:
        """Gives whoever presses it their own game."""
        return Button(self.tr("button-play"), str(ButtonId("play")), primary=True)


def name_of(tr: Translator, name: str) -> str:
    return markup.quoted(name or tr("nameless"))
