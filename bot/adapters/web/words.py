"""The page's own words, which it needs before anyone has signed in."""

from functools import cache

from bot.locales import Translator, templates
from core.cards import DECK
from core.moves import Place


@cache
def page_words(language: str) -> dict[str, object]:
    tr = Translator(language)
    cards = {card.code: tr("speech-card", rank=card.rank, suit=card.suit.letter) for card in DECK}
    places = {place.value: tr.name(place) for place in Place}
    return {**templates(language, "page-"), "language": language, "cards": cards, "places": places}
