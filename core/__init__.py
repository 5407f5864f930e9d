"""FreeCell itself. Nothing here does I/O or holds a word that a player reads."""
