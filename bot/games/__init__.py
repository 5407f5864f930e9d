"""All that can happen to a game: dealing, playing, help, winning and ranking.

A function here takes an `Actor` and a game. It changes their records in the actor's transaction,
and returns facts or raises an error that carries them. It has no words, and doesn't know whether
the actor is in a chat or on the page.
"""

from importlib import import_module
from pkgutil import iter_modules

from bot.games import modes

# A stored game names its modes, so all must be known before any game is read.
for _module in iter_modules(modes.__path__, f"{modes.__name__}."):
    import_module(_module.name)
