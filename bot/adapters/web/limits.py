"""How much a page may ask of one process. Past any of these it is refused at once."""

import sys
from contextlib import suppress

from bot.flood import FloodLimit

#: Room for a pasted game.
FRAME_BYTES = 64 * 1024
#: For one player's pages together.
RATE = FloodLimit(burst=100, per_second=15, longest_wait=0)
#: Requests of one page that wait for their answers.
PENDING = 64
PAGES_A_PLAYER = 8
PAGES = 10_000
#: Connections that haven't yet said who they are, and how long they have to.
AWAITING_HELLO = 500
HELLO_SECONDS = 5
#: A page that takes no frame for this long is dropped.
SEND_SECONDS = 10
HEARTBEAT_SECONDS = 30
#: An HTTP connection that has had its answer is kept so long.
IDLE_SECONDS = 130
#: Anyone can make us ask Discord, which bans an address for 10,000 bad calls in ten minutes.
DISCORD_EXCHANGES = FloodLimit(burst=50, per_second=10, longest_wait=0)
DISCORD_SECONDS = 10
#: Pages leave so many descriptors for the store, the chats and the page's files.
_SPARE_FILES = 500


def make_room_for_pages() -> int:
    """Raise the limit on open files, often 1,024, and return how many pages fit under it."""
    if sys.platform == "win32":
        return PAGES
    import resource

    wanted = PAGES + _SPARE_FILES
    soft, hard = (
        sys.maxsize if limit == resource.RLIM_INFINITY else limit
        for limit in resource.getrlimit(resource.RLIMIT_NOFILE)
    )
    with suppress(ValueError, OSError):
        if soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard), hard))
            soft = min(wanted, hard)
    return min(PAGES, max(soft - _SPARE_FILES, soft // 2))
