package dev.quartic.bench;

import dev.quartic.CliqueBound;
import dev.quartic.CliqueFind;
import dev.quartic.CliqueTest;
import dev.quartic.SdpaExport;
import dev.quartic.bench.Benchmarks.Call;
import dev.quartic.graph.Graph;
import dev.quartic.io.AtomicFile;
import dev.quartic.io.GraphReader;
import dev.quartic.model.NamedGraphs;
import dev.quartic.model.RandomGraphs;
import dev.quartic.relax.Relaxation;
import dev.quartic.search.Method;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The survey of the clique commands, {@code verify} and {@code export}. */
record CliqueSurvey(Survey survey, Inputs inputs, SurveyPeers peers) {
  void find() throws IOException, InterruptedException {
    for (int n : List.of(50, 200, 630)) {
      Graph graph = RandomGraphs.gnp(n, 0.5, inputs.seed());
      Path file = inputs.save(graph, "dense.clq");
      find(graph, file, peers.momc(file));
    }
    for (int q : List.of(29, 193, 613)) {
      Graph graph = NamedGraphs.paley(q);
      Path file = inputs.save(graph, "paley.clq");
      find(graph, file, peers.momc(file));
    }
    for (int edges : List.of(1000, 200_000, 2_000_000)) {
      Graph graph = inputs.network(edges);
      Path file = inputs.save(graph, "network.edges");
      find(graph, file, peers.python("igraph", "clique_number", file));
    }
    for (int count : List.of(10, 10_000, 100_000)) {
      Path file = inputs.saveSmallGraphs(count, "many.g6");
      Call each =
          () -> GraphReader.of(file).forEach(one -> CliqueFind.of(one.graph()).solve().optimal());
      survey.time(count + " graphs, n = 9", each, peers.countg(file), "clique find --json", file);
    }
    for (int n : List.of(200, 3000, 9500)) {
      findPlanted(n, Method.AUTO, Method.SPECTRAL, Method.AMP);
    }
    findPlanted(9500, Method.DEGREE, Method.DGP, Method.FEIGE_RON, Method.METROPOLIS);
    findPlanted(300, Method.NUCLEAR, Method.THETA, Method.SOS);
    for (int trials : List.of(10, 100, 1000)) {
      sweep(trials);
    }
  }

  private void sweep(int trials) throws IOException, InterruptedException {
    IntConsumer trial =
        i ->
            CliqueFind.of(RandomGraphs.plantedClique(1000, 0.5, 30, inputs.seed() + i).graph())
                .method(Method.AMP)
                .size(30)
                .threads(1)
                .solve();
    survey.time(
        "",
        () -> IntStream.range(0, trials).parallel().forEach(trial),
        new Reference.JavaCall("the same trials in a loop"),
        "sweep --json --model planted --n 1000 --k 30 --method amp --trials " + trials + " --out",
        inputs.path("sweep" + trials));
  }

  private void find(Graph graph, Path file, Reference peer)
      throws IOException, InterruptedException {
    Call call = () -> CliqueFind.of(graph).solve();
    survey.time(Survey.describe(graph), call, peer, "clique find --json", file);
  }

  private void findPlanted(int n, Method... methods) throws IOException, InterruptedException {
    int k = (int) (2 * Math.sqrt(n));
    Graph graph = RandomGraphs.plantedClique(n, 0.5, k, inputs.seed()).graph();
    Path file = inputs.save(graph, "planted.b");
    for (Method method : methods) {
      boolean relaxes = List.of(Method.NUCLEAR, Method.THETA, Method.SOS).contains(method);
      survey.time(
          Survey.describe(graph),
          () -> CliqueFind.of(graph).method(method).size(k).solve(),
          relaxes
              ? peers.scs("SCS, theta", inputs.save(graph, "planted.clq"), "--degree", 2)
              : peers.python("SciPy, one eigenvector", "eigenvector", file),
          "clique find --json --method " + method + " --size " + k,
          file);
    }
  }

  void bound() throws IOException, InterruptedException {
    for (int n : List.of(20, 50, 160)) {
      Graph graph = RandomGraphs.gnp(n, 0.5, inputs.seed());
      Path file = inputs.save(graph, "dense.clq");
      bound(graph, file, CliqueBound.Until.VALUE, peers.scs("SCS", file));
    }
    for (int q : List.of(13, 61, 193)) {
      Graph graph = NamedGraphs.paley(q);
      Path file = inputs.save(graph, "paley.clq");
      bound(graph, file, CliqueBound.Until.VALUE, peers.scs("SCS", file));
    }
    for (int edges : List.of(1000, 50_000, 500_000)) {
      Path file = inputs.save(inputs.network(edges), "network.edges");
      // An edge list loses the isolated vertices, which a certificate would notice.
      Graph graph = GraphReader.of(file).read().graph();
      bound(graph, file, CliqueBound.Until.PROVED, peers.python("igraph", "clique_number", file));
    }
    for (int n : List.of(20, 100, 316)) {
      test(RandomGraphs.gnp(n, 0.5, inputs.seed()), (int) (1.5 * Math.sqrt(n)));
    }
    for (int n : List.of(15, 45, 80)) {
      export(RandomGraphs.gnp(n, 0.5, inputs.seed()));
    }
  }

  private void bound(Graph graph, Path file, CliqueBound.Until until, Reference peer)
      throws IOException, InterruptedException {
    Path proof = inputs.path("proof.json");
    CliqueBound bound = CliqueBound.of(graph).until(until).timeLimit(Survey.LIMIT);
    String goal = until == CliqueBound.Until.PROVED ? " --until proved" : "";
    boolean timed =
        survey.time(
            Survey.describe(graph),
            () -> bound.solve().certificate().write(proof),
            peer,
            "clique bound --json" + goal + Survey.LIMIT_OPTION,
            file,
            "--certificate",
            proof);
    if (timed) {
      survey.timeVerify(file, proof, peers, check -> check.check(graph));
    }
  }

  private void test(Graph graph, int size) throws IOException, InterruptedException {
    Path file = inputs.save(graph, "dense.clq");
    survey.time(
        Survey.describe(graph),
        () -> CliqueTest.of(graph, size).timeLimit(Survey.LIMIT).decide(),
        peers.scs("SCS, theta", file, "--degree", 2),
        "clique test --json --size " + size + Survey.LIMIT_OPTION,
        file);
  }

  private void export(Graph graph) throws IOException, InterruptedException {
    Path file = inputs.save(graph, "dense.clq");
    Path program = inputs.path("program.dat-s");
    survey.time(
        Survey.describe(graph),
        () -> AtomicFile.write(program, out -> SdpaExport.write(graph, Relaxation.FULL, out)),
        peers.scs("NumPy", file, "--sdpa", program),
        "export",
        file,
        "--output",
        program);
  }
}
