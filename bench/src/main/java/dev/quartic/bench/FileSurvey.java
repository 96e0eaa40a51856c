package dev.quartic.bench;

import dev.quartic.graph.Graph;
import dev.quartic.io.GraphReader;
import dev.quartic.io.TableReader;
import dev.quartic.matrix.Table;
import dev.quartic.model.NamedGraphs;
import dev.quartic.model.RandomGraphs;
import dev.quartic.model.RandomTables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The survey of {@code generate} and {@code info}. */
record FileSurvey(Survey survey, Inputs inputs, SurveyPeers peers) {
  void generate() throws IOException, InterruptedException {
    Path out = inputs.path("peer.out");
    long seed = inputs.seed();
    for (int n : List.of(100, 1500, 4750)) {
      Reference igraph = peers.python("igraph", "gnp", n, 0.5, out);
      generate("gnp --n " + n, "dense.clq", () -> RandomGraphs.gnp(n, 0.5, seed), igraph);
    }
    for (int n : List.of(1000, 50_000, 500_000)) {
      double p = 10.0 / n;
      generate(
          "planted --k 10 --n " + n + " --p " + p,
          "sparse.clq",
          () -> RandomGraphs.plantedClique(n, p, 10, seed).graph(),
          peers.python("igraph", "gnp", n, p, out));
    }
    for (int q : List.of(101, 3001, 9497)) {
      Reference numpy = peers.python("NumPy", "paley", q, out);
      generate("paley --q " + q, "paley.b", () -> NamedGraphs.paley(q), numpy);
    }
    for (int length : List.of(6, 11, 13)) {
      generate(
          "hamming --distance 4 --length " + length,
          "hamming.b",
          () -> NamedGraphs.hamming(length, 4),
          peers.python("NumPy", "code", length, 0, 4, out));
    }
    for (int length : List.of(8, 16, 21)) {
      generate(
          "johnson --weight 4 --distance 4 --length " + length,
          "johnson.b",
          () -> NamedGraphs.johnson(length, 4, 4),
          peers.python("NumPy", "code", length, 4, 4, out));
    }
    for (int rows : List.of(20, 2000, 20_000)) {
      generateTable(rows, 100, "table.csv");
    }
    for (int rows : List.of(20, 2000, 20_000)) {
      generateTable(rows, 500, "table.npy");
    }
  }

  private void generate(String model, String file, Supplier<Graph> graph, Reference peer)
      throws IOException, InterruptedException {
    survey.time(
        "",
        () -> inputs.save(graph.get(), file),
        peer,
        "generate " + model + " --json -o",
        inputs.path(file));
  }

  private void generateTable(int rows, int columns, String file)
      throws IOException, InterruptedException {
    survey.time(
        "",
        () -> inputs.save(noise(rows, columns), file),
        peers.python("NumPy", "gaussian", rows, columns, inputs.path(file)),
        "generate gaussian --n " + rows + "x" + columns + " --json -o",
        inputs.path(file));
  }

  void read() throws IOException, InterruptedException {
    for (int n : List.of(100, 1500, 4750)) {
      readGraph(RandomGraphs.gnp(n, 0.5, inputs.seed()), "dense.clq", "NumPy loadtxt", "dimacs");
    }
    for (int n : List.of(100, 3000, 9500)) {
      readGraph(RandomGraphs.gnp(n, 0.5, inputs.seed()), "dense.b", "NumPy", "triangle");
    }
    readNetworks(200_000, "network.edges", "igraph", "igraph_read", "Read_Edgelist");
    readNetworks(200_000, "network.ncol", "igraph", "igraph_read", "Read_Ncol");
    readNetworks(200_000, "network.mtx", "SciPy", "mmread");
    readNetworks(200_000, "network.net", "igraph", "igraph_read", "Read_Pajek");
    readNetworks(50_000, "network.gml", "igraph", "igraph_read", "Read_GML");
    readNetworks(50_000, "network.graphml", "igraph", "igraph_read", "Read_GraphML");
    for (int rows : List.of(20, 2000, 20_000)) {
      readTable(noise(rows, 100), "table.csv");
    }
    for (int rows : List.of(20, 2000, 20_000)) {
      readTable(noise(rows, 500), "table.npy");
    }
  }

  private void readNetworks(int usualEdges, String name, String peer, String... job)
      throws IOException, InterruptedException {
    for (int edges : List.of(1000, usualEdges, 10 * usualEdges)) {
      readGraph(inputs.network(edges), name, peer, job);
    }
  }

  private void readGraph(Graph graph, String name, String peer, String... job)
      throws IOException, InterruptedException {
    Path file = inputs.save(graph, name);
    Object[] arguments = Stream.concat(Stream.of(job), Stream.of(file)).toArray();
    survey.time(
        Survey.describe(graph),
        () -> GraphReader.of(file).read(),
        peers.python(peer, arguments),
        "info --json",
        file);
  }

  private void readTable(Table table, String name) throws IOException, InterruptedException {
    Path file = inputs.save(table, name);
    survey.time(
        Survey.describe(table),
        () -> TableReader.of(file).read(),
        peers.python("NumPy", "table", file),
        "info --json",
        file);
  }

  private Table noise(int rows, int columns) {
    return RandomTables.rectangular(rows, columns, 0, 0, 0, inputs.seed()).table();
  }
}
