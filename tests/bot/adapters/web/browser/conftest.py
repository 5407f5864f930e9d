import pytest

from tests.bot.adapters.web.browser.chromium import PHONE, STILL, launch
from tests.bot.adapters.web.browser.line import Line
from tests.bot.adapters.web.browser.tab import Tab
from tests.bot.adapters.web.client import token_in


@pytest.fixture
async def new_tab(site):
    """Every test fails on an error in the page, or a request to another host."""
    tabs = []
    async with launch() as browser:

        async def new_tab(device=PHONE | STILL):
            tabs.append(await Tab.open(browser, device))
            return tabs[-1]

        yield new_tab
    for tab in tabs:
        assert tab.faults == []
        assert all(url.startswith(("http://127.0.0.1:", "data:")) for url in tab.requests)


@pytest.fixture
def sit(new_tab, site):
    """Has a person send a command, then `/open`, and follow the link."""

    async def sit(person, command="/new 1", device=PHONE | STILL, at=site):
        if command:
            assert (await person.send(command)).ok
        token = token_in((await person.send("/open")).link)
        return await (await new_tab(device)).visit(f"{at.url}/#link={token}")

    return sit


@pytest.fixture
async def line(site):
    async with Line(site.url) as line:
        yield line
