"""A group's message for the day: today as it happens, and yesterday's recap. It shows no card."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial
from hashlib import blake2s
from itertools import chain

from bot.games.scores.rankings import Row
from bot.games.scores.recap import Champions, Recap
from bot.games.scores.scoreboard import SHOWN, Entrant, Scoreboard
from bot.locales import Translator
from bot.markup import message_link, utf16_length
from bot.messages import Button, Picture, Reply
from bot.messages.actions import SOLVER, WatchDaily
from bot.messages.buttons import ButtonId
from bot.records.challenges import Challenge
from bot.records.games import Origin
from bot.records.groups import PostedMessage
from bot.views import addresses, standings, zones
from bot.views.invitations import daily_button
from bot.views.viewer import name_of
from bot.views.wins import rankings_button
from core.cards import DECK
from core.game import cards_home_by_move
from core.scoring import Progress, Result, points_score
from renderers.charts.day import DayChart, Runner, render_day, stand_in

#: A caption holds 1,024 UTF-16 units, and a warning may come before this.
_LONGEST = 920
_LONGEST_DAY = timedelta(hours=25)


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
    text = _fitting(tr, board, now)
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


def replaced(
    tr: Translator, board: Scoreboard, channel: str, now: datetime, live: PostedMessage
) -> Reply:
    """An earlier day's keeps its results. Today's would fall behind, so it keeps only Play."""
    reply = scoreboard(tr, board, channel, now, has_page=False)
    link = message_link(live.chat, live.channel, live.message, "⬇️")
    pointer = tr("daily-replaced", link=link)
    if board.daily.day == live.day:
        text, buttons = tr("daily-invitation", day=live.day), [reply.buttons[0][:1]]
    else:
        text, buttons = reply.text, [*reply.buttons]
    return Reply(f"{text}\n{pointer}", buttons=buttons, picture=reply.picture, can_wait=True)


def paused(tr: Translator, place: Origin) -> Reply:
    return Reply(tr("daily-paused"), buttons=[[daily_button(tr, place)]])


def _told_apart(board: Scoreboard) -> Scoreboard:
    recap, champions = board.recap, board.champions
    rows = [entrant.row for entrant in (*board.finished, *board.playing)]
    rows += [*recap.podium, *recap.also_won, *recap.tried, *recap.in_form] if recap else []
    rename = standings.renamer(rows + [row for each in champions for row in each.rows])

    def renamed(rows: list[Row]) -> list[Row]:
        return list(map(rename, rows))

    if recap:
        podium, also_won, tried = map(renamed, (recap.podium, recap.also_won, recap.tried))
        recap = replace(
            recap, podium=podium, also_won=also_won, tried=tried, in_form=renamed(recap.in_form)
        )
    return replace(
        board,
        finished=[replace(entrant, row=rename(entrant.row)) for entrant in board.finished],
        playing=[replace(entrant, row=rename(entrant.row)) for entrant in board.playing],
        recap=recap,
        champions=[replace(each, rows=renamed(each.rows)) for each in champions],
    )


def _fitting(tr: Translator, board: Scoreboard, now: datetime) -> str:
    """With fewer names and, if even that is too long, fewer lines."""
    fewest = _text(tr, board, now, 0).split("\n")
    texts = chain(
        (_text(tr, board, now, names) for names in range(SHOWN, 0, -1)),
        ("\n".join(fewest[:count]) for count in range(len(fewest), 0, -1)),
    )
    return next(text for text in texts if utf16_length(text) <= _LONGEST)


def _text(tr: Translator, board: Scoreboard, now: datetime, names: int) -> str:
    """With at most so many of today's players, and fewer of yesterday's."""
    daily = board.daily
    below = [tr("daily-welcome")] if board.is_first_post else []
    below += _recap(tr, board.recap, now, max(names - 3, 0)) if board.recap else []
    below += [_champions(tr, each, max(names, 1)) for each in board.champions]
    par = tr("par-kind", par=daily.par or "?", proven=daily.proven)
    hour, zone = zones.clock(board.zone, daily.closes), tr.zone(board.zone)
    until = tr("daily-until", midnight=hour == "00:00", at=hour, zone=zone)
    if daily.closes - now > _LONGEST_DAY:  # A change of zone has made it longer.
        until = tr("daily-until-date", until=until, day=daily.day)
    terms = (
        f"{par} · {tr.deadline(daily.closes, until) if daily.is_open(now) else tr('daily-closed')}"
    )
    finished = board.finished[: max(names - len(board.playing), names // 2)]
    playing = board.playing[: names - len(finished)]
    rows = [_row(tr, each, at, _win_row(daily)) for at, each in enumerate(finished)]
    first = len(board.finished)
    rows += [_row(tr, each, at, standings.race_row) for at, each in enumerate(playing, first)]
    if (len(finished), len(playing)) != (board.winners, board.unfinished):
        rows.append(tr("daily-totals", won=board.winners, playing=board.unfinished))
    today = [tr("daily-invitation", day=daily.day), terms, *(rows or [tr("daily-how")])]
    return "\n".join([*today, "", *below] if below else today)


def _champions(tr: Translator, best: Champions, names: int) -> str:
    who, score = _names(tr, best.rows[:names], best.count), points_score(best.rows[0].score)
    kind, month = best.period.kind, tr.month(best.period.day)
    if best.by_form:
        return tr("recap-form-champion", kind=kind, month=month, names=who, moves=score)
    return tr("recap-champion", kind=kind, month=month, names=who, points=score)


def _row(tr: Translator, entrant: Entrant, index: int, wording: standings.Wording) -> str:
    """`index` is their line's in the picture."""
    streak = f"🔥{entrant.streak} " if entrant.streak else ""
    if number := stand_in(entrant.row.name or tr("nameless"), index):
        streak += f"{number} · "
    return wording(tr, entrant.row, streak + name_of(tr, entrant.row.name))


def _win_row(daily: Challenge) -> standings.Wording:
    return partial(standings.daily_row, minimum=daily.par if daily.proven else None)


def _recap(tr: Translator, recap: Recap, now: datetime, names: int) -> list[str]:
    daily, is_hidden = recap.daily, recap.daily.hides_number(now)
    number = "" if is_hidden else str(daily.start.number)
    lines = [tr("recap-heading", hidden=is_hidden, number=number, par=daily.par or "?")]
    lines += standings.listed(tr, recap.podium, _win_row(daily)) or [tr("recap-nobody")]
    lines += standings.in_form(tr, recap.in_form[: max(names, 1)])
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
