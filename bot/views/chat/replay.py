"""A game as an animation."""

from collections.abc import Callable
from functools import partial

from bot.messages import Picture, Reply
from bot.views.viewer import Viewer
from core.game import Game
from renderers.image.replay import frame_numbers, render_game
from renderers.scene import Scene


def drawing(viewer: Viewer, name: str, game: Game) -> Callable[[], bytes]:
    """The work of drawing it, in a form that another process can do."""
    tr = viewer.tr
    look = Scene(game.board, name, four_colours=viewer.player.preferences.deck == "four")
    captions = {number: tr("move-count", moves=number) for number in frame_numbers(game.cursor)}
    return partial(render_game, game, look, captions)


def replay(viewer: Viewer, who: str, name: str, moves: int, gif: bytes, *, private: bool) -> Reply:
    tr, frames = viewer.tr, len(frame_numbers(moves))
    text = tr("replay-heading", name=who, game=name, moves=moves)
    if frames <= moves:
        text += "\n" + tr("replay-capped", frames=frames)
    fallback = partial(tr, "replay-unsendable")
    picture = Picture(lambda: gif, "replay.gif", partial(tr, "replay-alt"), fallback)
    return Reply(text, private=private, picture=picture)
