"""Reads a game from text that a program or a person wrote."""
