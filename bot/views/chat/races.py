"""What a group sees of a race: never its cards."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from bot.games.facts import size_title
from bot.games.races import RaceStandings
from bot.games.scores.rankings import Row
from bot.locales import Translator, translator
from bot.messages import Button, Keyboard, Reply
from bot.messages.buttons import ButtonId
from bot.records.challenges import Challenge, race_code
from bot.records.games import Origin
from bot.views import addresses, standings
from bot.views.invitations import join_button
from bot.views.viewer import Viewer, name_of
from core.scoring import Progress, Tier

_PODIUM = 3
_MINUTE, _HOUR = timedelta(minutes=1), timedelta(hours=1)


def time_left(race: Challenge, now: datetime) -> tuple[timedelta, datetime]:
    """Rounded up, so that the message needs few edits, and when that figure next changes."""
    left = race.closes - now
    step = _HOUR if left > 2 * _HOUR else 5 * _MINUTE if left > 5 * _MINUTE else _MINUTE
    rounded = -(-left // step) * step
    return rounded, race.closes - rounded + step


def race_message(state: RaceStandings, now: datetime, *, has_page: bool) -> Reply:
    state = _told_apart(state)
    race, rows, tr = state.race, state.rows, translator(state.where.language)
    lines, listed = [_heading(tr, race, now)], _listed(tr, race, rows)
    if others := state.racers - len(rows):
        listed.append(tr("race-others", count=others))
    if not race.is_open(now):
        return Reply("\n".join([*lines, _outcome(tr, state), *listed]), buttons=_rematch(tr, race))
    left = min(time_left(race, now)[0], race.closes - race.opens)
    lines += [*_how_read(tr, state), *_terms(tr, race, tr("race-left", left=left))]
    join = join_button(tr("button-join"), race.id, Origin(group=state.where.group, channel=""))
    buttons = [[join, Button(tr("button-refresh"), str(ButtonId("standings", arguments=race.id)))]]
    if state.where.may_mean_minutes:
        label = tr("button-as-minutes", number=race.start.number)
        buttons.append([Button(label, str(ButtonId("minutes", arguments=race.id)))])
    return Reply(
        "\n".join([*lines, *(listed or [tr("race-empty")])]),
        buttons=buttons,
        page_button=addresses.to_challenge(tr, join) if has_page else None,
    )


def invitation(viewer: Viewer, state: RaceStandings) -> Reply:
    """To be forwarded. Buttons don't always go with a message, so its words are enough."""
    tr, race, now = viewer.tr, state.race, viewer.now
    code = f"{race.id[0]}-{race.id[1:]}"
    join = join_button(tr("button-join"), race.id, Origin(group="", channel=""))
    lines = [_heading(tr, race, now), tr("invitation", name=viewer.name)]
    lines += _terms(tr, race, tr("invitation-left", left=race.closes - race.opens))
    return Reply(
        "\n".join([*lines, tr("invitation-how", code=code)]),
        buttons=[[replace(join, private=True, travels=True)]],
        aside=" ".join([*_how_read(tr, state), tr("invitation-forward")]),
        to_copy=(tr("button-copy"), f"/race {code}"),
    )


def announcement(state: RaceStandings, now: datetime, tr: Translator) -> Reply:
    state = _told_apart(state)
    podium = _listed(tr, state.race, state.rows[:_PODIUM])
    lines = [_heading(tr, state.race, now), _outcome(tr, state), *podium]
    return Reply("\n".join(lines), buttons=_rematch(tr, state.race))


def your_turn(state: RaceStandings, now: datetime, tr: Translator) -> Reply:
    """To the player of a duel who hasn't finished."""
    race, state = state.race, _told_apart(state)
    left = tr.deadline(race.closes, tr("time-left", left=race.closes - now))
    lines = [
        _heading(tr, race, now),
        *_listed(tr, race, state.rows[:1]),
        tr("invitation-your-turn", left=left),
    ]
    join = join_button(tr("button-play"), race.id, Origin(group="", channel=""))
    return Reply("\n".join(lines), buttons=[[join]])


def _terms(tr: Translator, race: Challenge, left: str) -> list[str]:
    rule = tr("series-open") if race.legs > 1 else tr("race-open", own_clock=race.own_clock)
    if race.is_duel and not race.secret:
        rule = tr("invitation-numbered")
    return [rule, f"⏳ {tr.deadline(race.closes, left)}"]


def _how_read(tr: Translator, state: RaceStandings) -> list[str]:
    return [tr("race-read-as-deal", number=state.race.start.number)] * state.where.may_mean_minutes


def _listed(tr: Translator, race: Challenge, rows: Sequence[Row]) -> list[str]:
    return standings.listed(tr, rows, partial(standings.race_row, legs=race.legs))


def _told_apart(state: RaceStandings) -> RaceStandings:
    return replace(state, rows=list(map(standings.renamer(state.rows), state.rows)))


def _heading(tr: Translator, race: Challenge, now: datetime) -> str:
    number = "" if race.hides_number(now) else tr("title-deal", number=str(race.start.number))
    size = "".join(tr(each.message, **each.values) for each in size_title(race.start.cells))
    par = tr("par", par=race.par or "?")
    if race.legs > 1:
        number, par = tr("series-deals", deals=race.legs), ""
    return " · ".join(
        filter(None, [tr("race-heading", code=race_code(race.id)), number, size, par])
    )


def _outcome(tr: Translator, state: RaceStandings) -> str:
    if state.rows and Progress.from_score(state.rows[0].score).tier is not Tier.UNRANKED:
        return tr("race-won", name=name_of(tr, state.rows[0].name))
    return tr("race-unfinished")


def _rematch(tr: Translator, race: Challenge) -> Keyboard:
    return [[Button(tr("button-rematch"), str(ButtonId("rematch", arguments=race.id)), True)]]
