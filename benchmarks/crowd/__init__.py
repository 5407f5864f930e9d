"""A real bot process under strain. Run it as `python -m benchmarks.crowd [case ...]`."""
