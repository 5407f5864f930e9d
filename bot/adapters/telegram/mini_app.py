"""How a button opens the touch table inside Telegram."""

from dataclasses import dataclass

from telegram import User

from bot.adapters.telegram.destination import Destination
from bot.adapters.telegram.formatting import Action
from bot.messages import Button


@dataclass(frozen=True, slots=True)
class MiniApp:
    public_url: str | None
    #: The bot, as `getMe` gave it.
    me: User

    def actions(self, button: Button | None, place: Destination) -> dict[str, Action]:
        """By button id. Empty where it must stay an ordinary button, which leads to a link."""
        # Telegram refuses a whole message for a Mini App that isn't on HTTPS.
        if button is None or not (self.public_url or "").lower().startswith("https:"):
            return {}
        if not place.is_group:
            return {button.id: {"web_app": {"url": f"{self.public_url}/?start={button.id}"}}}
        # It does the same for `web_app` in a group.
        if self.me.has_main_web_app:
            return {button.id: {"url": f"https://t.me/{self.me.username}?startapp={button.id}"}}
        return {}
