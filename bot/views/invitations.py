"""Buttons that lead into private play, and the messages that hold little else."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.accounts import reminders
from bot.locales import Translator
from bot.messages import Button, Reply
from bot.messages.actions import Join
from bot.messages.buttons import ButtonId
from bot.records.games import Origin
from bot.views.refusals import Refusal
from bot.views.viewer import Viewer

#: Stands for the current day's challenge in a Play button, so that yesterday's post still works.
TODAY = "today"


def join_button(label: str, challenge_id: str, origin: Origin) -> Button:
    """It is tapped in the group, which shows that they are there. A link could be forwarded."""
    join = Join(challenge=challenge_id, group=origin.group, channel=origin.channel)
    return Button(label, str(ButtonId(join.VERB, arguments=str(join))), primary=True)


def onward(viewer: Viewer, challenge_id: str, origin: Origin) -> Reply:
    """For Play or Join, where the cards can't be shown."""
    tr = viewer.tr
    button = replace(join_button(tr("button-play"), challenge_id, origin), private=True)
    return Reply(tr("play-elsewhere"), buttons=[[button]], leads_to=button.id)


def daily_button(tr: Translator, origin: Origin | None = None) -> Button:
    if origin:
        return join_button(tr("button-play-daily"), TODAY, origin)
    return Button(tr("button-play-daily"), str(ButtonId("daily")), primary=True, private=True)


def reminder(viewer: Viewer, streak: int) -> Reply:
    tr = viewer.tr
    lines = [tr("reminder"), tr("reminder-streak", days=streak) if streak else ""]
    if viewer.player.reminders_ignored + 1 >= reminders.MOST_IGNORED:
        lines.append(tr("reminder-last"))
    stop = viewer.button(tr("button-remind", on=False), "remind", "off")
    return Reply("\n".join(filter(None, lines)), private=True, buttons=[[daily_button(tr), stop]])


def to_the_tutorial(viewer: Viewer) -> Reply:
    return _in_private(viewer.tr("tutorial-elsewhere"), viewer.tr("button-learn"), "tutorial")


def to_the_daily(viewer: Viewer, day: date) -> Reply:
    tr = viewer.tr
    if day == viewer.today:
        return _in_private(tr("daily-how"), tr("button-play-daily"), "daily")
    text = tr("daily-past-elsewhere", day=day)
    return _in_private(text, tr("button-play"), "daily", f"{day:%Y%m%d}")


def to_the_game(viewer: Viewer, game_id: str, verb: str = "take") -> Reply:
    return _in_private(viewer.tr("play-elsewhere"), viewer.tr("button-direct-chat"), verb, game_id)


def which_day(viewer: Viewer, days: Sequence[date], command: str) -> Refusal:
    tr = viewer.tr
    ids = (str(ButtonId(command, arguments=f"{day:%Y%m%d}")) for day in days)
    buttons = [
        Button(tr("button-day", day=d), i, private=command == "daily")
        for d, i in zip(days, ids, strict=True)
    ]
    first, second = days
    question = tr(
        "date-ambiguous",
        first=first,
        second=second,
        one=str(first),
        other=str(second),
        command=command,
    )
    return Refusal(question, [buttons])


def _in_private(text: str, label: str, verb: str, arguments: str = "") -> Reply:
    """A button that leads whoever presses it to something that is played in private."""
    button = Button(label, str(ButtonId(verb, arguments=arguments)), primary=True, private=True)
    return Reply(text, buttons=[[button]])
