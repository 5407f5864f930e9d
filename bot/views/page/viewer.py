"""Someone who plays on the page, which draws the cards and has controls of its own."""

from dataclasses import replace

from bot.games.facts import DailyResult, WayToPlay
from bot.games.play.state import GameState
from bot.games.saved import SavedGame
from bot.markup import Style, plain, styled
from bot.messages import Keyboard, PageState, Reply
from bot.records.games import Origin
from bot.views import addresses, settings, sharing, wins
from bot.views.board import marks
from bot.views.buttons import ROW, GameButtons, in_rows
from bot.views.viewer import BoardDraft, Viewer


class PageViewer(Viewer):
    def board(self, draft: BoardDraft) -> Reply:
        saved, reply, shown = draft.state.saved, draft.reply, draft.reply.shown
        assert shown is not None
        whose = map(plain, self.say_all(filter(None, [saved.seating.heading()])))
        title = " · ".join([*whose, shown.scene.title, *marks(self, saved)])
        ends = saved.goal.countdown(saved, self.now)
        page = PageState(
            owner=saved.owner,
            address=addresses.of_game(saved, "look"),
            version=saved.version,
            language=self.tr.language,
            taps_ask=self.player.preferences.taps == "ask" or saved.goal.IS_NARROW,
            controls=self._controls(saved),
            seconds_left=(ends - self.now).total_seconds() if ends else None,
        )
        shown = replace(shown, scene=replace(shown.scene, title=title))
        buttons = reply.buttons or in_rows(draft.extra, ROW)
        return replace(reply, shown=shown, buttons=buttons, page=page)

    def way_to_play(self, way: WayToPlay) -> str:
        return self.tr.card(way.board.carried(way.move)[0])

    def after_a_win(self, state: GameState) -> tuple[list[str], Keyboard]:
        """A phone has little room under the cards, and the first rank is on the plaque."""
        report = state.report
        ranks = self.say_all(report.ranks[1:] if report.plaque else report.ranks)
        # Without a chat, there is nowhere to send a reminder.
        row = wins.result_buttons(self, state)[: None if self.has_page else 1]
        return ranks, [row] if report.result else []

    def result(self, name: str, result: DailyResult, place: Origin | None) -> Reply:
        summary = styled(Style.BLOCK, sharing.summary(self.tr, result))
        return Reply(f"{self.tr('share-copy')}\n{summary}")

    def settings(self, changed: str | None) -> Reply:
        """Always whole, since shorter words would move the buttons under the player's finger."""
        return settings.overview(self, [name for name in settings.CHOICES if name != "board"])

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
