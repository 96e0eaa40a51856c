#!/usr/bin/env python3
"""The largest n*kappa at which the plain witness M is PSD, by bisection on the dense matrix.

usage: witness_bisection.py GRAPH.clq P eigenvalue|cholesky

Prints the interval as one line of JSON after each step, so that a run cut short still tells how
far it came. The matrix's pattern is built once; each step scales it and makes one LAPACK call.
"""
import json
import sys

import numpy as np
import scipy.linalg

TOLERANCE = 1e-6


def read_dimacs(path):
    rows = [line.split() for line in open(path)]
    n = next(int(row[2]) for row in rows if row[:1] == ["p"])
    ends = np.array([row[1:3] for row in rows if row[:1] == ["e"]], int) - 1
    adjacent = np.zeros((n, n), bool)
    adjacent[ends[:, 0], ends[:, 1]] = True
    return adjacent | adjacent.T


def union_sizes(adjacent):
    """For each two rows, the size of their union, or 5 where that is no clique."""
    n = len(adjacent)
    vertices = np.eye(n, dtype=np.float32)
    heads, tails = np.nonzero(np.triu(adjacent))
    members = np.vstack([np.zeros((1, n), np.float32), vertices, vertices[heads] + vertices[tails]])
    sizes = members.sum(1)
    union = (sizes[:, None] + sizes[None, :] - members @ members.T).astype(np.int8)
    union[members @ (1 - vertices - adjacent) @ members.T > 0] = 5
    return union, sizes.astype(int)


def is_psd(union, sizes, kappa, p, test):
    alpha = np.array([kappa**j / p ** (j * (j - 1) / 2) for j in range(5)] + [0])
    scale = alpha[sizes] ** -0.5
    matrix = alpha[union]
    matrix *= scale[:, None]
    matrix *= scale[None, :]
    if test == "cholesky":
        return scipy.linalg.lapack.dpotrf(matrix.T, lower=True, clean=False, overwrite_a=True)[1] == 0
    lowest = scipy.linalg.eigvalsh(matrix.T, subset_by_index=[0, 0], overwrite_a=True, check_finite=False)
    return lowest[0] >= 0


def main(path, p, test):
    adjacent = read_dimacs(path)
    n = len(adjacent)
    union, sizes = union_sizes(adjacent)
    low, high = 0.0, n**0.5
    steps = int(np.ceil(np.log2(high / TOLERANCE)))
    for step in range(1, steps + 1):
        middle = (low + high) / 2
        if is_psd(union, sizes, middle / n, float(p), test):
            low = middle
        else:
            high = middle
        print(json.dumps({"step": step, "steps": steps, "low": low, "high": high}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
