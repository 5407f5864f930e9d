"""A game as a looping GIF."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from PIL import GifImagePlugin, Image, ImageChops

from core.game import Game
from renderers.drawing.palette import CLEAR, palette
from renderers.image.board import draw_scene
from renderers.image.layout import picture_height
from renderers.scene import LastMove, Scene

MAX_FRAMES = 150
MAX_BYTES = 2_000_000

_FIRST_MS, _LAST_MS = 1500, 3500
#: Frames share this much time between them, within these limits for one frame.
_WHOLE_MS, _QUICKEST_MS, _SLOWEST_MS = 40_000, 300, 700
_KEEP_PREVIOUS_FRAME = 1
_TRAILER = b";"


def frame_numbers(moves: int) -> list[int]:
    """Which of the positions 0 to `moves` get a frame: all, or an even spread with both ends."""
    return _spread(moves + 1, MAX_FRAMES)


def render_game(game: Game, look: Scene, captions: Mapping[int, str]) -> bytes:
    """The moves that stand, in the style of `look`. Each of `frame_numbers` has its caption."""
    boards = list(game.boards())

    def frame(number: int) -> Scene:
        move = game.moves[number - 1]
        last = LastMove(move, boards[number - 1].carried(move)) if number else None
        return replace(look, board=boards[number], progress=captions[number], last=last)

    return render_replay([frame(number) for number in frame_numbers(game.cursor)])


def render_replay(scenes: Sequence[Scene]) -> bytes:
    """At most `MAX_FRAMES` frames, and fewer where that is what it takes to stay in `MAX_BYTES`."""
    if not scenes:
        raise ValueError("a replay needs at least one scene")
    frames = MAX_FRAMES
    while True:
        shown = [scenes[number] for number in _spread(len(scenes), frames)]
        gif = b"".join(_blocks(shown))
        if len(gif) < MAX_BYTES:
            return gif
        frames = int(len(shown) * 0.9 * MAX_BYTES / len(gif))


def _spread(count: int, most: int) -> list[int]:
    if count <= most:
        return list(range(count))
    return [step * (count - 1) // (most - 1) for step in range(most)]


def _blocks(scenes: Sequence[Scene]) -> Iterator[bytes]:
    """The file, a frame at a time. `Image.save` would hold every frame in memory at once."""
    height = max(picture_height(scene.board) for scene in scenes)
    pace = min(max(_WHOLE_MS // len(scenes), _QUICKEST_MS), _SLOWEST_MS)
    previous = None
    for number, scene in enumerate(scenes, 1):
        frame = draw_scene(scene, height)
        if previous is None:
            frame.putpalette(palette().ljust(3 * (CLEAR + 1), b"\0"))
            yield from GifImagePlugin.getheader(frame, info={"loop": 0})[0]
        patch, corner = _changes(previous, frame) if previous else (frame, (0, 0))
        yield from GifImagePlugin.getdata(
            patch,
            corner,
            duration=_LAST_MS if number == len(scenes) else pace if previous else _FIRST_MS,
            disposal=_KEEP_PREVIOUS_FRAME,
            **({"transparency": CLEAR} if previous else {}),
        )
        previous = frame
    yield _TRAILER


def _changes(before: Image.Image, after: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    """The part of `after` that differs, clear wherever it doesn't, and its top left corner."""
    difference = ImageChops.difference(before, after)
    box = difference.getbbox() or (0, 0, 1, 1)
    patch = after.crop(box)
    patch.paste(CLEAR, mask=difference.crop(box).point([255] + [0] * 255, "1"))
    return patch, box[:2]
