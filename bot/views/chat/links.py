"""The link to the touch table."""

from bot.messages import Reply
from bot.records.sessions import LINK_LIFE
from bot.views import addresses
from bot.views.viewer import Viewer


def link(viewer: Viewer, url: str, address: str) -> Reply:
    text = f"{viewer.tr('link', life=LINK_LIFE)}\n{url}"
    button = addresses.page_button(viewer.tr, address)
    return Reply(text, private=True, link=url, page_button=button)


def link_elsewhere(viewer: Viewer, address: str) -> Reply:
    button = addresses.page_button(viewer.tr, address)
    return Reply(viewer.tr("link-elsewhere"), buttons=[[button]])
