from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from PIL import Image, ImageChops, ImageStat

from core.board import Board
from core.cards import BLACK_SUITS, CARDS, DECK, RED_SUITS, Suit
from core.deals import deal
from core.moves import Place, move_from
from renderers.drawing.lettering import font
from renderers.drawing.palette import CLEAR, CREAM, GOLD, MIST, RED, SKY, ink, palette
from renderers.image import layout, render_png
from renderers.image.layout import (
    CARD_HEIGHT,
    CARD_WIDTH,
    FOOTER,
    HEADER,
    HEIGHT,
    INDEX_DEPTH,
    WIDTH,
)
from renderers.image.stuck import BANNER_HEIGHT
from renderers.scene import LastMove, Scene
from tests.renderers.samples import (
    WON,
    after,
    changed_box,
    colours,
    picture,
    scenes,
    with_tallest_column,
    with_targets,
)


def look(scene):
    return picture(render_png(scene))


def showing(image, spot):
    return image.crop((spot.x, spot.y, spot.x + CARD_WIDTH, spot.y + spot.shown))


def cards_with(colour, scene):
    image = look(scene)
    spots = layout.lay_out(scene.board, image.height)
    middles = {card: (spot.x + CARD_WIDTH // 2, spot.y + 8) for card, spot in spots.items()}
    return {card.code for card, middle in middles.items() if image.getpixel(middle) == colour}


def index_of(image, spot):
    """The rank and the suit, without the card's edges."""
    depth = min(spot.shown, INDEX_DEPTH)
    return image.crop((spot.x + 8, spot.y + 4, spot.x + CARD_WIDTH - 7, spot.y + depth))


@given(scenes())
def test_any_board_is_at_most_70_kb_and_every_card_shows_in_its_ink(scene):
    png = render_png(scene)
    image = picture(png)
    assert len(png) <= 70_000
    for card, spot in layout.lay_out(scene.board, image.height).items():
        assert spot.y + spot.shown <= image.height - FOOTER
        assert ink(card.suit, scene.four_colours) in colours(showing(image, spot))


def test_the_busiest_boards_are_at_most_70_kb():
    words = ("Wq8&" * 30,) * 3
    courts = DECK[40:]
    columns = tuple((*DECK[column:40:8], courts[column]) for column in range(8))
    for board in (Board(columns, courts[8:]), with_tallest_column(51), WON):
        hint = next(board.legal_moves(), None)
        assert len(render_png(Scene(board, *words, hint=hint, four_colours=True))) <= 70_000


def test_the_size_stays_the_same_up_to_a_column_of_16():
    boards = [WON, deal(1, cells=0), *map(with_tallest_column, range(7, 17))]
    assert {look(Scene(board)).size for board in boards} == {(WIDTH, HEIGHT)}


@pytest.mark.parametrize("tallest", [7, 12, 16, 17, 19, 52])
def test_the_next_card_never_cuts_off_a_rank_or_a_suit(tallest):
    board = with_tallest_column(tallest)
    image = look(Scene(board))
    spots = layout.lay_out(board, image.height)
    for card in board.columns[0][:-1]:
        x, y, shown = spots[card]
        last_row = image.crop((x + 6, y + shown - 1, x + CARD_WIDTH - 6, y + shown))
        assert ink(card.suit, False) not in colours(last_row), card
    assert spots[board.columns[0][-1]].y + CARD_HEIGHT <= image.height - FOOTER


@pytest.mark.parametrize("four_colours", [False, True])
def test_red_and_black_are_far_apart_in_greyscale(four_colours):
    def grey(suit):
        return Image.new("RGB", (1, 1), ink(suit, four_colours)).convert("L").getpixel((0, 0))

    assert min(map(grey, RED_SUITS)) - max(map(grey, BLACK_SUITS)) >= 50


def test_the_four_colour_deck_has_an_ink_for_each_suit():
    inks = {ink(card.suit, True) for card in DECK}
    assert len(inks) == 4
    assert inks <= colours(look(Scene(deal(1), four_colours=True)))
    assert len(inks & colours(look(Scene(deal(1))))) == 2


def test_the_palette_leaves_its_last_index_free():
    assert len(palette()) // 3 <= CLEAR


def test_each_number_of_cells_looks_different():
    boards = [look(Scene(deal(1, cells))) for cells in range(5)]
    assert all(changed_box(first, second) for first, second in combinations(boards, 2))


def test_the_cards_that_moved_last_are_tinted():
    assert cards_with(MIST, after("2h 52")) == {"9D"}
    assert cards_with(MIST, after("2h")) == {"AS"}


def test_a_selected_pile_has_its_whole_run_ringed():
    scene = after("2h 52", selected=Place.COLUMN_2)
    image, spots = look(scene), layout.lay_out(scene.board, HEIGHT)
    ringed = {card for card, (x, y, _) in spots.items() if image.getpixel((x - 2, y + 20)) == SKY}
    assert ringed == {CARDS["TC"], CARDS["9D"]}


def test_the_hint_on_deal_6729_joins_the_ace_of_spades_to_its_home():
    scene = Scene(deal(6729), hint=move_from("2h"))
    assert cards_with(CREAM, scene) == {"AS"}
    for suit in BLACK_SUITS + RED_SUITS:
        inside = showing(look(scene), layout.home_slot(suit)).crop((20, 20, 70, 104))
        assert (GOLD in colours(inside)) == (suit is CARDS["AS"].suit)


@pytest.mark.parametrize(
    ("source", "target", "landing"),
    [
        ("5", "2", layout.lay_out(after("2h").board, HEIGHT)[CARDS["TC"]]),
        ("5", "c", layout.slot(Place("c"))),
        ("8", "h", layout.home_slot(Suit.SPADES)),
    ],
)
def test_a_destination_is_marked_where_the_card_would_land(source, target, landing):
    plain = after("2h", selected=Place(source))
    box = changed_box(look(plain), look(replace(plain, targets=(Place(target),))))
    x, y, _ = landing
    assert box == pytest.approx((x, y, x + CARD_WIDTH, y + CARD_HEIGHT), abs=5)


def test_an_empty_column_is_marked_on_its_slot():
    board = Board((DECK[:26], DECK[26:], *((),) * 6))
    image = look(Scene(board, selected=Place.COLUMN_1, targets=(Place.COLUMN_5,)))
    slots = {place: showing(image, layout.slot(place)) for place in board.places[2:]}
    assert [place for place in slots if SKY in colours(slots[place])] == [Place.COLUMN_5]


def test_a_destination_differs_from_every_other_mark_in_black_and_white():
    board = after("2h").board
    spot = layout.lay_out(board, HEIGHT)[CARDS["TC"]]
    marks = (
        {"selected": Place.COLUMN_5, "targets": (Place.COLUMN_2,)},
        {},
        {"selected": Place.COLUMN_2},
        {"hint": move_from("52")},
        {"last": LastMove(move_from("12"), (CARDS["TC"],))},
    )
    greys = (showing(look(Scene(board, **mark)), spot).convert("L") for mark in marks)
    target, *others = (image.point(lambda grey: 255 * (grey > 120)) for image in greys)
    for other in others:
        assert ImageStat.Stat(ImageChops.difference(target, other)).mean[0] > 25


@given(scenes())
def test_neither_destinations_nor_the_stuck_look_hide_a_rank_or_a_suit(scene):
    plain = replace(scene, hint=None, targets=(), stuck="")
    before, marked = look(plain), look(replace(with_targets(plain), stuck="No moves left"))
    for card, spot in layout.lay_out(scene.board, before.height).items():
        # A ring's upper edge lies on the last rows of the card above.
        inner = spot._replace(shown=spot.shown - 3)
        assert changed_box(index_of(before, inner), index_of(marked, inner)) is None, card


@pytest.mark.parametrize("words", ["No moves left", "tidak ada langkah lagi " * 9])
def test_a_stuck_board_has_dark_felt_and_its_words_on_a_red_banner(words):
    plain, stuck = look(Scene(deal(1))), look(Scene(deal(1), stuck=words))
    assert stuck.size == plain.size
    felt = (WIDTH // 2, layout.TOP_ROW + 50)
    assert stuck.getpixel(felt)[1] < plain.getpixel(felt)[1] * 0.6
    banner = stuck.crop((0, HEIGHT - BANNER_HEIGHT, WIDTH, HEIGHT))
    left, _, right, _ = changed_box(banner, Image.new("RGB", banner.size, RED))
    assert 10 < left < right < WIDTH - 10


@pytest.mark.parametrize(
    ("title", "progress"),
    [("Deal #2147483647 · 2 cells", "123 moves"), ("Meja #2147483647 · 2 sel", "123 langkah")],
)
def test_the_longest_deal_number_fits_beside_the_progress_at_full_size(title, progress):
    bare = Scene(deal(1, cells=2), "", progress)
    left, _, right, _ = changed_box(look(bare), look(replace(bare, title=title)))
    assert right - left == pytest.approx(font(26).getlength(title), abs=8)
    assert right + 20 < changed_box(look(bare), look(replace(bare, progress="")))[0]


def test_a_won_board_is_filled_with_gold():
    felt = (0, layout.COLUMN_ROW, WIDTH, HEIGHT - FOOTER)
    counts = {colour: count for count, colour in look(Scene(WON)).crop(felt).getcolors()}
    assert counts[GOLD] > 10_000


RESULT = ("41 moves · 6:12", "Par 35 · +6", "Rank 2 of 5 · Poker night")


@pytest.mark.parametrize("line", range(3))
def test_each_line_of_a_result_is_large_and_stays_on_the_plaque(line):
    def with_line(words):
        return look(Scene(WON, result=(*RESULT[:line], words, *RESULT[line + 1 :])))

    left, top, right, bottom = changed_box(with_line("."), with_line("Hg " * 60))
    assert 70 < left < right < WIDTH - 70
    assert bottom < HEIGHT - FOOTER
    assert bottom - top >= 24


def test_a_result_leaves_the_homes_and_the_rails_alone():
    _, top, _, bottom = changed_box(look(Scene(WON)), look(Scene(WON, result=RESULT)))
    assert layout.TOP_ROW + CARD_HEIGHT < top < bottom <= HEIGHT - FOOTER
    assert len(render_png(Scene(WON, result=("Wq8&" * 30,) * 3))) <= 70_000


def test_a_result_shows_only_on_a_won_board_and_only_with_words():
    assert render_png(Scene(deal(1), result=RESULT)) == render_png(Scene(deal(1)))
    assert render_png(Scene(WON, result=("",))) == render_png(Scene(WON))


@pytest.mark.parametrize("field", ["title", "progress", "capacity"])
@pytest.mark.parametrize("words", ["Meja 7", "sangat panjang " * 40, "two\nlines"])
def test_words_stay_on_their_rail(field, words):
    plain = Scene(deal(1))
    left, top, right, bottom = changed_box(look(plain), look(replace(plain, **{field: words})))
    assert 0 < left < right < WIDTH
    assert top >= HEIGHT - FOOTER if field == "capacity" else bottom <= HEADER


def test_a_long_title_leaves_the_progress_alone():
    short = Scene(deal(1), "", "1.234 langkah")
    start = changed_box(look(Scene(deal(1))), look(short))[0]
    assert changed_box(look(short), look(replace(short, title="W" * 200)))[2] < start


def test_threads_draw_the_same_bytes_as_one_thread_does():
    boards = [deal(number) for number in range(1, 25)]
    many = [Scene(b, f"Deal {n}", hint=next(b.legal_moves())) for n, b in enumerate(boards)]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(render_png, many)) == list(map(render_png, many))
