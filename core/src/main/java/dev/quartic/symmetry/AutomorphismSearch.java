package dev.quartic.symmetry;

import dev.quartic.graph.Graph;
import dev.quartic.run.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds generators by individualisation and refinement (McKay's scheme, without canonical labels).
 * Colours are hashes, so a collision could lose an automorphism; each one found is checked against
 * the graph. When the budget runs out, the generators so far give a subgroup.
 */
final class AutomorphismSearch {
  /**
   * A stable colouring.
   *
   * @param sorted the colours in increasing order, which an automorphism preserves
   */
  @SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
  private record Node(long[] colours, long[] sorted) {
    /** The colour of a largest class. */
    long commonest() {
      long best = sorted[0];
      for (int i = 1, longest = 1; i < sorted.length; i++) {
        if (i >= longest && sorted[i] == sorted[i - longest]) {
          best = sorted[i];
          longest++;
        }
      }
      return best;
    }

    int[] cell() {
      long colour = commonest();
      int[] cell = new int[colours.length];
      int size = 0;
      for (int v = 0; v < colours.length; v++) {
        if (colours[v] == colour) {
          cell[size++] = v;
        }
      }
      return Arrays.copyOf(cell, size);
    }
  }

  /** Sorting the colours costs about this many steps for each vertex. */
  private static final int SORTING_STEPS = 20;

  /** A longer path means many small local symmetries, which are dear to find and split little. */
  private static final int DEEPEST = 48;

  /** With more colours for each vertex than this, most vertices are fixed and little is gained. */
  private static final double MOST_CLASSES = 0.65;

  private final Graph sparser;
  private final int[][] neighbours;
  private final Run run;
  private final List<Node> path = new ArrayList<>();
  private final List<int[]> generators = new ArrayList<>();
  private double order = 1;
  private double stepsLeft;

  /** Searches for about this many elementary steps. The graph must have a vertex. */
  AutomorphismSearch(Graph graph, double steps, Run run) {
    sparser = graph.density() > 0.5 ? graph.complement() : graph;
    neighbours = new int[graph.vertexCount()][];
    for (int v = 0; v < neighbours.length; v++) {
      neighbours[v] = sparser.neighbours(v);
    }
    this.run = run;
    stepsLeft = steps;
    if (descend()) {
      Partition orbits = new Partition(neighbours.length);
      for (int level = path.size() - 2; level >= 0; level--) {
        order *= completeOrbit(level, orbits);
      }
    }
  }

  List<int[]> generators() {
    return generators;
  }

  /** The generators give a group at least this large. */
  double order() {
    return order;
  }

  /** Fixes vertices until all colours differ. */
  private boolean descend() {
    path.add(refine(new long[neighbours.length]));
    if (Arrays.stream(path.getFirst().sorted).distinct().count()
        > MOST_CLASSES * neighbours.length) {
      return false;
    }
    for (int[] cell = path.getLast().cell(); cell.length > 1; cell = path.getLast().cell()) {
      if (isSpent() || path.size() > DEEPEST) {
        return false;
      }
      path.add(individualise(path.getLast(), cell[0]));
    }
    return true;
  }

  /** The size of a fixed vertex's orbit, under the maps that fix the vertices before it. */
  private int completeOrbit(int level, Partition orbits) {
    int[] cell = path.get(level).cell();
    boolean[] refuted = new boolean[neighbours.length];
    for (int v : cell) {
      if (orbits.find(v) != orbits.find(cell[0]) && !refuted[orbits.find(v)] && !isSpent()) {
        int[] found = match(individualise(path.get(level), v), level + 1);
        if (found == null) {
          refuted[orbits.find(v)] = true;
        } else {
          generators.add(found);
          orbits.mergeImages(found);
        }
      }
    }
    return (int) Arrays.stream(cell).filter(v -> orbits.find(v) == orbits.find(cell[0])).count();
  }

  /** An automorphism that takes the path's node at this level to the given one. */
  private int @Nullable [] match(Node node, int level) {
    if (!Arrays.equals(node.sorted, path.get(level).sorted)) {
      return null;
    }
    if (level == path.size() - 1) {
      int[] map = Permutations.compose(ranks(path.getLast()), Permutations.inverse(ranks(node)));
      return isAutomorphism(map) ? map : null;
    }
    for (int v : node.cell()) {
      int[] found = isSpent() ? null : match(individualise(node, v), level + 1);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private static int[] ranks(Node leaf) {
    return Arrays.stream(leaf.colours)
        .mapToInt(colour -> Arrays.binarySearch(leaf.sorted, colour))
        .toArray();
  }

  private boolean isAutomorphism(int[] map) {
    for (int v = 0; v < map.length; v++) {
      stepsLeft -= neighbours[v].length;
      for (int u : neighbours[v]) {
        if (u < v && !sparser.adjacent(map[v], map[u])) {
          return false;
        }
      }
    }
    return true;
  }

  private Node individualise(Node node, int vertex) {
    long[] colours = node.colours.clone();
    colours[vertex] = mix(~colours[vertex]);
    return refine(colours);
  }

  private Node refine(long[] start) {
    long[] colours = start;
    for (int classes = 0; ; ) {
      long[] next = new long[colours.length];
      for (int v = 0; v < next.length; v++) {
        next[v] = mix(mix(colours[v] + 1) + sum(colours, neighbours[v]));
      }
      stepsLeft -= 2.0 * sparser.edgeCount() + SORTING_STEPS * next.length;
      long[] sorted = next.clone();
      Arrays.sort(sorted);
      int count = 1;
      for (int i = 1; i < sorted.length; i++) {
        count += sorted[i] == sorted[i - 1] ? 0 : 1;
      }
      if (count <= classes || count == sorted.length) {
        return new Node(next, sorted);
      }
      classes = count;
      colours = next;
    }
  }

  private static long sum(long[] colours, int[] vertices) {
    long sum = 0;
    for (int v : vertices) {
      sum += colours[v];
    }
    return sum;
  }

  private static long mix(long value) {
    long mixed = (value ^ (value >>> 31)) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
    return mixed ^ (mixed >>> 32);
  }

  private boolean isSpent() {
    return stepsLeft <= 0 || run.shouldStop();
  }
}
