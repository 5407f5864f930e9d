import pytest

from bot.locales import LANGUAGES, translator
from bot.markup import plain


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture
def words(language):
    """A message as a player reads it, without its styles."""
    return lambda message, **values: plain(translator(language)(message, **values))
