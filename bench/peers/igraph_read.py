"""Reads an edge list with igraph and prints its size: igraph_read.py numbers|names FILE."""

import json
import sys

import igraph

kind, path = sys.argv[1:]
if kind == "numbers":
    graph = igraph.Graph.Read_Edgelist(path, directed=False)
else:
    graph = igraph.Graph.Read_Ncol(path, directed=False, weights=False)
print(json.dumps({"n": graph.vcount(), "m": graph.ecount()}))
