"""Dealing, moves, taps, help and history, for any game. Nothing here names a mode."""
