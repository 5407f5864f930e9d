"""What a shared table says of those who play at it."""

from bot.games.together import Gathering
from bot.locales import Translator
from bot.records.together import Company, Event
from bot.views.viewer import name_of
from core.cards import CARDS
from core.moves import Place


def heading(tr: Translator, company: Company) -> str:
    return tr("table-heading", turns=company.turns)


def latest(tr: Translator, company: Company, gathering: Gathering) -> list[str]:
    if not company.events:
        return [tr("table-dealt", name=name_of(tr, gathering.names[0]))]
    return [_event(tr, e, name_of(tr, gathering.names[e.member])) for e in company.events]


def credits(tr: Translator, gathering: Gathering) -> list[str]:
    lines = [
        tr("table-credit", moves=moves, home=home, name=name_of(tr, gathering.names[member]))
        for member, moves, home in gathering.shares
    ]
    if gathering.others:
        lines.append(tr("race-others", count=gathering.others))
    if tally := gathering.tally:
        over = tally.best
        best = "" if over is None else tr("table-best", over=over, signed=f"{over:+}")
        lines.append(f"{tr('table-tally', won=tally.won, played=tally.played)} {best}".rstrip())
    return lines


def _event(tr: Translator, event: Event, name: str) -> str:
    if event.kind == "move":
        return tr("table-moved", name=name, card=CARDS[event.card], target=Place(event.target))
    return tr("table-event", kind=event.kind, name=name, count=event.count)
