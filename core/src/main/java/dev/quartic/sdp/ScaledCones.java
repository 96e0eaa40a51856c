package dev.quartic.sdp;

import dev.quartic.linalg.Blas;
import dev.quartic.linalg.Vectors;
import dev.quartic.run.Run;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;

/** The blocks of an interior-point iterate, and work on all of them spread over the cores. */
final class ScaledCones {
  /** A lone block of this order gains from OpenBLAS's own threads. */
  private static final int THREADED_ORDER = 300;

  private final ScaledCone[] cones;
  private final int variableCount;
  private final int blasThreads;
  private final Run run;

  /** Each block starts as {@link ScaledCone#ScaledCone} says. */
  ScaledCones(List<LinearBlock> blocks, double[] y, double mu, double shift, Arena arena, Run run) {
    this.run = run;
    variableCount = y.length;
    blasThreads =
        blocks.size() == 1 && blocks.getFirst().order() >= THREADED_ORDER ? run.threads() : 1;
    cones = new ScaledCone[blocks.size()];
    forEach((worker, b) -> cones[b] = new ScaledCone(blocks.get(b), y, mu, shift, arena));
  }

  List<ScaledCone> all() {
    return List.of(cones);
  }

  ScaledCone get(int block) {
    return cones[block];
  }

  /** For each variable, the inner product of its matrices with these duals. */
  double[] pull(IntFunction<double[]> duals) {
    double[] sums = new double[variableCount];
    for (double[] part : map(b -> cones[b].pull(duals.apply(b)))) {
      Vectors.addMultiple(sums, 1, part);
    }
    return sums;
  }

  double max(IntToDoubleFunction function) {
    double[] values = new double[cones.length];
    forEach((worker, b) -> values[b] = function.applyAsDouble(b));
    return Arrays.stream(values).max().orElseThrow();
  }

  double[][] map(IntFunction<double[]> function) {
    double[][] results = new double[cones.length][];
    forEach((worker, b) -> results[b] = function.apply(b));
    return results;
  }

  void forEach(Run.Task task) {
    Blas.useThreads(blasThreads);
    run.parallel(cones.length, task);
  }
}
