package dev.quartic.witness;

import static dev.quartic.linalg.Vectors.addMultiple;
import static dev.quartic.witness.Projectors.COUNT;

import dev.quartic.graph.Graph;
import dev.quartic.linalg.Blas;
import dev.quartic.linalg.NativeMatrix;
import dev.quartic.linalg.Precision;
import dev.quartic.linalg.SymmetricEigen;
import dev.quartic.linalg.Vectors;
import dev.quartic.run.Run;
import dev.quartic.witness.Patterns.PairImages;
import dev.quartic.witness.Proposition.Condition;
import java.lang.foreign.Arena;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** Measures the projected blocks of H on one graph. Only H₁₁ is ever formed. Internal. */
public final class Blocks {
  /** Square matrices' worth of heap: the products' temporaries, and a short Lanczos basis. */
  private static final int WORKING_MATRICES = 24;

  /** Times n³, a cautious figure for the two spectra of H₁₁. */
  private static final double SPECTRA_SECONDS = 5e-10;

  /** The least eigenvalues of H₁₁ and of its excess in the paper's condition, and the norms z. */
  @SuppressWarnings("ArrayRecordComponent")
  private record VertexBlock(double lowest, double lowestExcess, double[] z) {}

  private final int n;
  private final Alpha alpha;
  private final ExpectedSpectrum expected;
  private final PairPatterns patterns;
  private final Arena arena;
  private final Run run;
  private boolean converged = true;

  private Blocks(Graph graph, ExpectedSpectrum expected, Arena arena, Run run) {
    n = graph.vertexCount();
    alpha = expected.alpha();
    patterns = new PairPatterns(graph, new Squares(n, arena));
    this.expected = expected;
    this.arena = arena;
    this.run = run;
  }

  public static BlockReport measure(Graph graph, double p, Alpha alpha, Run run) {
    int n = graph.vertexCount();
    ExpectedSpectrum expected = new ExpectedSpectrum(n, p, alpha);
    Squares.memory(n, WORKING_MATRICES).require("measuring the blocks on " + n + " vertices");
    Blas.useThreads(1);
    try (Arena arena = Arena.ofConfined()) {
      return new Blocks(graph, expected, arena, run).report();
    }
  }

  private BlockReport report() {
    double[] u = couplings(x -> plusMean(x, 1, -1));
    double[] q = couplings(x -> plusMean(x, 0, 1));
    VertexBlock vertices = hasTimeForSpectra() ? decomposeVertexBlock() : guessVertexBlock();
    double[][] d = new double[COUNT][COUNT];
    for (int a = 0; a < COUNT; a++) {
      for (int b = a; b < COUNT; b++) {
        d[a][b] = fluctuationNorm(a, b);
        d[b][a] = d[a][b];
      }
    }
    Condition onVertices =
        new Condition("lambda_min(H11 - alpha1/2 Qperp - gamma Q) > 0", vertices.lowestExcess, 0);
    return new BlockReport(
        expected,
        d,
        u,
        q,
        vertices.z,
        Proposition.paperForm(expected, onVertices, d, u, q),
        Proposition.directForm(expected, vertices.lowest, d, vertices.z),
        converged);
  }

  /** An eigendecomposition cannot be stopped. */
  private boolean hasTimeForSpectra() {
    return !run.isCancelled() && Math.pow(n, 3) * SPECTRA_SECONDS < run.remainingSeconds();
  }

  private VertexBlock decomposeVertexBlock() {
    double lowestExcess = SymmetricEigen.values(vertexBlock(alpha.a1() / 2, expected.gamma()))[0];
    NativeMatrix whitening = vertexBlock(0, 0);
    double[] spectrum = SymmetricEigen.decompose(whitening);
    double[] z = spectrum[0] > 0 ? couplings(inverseRoot(whitening, spectrum)) : new double[0];
    return new VertexBlock(spectrum[0], lowestExcess, z);
  }

  /** Errs in the proposition's favour, as unfinished norms do: the diagonal stands for λ_min. */
  private VertexBlock guessVertexBlock() {
    converged = false;
    double lowest = diagonal(0, 0);
    return new VertexBlock(
        lowest, diagonal(alpha.a1() / 2, expected.gamma()), new double[lowest > 0 ? COUNT : 0]);
  }

  /** H₁₁ less these multiples of Q⊥ and Q. */
  private NativeMatrix vertexBlock(double lessQPerp, double lessQ) {
    NativeMatrix block = NativeMatrix.allocate(arena, Precision.DOUBLE, n, n);
    double everywhere = nonEdge(lessQPerp, lessQ);
    for (int j = 0; j < n; j++) {
      block.set(j, j, diagonal(lessQPerp, lessQ));
      for (int i = j + 1; i < n; i++) {
        block.set(i, j, everywhere + (patterns.graph.adjacent(i, j) ? alpha.a2() : 0));
      }
    }
    return block;
  }

  private double nonEdge(double lessQPerp, double lessQ) {
    return (lessQPerp - lessQ) / n - alpha.a1() * alpha.a1();
  }

  private double diagonal(double lessQPerp, double lessQ) {
    return nonEdge(lessQPerp, lessQ) + alpha.a1() - lessQPerp;
  }

  private UnaryOperator<double[]> inverseRoot(NativeMatrix vectors, double[] values) {
    double[][] scaled = new double[n][n];
    for (int k = 0; k < n; k++) {
      vectors.read(0, k, scaled[k], 0, n);
      Vectors.scale(scaled[k], Math.pow(values[k], -0.25));
    }
    return x -> {
      double[] y = new double[n];
      for (double[] vector : scaled) {
        addMultiple(y, Vectors.dot(vector, x), vector);
      }
      return y;
    };
  }

  /** The norms of S·H₁₂·P_a, for a symmetric S. */
  private double[] couplings(UnaryOperator<double[]> s) {
    double[] norms = new double[COUNT];
    Arrays.setAll(
        norms,
        a ->
            norm(
                n,
                x -> Projectors.project(a, n, toPairs(s.apply(x))),
                v -> s.apply(toVertices(Projectors.project(a, n, v)))));
    return norms;
  }

  private double fluctuationNorm(int a, int b) {
    return norm(patterns.first.length, v -> fluctuation(b, a, v), v -> fluctuation(a, b, v));
  }

  /** The product with P_a(H₂₂ − E H₂₂)P_b, from which the terms in α₂ cancel. */
  private double[] fluctuation(int a, int b, double[] v) {
    double[] part = Projectors.project(b, n, v);
    PairImages images = patterns.pairImages(part, run);
    Alpha random = new Alpha(0, 0, alpha.a3(), alpha.a4());
    Vectors.scale(part, -new ExpectedSpectrum(n, expected.p(), random).lambda(b));
    addMultiple(part, alpha.a3(), images.shared());
    addMultiple(part, alpha.a4(), images.disjoint());
    return Projectors.project(a, n, part);
  }

  /** The product with H₂₁. */
  private double[] toPairs(double[] x) {
    return mixedBlock(x, patterns.endSums(x), patterns.commonNeighbourSums(x, run));
  }

  /** The product with H₁₂. */
  private double[] toVertices(double[] v) {
    return mixedBlock(v, patterns.incidentSums(v), patterns.wedges(v, run));
  }

  private double[] mixedBlock(double[] input, double[] incident, double[] wedges) {
    double[] y = new double[incident.length];
    Arrays.fill(y, -alpha.a1() * alpha.a2() * Patterns.sum(input));
    addMultiple(y, alpha.a2(), incident);
    addMultiple(y, alpha.a3(), wedges);
    return y;
  }

  private static double[] plusMean(double[] x, double ofItself, double ofMean) {
    double mean = Patterns.sum(x) / x.length;
    return Arrays.stream(x).map(value -> ofItself * value + ofMean * mean).toArray();
  }

  private double norm(int columns, UnaryOperator<double[]> times, UnaryOperator<double[]> back) {
    Norm norm = Norm.of(n, columns, times, back, run);
    converged &= norm.converged();
    return norm.value();
  }
}
