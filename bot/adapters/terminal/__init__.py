"""The bot in a terminal: for a person at the keyboard, or as JSON lines for a program."""
