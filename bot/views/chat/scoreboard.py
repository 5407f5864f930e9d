"""A group's message for the day: yesterday's recap, and today as it happens. It shows no card."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from hashlib import blake2s

from bot.games.scores.rankings import Row
from bot.games.scores.recap import Recap
from bot.games.scores.scoreboard import SHOWN, Entrant, Scoreboard
from bot.locales import Translator
from bot.markup import plain
from bot.messages import Button, Picture, Reply
from bot.messages.actions import SOLVER, WatchDaily
from bot.messages.buttons import ButtonId
from bot.records.challenges import Challenge
from bot.records.games import Origin
from bot.views import addresses, standings
from bot.views.invitations import daily_button
from bot.views.viewer import name_of
from bot.views.wins import rankings_button
from core.cards import DECK
from core.game import cards_home_by_move
from core.scoring import Progress, Result, points_score
from renderers.charts.day import DayChart, Runner, render_day

#: A caption holds 1,024 UTF-16 units, and a warning may come before this.
_LONGEST = 920


def scoreboard(
    tr: Translator,
    board: Scoreboard,
    channel: str,
    now: datetime,
    *,
    has_page: bool,
    refresh: bool = False,
) -> Reply:
    """`refresh` is for where the bot can't edit it unasked."""
    board, daily, day = _told_apart(board), board.daily, board.daily.day
    texts = (_text(tr, board, now, names) for names in range(SHOWN, -1, -1))
    text = next((text for text in texts if _fits(text)), None) or _text(tr, board, now, 0)
    buttons = [daily_button(tr, Origin(group=board.group, channel=channel)), rankings_button(tr)]
    if refresh:
        buttons.append(Button(tr("button-refresh"), str(ButtonId("scoreboard"))))
    return Reply(
        text,
        buttons=list(filter(None, [buttons, _watch_buttons(tr, board)])),
        picture=Picture(partial(_draw, tr, board), "daily.png", partial(tr, "day-alt"), str),
        page_button=addresses.to_challenge(tr, buttons[0]) if has_page else None,
        live=":".join([daily.id, board.group, tr.language, channel]),
        version=blake2s(f"{day}{text}".encode(), digest_size=8).hexdigest(),
    )


def _told_apart(board: Scoreboard) -> Scoreboard:
    recap, champions = board.recap, board.champions
    rows = [entrant.row for entrant in (*board.finished, *board.playing)]
    rows += [*recap.podium, *recap.also_won, *recap.tried] if recap else []
    rename = standings.renamer(rows + (champions.rows if champions else []))

    def renamed(rows: list[Row]) -> list[Row]:
        return list(map(rename, rows))

    if recap:
        podium, also_won, tried = map(renamed, (recap.podium, recap.also_won, recap.tried))
        recap = replace(recap, podium=podium, also_won=also_won, tried=tried)
    return replace(
        board,
        finished=[replace(entrant, row=rename(entrant.row)) for entrant in board.finished],
        playing=[replace(entrant, row=rename(entrant.row)) for entrant in board.playing],
        recap=recap,
        champions=champions and replace(champions, rows=renamed(champions.rows)),
    )


def _fits(text: str) -> bool:
    return len(plain(text).encode("utf-16-le")) // 2 <= _LONGEST


def _text(tr: Translator, board: Scoreboard, now: datetime, names: int) -> str:
    """With at most so many of today's players, and fewer of yesterday's."""
    daily = board.daily
    before = [tr("daily-welcome")] if board.is_first_post else []
    before += _recap(tr, board.recap, max(names - 3, 0)) if board.recap else []
    if best := board.champions:
        who, points = _names(tr, best.rows[: max(names, 1)], best.count), best.rows[0].score
        before.append(tr("recap-champion", names=who, points=points_score(points)))
    par = tr("par-kind", par=daily.par or "?", proven=daily.proven)
    terms = tr("daily-terms", par=par, open=daily.is_open(now))
    finished = board.finished[: max(names - len(board.playing), names // 2)]
    playing = board.playing[: names - len(finished)]
    rows = [_row(tr, entrant, _win_row(daily)) for entrant in finished]
    rows += [_row(tr, entrant, standings.race_row) for entrant in playing]
    if (len(finished), len(playing)) != (board.winners, board.unfinished):
        rows.append(tr("daily-totals", won=board.winners, playing=board.unfinished))
    today = [tr("daily-invitation", day=daily.day), terms, *(rows or [tr("daily-how")])]
    return "\n".join([*before, "", *today] if before else today)


def _row(tr: Translator, entrant: Entrant, wording: standings.Wording) -> str:
    streak = f"🔥{entrant.streak} " if entrant.streak else ""
    return wording(tr, entrant.row, streak + name_of(tr, entrant.row.name))


def _win_row(daily: Challenge) -> standings.Wording:
    return partial(standings.daily_row, minimum=daily.par if daily.proven else None)


def _recap(tr: Translator, recap: Recap, names: int) -> list[str]:
    daily = recap.daily
    lines = [tr("recap-heading", number=str(daily.start.number), par=daily.par or "?")]
    lines += standings.listed(tr, recap.podium, _win_row(daily)) or [tr("recap-nobody")]
    if others := recap.winners - len(recap.podium):
        lines.append(tr("recap-also-won", names=_names(tr, recap.also_won[:names], others)))
    if recap.unfinished:
        lines.append(tr("recap-tried", names=_names(tr, recap.tried[:names], recap.unfinished)))
    return [*lines, tr("recap-streak", days=recap.streak)] if recap.streak else lines


def _names(tr: Translator, rows: Sequence[Row], total: int = 0) -> str:
    names = [name_of(tr, row.name) for row in rows]
    rest = total - len(names)
    return tr.listing([*names, tr("more-players", count=rest)] if rest > 0 else names)


def _watch_buttons(tr: Translator, board: Scoreboard) -> list[Button]:
    def watch(whose: str, day: date) -> Button:
        action = WatchDaily(day=f"{day:%Y%m%d}", whose=whose)
        button_id = ButtonId(action.VERB, arguments=str(action))
        return Button(tr("button-watch", solver=whose == SOLVER), str(button_id), private=True)

    if (recap := board.recap) is None:
        return []
    whose = [board.group] * recap.has_line + [SOLVER] * bool(recap.daily.par)
    return [watch(each, recap.daily.day) for each in whose]


def _draw(tr: Translator, board: Scoreboard) -> bytes:
    """It may be run in another process."""

    def runner(entrant: Entrant, *, finished: bool) -> Runner:
        score, shape = entrant.row.score, tuple(cards_home_by_move(daily.start, entrant.line))
        result = f"{Progress.from_score(score).cards_home}/{len(DECK)}"
        if finished:
            result = tr("move-count", moves=Result.from_score(score).moves)
        return Runner(entrant.row.name or tr("nameless"), result, shape, finished)

    daily = board.daily
    runners = [runner(entrant, finished=True) for entrant in board.finished]
    runners += [runner(entrant, finished=False) for entrant in board.playing]
    rest = board.winners + board.unfinished - len(runners)
    chart = DayChart(
        title=tr("title-daily", day=daily.day),
        day=daily.day,
        runners=tuple(runners),
        par=daily.par,
        par_label=tr("par", par=daily.par or "?"),
        x_label=tr("chart-moves-played"),
        y_label=tr("chart-cards-home"),
        empty=tr("chart-nobody-yet"),
        more=tr("race-others", count=rest) if rest > 0 else "",
    )
    return render_day(chart)
