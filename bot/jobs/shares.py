"""Posts a player's daily result in a group, if they are still in it."""

from bot.accounts import membership
from bot.games.actor import Actor
from bot.games.modes.daily import daily_of
from bot.games.scores import sharing
from bot.jobs.handler import Attempt, Handler, Post
from bot.locales import translator
from bot.messages import ChatGone, Room
from bot.records.games import Origin
from bot.records.groups import find_group
from bot.store.transaction import Transaction
from bot.views.sharing import share


async def _share(attempt: Attempt) -> Post:
    tx, details = Transaction(attempt.services.store), attempt.details
    owner = await Actor.load(attempt.services, tx, details["player"])
    saved = await owner.game(details["slot"])
    place = Origin(group=details["group"], channel=details["channel"])
    found = await find_group(tx, place.group)
    if saved is None or found is None or found[0].is_channel or owner.player.sanction:
        raise ChatGone
    group, address = found
    if not await membership.may_post(owner, group.id, address.chat, attempt.courier):
        raise ChatGone
    tr, name = translator(group.language or details["language"]), owner.player.name_in(group.id)
    reply = share(tr, name, await daily_of(saved).result(owner, saved), place)
    return Post(Room(address.chat, place.channel), reply)


async def _sent(attempt: Attempt, tx: Transaction, has_arrived: bool) -> None:
    if not has_arrived:
        await _allow_again(attempt, tx, False)


async def _allow_again(attempt: Attempt, tx: Transaction, chat_gone: bool) -> None:
    details = attempt.details
    await sharing.allow_again(details["player"], details["slot"], details["group"], tx)


HANDLER = Handler(_share, attempts=8, sent=_sent, give_up=_allow_again, asker_retries=True)
