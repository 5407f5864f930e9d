"""The readers as a player of English has them."""

from functools import partial

from bot.locales.words import vocabulary
from core import importing, notation

WORDS = vocabulary("en")
read_orders = partial(notation.read_orders, vocabulary=WORDS)
read_game = partial(importing.read_game, vocabulary=WORDS)
