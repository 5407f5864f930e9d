"""Someone who reads a reply in a chat."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Self

from bot.games.facts import DailyResult, WayToPlay
from bot.games.play.state import GameState
from bot.games.saved import SavedGame
from bot.games.scores.rankings import RankingPage
from bot.messages import Button, Keyboard, Placement, Reply
from bot.messages.actions import HistoryPage
from bot.records.games import Origin
from bot.records.groups import Group
from bot.records.players import Preferences
from bot.views import history, membership, settings, sharing, wins
from bot.views.buttons import GameButtons
from bot.views.chat import review, stats, top
from bot.views.chat.board import lay_out
from bot.views.statistics import Figures
from bot.views.viewer import BoardDraft, ReviewDraft, Viewer

#: Under its heading.
_LINES_OF_A_WIN = 7


class ChatViewer(Viewer):
    def board(self, draft: BoardDraft) -> Reply:
        return lay_out(self, draft)

    def looking_at(self, saved: SavedGame) -> Self:
        """One message for everybody looks the same, whoever has touched it last."""
        if (language := saved.seating.spoken) is None:
            return self
        player = self.player.model_copy(update={"preferences": Preferences(language=language)})
        return replace(self, player=player, wording="-at-table")

    def way_to_play(self, way: WayToPlay) -> str:
        return f"{way.move.source}·{self.tr.card(way.board.carried(way.move)[-1])}"

    def after_a_win(
        self, state: GameState, lines: list[str], onward: list[Button]
    ) -> tuple[list[str], Keyboard]:
        """A daily's is seen every day, so it is kept short, and More has the rest."""
        tr, report, buttons = self.tr, state.report, GameButtons(self, state.saved)
        ranks = self.say_all(report.ranks)
        if report.result is None:
            return [*lines, *ranks], [onward]
        lines = [*lines, *filter(None, [" · ".join(ranks[:-1])]), *ranks[-1:]]
        lines += self.say_all(report.feats[: _LINES_OF_A_WIN - len(lines)])
        row = [wins.share_button(self, state.saved), wins.rankings_button(tr)]
        more = buttons.anywhere(tr("button-more"), "more")
        if self.player.chose_name or len(lines) >= _LINES_OF_A_WIN:
            return lines, [row, [*buttons.looks_back()[:1], *buttons.remind(), more]]
        yes = self.button(tr("button-name-shown"), "consent", "shown")
        no = self.button(tr("button-name-hidden"), "consent", "hidden")
        return [*lines, tr("ask-name")], [[yes, no], [row[0], *buttons.looks_back()[:1], more]]

    def result(self, name: str, result: DailyResult, place: Origin | None) -> Reply:
        return sharing.share(self.tr, name, result, place)

    def settings(self, changed: str | None, groups: Sequence[Group]) -> Reply:
        if changed is None:
            return settings.overview(self, list(settings.CHOICES))
        panel = settings.panel(self, settings.change(self, changed), list(settings.CHOICES))
        return replace(panel, placement=Placement.REPLACE)

    def groups(self, listed: Sequence[Group], page: int, *, has_more: bool) -> Reply:
        return membership.groups(self, listed, page, has_more=has_more)

    def statistics(self, figures: Figures, month: date) -> Reply:
        if self.group and self.discreet and self.player.why_out(self.group.id) == "absent":
            # The group isn't told their name, but they needn't go nameless to themselves.
            return replace(stats.stats(replace(self, group=None), figures), private=True)
        return stats.stats(self, figures)

    def rankings(self, page: RankingPage) -> Reply:
        return top.top(self, page)

    def history(
        self, games: Sequence[SavedGame], at: HistoryPage, *, has_more: bool, has_tables: bool
    ) -> Reply:
        return history.listed(self, games, at, has_more=has_more, has_tables=has_tables)

    def review(self, draft: ReviewDraft) -> Reply:
        return review.review(self, draft)

    def farewell(self, text: str) -> Reply:
        return Reply(text, private=True, placement=Placement.REPLACE)
