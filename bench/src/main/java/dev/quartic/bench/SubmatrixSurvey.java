package dev.quartic.bench;

import dev.quartic.SubmatrixBound;
import dev.quartic.SubmatrixFind;
import dev.quartic.SubmatrixTest;
import dev.quartic.matrix.Table;
import dev.quartic.model.RandomTables;
import dev.quartic.run.Names;
import dev.quartic.submatrix.Method;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The survey of the submatrix commands. */
record SubmatrixSurvey(Survey survey, Inputs inputs, SurveyPeers peers) {
  private static final int SIZE = 5;
  private static final double MU = 4;

  void run() throws IOException, InterruptedException {
    long seed = inputs.seed();
    for (int rows : List.of(50, 2000, 20_000)) {
      find(RandomTables.rectangular(rows, 200, 40, 20, 1.5, seed).table(), "planted", Method.AUTO);
    }
    for (int rows : List.of(50, 2000, 20_000)) {
      find(RandomTables.rectangular(rows, 200, 0, 0, 0, seed).table(), "noise", Method.AUTO);
    }
    for (int n : List.of(50, 1000, 3160)) {
      find(RandomTables.symmetric(n, 40, 1.5, seed).table(), "symmetric", Method.AUTO);
    }
    Table large = RandomTables.rectangular(20_000, 200, 400, 20, 1.5, seed).table();
    for (Method method : List.of(Method.LAS, Method.SPECTRAL, Method.AMP)) {
      find(large, "planted", method);
    }
    for (int n : List.of(10, 25, 80)) {
      bound(RandomTables.symmetric(n, 0, 0, seed).table());
    }
    for (int n : List.of(10, 25, 80)) {
      test(RandomTables.symmetric(n, 0, 0, seed).table(), SubmatrixTest.Kind.SOS);
    }
    Table table = RandomTables.symmetric(80, 0, 0, seed).table();
    test(table, SubmatrixTest.Kind.COMBINATORIAL);
    test(table, SubmatrixTest.Kind.PRINTED);
    test(table, SubmatrixTest.Kind.WITNESS);
  }

  private void find(Table table, String name, Method method)
      throws IOException, InterruptedException {
    Path file = inputs.save(table, name + ".npy");
    survey.time(
        Survey.describe(table),
        () -> SubmatrixFind.of(table).method(method).solve(),
        peers.python("SciPy, one singular vector", "singular_vector", file),
        "submatrix find --json" + (method == Method.AUTO ? "" : " --method " + method),
        file);
  }

  private void bound(Table table) throws IOException, InterruptedException {
    Path file = inputs.save(table, "noise.npy");
    Path proof = inputs.path("proof.json");
    SubmatrixBound bound = SubmatrixBound.of(table, SIZE).timeLimit(Survey.LIMIT);
    boolean timed =
        survey.time(
            Survey.describe(table),
            () -> bound.solve().certificate().write(proof),
            peers.scsOnTable(file, SIZE),
            "submatrix bound --json --size " + SIZE + Survey.LIMIT_OPTION,
            file,
            "--certificate",
            proof);
    if (timed) {
      survey.timeVerify(file, proof, peers, check -> check.check(table));
    }
  }

  private void test(Table table, SubmatrixTest.Kind kind) throws IOException, InterruptedException {
    Path file = inputs.save(table, "noise.npy");
    String test = "--test " + Names.of(kind);
    survey.time(
        Survey.describe(table),
        () -> SubmatrixTest.of(table, SIZE, MU).kind(kind).timeLimit(Survey.LIMIT).decide(),
        peers.scsOnTable(file, SIZE),
        "submatrix test --json " + test + " --size " + SIZE + " --mu " + MU + Survey.LIMIT_OPTION,
        file);
  }
}
