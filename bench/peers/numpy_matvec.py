"""Prints the median seconds of NumPy's single-precision product of an n by n matrix and a vector."""

import statistics
import sys
import timeit

import numpy as np

n = int(sys.argv[1])
random = np.random.default_rng(1)
matrix = random.random((n, n), dtype=np.float32)
vector = random.random(n, dtype=np.float32)
print(statistics.median(timeit.repeat(lambda: matrix @ vector, number=1, repeat=51)))
