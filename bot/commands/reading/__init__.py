"""Turns typed words and buttons' ids into commands, and into the values that those take."""
