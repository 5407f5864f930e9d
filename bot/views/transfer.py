"""A game going out as text, and one that has come in."""

from bot.games.play.state import GameState
from bot.games.saved import SavedGame
from bot.locales import Translator
from bot.markup import Style, quoted, styled
from bot.messages import Document, Reply
from bot.views.board import show
from bot.views.viewer import Viewer
from core.export import export_game
from core.importing import Imported

_LONGEST_IN_A_MESSAGE = 1500
_MOST_TITLES_NAMED = 3


def exported(viewer: Viewer, saved: SavedGame) -> Reply:
    text = export_game(saved.game, hide_number=not saved.goal.visible_number(saved, viewer.now))
    words, private = viewer.tr("exported"), saved.is_private
    if len(text) > _LONGEST_IN_A_MESSAGE:
        return Reply(words, private=private, export=text, document=Document("freecell.txt", text))
    words, to_copy = (
        f"{words}\n{styled(Style.BLOCK, text.rstrip())}",
        (viewer.tr("button-copy"), text),
    )
    return Reply(words, private=private, export=text, to_copy=to_copy)


def imported(
    viewer: Viewer, state: GameState, read: Imported, *, is_sure: bool, unread: str
) -> Reply:
    """`unread` is what was typed beside a file."""
    tr, game = viewer.tr, read.game
    notes = [tr("imported", moves=game.cursor, autoplay=game.start.autoplay)]
    if read.unused:
        notes.append(tr("import-unused", moves=read.unused))
    if read.assumed_start:
        notes.append(tr("imported-on-your-deal"))
    if read.guessed_deal:
        notes.append(tr("import-guessed-deal", number=str(game.start.number)))
    if read.convention:
        notes.append(tr("import-convention", convention=read.convention.name.lower()))
    if read.passed_over:
        notes.append(passed_over(tr, read.passed_over))
    if unread:
        notes.append(tr("imported-file-only", text=quoted(unread)))
    return show(viewer, state, " ".join(notes), "" if is_sure else tr("deal-unproven"))


def passed_over(tr: Translator, titles: tuple[tuple[int, str], ...]) -> str:
    first, others = titles[:_MOST_TITLES_NAMED], titles[_MOST_TITLES_NAMED:]
    named = [tr("import-passed-line", line=line, text=quoted(text)) for line, text in first]
    named += [tr("import-passed-more", lines=len(others))] if others else []
    return tr("import-passed-over", lines=tr.listing(named))
