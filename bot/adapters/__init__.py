"""Adapters translate and deliver. They hold no game logic and no words."""
