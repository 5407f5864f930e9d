"""Choosing a zone, and the hour of a group's post, by taps."""

import re
from datetime import datetime
from itertools import groupby

from babel.core import get_global

from bot.messages import Button, Keyboard, Placement, Reply
from bot.messages.actions import ChooseTime
from bot.messages.buttons import ButtonId
from bot.views.buttons import in_rows
from bot.views.viewer import Viewer
from core.days import Days, clocks_of
from core.notation.typed import fold

SET, _HOUR, _WORLD = "set", "hour", "world"
#: Any other zone can be typed. Of one country's, the first is the guess.
_REGIONS = {
    "north": "America/New_York America/Chicago America/Denver America/Phoenix America/Los_Angeles "
    "America/Anchorage America/Toronto America/Halifax America/St_Johns America/Mexico_City",
    "south": "America/Sao_Paulo America/Manaus America/Noronha America/Argentina/Buenos_Aires "
    "America/Santiago America/Caracas America/Bogota America/Lima",
    "europe": "UTC Europe/London Europe/Lisbon Atlantic/Azores Europe/Madrid Europe/Paris "
    "Europe/Berlin Europe/Rome Europe/Athens Europe/Kyiv Europe/Istanbul Europe/Moscow",
    "africa": "Africa/Abidjan Africa/Casablanca Africa/Lagos Africa/Cairo Africa/Johannesburg "
    "Africa/Nairobi Asia/Jerusalem Asia/Riyadh Asia/Tehran Asia/Dubai",
    "asia": "Asia/Kabul Asia/Karachi Asia/Yekaterinburg Asia/Kolkata Asia/Kathmandu Asia/Dhaka "
    "Asia/Yangon Asia/Jakarta Asia/Makassar Asia/Singapore Asia/Jayapura Asia/Tokyo",
    "pacific": "Australia/Sydney Australia/Brisbane Australia/Adelaide Australia/Darwin "
    "Australia/Perth Pacific/Noumea Pacific/Auckland Pacific/Apia Pacific/Kiritimati "
    "Pacific/Pago_Pago Pacific/Honolulu",
}
_USUAL_HOURS = (0, 7, 12, 18)
_SIGN = re.compile(r"[-+−](?= ?[0-9])")


def zone_code(name: str) -> str:
    """In letters and digits alone, which fit a button's id."""
    signed = _SIGN.sub(lambda sign: "p" if sign[0] == "+" else "m", fold(name))
    return re.sub(r"[\W_]", "", signed)


def clock(zone: str, moment: datetime) -> str:
    return f"{moment.astimezone(clocks_of(zone)):%H:%M}"


def picker(viewer: Viewer, at: ChooseTime, zone: str, locale: str | None) -> Reply:
    """`zone` is the one chosen so far, if any. `locale` is their app's."""
    zone = zone or _guess(viewer, at, locale)
    at = at.model_copy(update={"zone": zone_code(zone)})
    if at.step in _REGIONS:
        text, buttons = _region(viewer, at)
    elif at.step == _WORLD or at.whose != "post":
        text, buttons = _world(viewer, at, zone)
    else:
        text, buttons = _hour(viewer, at, zone)
    placement = Placement.NEW if at.step == "new" else Placement.REPLACE
    return Reply(text, private=True, buttons=buttons, placement=placement)


def button(
    viewer: Viewer, label: str, at: ChooseTime, *, primary: bool = False, **to: object
) -> Button:
    """Any admin may go on with what another has begun."""
    at = at.model_copy(update=to)
    if at.whose == "own":
        return Button(label, viewer.button_for(label, at).id, primary)
    return Button(label, str(ButtonId(at.VERB, arguments=str(at))), primary)


def _hour(viewer: Viewer, at: ChooseTime, zone: str) -> tuple[str, Keyboard]:
    tr, hour = viewer.tr, f"{at.hour:02}:00"

    def other(label: str, hour: int) -> Button:
        return button(viewer, label.format(f"{hour % 24:02}:00"), at, step=_HOUR, hour=hour % 24)

    usual = (each for each in _USUAL_HOURS if (each - at.hour + 1) % 24 > 2)
    return tr("when-post", at=hour, zone=tr.zone(zone), now=clock(zone, viewer.now)), [
        [button(viewer, tr("button-post-at", at=hour), at, primary=True, step=SET)],
        [other("◀️ {}", at.hour - 1), other("{} ▶️", at.hour + 1)],
        [other("{}", each) for each in usual],
        [button(viewer, tr("button-other-zone"), at, step=_WORLD)],
    ]


def _world(viewer: Viewer, at: ChooseTime, zone: str) -> tuple[str, Keyboard]:
    tr = viewer.tr
    regions = [button(viewer, tr("region", name=name), at, step=name) for name in _REGIONS]
    first = [_zone_button(viewer, f"{clock(zone, viewer.now)} · {tr.city(zone)}", at, zone)]
    if at.whose == "own" and viewer.player.has_own_zone:
        first.append(viewer.button(tr("button-zone-auto"), "settings", "zone auto"))
    return tr("when-where", own=at.whose == "own"), [first, *in_rows(regions, 2)]


def _region(viewer: Viewer, at: ChooseTime) -> tuple[str, Keyboard]:
    tr, now = viewer.tr, viewer.now
    zones = sorted(
        _REGIONS[at.step].split(), key=lambda z: now.astimezone(clocks_of(z)).replace(tzinfo=None)
    )
    lines = [
        f"{time} · {', '.join(map(tr.city, same))}"
        for time, same in groupby(zones, key=lambda zone: clock(zone, now))
    ]
    cities = in_rows([_zone_button(viewer, tr.city(zone), at, zone) for zone in zones], 3)
    back = button(viewer, tr("button-other-zone"), at, step=_WORLD)
    return "\n".join([tr("when-clock"), *lines]), [*cities, [back]]


def _zone_button(viewer: Viewer, label: str, at: ChooseTime, zone: str) -> Button:
    return button(
        viewer, label, at, step=_HOUR if at.whose == "post" else SET, zone=zone_code(zone)
    )


def _guess(viewer: Viewer, at: ChooseTime, locale: str | None) -> str:
    """A zone that has been chosen, or else that of the country where their language is spoken."""
    group = None if at.whose == "own" else viewer.group
    known = [(group.post or group.days).zone] if group else []
    if zone := next((z for z in (*known, viewer.player.days.zone) if z != Days().zone), None):
        return zone
    language, _, country = (locale or viewer.tr.language).replace("_", "-").partition("-")
    likely = get_global("likely_subtags").get(language.lower(), "").rpartition("_")[2]
    zones = (zone for region in _REGIONS.values() for zone in region.split())
    aliases, countries = get_global("zone_aliases"), get_global("zone_territories")
    listed = [(countries.get(aliases.get(zone, zone)), zone) for zone in zones]
    wanted = ("MX" if country == "419" else country.upper(), likely)
    return next((zone for each in wanted for of, zone in listed if of == each), Days().zone)
