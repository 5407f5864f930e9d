"""What a winner is told."""

from datetime import date, timedelta

from bot.buttons import ButtonId
from bot.context import Context
from bot.locales import Translator
from bot.messages import Button, Keyboard
from bot.play import rankings
from bot.records.games import SavedGame
from bot.views.keyboards import GameButtons
from core.scoring import Win, current_streak

_SQUARES = 5
_MOVES_PER_SQUARE = 5


async def celebrate(ctx: Context, saved: SavedGame) -> tuple[list[str], Keyboard]:
    """The lines of the win message, and the buttons that only this win has."""
    tr, win, first = ctx.tr, saved.win, saved.first_win
    if win is None:
        return [tr("won-imported", moves=saved.game.cursor)], []
    lines = [tr("won", moves=win.moves, time=timedelta(milliseconds=win.milliseconds))]
    if win.over_par is not None:
        lines.append(_against_par(tr, win))
    helps = tr.listing(tr("help-kind", kind=kind) for kind in saved.helps)
    if helps:
        lines.append(tr("won-with-help", helps=helps))
    if saved.imported or not helps:
        lines.append(tr("won-unranked") if saved.imported else tr("won-alone"))
    if saved.entry is None or first is None:
        return lines, []
    if saved.entry.practice:
        return [*lines, tr("won-practice")], []
    if first != win:
        lines.append(tr("won-first-stands", moves=first.moves))
    day = saved.entry.challenge.day
    if day is None:
        return [*lines, await _race_place(ctx, saved, first)], []
    lines += await _daily_result(ctx, saved, first, day)
    share = GameButtons(ctx, saved).anywhere(tr("button-share"), "share")
    offers = [[Button(share.label, share.id, primary=True), rankings_button(tr)]]
    if not ctx.player.chose_name:
        lines += ["", tr("ask-name")]
        yes = ctx.button(tr("button-name-shown"), "consent", "shown")
        offers.insert(0, [yes, ctx.button(tr("button-name-hidden"), "consent", "hidden")])
    return lines, offers


def rankings_button(tr: Translator) -> Button:
    return Button(tr("button-top"), str(ButtonId("top")))


def summary(tr: Translator, win: Win, day: date, streak: int) -> str:
    """A result to show others. It says nothing about the cards."""
    over = win.over_par or 0
    missed = min(max(-(-over // _MOVES_PER_SQUARE), 0), _SQUARES)
    squares = "🟩" * (_SQUARES - missed) + "🟨" * missed + "🏆" * (over < 0)
    marks = "💡" * win.assisted + "🌙" * win.late
    score = f"{win.moves}/{win.par or '?'} ⏱{clock(win.milliseconds)} 🔥{streak} {marks}"
    return f"{tr('summary-title', day=day)}\n{squares} {score}".rstrip()


def clock(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


async def daily_streak(ctx: Context) -> int:
    return current_streak((await ctx.history()).daily_wins, ctx.now.date())


def _against_par(tr: Translator, win: Win) -> str:
    over = win.over_par or 0
    if over < 0:
        return tr("par-beaten", par=win.par, moves=-over)
    return tr("par-missed", par=win.par, moves=over) if over else tr("par-met", par=win.par)


async def _daily_result(ctx: Context, saved: SavedGame, win: Win, day: date) -> list[str]:
    tr, streak = ctx.tr, await daily_streak(ctx)
    rank, players = await _place(ctx, saved)
    placed = tr("daily-rank", rank=rank, players=players, points=win.points, assisted=win.assisted)
    return [
        tr("daily-late") if win.late else placed,
        tr("daily-streak", days=streak),
        "",
        summary(tr, win, day, streak),
    ]


async def _race_place(ctx: Context, saved: SavedGame, win: Win) -> str:
    if win.late:
        return ctx.tr("race-late")
    rank, players = await _place(ctx, saved)
    return ctx.tr("race-place", rank=rank, players=players, assisted=win.assisted)


async def _place(ctx: Context, saved: SavedGame) -> tuple[int, int]:
    ranking = rankings.ranking(saved.id)
    standing, size = await ctx.tx.standing(ranking, ctx.request.player), await ctx.tx.size(ranking)
    return standing.rank if standing else size, size
