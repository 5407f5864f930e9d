"""Boards to draw, and ways to look at the result."""

from dataclasses import replace
from io import BytesIO
from random import Random

from hypothesis import strategies as st
from PIL import Image, ImageChops

from core.board import Board
from core.cards import DECK, KING
from core.deals import deal
from core.moves import move_from
from renderers.scene import LastMove, Scene

WON = Board(((),) * 8, homes=(KING,) * 4)


def with_tallest_column(cards):
    rest = DECK[cards:]
    return Board((DECK[:cards], *(rest[column::7] for column in range(7))))


def after(moves, **marks):
    """Deal 6729 after `moves`, the last of them marked."""
    board = deal(6729)
    for move in map(move_from, moves.split()):
        last = LastMove(move, board.carried(move))
        board = board.play(move)
    return Scene(board, last=last, **marks)


def with_targets(scene):
    """The scene with every legal destination of its selected pile."""
    moves = (move for move in scene.board.legal_moves() if move.source is scene.selected)
    return replace(scene, targets=tuple(dict.fromkeys(move.target for move in moves)))


def random_board(seed):
    """Any layout at all: 0 to 4 cells, some cards home, columns from empty to very tall."""
    rng = Random(seed)
    homes = tuple(rng.choice((0, 0, 1, 3, 9, 12)) for _ in range(4))
    cards = [card for card in DECK if card.rank > homes[card.suit]]
    rng.shuffle(cards)
    cells = tuple(cards.pop() if rng.random() < 0.4 else None for _ in range(rng.randrange(5)))
    columns = [[] for _ in range(8)]
    weights = [rng.random() ** 2 for _ in columns]
    for card in cards:
        rng.choices(columns, weights)[0].append(card)
    return Board(tuple(map(tuple, columns)), cells, homes)


@st.composite
def scenes(draw):
    board = random_board(draw(st.integers(0, 10**6)))
    moves = st.sampled_from([*board.legal_moves(), None])
    last = draw(moves)
    if last:
        last, board = LastMove(last, board.carried(last)), board.play(last, autoplay=True)
    scene = Scene(
        board,
        "Meja sulit 31999",
        "1.234 langkah",
        "Pindahkan hingga 16 kartu sekaligus",
        last=last,
        selected=draw(st.sampled_from([*board.places, None])),
        hint=draw(st.sampled_from([*board.legal_moves(), None])),
        four_colours=draw(st.booleans()),
        letters=draw(st.booleans()),
        stuck=draw(st.sampled_from(["", "", "Tidak ada langkah lagi"])),
    )
    return with_targets(scene) if draw(st.booleans()) else scene


def picture(file):
    return Image.open(BytesIO(file)).convert("RGB")


def changed_box(first, second):
    return ImageChops.difference(first, second).getbbox()


def colours(image):
    return {colour for _, colour in image.getcolors(image.width * image.height)}
