#!/usr/bin/env python3
"""Solve the full degree-4 relaxation of the best principal block with SCS.

usage: submatrix_scs.py TABLE.npy K EPS

There is one moment y_S >= 0 for each set of at most four rows, the moment matrix is PSD, and the
size constraint is multiplied by every set of at most three. Prints the clock when the model is
built, and then SCS's answer. SCS's own time limit leaves out its set-up, so the caller cuts it off.
"""
import sys
import time
from itertools import combinations

import numpy as np
import scipy.sparse as sp
import scs


def sparse(entries, shape):
    rows, columns, values = zip(*entries)
    return sp.csc_matrix((values, (rows, columns)), shape=shape)


def model(table, k):
    n = len(table)
    sets = [s for size in range(5) for s in combinations(range(n), size)]
    index = {s: i for i, s in enumerate(sets)}

    def union(a, b):
        return index[tuple(sorted({*a, *b}))]

    small = [s for s in sets if len(s) <= 3]
    equalities = [(0, 0, 1.0)]
    for row, s in enumerate(small, 1):
        equalities.append((row, index[s], len(s) - k))
        equalities += [(row, union(s, (j,)), 1.0) for j in range(n) if j not in s]
    basis = [s for s in sets if len(s) <= 2]
    pairs = [(a, b) for i, a in enumerate(basis) for b in basis[i:]]
    moments = [(row, union(a, b), -1.0 if a == b else -(2**0.5)) for row, (a, b) in enumerate(pairs)]
    count = len(sets)
    a = sp.vstack(
        [sparse(equalities, (1 + len(small), count)), -sp.eye(count), sparse(moments, (len(pairs), count))]
    ).tocsc()
    b = np.zeros(a.shape[0])
    b[0] = 1
    c = np.array([-table[s] if len(s) == 2 else 0.0 for s in sets])
    return {"A": a, "b": b, "c": c}, {"z": 1 + len(small), "l": count, "s": [len(basis)]}


if __name__ == "__main__":
    data, cones = model(np.load(sys.argv[1]), int(sys.argv[2]))
    eps = float(sys.argv[3])
    print(time.time(), flush=True)
    info = scs.SCS(data, cones, eps_abs=eps, eps_rel=eps, verbose=False).solve()["info"]
    print(info["status"], "at", -info["dobj"], "after", info["iter"], "iterations")
