package dev.quartic.proof;

import static dev.quartic.proof.Checker.require;

import dev.quartic.graph.Graph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The abelian group of a proof, once its shifts are confirmed. */
final class ShiftGroup {
  /** The most vertices, and the most elements. */
  static final int LIMIT = 4096;

  private final int[] orders;
  private final List<int[]> elements = new ArrayList<>();

  /** For each vertex, the elements that take it to the least vertex of its orbit. */
  private final int[][][] lowering;

  ShiftGroup(Graph graph, int[][] shifts, int[] orders) throws RejectedException {
    int n = graph.vertexCount();
    require(n <= LIMIT, "the graph is too large for a symmetric proof");
    require(shifts.length == orders.length, "its shifts and their orders differ in number");
    this.orders = orders;
    int[] identity = IntStream.range(0, n).toArray();
    elements.add(identity);
    for (int i = 0; i < shifts.length; i++) {
      requireAutomorphism(shifts[i], graph);
      for (int j = 0; j < i; j++) {
        require(
            Arrays.equals(apply(shifts[i], shifts[j]), apply(shifts[j], shifts[i])),
            "its shifts do not commute");
      }
      int size = elements.size();
      require(
          orders[i] >= 2 && (long) size * orders[i] <= LIMIT, "a shift's order is out of range");
      for (int e = size; e < size * orders[i]; e++) {
        elements.add(apply(shifts[i], elements.get(e - size)));
      }
      require(
          Arrays.equals(apply(shifts[i], elements.get(size * (orders[i] - 1))), identity),
          "a shift does not have its stated order");
    }
    lowering = IntStream.range(0, n).mapToObj(this::lowering).toArray(int[][][]::new);
  }

  static void requireAutomorphism(int[] permutation, Graph graph) throws RejectedException {
    int[] sorted = permutation.clone();
    Arrays.sort(sorted);
    require(
        Arrays.equals(sorted, IntStream.range(0, graph.vertexCount()).toArray()),
        "a symmetry is not a permutation of the vertices");
    for (int u = 0; u < permutation.length; u++) {
      for (int v : graph.neighbours(u)) {
        require(
            graph.adjacent(permutation[u], permutation[v]),
            "a symmetry is not an automorphism of this graph");
      }
    }
  }

  static int[] apply(int[] permutation, int[] vertices) {
    int[] images = new int[vertices.length];
    for (int i = 0; i < images.length; i++) {
      images[i] = permutation[vertices[i]];
    }
    return images;
  }

  int size() {
    return elements.size();
  }

  int[] element(int number) {
    return elements.get(number);
  }

  /** The number of the product of two elements. */
  int product(int g, int h) {
    int product = 0;
    for (int i = 0, place = 1; i < orders.length; place *= orders[i++]) {
      product += place * ((g / place + h / place) % orders[i]);
    }
    return product;
  }

  /** The lexicographically least image of a set, whose members may repeat, as a key. */
  long leastImage(int[] set) {
    long least = set.length == 0 ? 0 : Long.MAX_VALUE;
    for (int vertex : set) {
      for (int[] element : lowering[vertex]) {
        least = Math.min(least, key(set, element));
      }
    }
    return least;
  }

  /** The members of a key. */
  static int[] members(long key) {
    int[] members = new int[Math.ceilDiv(Long.SIZE - Long.numberOfLeadingZeros(key), Short.SIZE)];
    for (int i = 0; i < members.length; i++) {
      members[i] = (char) (key >>> (Short.SIZE * i)) - 1;
    }
    return members;
  }

  /** The distinct images, each plus one, in 16 bits apiece, with the least highest. */
  private static long key(int[] set, int[] element) {
    long key = 0;
    for (int last = -1; ; ) {
      int next = LIMIT;
      for (int vertex : set) {
        // The subtraction wraps for images up to the last one, without a branch.
        next = Math.min(next, (element[vertex] - last - 1) & Integer.MAX_VALUE);
      }
      if (next == LIMIT) {
        return key;
      }
      last += next + 1;
      key = key << Short.SIZE | (last + 1);
    }
  }

  private int[][] lowering(int vertex) {
    int least = vertex;
    List<int[]> found = new ArrayList<>();
    for (int[] element : elements) {
      if (element[vertex] < least) {
        least = element[vertex];
        found.clear();
      }
      if (element[vertex] == least) {
        found.add(element);
      }
    }
    return found.toArray(int[][]::new);
  }
}
