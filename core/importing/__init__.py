"""Reads a game from text that a program or a person wrote."""

from core.importing.budget import MAX_BYTES
from core.importing.conventions import Convention
from core.importing.reader import Imported, read_game

__all__ = ["MAX_BYTES", "Convention", "Imported", "read_game"]
