package dev.quartic.relax;

import dev.quartic.graph.Graph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Finds small vertex sets on which a solution puts more weight than their clique number. A block of
 * all rows inside such a set is cheap, and nearly always cuts that solution off. Candidates are
 * communities of the complement, grown from each vertex, and its pentagons, which are too sparse to
 * stand out as communities.
 */
final class Clusters {
  private static final int LARGEST = 32;

  /** A violation is weight over clique number. A larger set must beat a smaller by this much. */
  private static final double MARGIN = 1.01;

  private static final double MOST_PATHS = 3e7;
  private static final int MOST_LOAD = 120;

  private final Graph graph;
  private final double[] weights;
  private final int[][] strangers;
  private final Map<List<Integer>, Double> violations = new HashMap<>();

  private Clusters(Graph graph, double[] weights) {
    this.graph = graph;
    this.weights = weights;
    Graph complement = graph.complement();
    strangers =
        IntStream.range(0, weights.length).mapToObj(complement::neighbours).toArray(int[][]::new);
  }

  /** Vertex sets in increasing order, the most violated first, with no vertex in very many. */
  static List<List<Integer>> violatedBy(Graph graph, double[] weights) {
    Clusters clusters = new Clusters(graph, weights);
    int n = weights.length;
    for (int seed = 0; seed < n; seed++) {
      clusters.grow(seed);
    }
    if (n * Math.pow((1 - graph.density()) * n, 4) < MOST_PATHS) {
      for (int first = 0; first < n; first++) {
        clusters.closePentagons(new int[] {first, 0, 0, 0, 0}, 1);
      }
    }
    return clusters.spread();
  }

  /** The most violated sets, while each vertex's load, in squared set sizes, stays modest. */
  private List<List<Integer>> spread() {
    List<List<Integer>> sorted = new ArrayList<>(violations.keySet());
    sorted.sort(
        Comparator.<List<Integer>>comparingDouble(set -> -violations.getOrDefault(set, 0.0))
            .thenComparing(List::toString));
    int[] loads = new int[weights.length];
    List<List<Integer>> chosen = new ArrayList<>();
    for (List<Integer> set : sorted) {
      if (set.stream().anyMatch(v -> loads[v] < MOST_LOAD)) {
        chosen.add(set);
        set.forEach(v -> loads[v] += set.size() * set.size());
      }
    }
    return chosen;
  }

  /** Adds the vertex with the most non-edges into the set; shared strangers break ties. */
  private void grow(int seed) {
    int[] members = new int[Math.min(LARGEST, weights.length)];
    int[] inside = new int[members.length];
    double[] scores = new double[weights.length];
    double weight = 0;
    double worst = 1;
    int bestSize = 0;
    int cliqueNumber = 0;
    for (int size = 0, next = seed; size < members.length && next >= 0; size++) {
      members[size] = next;
      weight += weights[next];
      for (int i = 0; i < size; i++) {
        inside[size] |= graph.adjacent(next, members[i]) ? 1 << i : 0;
      }
      cliqueNumber += hasClique(inside, inside[size], cliqueNumber) ? 1 : 0;
      if (weight / cliqueNumber > MARGIN * worst) {
        worst = weight / cliqueNumber;
        bestSize = size + 1;
      }
      // A set this far from violated, or with so large a clique, will not become a useful block.
      next = cliqueNumber > Math.min(6, weight + 2) ? -1 : absorb(next, scores, size < 3);
    }
    if (bestSize > 0) {
      violations.put(Arrays.stream(members, 0, bestSize).sorted().boxed().toList(), worst);
    }
  }

  private int absorb(int vertex, double[] scores, boolean breakTies) {
    scores[vertex] = Double.NEGATIVE_INFINITY;
    for (int stranger : strangers[vertex]) {
      scores[stranger]++;
      for (int i = 0; breakTies && i < strangers[stranger].length; i++) {
        scores[strangers[stranger][i]] += 0.3 / strangers[vertex].length;
      }
    }
    int best = 0;
    for (int v = 1; v < scores.length; v++) {
      best = scores[v] > scores[best] ? v : best;
    }
    return scores[best] >= 1 ? best : -1;
  }

  /** Each member's mask holds its earlier neighbours. */
  private static boolean hasClique(int[] earlier, int candidates, int size) {
    for (int left = candidates; size > 0 && Integer.bitCount(left) >= size; ) {
      int last = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(left);
      left ^= 1 << last;
      if (hasClique(earlier, left & earlier[last], size - 1)) {
        return true;
      }
    }

    return size == 0;
  }

  /** Extends an induced path of the complement whose smallest vertex comes first. */
  private void closePentagons(int[] path, int length) {
    if (length == path.length) {
      double violation = Arrays.stream(path).mapToDouble(v -> weights[v]).sum() / 2;
      if (violation > MARGIN) {
        violations.put(Arrays.stream(path).sorted().boxed().toList(), violation);
      }
      return;
    }
    for (int next : strangers[path[length - 1]]) {
      boolean fits = next > path[length == 4 ? 1 : 0];
      for (int i = 0; fits && i < length - 1; i++) {
        fits = graph.adjacent(next, path[i]) == (length < 4 || i > 0);
      }
      if (fits) {
        path[length] = next;
        closePentagons(path, length + 1);
      }
    }
  }
}
