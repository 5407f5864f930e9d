"""The board as a picture, and a game as an animation of those."""

from renderers.image.board import render_png

__all__ = ["render_png"]
