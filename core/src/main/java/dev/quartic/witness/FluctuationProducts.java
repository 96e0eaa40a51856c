package dev.quartic.witness;

import static dev.quartic.linalg.Vectors.addMultiple;
import static dev.quartic.witness.Fluctuation.HH;
import static dev.quartic.witness.Fluctuation.HT;
import static dev.quartic.witness.Fluctuation.TH;
import static dev.quartic.witness.Fluctuation.TT;
import static dev.quartic.witness.Fluctuation.link;

import dev.quartic.run.Run;
import java.util.Arrays;

/**
 * Products with each {@link Fluctuation}, from a few n × n matrices. They cost O(n³), or less where
 * a sum meets no edge; only the shape with all four edges costs O(n⁴).
 */
final class FluctuationProducts {
  private static final int ALL_FOUR = HH | HT | TH | TT;

  private final Squares squares;
  private final int n;
  private final double[] g;
  private final Run run;

  FluctuationProducts(double[] g, Squares squares, Run run) {
    this.g = g;
    this.squares = squares;
    this.run = run;
    n = squares.n;
  }

  double[] times(Fluctuation matrix, double[] x) {
    return product(matrix, false, x);
  }

  double[] transposeTimes(Fluctuation matrix, double[] x) {
    return product(matrix, true, x);
  }

  private double[] product(Fluctuation matrix, boolean transposed, double[] x) {
    int edges = transposed ? Fluctuation.transpose(matrix.edges) : matrix.edges;
    return switch (matrix.kind()) {
      case G -> timesG(x);
      case K -> squares.sharingAVertex(g, x, run);
      case L -> transposed ? toPairs(matrix.edges, x) : toVertices(matrix.edges, x);
      case J_TILDE -> unrestricted(edges, x);
      case J_DIFFERENCE -> overlapping(edges, x);
      case J -> {
        double[] y = unrestricted(edges, x);
        addMultiple(y, -1, overlapping(edges, x));
        yield y;
      }
    };
  }

  private double[] timesG(double[] u) {
    return squares.rowSums(squares.scaleColumns(g, u));
  }

  /** L·v. With one edge, the pairs whose free end is the vertex itself must be taken out again. */
  private double[] toVertices(int edges, double[] v) {
    if (edges == (HH | HT)) {
      return squares.wedgesToVertices(g, v, run);
    }
    double[] byFreeEnd = byEnd(edges == HH ? 1 : 0, squares.upper(v));
    double[] y = timesG(squares.rowSums(squares.transpose(byFreeEnd)));
    addMultiple(y, -1, squares.rowSums(Squares.times(g, byFreeEnd)));
    return y;
  }

  /** Lᵀ·u. */
  private double[] toPairs(int edges, double[] u) {
    if (edges == (HH | HT)) {
      return squares.wedgesToPairs(g, u, run);
    }
    double[] byJoinedEnd = fillRows(timesG(u));
    addMultiple(byJoinedEnd, -1, squares.scaleColumns(g, u));
    return squares.pairs(byEnd(edges == HH ? 0 : 1, byJoinedEnd));
  }

  /** J̃·v. Given a row end r and a column end c without an edge, the sum over c avoids r. */
  private double[] unrestricted(int edges, double[] v) {
    if (edges == ALL_FOUR) {
      return squares.fullyJoined(g, v, run);
    }
    int missing = Integer.numberOfTrailingZeros(~edges);
    int r = missing / 2;
    int c = missing % 2;
    // Indexed by the other column end and the other row end.
    double[] inner = sumAlong(edges & link(1 - r, c), byEnd(1 - c, squares.upper(v)));
    double[] joined = weigh(edges & link(1 - r, 1 - c), squares.transpose(inner));
    return squares.pairs(byEnd(1 - r, sumAlong(edges & link(r, 1 - c), joined)));
  }

  /**
   * (J̃ − J)·v: a term for each way to share one vertex, less the diagonal that two of them hold.
   */
  private double[] overlapping(int edges, double[] v) {
    double[] y = new double[v.length];
    double[] upper = squares.upper(v);
    for (int r = 0; r < 2; r++) {
      for (int c = 0; c < 2; c++) {
        if ((edges & link(r, c)) == 0) {
          // Indexed by the shared vertex, and then by the column's or the row's other end.
          double[] column = weigh(edges & link(r, 1 - c), byEnd(c, upper));
          double[] row =
              weigh(edges & link(1 - r, c), sumAlong(edges & link(1 - r, 1 - c), column));
          addMultiple(y, 1, squares.pairs(byEnd(r, row)));
        }
      }
    }
    if ((edges & (HH | TT)) == 0) {
      addMultiple(y, -1, squares.pairs(weigh(edges & HT, weigh(edges & TH, upper))));
    }
    return y;
  }

  /** Turns a matrix indexed by (head, tail) into one with this end first, or back. */
  private double[] byEnd(int end, double[] square) {
    OutOfTime.check(run);
    return end == 0 ? square : squares.transpose(square);
  }

  /** The matrix times g if there is an edge, and times the matrix of ones if not. */
  private double[] sumAlong(int edge, double[] square) {
    return edge != 0 ? squares.timesTransposed(square, g, run) : fillRows(squares.rowSums(square));
  }

  private double[] weigh(int edge, double[] square) {
    OutOfTime.check(run);
    return edge != 0 ? Squares.times(square, g) : square;
  }

  private double[] fillRows(double[] values) {
    double[] square = new double[n * n];
    for (int i = 0; i < n; i++) {
      Arrays.fill(square, i * n, (i + 1) * n, values[i]);
    }
    return square;
  }
}
