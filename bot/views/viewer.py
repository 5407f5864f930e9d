"""Who a reply is for."""

from dataclasses import dataclass, replace
from datetime import datetime

from bot import markup
from bot.locales import Translator, translator
from bot.messages import Button
from bot.messages.buttons import ButtonId, owner_tag
from bot.records.groups import Group
from bot.records.players import AUTOMATIC, Player, Preferences


@dataclass(frozen=True, slots=True)
class Viewer:
    id: str
    player: Player
    now: datetime
    #: None in a direct chat.
    group: Group | None = None
    #: Whether a private reply really is hidden from others.
    discreet: bool = True
    #: They tapped a game's own message, which its board then replaces.
    on_a_board: bool = False
    #: They are at the touch table; and there is one for a chat to offer.
    on_page: bool = False
    has_page: bool = False

    @property
    def tr(self) -> Translator:
        preferences = self.player.preferences
        chosen = None if preferences.language == AUTOMATIC else preferences.language
        locale = chosen or (self.group and self.group.language) or self.player.locale
        letters = preferences.suits == "letters"
        return Translator(translator(locale).language, letters, self.on_page)

    @property
    def group_tr(self) -> Translator:
        """For a message that belongs to the whole group."""
        return translator((self.group and self.group.language) or self.tr.language)

    @property
    def name(self) -> str:
        return name_of(self.tr, self.player.name_in(self.group.id if self.group else None))

    def at_table(self, language: str) -> "Viewer":
        """A shared table looks the same whoever has touched it last. A page is one's own."""
        if self.on_page:
            return self
        preferences = Preferences(language=language)
        return replace(self, player=self.player.model_copy(update={"preferences": preferences}))

    def button(self, label: str, verb: str, arguments: str = "") -> Button:
        """A button that only this player may press."""
        return Button(label, str(ButtonId(verb, owner_tag(self.id), arguments=arguments)))

    def play_button(self) -> Button:
        """Gives whoever presses it their own game."""
        return Button(self.tr("button-play"), str(ButtonId("play")), primary=True)


def name_of(tr: Translator, name: str) -> str:
    return markup.quoted(name or tr("nameless"))
