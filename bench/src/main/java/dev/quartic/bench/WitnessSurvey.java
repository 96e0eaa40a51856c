package dev.quartic.bench;

import dev.quartic.WitnessBlocks;
import dev.quartic.WitnessCheck;
import dev.quartic.WitnessMoments;
import dev.quartic.WitnessShapes;
import dev.quartic.graph.Graph;
import dev.quartic.model.NamedGraphs;
import dev.quartic.model.RandomGraphs;
import dev.quartic.witness.Family;
import dev.quartic.witness.Fluctuation;
import dev.quartic.witness.WitnessMatrix;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The survey of the witness commands, for which no other program exists. */
record WitnessSurvey(Survey survey, Inputs inputs, SurveyPeers peers) {
  /** D has six distinct norms on pairs. */
  private static final int BLOCK_NORMS = 6;

  void run() throws IOException, InterruptedException {
    for (int n : List.of(20, 50, 160)) {
      check(gnp(n), "dense.clq");
    }
    for (int edges : List.of(100, 600, 6000)) {
      check(inputs.network(edges), "network.clq");
    }
    for (int q : List.of(17, 49, 157)) {
      check(NamedGraphs.paley(q), "paley.clq");
    }
    for (int n : List.of(15, 35, 110)) {
      blocks(gnp(n));
    }
    for (int n : List.of(15, 35, 110)) {
      shapes(gnp(n));
    }
    for (int m : List.of(1, 2, 3)) {
      survey.time(
          "35 shapes",
          () -> WitnessMoments.of(1000, 0.5).maxM(m).analyse(Fluctuation.all()),
          new Reference.None(),
          "witness moments --json --n 1000 --shape all --m " + m);
    }
    for (int n : List.of(100, 1500, 4750)) {
      counterexample(gnp(n));
    }
  }

  private void check(Graph graph, String name) throws IOException, InterruptedException {
    double order = (double) WitnessMatrix.M.order(graph);
    survey.time(
        Survey.describe(graph),
        () -> WitnessCheck.of(graph).largestKappa(Family.PLAIN),
        new Reference.Arithmetic("peak rate, one Cholesky", Math.pow(order, 3) / 3),
        "witness check --json",
        inputs.save(graph, name));
  }

  private void blocks(Graph graph) throws IOException, InterruptedException {
    survey.time(
        Survey.describe(graph),
        () -> WitnessBlocks.of(graph).at(Family.PROOF, Family.theoremKappa(graph.vertexCount())),
        denseNorms(graph, BLOCK_NORMS),
        "witness blocks --json",
        inputs.save(graph, "dense.clq"));
  }

  private void shapes(Graph graph) throws IOException, InterruptedException {
    survey.time(
        Survey.describe(graph),
        () -> WitnessShapes.of(graph).measure(Fluctuation.all()),
        denseNorms(graph, Fluctuation.all().size()),
        "witness shapes --json --shape all",
        inputs.save(graph, "dense.clq"));
  }

  private void counterexample(Graph graph) throws IOException, InterruptedException {
    Path file = inputs.save(graph, "dense.b");
    survey.time(
        Survey.describe(graph),
        () -> WitnessCheck.of(graph).starLimit(Family.PRINTED),
        peers.python("NumPy, triangles", "triangles", file),
        "witness counterexample --json",
        file);
  }

  /** Each takes at least the reduction of a matrix on pairs to tridiagonal form. */
  private static Reference denseNorms(Graph graph, int count) {
    double pairs = graph.vertexCount() * (graph.vertexCount() - 1.0) / 2;
    return new Reference.Arithmetic("peak rate, dense norms", count * 4 * Math.pow(pairs, 3) / 3);
  }

  private Graph gnp(int n) {
    return RandomGraphs.gnp(n, 0.5, inputs.seed());
  }
}
