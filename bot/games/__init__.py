"""All that can happen to a game: dealing, playing, help, winning and ranking.

A function here takes an `Actor` and a game. It changes their records in the actor's transaction,
and returns facts or raises an error that carries them. It knows no chat and no language.
"""
