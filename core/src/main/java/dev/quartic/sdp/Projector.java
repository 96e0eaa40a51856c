package dev.quartic.sdp;

import dev.quartic.linalg.Blas;
import dev.quartic.linalg.Eigenspace;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Packed;
import dev.quartic.linalg.Precision;
import dev.quartic.linalg.Spectrum;
import java.lang.foreign.Arena;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Projects one block onto the positive semidefinite cone, iteration after iteration. */
final class Projector {
  /** Smaller blocks are decomposed afresh each time. */
  private static final int FOLLOWED_ORDER = 300;

  private final int order;
  private final @Nullable Eigenspace eigenspace;

  /** Following takes memory, so only the main block of a program does it. */
  Projector(Arena arena, int order, boolean main) {
    this.order = order;
    eigenspace = main && order >= FOLLOWED_ORDER ? new Eigenspace(arena, order) : null;
  }

  /** Overwrites the packed matrix at an offset with its positive part, given its pace. */
  void project(Spectrum spectrum, Precision precision, double[] matrix, int offset, double pace) {
    NativeMatrix square = spectrum.input(precision, order);
    Packed.unpack(matrix, offset, square);
    NativeMatrix factor = eigenspace == null ? null : eigenspace.follow(square);

    boolean fromPositive = true;
    if (factor == null) {
      spectrum.reduce();
      int rank = order - spectrum.countBelow(0);
      fromPositive = 2 * rank <= order;
      factor =
          fromPositive ? positiveFactor(spectrum, rank, pace) : factor(spectrum, 0, order - rank);
    }
    // The positive part is also the matrix less its negative part, which may have the lower rank.
    if (fromPositive) {
      Arrays.fill(matrix, offset, offset + Packed.length(order), 0);
    }
    if (factor != null) {
      Blas.gram(1, Blas.Op.PLAIN, factor, 0, square);
      Packed.add(square, matrix, offset);
    }
  }

  private @Nullable NativeMatrix positiveFactor(Spectrum spectrum, int rank, double pace) {
    NativeMatrix factor = eigenspace == null ? null : eigenspace.start(spectrum, rank, pace);
    return factor == null ? factor(spectrum, order - rank, rank) : factor;
  }

  private static @Nullable NativeMatrix factor(Spectrum spectrum, int first, int count) {
    double[] values = new double[count];
    return count == 0 ? null : Blas.scaleByRoots(spectrum.vectors(first, count, values), values, 0);
  }
}
