"""What a shared table says of those who play at it."""

from bot.accounts.names import told_apart
from bot.games.together import Gathering
from bot.locales import Translator
from bot.records.together import Company, Event
from bot.views.viewer import name_of
from core.cards import CARDS
from core.moves import Place


def heading(tr: Translator, company: Company) -> str:
    return tr("table-heading", turns=company.turns)


def latest(tr: Translator, company: Company, gathering: Gathering) -> list[str]:
    names = _names(tr, company, gathering)
    if not company.events:
        return [tr("table-dealt", name=names[0])]
    return [_event(tr, event, names[event.member]) for event in company.events]


def credits(tr: Translator, company: Company, gathering: Gathering) -> list[str]:
    names = _names(tr, company, gathering)
    lines = [
        tr("table-credit", moves=moves, home=home, name=names[member])
        for member, moves, home in gathering.shares
    ]
    if gathering.others:
        lines.append(tr("race-others", count=gathering.others))
    if tally := gathering.tally:
        over = tally.best
        best = "" if over is None else tr("table-best", over=over, signed=f"{over:+}")
        lines.append(f"{tr('table-tally', won=tally.won, played=tally.played)} {best}".rstrip())
    return lines


def _names(tr: Translator, company: Company, gathering: Gathering) -> dict[int, str]:
    players = {index: company.members[index].player for index in gathering.names}
    names = told_apart({players[index]: name for index, name in gathering.names.items()})
    return {index: name_of(tr, names[player]) for index, player in players.items()}


def _event(tr: Translator, event: Event, name: str) -> str:
    if event.kind == "move":
        return tr("table-moved", name=name, card=CARDS[event.card], target=Place(event.target))
    return tr("table-event", kind=event.kind, name=name, count=event.count)
