"""Does one job of the survey with NumPy, SciPy or igraph: survey.py JOB ARGUMENT...

Prints the seconds of the work itself. Like a call of Quartic's Java API, that leaves out start-up
and, where the job is not to read, the reading of the input. Each job imports only what it needs.
"""

import sys
import time
from functools import partial


def gnp(n, p, path):
    import igraph

    return lambda: igraph.Graph.Erdos_Renyi(int(n), float(p)).write_edgelist(path)


def save_triangle(adjacent, path):
    import numpy as np

    with open(path, "wb") as out:
        for u, row in enumerate(adjacent):
            out.write(np.packbits(row[: u + 1]))


def paley(q, path):
    import numpy as np

    def work():
        square = np.zeros(int(q), bool)
        square[np.arange(1, int(q)) ** 2 % int(q)] = True
        save_triangle((np.roll(square, u) for u in range(int(q))), path)

    return work


def code(length, weight, distance, path):
    """A Johnson graph, or for weight 0 a Hamming graph."""
    import numpy as np

    def work():
        words = np.arange(1 << int(length), dtype=np.uint32)
        if int(weight):
            words = words[np.bitwise_count(words) == int(weight)]
        save_triangle((np.bitwise_count(words ^ word) >= int(distance) for word in words), path)

    return work


def gaussian(rows, columns, path):
    import numpy as np

    save = np.save if path.endswith(".npy") else partial(np.savetxt, fmt="%.17g", delimiter=",")
    return lambda: save(path, np.random.default_rng().standard_normal((int(rows), int(columns))))


def igraph_read(reader, path):
    import igraph

    return partial(getattr(igraph.Graph, reader), path)


def mmread(path):
    import scipy.io

    return lambda: scipy.io.mmread(path, spmatrix=False).tocsr()


def dimacs(path):
    import numpy as np

    return lambda: np.loadtxt(path, dtype=np.int32, skiprows=1, usecols=(1, 2))


def triangle(path):
    import numpy as np

    def work():
        with open(path, "rb") as source:
            n = int(source.read(int(source.readline())).split()[2])
            lower = np.zeros((n, n), np.uint8)
            for u in range(n):
                lower[u, : u + 1] = np.unpackbits(np.frombuffer(source.read(u // 8 + 1), np.uint8), count=u + 1)
        return lower | lower.T

    return work


def table(path):
    import numpy as np

    return partial(np.load, path) if path.endswith(".npy") else partial(np.loadtxt, path, delimiter=",", skiprows=1)


def certificate(path):
    import json

    return lambda: json.load(open(path))


def clique_number(path):
    import igraph

    return igraph.Graph.Read_Edgelist(path, directed=False).simplify().clique_number


def eigenvector(path):
    """The first step of the spectral method for a planted clique."""
    import numpy as np
    from scipy.sparse.linalg import eigsh

    adjacent = triangle(path)()
    return lambda: eigsh(adjacent.astype(np.float32) - 0.5, k=1, which="LA", tol=0.01)


def triangles(path):
    import numpy as np

    adjacent = triangle(path)().astype(np.float32)
    return lambda: (adjacent @ adjacent.T * adjacent).sum(axis=1)


def singular_vector(path):
    """The first step of the spectral method for a block."""
    import numpy as np
    from scipy.sparse.linalg import svds

    cells = np.load(path)
    return lambda: svds(((cells - cells.mean(axis=0)) / cells.std(axis=0)).astype(np.float32), k=1, tol=0.01)


if __name__ == "__main__":
    job = globals()[sys.argv[1]](*sys.argv[2:])
    start = time.perf_counter()
    job()
    print(time.perf_counter() - start)
