"""One player sends many reviews at once, and then a move."""

from statistics import median

from benchmarks.crowd import slow_work
from benchmarks.crowd.player import Heard
from benchmarks.crowd.site import Site, rest
from benchmarks.targets import Target, ratio
from bot.app import SLOW_AT_ONCE

ROUNDS, QUEUED = 5, 10
#: "At once", as a multiple of the same move's time with nothing queued.
AT_ONCE = 3


async def measure(site: Site) -> list[Target]:
    calm, hasty = site.newcomers(ROUNDS), site.newcomers(ROUNDS)
    for player in calm + hasty:
        length, move = await slow_work.prepare_review(player)
    await rest()
    board = rf"\b{length + 1} moves"
    alone, refused, moved, reviewed = [], [], [], []
    for control, player in zip(calm, hasty, strict=True):
        alone.append((await control.ask(move)).check("photo", board).seconds)
        for text in ["/review"] * QUEUED + [move]:
            player.send(text)
        replies: list[Heard] = []
        while len(reviews := [each for each in replies if "Review" in each.text]) < SLOW_AT_ONCE:
            replies.append(await player.reply())
        refusal, *_ = (each for each in replies if each.kind == "text")
        [shown] = (each for each in replies if each.kind == "photo" and each not in reviews)
        refused.append(refusal.check(*slow_work.REFUSAL).seconds)
        moved.append(shown.check("photo", board).seconds)
        reviewed.append(reviews[-1].seconds)
    print(f"  {SLOW_AT_ONCE} of {QUEUED} reviews were made, in {median(reviewed):.1f} s")
    return [
        ratio("the refusal, against a move alone", median(refused), median(alone), AT_ONCE),
        ratio("their own move, against one alone", median(moved), median(alone), AT_ONCE),
    ]
