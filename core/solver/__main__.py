"""`python -m core.solver` compiles the kernels into the cache, for later processes to load."""

from core.solver import warm_up

warm_up()
