"""Moves under load. Run it as `python -m benchmarks.load`; it exits with 1 on a missed target."""
