"""`freecell player` with no action: one player, or those who go by a name."""

from datetime import UTC

from bot import markup
from bot.accounts import directory, moderation, traces
from bot.accounts.directory import Profile
from bot.cli.store_work import NotFound
from bot.messages.buttons import owner_tag
from bot.records.groups import Group
from bot.records.memberships import Membership
from bot.store.base import Store
from bot.store.transaction import Transaction

_MOST_LISTED = 50


async def look_up(who: str, store: Store) -> str:
    if could_be_an_id(who):
        tx = Transaction(store)
        if await traces.is_stored(tx, who):
            profile = await directory.profile(store, who)
            return _describe(profile, await directory.groups(store, profile.player.memberships))
        if sanction := await moderation.sanction_of(tx, who):
            raise NotFound(f"{who} is {sanction}, and nothing else is stored about them")
    if not (ids := await directory.search(store, who)):
        raise NotFound(f"No player has the id or name {shown(who)}")
    profiles = [await directory.profile(store, each) for each in ids[:_MOST_LISTED]]
    groups = await directory.groups(store, {g for p in profiles for g in p.player.memberships})
    lines = _listing(profiles, groups)
    if more := ids[_MOST_LISTED:]:
        lines.append(f"And {len(more):,} more. Give more of the name, or its mark.")
    return "\n".join(lines)


def could_be_an_id(who: str) -> bool:
    """Such text is safe to print, and to put in a key."""
    return ":" in who and who.isprintable()


def shown(text: str) -> str:
    """A user's text in quotes, with nothing in it that a terminal would obey."""
    return f'"{markup.plain(markup.quoted(text))}"'


def _describe(profile: Profile, groups: dict[str, Group]) -> str:
    player, statistics = profile.player, profile.statistics
    played = player.played and f"{player.played.astimezone(UTC):%Y-%m-%d %H:%M} UTC"
    places = [_place(groups.get(g), each) for g, each in player.memberships.items()]
    rows = {
        "Id": profile.id,
        "Name": shown(player.name),
        "Mark": _mark(profile),
        "Sanction": profile.sanction or "none",
        "Last played": played or "not known",
        "Games": f"{statistics.played:,} played, {statistics.won:,} won",
        "Dailies": f"{statistics.calendar.wins:,} won, {statistics.points:,} points",
        "Groups": f"\n{'':13}".join(places) or "none",
    }
    return "\n".join(f"{label:13}{value}" for label, value in rows.items())


def _listing(profiles: list[Profile], groups: dict[str, Group]) -> list[str]:
    """Users' text comes last on a line, where it can't pose as another column."""
    ids = [markup.clean(" ".join(profile.id.split())) for profile in profiles]
    width = max(map(len, ids))
    lines = [f"{'Id':{width}}  Mark       Points  Sanction  Name and groups"]
    for player_id, profile in zip(ids, profiles, strict=True):
        places = [_place(groups.get(g), each) for g, each in profile.player.memberships.items()]
        about = "; ".join([shown(profile.player.name), *places])
        figures = (
            f"{_mark(profile)}  {profile.statistics.points:7,}  {profile.sanction or 'none':8}"
        )
        lines.append(f"{player_id:{width}}  {figures}  {about}")
    return lines


def _mark(profile: Profile) -> str:
    """A list shows as many of its first letters as it takes to tell namesakes apart."""
    return owner_tag(profile.id).upper()


def _place(group: Group | None, membership: Membership) -> str:
    title = shown(group.title) if group and group.title else "a group with no title"
    nickname = f" as {shown(membership.nickname)}" if membership.nickname else ""
    notice = ", which has removed the bot" if group and group.removed else ""
    return f"{_standing(membership)} {title}{nickname}{notice}"


def _standing(membership: Membership) -> str:
    if membership.is_removed:
        return "removed by an admin of"
    if membership.has_left:
        return "chose to leave"
    return "no longer in" if membership.is_gone else "member of"
