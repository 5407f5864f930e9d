"""How fast and how small boards and replays are, beside a plain way to draw the same board.

Run it as `python -m benchmarks.boards`. It exits with 1 if a target is missed.
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from io import BytesIO
from random import Random
from time import process_time

from PIL import Image, ImageDraw

from core.board import Board
from core.cards import Suit, rank_label
from core.deals import deal
from renderers.drawing.lettering import font
from renderers.drawing.palette import CHALK, EDGE, GOLD, MIST, PAPER, ink
from renderers.image import layout, render_png
from renderers.image.background import background
from renderers.image.courts import JACK, portrait
from renderers.image.layout import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH, WIDTH
from renderers.image.png import MAX_BOARD_BYTES
from renderers.image.replay import MAX_BYTES, frame_numbers, render_replay
from renderers.scene import LastMove, Scene

LEAST_SPEED_UP = 5
GAMES, MOVES = 10, 30


def baseline_png(scene: Scene) -> bytes:
    """The same board, drawn card by card in RGB and saved with Pillow's defaults.

    It is given every fair advantage: the table, fonts and portraits are ready-made, and it draws
    no smooth corners, rings or thread.
    """
    height = layout.picture_height(scene.board)
    picture = _rgb_table(len(scene.board.cells), height).copy()
    draw = ImageDraw.Draw(picture)
    draw.text((14, 20), scene.title, PAPER, font(26), "lm")
    draw.text((WIDTH - 14, 20), scene.progress, GOLD, font(26), "rm")
    draw.text((WIDTH / 2, height - 16), scene.capacity, CHALK, font(23), "mm")
    for card, spot in layout.lay_out(scene.board, height).items():
        x, y, _ = spot
        colour = ink(card.suit, scene.four_colours)
        paper = MIST if scene.last and card in scene.last.cards else PAPER
        outline = (x, y, x + CARD_WIDTH - 1, y + CARD_HEIGHT - 1)
        draw.rounded_rectangle(outline, CARD_RADIUS, paper, EDGE)
        index = font(24 if spot.is_tight else 33)
        draw.text((x + 5, y - 2), rank_label(card.rank), colour, index)
        draw.text((x + CARD_WIDTH - 5, y - 2), card.suit.symbol, colour, index, "ra")
        if spot.is_covered:
            continue
        if card.rank >= JACK:
            picture.paste(court := portrait(card.rank, colour), (x + 6, y + 37), court)
        else:
            draw.text((x + CARD_WIDTH / 2, y + 72), card.suit.symbol, colour, font(72), "mm")
    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


@cache
def _rgb_table(cells: int, height: int) -> Image.Image:
    return background(cells, height).convert("RGB")


def random_game(number: int, moves: int) -> list[Scene]:
    """The deal and the scene after each of `moves` seeded moves, none of them a dead end."""
    rng = Random(number)
    scenes = [Scene(deal(number), f"Deal {number}", "0 moves", "Move up to 5 cards")]
    while len(scenes) <= moves:
        board = scenes[-1].board
        options = list(board.legal_moves())
        # Moves to a column come first, or the cells fill up and the game stands still.
        move = rng.choice([move for move in options if move.target.is_column] * 5 + options)
        after = board.play(move, autoplay=True)
        if after.is_stuck or after.is_won:
            del scenes[max(len(scenes) - 3, 1) :]
            continue
        words = f"{len(scenes)} moves", f"Move up to {after.capacity()} cards"
        scenes.append(Scene(after, f"Deal {number}", *words, LastMove(move, board.carried(move))))
    return scenes


def compare(name: str, scenes: Sequence[Scene]) -> float:
    """Print both times and return the speed-up. No board repeats an earlier one's header."""
    for scene in scenes:  # sprites are made once, on first use
        render_png(scene)
    baseline_png(scenes[0])
    fresh = [
        replace(scene, title=f"Deal {20_000 + number}", progress=f"{100 + number} moves")
        for number, scene in enumerate(scenes)
    ]
    ours = baseline = 0.0
    # Short turns, so that a busy machine slows both alike.
    for first in range(0, len(fresh), 10):
        ours += _seconds(render_png, fresh[first : first + 10])
        baseline += _seconds(baseline_png, fresh[first : first + 10])
    each = 1000 / len(scenes)
    print(
        f"{name}: {ours * each:.1f} ms, baseline {baseline * each:.1f} ms, "
        f"{baseline / ours:.1f} times faster ({len(scenes)} boards)"
    )
    return baseline / ours


def _seconds(render: Callable[[Scene], bytes], scenes: Sequence[Scene]) -> float:
    started = process_time()
    for scene in scenes:
        render(scene)
    return process_time() - started


def replay_size(moves: int) -> int:
    game = random_game(1, moves)
    started = process_time()
    gif = render_replay([game[number] for number in frame_numbers(moves)])
    seconds = process_time() - started
    frames = getattr(Image.open(BytesIO(gif)), "n_frames", 1)
    print(f"replay of {moves} moves: {frames} frames, {len(gif) / 1000:.0f} kB, {seconds:.2f} s")
    return len(gif)


def main() -> int:
    boards = [scene for number in range(1, GAMES + 1) for scene in random_game(number, MOVES)]
    hints = [
        replace(scene, hint=Random(7).choice([*scene.board.legal_moves()])) for scene in boards
    ]
    won = Scene(Board(((),) * 8, homes=(13,) * len(Suit)), "Deal 1", "90 moves")

    print(f"first board, sprites included: {_seconds(render_png, boards[:1]) * 1000:.0f} ms")
    speed_up = min(compare("board after a move", boards), compare("board with a hint", hints))
    decks = [replace(scene, four_colours=four) for scene in (*hints, won) for four in (False, True)]
    largest = max(len(render_png(scene)) for scene in decks)
    print(f"largest board: {largest / 1000:.1f} kB")
    largest_replay = max(replay_size(100), replay_size(1000))
    met = speed_up >= LEAST_SPEED_UP and largest <= MAX_BOARD_BYTES and largest_replay < MAX_BYTES
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
