"""Someone who plays on the page, which draws the cards and has controls of its own."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.games.facts import DailyResult, WayToPlay
from bot.games.play.state import GameState
from bot.games.saved import SavedGame
from bot.games.scores.rankings import RankingPage
from bot.markup import plain
from bot.messages import Button, Keyboard, PageState, Reply
from bot.messages.actions import HistoryPage
from bot.records.games import Origin
from bot.records.groups import Group
from bot.views import addresses, sharing, wins
from bot.views.board import marks
from bot.views.buttons import ROW, GameButtons, in_rows
from bot.views.page import blocks, history, rankings, review, settings, stats
from bot.views.settings import change
from bot.views.statistics import Figures
from bot.views.viewer import BoardDraft, ReviewDraft, Viewer
from renderers.scene import Scene


class PageViewer(Viewer):
    LISTED, RANKED, TELLS_MOVES = 20, 50, False

    def board(self, draft: BoardDraft) -> Reply:
        saved, reply, shown = draft.state.saved, draft.reply, draft.reply.shown
        assert shown is not None
        whose = map(plain, self.say_all(filter(None, [saved.seating.heading()])))
        title = " · ".join([*whose, shown.scene.title, *marks(self, saved)])
        closes = saved.goal.closes(self.now)
        page = PageState(
            owner=saved.owner,
            address=addresses.of_game(saved, "look"),
            version=saved.version,
            language=self.tr.language,
            taps_ask=self.player.preferences.taps == "ask" or saved.goal.IS_NARROW,
            controls=self._controls(saved),
            seconds_left=(closes - self.now).total_seconds() if closes else None,
            is_timed=saved.goal.is_timed(saved, self.now),
            result=self._result(draft.state, shown.scene),
            group=draft.state.group,
        )
        text, buttons = (
            reply.text,
            [each for row in reply.buttons for each in row] or [*draft.extra],
        )
        if closed := saved.goal.after_closing(saved, self.now):
            if shown.status != "won" and self.say(closed.words) not in text:
                text = f"{text}\n{self.say(closed.words)}".strip()
            buttons += GameButtons(self, saved).offered(closed.offers[0])
        # The menu has these, and a phone has little room.
        buttons = [each for each in buttons if not each.id.startswith(("export_", "replay_"))]
        shown = replace(shown, scene=replace(shown.scene, title=title))
        return replace(reply, text=text, shown=shown, buttons=in_rows(buttons, ROW), page=page)

    def way_to_play(self, way: WayToPlay) -> str:
        return self.tr.card(way.board.carried(way.move)[0])

    def after_a_win(
        self, state: GameState, lines: list[str], onward: list[Button]
    ) -> tuple[list[str], Keyboard]:
        """A phone has little room under the cards, and the first rank is on the plaque."""
        report, saved = state.report, state.saved
        ranks = self.say_all([*report.ranks[bool(report.plaque) :], *report.feats])
        # Without a chat, there is nowhere to send a reminder.
        row = [wins.share_button(self, saved), *GameButtons(self, saved).remind() * self.has_page]
        return [*lines, *ranks], [row, onward] if report.result else [onward]

    def result(self, name: str, result: DailyResult, place: Origin | None) -> Reply:
        summary = {"kind": "copy", "text": sharing.summary(self.tr, result), "isResult": True}
        return blocks.screen("message", self.tr("screen-result"), summary)

    def settings(self, changed: str | None, groups: Sequence[Group]) -> Reply:
        note = change(self, "zone") if changed == "zone" else ""
        note = self.tr("screen-next-game") if changed == "autoplay" else note
        return settings.settings(self, groups, note=note)

    def groups(self, listed: Sequence[Group], page: int, *, has_more: bool) -> Reply:
        turn = blocks.pressing(self.tr("button-more-groups"), "groups", str((page + 1) * has_more))
        return settings.settings(self, listed, *[turn] * bool(has_more or page))

    def statistics(self, figures: Figures, month: date) -> Reply:
        return stats.stats(self, figures, month)

    def rankings(self, page: RankingPage) -> Reply:
        return rankings.rankings(self, page)

    def history(
        self, games: Sequence[SavedGame], at: HistoryPage, *, has_more: bool, has_tables: bool
    ) -> Reply:
        return history.listed(self, games, at, has_more=has_more, has_tables=has_tables)

    def review(self, draft: ReviewDraft) -> Reply:
        return review.judged(self, draft)

    def farewell(self, text: str) -> Reply:
        return blocks.screen("farewell", text)

    def _result(self, state: GameState, scene: Scene) -> str:
        if state.report.result:
            return sharing.summary(self.tr, state.report.result)
        return "\n".join([f"FreeCell · {scene.title}", *scene.result[:2]]) if scene.result else ""

    def _controls(self, saved: SavedGame) -> dict[str, str]:
        buttons, game = GameButtons(self, saved), saved.game
        wanted = {
            "undo": game.cursor and not saved.seating.is_final(saved) and buttons.undo(),
            "redo": game.undone and buttons.repeating("", "redo"),
            "hint": not game.board.is_won and buttons.anywhere("", "hint"),
            "standings": saved.goal.has_standings and buttons.anywhere("", "results"),
            "menu": buttons.anywhere("", "menu"),
        }
        return {name: each.id for name, each in wanted.items() if not isinstance(each, int)}
