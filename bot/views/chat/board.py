"""A game in a chat: a heading, the board as a picture or as text, and a button for each pile."""

from dataclasses import replace
from functools import partial

from bot.markup import Style, styled
from bot.messages import Button, Keyboard, Picture, Reply
from bot.messages.actions import TakeUp, TapPile
from bot.views import addresses
from bot.views.board import alt_text, as_text, marks
from bot.views.buttons import ROW, GameButtons, in_rows
from bot.views.viewer import BoardDraft, Viewer
from core.moves import COLUMNS, HOME, Place
from renderers.image import render_png
from renderers.scene import Scene
from renderers.speech import describe


def lay_out(viewer: Viewer, draft: BoardDraft) -> Reply:
    assert draft.reply.shown is not None
    saved, scene, tr = draft.state.saved, draft.reply.shown.scene, viewer.tr
    heading = saved.seating.heading()
    whose = viewer.say(heading) if heading else styled(Style.BOLD, viewer.name)
    lines = [" · ".join([whose, scene.title, scene.progress, *marks(viewer, saved)])]
    lines, picture = [*lines, *filter(None, [draft.reply.text])], None
    if viewer.player.preferences.board == "image":
        alt = partial(alt_text, scene, tr)
        picture = Picture(partial(render_png, scene), "board.png", alt, partial(as_text, scene))
    elif viewer.player.preferences.board == "text":
        lines.append(as_text(scene))
    else:
        lines += [describe(scene, tr), scene.capacity]
    is_in_play = not scene.board.is_won
    address = viewer.has_page and is_in_play and addresses.of_game(saved)
    reply = replace(
        draft.reply,
        text="\n".join(lines),
        picture=picture,
        buttons=draft.reply.buttons or _keyboard(GameButtons(viewer, saved), scene, draft),
        page_button=addresses.page_button(tr, address) if address else None,
    )
    if not saved.seating.IS_PERSONAL:
        return replace(reply, live=saved.owner, version=saved.version, in_place=True)
    if is_in_play and not viewer.discreet:
        onward = viewer.button_for(tr("button-direct-chat"), TakeUp(game=saved.id))
        return replace(reply, if_delayed=replace(onward, private=True))
    return reply


def _keyboard(buttons: GameButtons, scene: Scene, draft: BoardDraft) -> Keyboard:
    """Cells and home, the columns in two rows, the controls, and a row for the moment."""
    tr, saved, moment = buttons.tr, buttons.saved, list(draft.extra)
    pile = partial(_pile, buttons, scene)
    controls = [
        buttons.undo(),
        buttons.cancel() if draft.state.selection else buttons.anywhere(tr("button-pick"), "pick"),
        buttons.anywhere(tr("button-hint"), "hint"),
    ]
    # More would take the cards' buttons away from everyone else.
    controls += [buttons.anywhere(tr("button-more"), "more")] * saved.seating.IS_PERSONAL
    situation = saved.goal.situation(saved) if scene.hint else None
    if situation and situation.guide and not scene.targets:
        guide = situation.guide
        if saved.goal.asks(saved, guide.source):  # The choosing is what is taught.
            label = tr("button-select", card=scene.board.carried(guide)[0])
            tap = TapPile(pile=guide.source + saved.card_at(guide.source))
            moment[0] = buttons.here(label, tap.VERB, str(tap), primary=True)
    if saved.game.undone and not situation:
        moment.append(buttons.repeating(tr("button-redo"), "redo"))
    return [
        [*(pile(place) for place in scene.board.places if place.is_cell), pile(HOME)],
        *in_rows([pile(column) for column in COLUMNS], len(COLUMNS) // 2),
        controls,
        *in_rows(moment[:ROW], ROW),
    ]


def _pile(buttons: GameButtons, scene: Scene, place: Place) -> Button:
    tr, saved = buttons.tr, buttons.saved
    if place is HOME:
        label, tap = tr("button-home"), TapPile(pile=place)
    else:
        card = scene.board.exposed(place)
        label = f"{place}·{tr.card(card) if card else '□'}"
        tap = TapPile(pile=place + saved.card_at(place), meant=saved.seating.tap_tag(saved, place))
    label = tr("button-target", label=label) if place in scene.targets else label
    button = buttons.anywhere(label, tap.VERB, str(tap))
    return replace(button, primary=True) if place is scene.selected else button
