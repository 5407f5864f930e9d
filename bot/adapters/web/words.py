"""The page's own words, which it needs before anyone has signed in."""

from functools import cache

from bot.locales import Translator, templates
from bot.markup import plain
from core.cards import DECK
from core.moves import Place


@cache
def page_words(language: str, *, is_local: bool) -> dict[str, object]:
    """`is_local` is for a table with no public address, to which no chat gives links."""
    tr = Translator(language)
    cards = {card.code: tr("speech-card", rank=card.rank, suit=card.suit.letter) for card in DECK}
    places = {place.value: tr.name(place) for place in Place}
    words = templates(language, "page-")
    if is_local:
        words["sign-in"] = words["signed-out"] = plain(tr("local-sign-in"))
    return {**words, "language": language, "cards": cards, "places": places}
