"""A player's own form in the dailies, as a golfer's handicap: the moves over par to beat."""

from dataclasses import dataclass

#: It is the mean of the better half of so many of their latest unassisted wins.
GAMES_KEPT, _BETTER_PART = 20, 0.5
GAMES_NEEDED = 4
#: It falls at once, and rises by no more than this for each game.
_MOST_RISE = 0.1
#: A game that is further than this behind their best may have been thrown, and says nothing.
_SPAN = 20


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

        A game so far ahead that the earlier ones say nothing has no form to be measured by.
        """
        if self.handicap is None or self.after(over_par).handicap is None:
            return None
        return self.handicap - over_par

    def after(self, over_par: int) -> "Form":
        games = (*self.games, over_par)[-GAMES_KEPT:]
        telling = sorted(game for game in games if game <= min(games) + _SPAN)
        if len(telling) < GAMES_NEEDED and (self.exact is None or over_par == telling[0]):
            return Form(games)
        better = telling[: max(round(len(telling) * _BETTER_PART), 1)]
        mean = sum(better) / len(better)
        highest = mean if self.exact is None else self.exact + _MOST_RISE
        return Form(games, round(min(mean, highest), 2))
