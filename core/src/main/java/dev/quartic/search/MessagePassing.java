package dev.quartic.search;

import dev.quartic.graph.Graph;
import dev.quartic.linalg.Vectors;
import dev.quartic.run.Run;
import java.util.Arrays;

/**
 * Each vertex's odds of lying in a clique of a given size planted in G(n,p), by approximate message
 * passing (Deshpande and Montanari 2015). It succeeds for large n once {@link #signal} exceeds 1/e.
 *
 * <p>Their proof uses polynomials in place of the exponential; this is the belief propagation that
 * those stand for, with one message a vertex and an Onsager term for the echo of its own.
 */
public final class MessagePassing {
  /** The signal at which about half of all runs succeed, for n in the thousands. */
  static final double EVEN_CHANCE = 0.55;

  /** Rounding messages to this share of their typical size adds 0.5% to the noise's variance. */
  private static final double RESOLUTION = 0.25;

  /** Stronger messages have an echo that is far from linear, and make the beliefs oscillate. */
  private static final double MAX_ODDS = 0.35;

  /** The beliefs have settled when they move by this share of their sum. */
  private static final double SETTLED = 0.02;

  private final CentredAdjacency matrix;
  private final double size;
  private final double[] fields;
  private final double[] beliefs;

  /** The product with the messages sent so far. Only changes are sent, as most round to zero. */
  private final double[] received;

  private final double[] unsent;
  private double[] messages;
  private double[] previous;
  private double echo;

  MessagePassing(CentredAdjacency matrix, double size) {
    this.matrix = matrix;
    this.size = size;
    int n = matrix.order();
    fields = new double[n];
    beliefs = new double[n];
    messages = new double[n];
    previous = new double[n];
    received = new double[n];
    Arrays.fill(beliefs, size / n);
    Arrays.fill(messages, Math.log1p(size / n / matrix.density()));
    unsent = messages.clone();
  }

  /** Starts from uniform beliefs, on a graph with at least one edge. */
  public static MessagePassing of(Graph graph, int size) {
    return new MessagePassing(CentredAdjacency.of(graph), size);
  }

  /** The signal-to-noise ratio of a clique of size k in G(n,p). */
  static double signal(double k, double n, double p) {
    return k * k * (1 - p) / (n * p);
  }

  /** The size of clique that has this signal-to-noise ratio in G(n,p), where p is below 1. */
  static int sizeAt(double signal, double n, double p) {
    return (int) Math.max(1, Math.min(n, Math.ceil(Math.sqrt(signal / signal(1, n, p)))));
  }

  /** Each vertex's probability of lying in the clique. */
  double[] beliefs() {
    return beliefs;
  }

  /** Orders the vertices as their beliefs do, without ties at the top. */
  double[] fields() {
    return fields;
  }

  /** Iterates until the beliefs settle, but at most this often. */
  MessagePassing settle(int maxIterations, Run run) {
    double moved = Double.POSITIVE_INFINITY;
    for (int i = 0; i < maxIterations && moved >= SETTLED * size && !run.shouldStop(); i++) {
      moved = iterate();
    }
    return this;
  }

  /** Updates every belief once, and returns how far they moved in all. */
  public double iterate() {
    matrix.addProduct(
        unsent, RESOLUTION * Vectors.norm(messages) / Math.sqrt(messages.length), received);
    for (int v = 0; v < fields.length; v++) {
      fields[v] = received[v] - echo * previous[v];
    }
    double[] odds = previous;
    double scale = exponentiate(odds);
    double p = matrix.density();
    double inverseDensity = 1 / p;
    double strongest = log1p(MAX_ODDS / p);
    double moved = 0;
    double response = 0;
    for (int v = 0; v < odds.length; v++) {
      double uncapped = scale * odds[v];
      double belief = uncapped / (1 + uncapped);
      moved += Math.abs(belief - beliefs[v]);
      beliefs[v] = belief;
      if (uncapped < MAX_ODDS) {
        response += uncapped / (p + uncapped);
        odds[v] = log1p(uncapped * inverseDensity);
      } else {
        odds[v] = strongest;
      }
      unsent[v] += odds[v] - messages[v];
    }
    echo = p * (1 - p) * response;
    previous = messages;
    messages = odds;
    return moved;
  }

  /** Writes relative odds, and returns the factor that makes the beliefs add up to the size. */
  private double exponentiate(double[] odds) {
    double highest = Double.NEGATIVE_INFINITY;
    for (double field : fields) {
      highest = field > highest ? field : highest;
    }
    double sum = 0;
    for (int v = 0; v < odds.length; v++) {
      odds[v] = exp(Math.max(fields[v] - highest, -256));
    }
    for (double relative : odds) {
      sum += relative;
    }
    double scale = size / sum;
    for (int step = 0; step < 50; step++) {
      double total = 0;
      double slope = 0;
      for (double relative : odds) {
        double outside = 1 / (1 + scale * relative);
        total += 1 - outside;
        slope += (1 - outside) * outside;
      }
      // Newton's method for the logarithm of the total as a function of that of the scale.
      double shortfall = Math.log(size / total);
      scale *= Math.exp(Math.clamp(shortfall * total / (slope + 1e-9), -5, 5));
      if (Math.abs(shortfall) < 0.1) {
        break;
      }
    }
    return scale;
  }

  /** For x from −256 to 0. It vectorises, and is good to 0.3% above −10. */
  private static double exp(double x) {
    double t = x * (1.0 / 256);
    double y = 1 + t * (1 + 0.5 * t);
    y *= y;
    y *= y;
    y *= y;
    y *= y;
    y *= y;
    y *= y;
    y *= y;
    return y * y;
  }

  /** Nearly all arguments are small, where a Padé approximant is good to 0.04%. */
  private static double log1p(double x) {
    return x < 0.25 ? x * (6 + x) / (6 + 4 * x) : Math.log(1 + x);
  }
}
