import pytest

from tests.bot.adapters.web.browser.others.firefox import Firefox
from tests.bot.adapters.web.browser.others.webkit import WebKit


@pytest.fixture(params=[Firefox, WebKit], ids=["firefox", "webkit"])
async def browser(request, site, tmp_path):
    """Every test fails on an error in the page. `site` comes first so as to close last."""
    async with request.param.launch(tmp_path) as browser:
        yield browser
        assert await browser.errors() == []
