"""Moves as text. A language's words are passed in, as a `Vocabulary`."""

from core.notation.reader import MAX_MOVES_AT_ONCE, check_not_a_card, read_orders, starts_like_moves

__all__ = ["MAX_MOVES_AT_ONCE", "check_not_a_card", "read_orders", "starts_like_moves"]
