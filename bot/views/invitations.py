"""What a group sees of a challenge: never its cards."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from bot.buttons import ButtonId
from bot.locales import Translator, translator
from bot.messages import Button, Picture, Reply
from bot.play import rankings
from bot.play.challenges import RACE_LENGTH
from bot.records.challenges import Challenge, RaceMessage
from bot.records.games import Origin
from bot.store.transaction import Transaction
from bot.views import standings
from bot.views.wins import rankings_button
from core.scoring import Progress, Tier
from renderers.image import render_face_down

#: Stands for the current day's challenge in a Play button, so that yesterday's post still works.
TODAY = "today"
_RACERS_SHOWN = 15


def terms(tr: Translator, challenge: Challenge, now: datetime) -> str:
    return tr("challenge-terms", par=challenge.par or "?", left=challenge.closes - now)


def join_button(label: str, challenge_id: str, origin: Origin) -> Button:
    arguments = f"{challenge_id} {origin.group} {origin.channel}".strip()
    return Button(label, str(ButtonId("join", arguments=arguments)), primary=True, private=True)


def private_invitation(text: str, label: str, verb: str, arguments: str = "") -> Reply:
    """A button that leads whoever presses it to something that is played in private."""
    button = Button(label, str(ButtonId(verb, arguments=arguments)), primary=True, private=True)
    return Reply(text, buttons=[[button]])


def daily_table(
    tr: Translator, daily: Challenge, origin: Origin, now: datetime, recap: Sequence[str] = ()
) -> Reply:
    title, par = tr("title-daily", day=daily.day), tr("par", par=daily.par or "?")
    lines = [*recap, tr("daily-invitation", day=daily.day), terms(tr, daily, now), tr("daily-how")]
    draw = partial(render_face_down, title, par)
    return Reply(
        "\n".join(lines),
        buttons=[[join_button(tr("button-play-daily"), TODAY, origin), rankings_button(tr)]],
        picture=Picture(draw, "daily.png", partial(tr, "daily-face-down"), str),
    )


async def race_table(tx: Transaction, race: Challenge, where: RaceMessage, now: datetime) -> Reply:
    tr, ranking = translator(where.language), rankings.ranking(race.id)
    heading = [tr("race-heading")]
    if not race.hides_number(now):
        heading.append(tr("title-deal", number=str(race.start.number)))
    if race.start.is_hard:
        heading.append(tr("title-hard"))
    lines = [" · ".join([*heading, tr("par", par=race.par or "?")])]
    rows = await standings.leaders(tx, ranking, _RACERS_SHOWN)
    table = standings.listed(tr, rows, standings.race_row)
    if len(rows) == _RACERS_SHOWN and (others := await tx.size(ranking) - len(rows)):
        table.append(tr("race-others", count=others))
    if race.is_open(now):
        minutes = RACE_LENGTH.seconds // 60
        lines.append(tr("race-open", minutes=minutes, closes=f"{race.closes:%H:%M}"))
        join = join_button(tr("button-join"), race.id, Origin(group=where.group, channel=""))
        refresh = Button(tr("button-refresh"), str(ButtonId("standings", arguments=race.id)))
        return Reply("\n".join([*lines, *(table or [tr("race-empty")])]), buttons=[[join, refresh]])
    finished = rows and Progress.from_score(rows[0].score).tier is not Tier.UNRANKED
    lines.append(tr("race-won", name=rows[0].name(tr)) if finished else tr("race-unfinished"))
    return Reply("\n".join([*lines, *table]))
