"""A player's own form in the dailies, as a golfer's handicap: the moves over par to beat."""

from dataclasses import dataclass

#: It is the mean of the better part of so many of their latest unassisted wins.
GAMES_KEPT, _BETTER_PART = 20, 0.75
GAMES_NEEDED = 4
#: It falls at once, and rises by no more than this for each game.
_MOST_RISE = 0.1
#: A game that is further than this behind their best may have been thrown, and says nothing.
_SPAN = 15
#: From so many games on, their best may be a fluke, and the second best stands for it.
_SETTLED = 10
#: A game must beat so many before it too. One in four does, however high the handicap.
_RECENT = 3


@dataclass(frozen=True, slots=True)
class Form:
    #: Moves over par, the latest last.
    games: tuple[int, ...] = ()
    exact: float | None = None

    @property
    def handicap(self) -> int | None:
        return None if self.exact is None else round(self.exact)

    def margin(self, over_par: int) -> int | None:
        """The moves by which this game beats their form; below zero if it falls short.

        A game so far ahead that their first few say nothing has no form to be measured by.
        """
        if self.handicap is None or self.after(over_par).handicap is None:
            return None
        return min(self.handicap, *self.games[-_RECENT:]) - over_par

    def after(self, over_par: int) -> "Form":
        games = (*self.games, over_par)[-GAMES_KEPT:]
        ordered, is_settled = sorted(games), len(games) >= _SETTLED
        telling = [game for game in ordered if game <= ordered[is_settled] + _SPAN]
        if len(telling) < GAMES_NEEDED and not is_settled:
            return Form(games)
        better = telling[: round(len(telling) * _BETTER_PART)]
        mean = sum(better) / len(better)
        highest = mean if self.exact is None else self.exact + _MOST_RISE
        return Form(games, round(min(mean, highest), 2))
