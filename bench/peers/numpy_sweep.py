"""A planted-clique sweep with the spectral method, as one would write it in NumPy and SciPy.

usage: numpy_sweep.py N,N,... K,K,... TRIALS [tuned]

With "tuned" it draws bits, works in single precision, and asks for one rough eigenvector of the
centred matrix. It prints the seconds in its loop, and the successes at each point, as JSON.
"""

import json
import sys
import time

import numpy as np
from scipy.sparse.linalg import eigsh


def trial(n, k, rng, tuned):
    if tuned:
        upper = np.triu(rng.integers(0, 2, (n, n), dtype=bool), 1)
    else:
        upper = np.triu(rng.random((n, n)) < 0.5, 1)
    a = (upper | upper.T).astype(np.float32 if tuned else float)
    planted = rng.choice(n, k, replace=False)
    a[np.ix_(planted, planted)] = 1
    np.fill_diagonal(a, 0)
    if tuned:
        vector = eigsh(a - 0.5, k=1, which="LA", tol=0.01)[1][:, 0]
    else:
        vector = eigsh(a, k=2, which="LA")[1][:, 0]
    top = np.argsort(-np.abs(vector))[:k]
    found = np.argsort(-a[:, top].sum(axis=1))[:k]
    return set(found) == set(planted)


def main():
    sizes, cliques = ([int(x) for x in text.split(",")] for text in sys.argv[1:3])
    trials, tuned = int(sys.argv[3]), sys.argv[4:] == ["tuned"]
    rng = np.random.default_rng(1)
    start = time.perf_counter()
    successes = {
        f"{n},{k}": sum(trial(n, k, rng, tuned) for _ in range(trials))
        for n in sizes
        for k in cliques
    }
    print(json.dumps({"seconds": time.perf_counter() - start, "successes": successes}))


main()
