"""Words for everything that can be refused. Errors carry facts; this is where they are said."""

from bot.compute import Busy
from bot.games import errors as games
from bot.locales import Translator
from bot.markup import Style, quoted, styled
from bot.messages import Keyboard
from bot.messages.actions import TakeUp
from bot.views.viewer import Viewer
from core import errors
from core.cards import KING, Card, rank_label
from core.deals import HIGHEST_DEAL, read_deal_number
from core.importing import errors as imports

_CARDS_NAMED = 12


class Refusal(Exception):
    """A command can't do what was asked. Nothing that it changed is kept."""

    def __init__(self, text: str, buttons: Keyboard = ()) -> None:
        super().__init__()
        self.text = text
        self.buttons = buttons


#: Errors whose message takes the error's own fields as they are.
PLAIN_ERRORS: dict[type[errors.FreeCellError], str] = {
    errors.NothingThere: "illegal-nothing-there",
    errors.NoSuchCell: "illegal-no-such-cell",
    errors.SamePlace: "illegal-same-place",
    errors.StaysHome: "illegal-stays-home",
    errors.NotNextHome: "illegal-not-next-home",
    errors.CellTaken: "illegal-cell-taken",
    errors.CellsFull: "illegal-cells-full",
    errors.NoEmptyColumn: "illegal-no-empty-column",
    errors.LiesElsewhere: "illegal-lies-elsewhere",
    errors.OneCardOnly: "illegal-one-card-only",
    errors.NotARun: "illegal-not-a-run",
    errors.RunTooLong: "illegal-run-too-long",
    errors.Covered: "illegal-covered",
    errors.NotInAColumn: "illegal-not-in-a-column",
    errors.NowhereToGo: "illegal-nowhere-to-go",
    errors.AlreadyWon: "illegal-already-won",
    errors.GameTooLong: "illegal-game-too-long",
    errors.NoMoves: "unreadable-no-moves",
    errors.OddOneOut: "unreadable-odd-one-out",
    errors.TooManyMoves: "unreadable-too-many-moves",
    errors.CellOrHome: "ambiguous-cell-or-home",
    errors.CountOrMove: "ambiguous-count-or-move",
    errors.CardOrMove: "ambiguous-card-or-move",
    games.NoGameYet: "no-game",
    games.GameGone: "stale-game",
    games.OutOfDate: "stale-button",
    Busy: "busy",
    games.NothingToUndo: "nothing-to-undo",
    games.NothingToRedo: "nothing-to-redo",
    games.NotTheLesson: "lesson-nudge",
    games.CannotFinish: "cannot-finish",
    games.PileChanged: "stale-pile",
    games.NoCardTapped: "tap-a-card-first",
    games.NoMovesYet: "no-moves-yet",
    games.ReviewTooSoon: "review-too-soon",
    games.NothingToReview: "nothing-to-review",
    games.RaceClosed: "race-closed",
    games.TooManyRaces: "race-too-many",
    games.RematchUnderWay: "rematch-under-way",
    games.InvitationTaken: "invitation-taken",
    games.NoSuchPuzzle: "puzzle-out-of-range",
    games.PuzzleSpoiled: "puzzle-take-back-first",
    games.UndoneEnough: "table-undone-enough",
    games.TableWon: "table-won",
    games.NotYourTurn: "table-not-your-turn",
    games.NotYourTable: "table-not-yours",
    games.NothingReplaced: "table-nothing-replaced",
    games.NotInTheChannel: "table-not-in-channel",
    games.AdminUnknown: "admin-unchecked",
    games.TapOvertaken: "table-overtaken",
    games.AlreadyShared: "shared-already",
    imports.NotText: "import-not-text",
    imports.PositionsOnly: "import-positions-only",
    imports.UnknownForm: "import-unknown-form",
    imports.NoGame: "import-no-game",
    imports.NoStart: "import-no-start",
    imports.SeveralGames: "import-several-games",
    imports.UnclearLayout: "import-unclear-layout",
    imports.UnlabelledTop: "import-unlabelled-top",
    imports.TooManyCells: "import-too-many-cells",
}


def refusal_for(viewer: Viewer, error: errors.FreeCellError) -> Refusal:
    buttons = [[viewer.play_button()]] if isinstance(error, games.NoGameYet) else []
    if isinstance(error, games.NotAMember) and error.why == "left":
        buttons = [[viewer.button(viewer.tr("button-rejoin"), "rejoin", error.group)]]
    if isinstance(error, games.GamePutAside):
        buttons = [[viewer.button_for(viewer.tr("button-take-up"), TakeUp(game=error.game))]]
    return Refusal(explain(error, viewer.tr), buttons)


def not_moves(viewer: Viewer, text: str, error: errors.FreeCellError) -> Refusal:
    """Text that isn't moves may be a deal's number."""
    tr, number = viewer.tr, read_deal_number(text)
    if number is None or not 1 <= number <= HIGHEST_DEAL:
        return refusal_for(viewer, error)
    # `523` may well be a move with a slip in it, but `#523` and `6729` are not.
    is_a_slip = (text.isdecimal() and number < 100) or isinstance(error, errors.AmbiguousMove)
    lines = [explain(error, tr)] if is_a_slip else []
    deal = viewer.button(tr("button-deal", number=str(number)), "new", str(number))
    return Refusal(" ".join([*lines, tr("looks-like-a-deal", number=str(number))]), [[deal]])


def explain(error: errors.FreeCellError, tr: Translator) -> str:
    match error:
        case errors.DoesNotFit(card, target, exposed):
            if card.rank == KING:
                return tr("illegal-king", card=card, target=target, exposed=exposed)
            rank, red = rank_label(card.rank + 1), not card.is_red
            return tr("illegal-fit", card=card, rank=rank, red=red, target=target, exposed=exposed)
        case errors.UnknownWord(word):
            return tr("unreadable-word", word=quoted(word))
        case errors.SuitMissing(word):
            return tr("unreadable-suit-missing", word=quoted(word))
        case errors.NoSource(word):
            return tr("unreadable-no-source", word=quoted(word))
        case errors.NothingFits(move):
            return tr("illegal-nothing-fits", move=quoted(move))
        case errors.SeveralFit(spellings) | errors.PlaceOrWord(spellings):
            typed = (styled(Style.CODE, spelling) for spelling in spellings)
            return tr("ambiguous-moves", spellings=tr.listing(typed, either=True))
        case errors.NoSuchDeal(_, highest):
            return tr("deal-out-of-range", highest=highest)
        case errors.UnwinnableDeal(number, cells):
            return tr("deal-unwinnable", number=str(number), cells=cells)
        case games.FirstMoveRefused(move, reason):
            return tr("stopped-at", played=0, move=move, reason=explain(reason, tr))
        case games.GamePutAside():
            return tr("game-put-aside")
        case games.NotAMember(cause, _):
            return tr("not-a-member", why=cause)
        case games.NoSuchDaily(first, last):
            return tr("date-out-of-range", first=str(first), last=str(last))
        case imports.TooBig(limit):
            return tr("import-too-big", kilobytes=limit // 1024)
        case imports.DealOrMove(number):
            return tr("import-deal-or-move", number=str(number))
        case imports.NotUtf8(line):
            return tr("import-not-utf8", line=line)
        case imports.CountsFromZero(line):
            return tr("import-from-zero", line=line)
        case imports.UnknownText(line, word):
            return tr("import-unknown-text", line=line, word=quoted(word))
        case imports.WrongCards(doubled, missing):
            twice = doubled and tr("import-doubled", cards=_some(doubled, tr))
            absent = missing and tr("import-missing", cards=_some(missing, tr))
            return " ".join(part for part in (twice, absent, tr("import-wrong-cards")) if part)
        case imports.BadMove(number, text, reason):
            why = explain(reason, tr)
            return tr("import-bad-move", number=number, move=quoted(text), reason=why)
    return tr(PLAIN_ERRORS[type(error)], **vars(error))


def _some(cards: tuple[Card, ...], tr: Translator) -> str:
    named = [tr.card(card) for card in cards[:_CARDS_NAMED]]
    rest = len(cards) - len(named)
    return tr.listing([*named, tr("more-cards", count=rest)] if rest else named)
