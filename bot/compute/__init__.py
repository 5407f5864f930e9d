"""The solver's threads, and the processes for slow work."""

from core.errors import FreeCellError


class Busy(FreeCellError):
    """Too much work is waiting already."""
