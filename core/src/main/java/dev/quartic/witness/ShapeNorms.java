package dev.quartic.witness;

import dev.quartic.graph.Graph;
import dev.quartic.linalg.Blas;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Run;
import dev.quartic.witness.Fluctuation.Kind;
import java.lang.foreign.Arena;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Measures the norms of fluctuation matrices on one graph. Internal. */
public final class ShapeNorms {
  /** Square matrices' worth of heap for each thread: temporaries, and a short Lanczos basis. */
  private static final int WORKING_MATRICES = 24;

  /** Matrices with the same key are equal or each other's transposes. */
  private record Key(Kind kind, int edges) {
    static Key of(Fluctuation shape) {
      if (shape.rowSize() == 1) {
        return new Key(shape.kind(), shape.edges);
      }
      return new Key(
          isQuartic(shape) ? Kind.J : shape.kind(),
          Math.min(shape.edges, Fluctuation.transpose(shape.edges)));
    }
  }

  private ShapeNorms() {}

  /** Measures each shape, in the order given. */
  public static List<ShapeNorm> measure(Graph graph, double p, List<Fluctuation> shapes, Run run) {
    int n = graph.vertexCount();
    if (n < 4) {
      throw new InvalidInputException("the shapes need a graph of at least 4 vertices, not " + n);
    }
    Squares.memory(n, WORKING_MATRICES * Math.min(run.threads(), shapes.size()))
        .require("measuring the shapes on " + n + " vertices");
    Map<Key, Fluctuation> distinct = new LinkedHashMap<>();
    shapes.forEach(shape -> distinct.putIfAbsent(Key.of(shape), shape));
    Map<Key, Norm> norms = new ConcurrentHashMap<>();
    // The one dear shape goes last, with every thread, so that a time limit costs only that one.
    for (boolean quartic : new boolean[] {false, true}) {
      List<Fluctuation> batch =
          distinct.values().stream().filter(shape -> isQuartic(shape) == quartic).toList();
      Blas.useThreads(batch.size() == 1 ? run.threads() : 1);
      run.parallel(
          batch.size(),
          (worker, i) -> norms.put(Key.of(batch.get(i)), norm(graph, p, batch.get(i), run)));
    }
    return shapes.stream()
        .map(shape ->
            new ShapeNorm(
                shape,
                Objects.requireNonNull(norms.get(Key.of(shape))),
                Math.pow(n, shape.exponent())))
        .toList();
  }

  private static boolean isQuartic(Fluctuation shape) {
    return shape.edgeCount() == 4 && shape.kind() != Kind.J_DIFFERENCE;
  }

  private static Norm norm(Graph graph, double p, Fluctuation shape, Run run) {
    if (run.shouldStop()) {
      return new Norm(0, false);
    }
    try (Arena arena = Arena.ofConfined()) {
      Squares squares = new Squares(graph.vertexCount(), arena);
      FluctuationProducts products =
          new FluctuationProducts(squares.centred(graph, p), squares, run);
      return Norm.of(
          squares.n,
          shape.rowSize() == 1 ? squares.n : squares.pairCount(),
          x -> products.transposeTimes(shape, x),
          x -> products.times(shape, x),
          run);
    }
  }
}
