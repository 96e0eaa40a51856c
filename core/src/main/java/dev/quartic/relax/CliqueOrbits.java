package dev.quartic.relax;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.quartic.symmetry.AbelianGroup;
import dev.quartic.symmetry.Partition;
import dev.quartic.symmetry.Symmetry;
import java.util.Arrays;

/**
 * Sorts {@link Sets} into orbits in two steps. A class, which is an orbit of the abelian subgroup,
 * is named by its least set. Each generator then joins a class to that of its least set's image.
 * The checker joins by the same rule, so what is one variable here is one sum there.
 */
final class CliqueOrbits {
  private final Symmetry symmetry;

  /** For each vertex, the subgroup's elements that take it to the least vertex of its orbit. */
  private final int[][][] lowering;

  private final LongIntHashMap classes = new LongIntHashMap();
  private final LongArrayList leaders = new LongArrayList();

  CliqueOrbits(Symmetry symmetry) {
    this.symmetry = symmetry;
    AbelianGroup shifts = symmetry.shifts();
    int n = shifts.element(0).length;
    int[] least = shifts.element(0).clone();
    int[] counts = new int[n];
    for (int e = 0; e < shifts.size(); e++) {
      int[] element = shifts.element(e);
      for (int v = 0; v < n; v++) {
        least[v] = Math.min(least[v], element[v]);
        counts[v] += element[v] == v ? 1 : 0;
      }
    }
    lowering = Arrays.stream(counts).mapToObj(int[][]::new).toArray(int[][][]::new);
    for (int e = 0; e < shifts.size(); e++) {
      int[] element = shifts.element(e);
      for (int v = 0; v < n; v++) {
        if (element[v] == least[v]) {
          lowering[v][--counts[v]] = element;
        }
      }
    }
  }

  static long image(long set, int[] permutation) {
    // Absent members stay 0, and so sort to the high end.
    long a = image(set, 0, permutation);
    long b = image(set, 1, permutation);
    long c = image(set, 2, permutation);
    long d = image(set, 3, permutation);
    long upper = Math.min(Math.max(a, b), Math.max(c, d));
    long lower = Math.max(Math.min(a, b), Math.min(c, d));
    return Math.max(Math.max(a, b), Math.max(c, d))
        | Math.max(upper, lower) << Short.SIZE
        | Math.min(upper, lower) << (2 * Short.SIZE)
        | Math.min(Math.min(a, b), Math.min(c, d)) << (3 * Short.SIZE);
  }

  private static int image(long set, int rank, int[] permutation) {
    int vertex = Sets.member(set, rank);
    return vertex < 0 ? 0 : permutation[vertex] + 1;
  }

  /** The least set of a set's class. */
  long leader(long set) {
    long least = set;
    for (int rank = Sets.size(set) - 1; rank >= 0; rank--) {
      for (int[] element : lowering[Sets.member(set, rank)]) {
        least = Math.min(least, image(set, element));
      }
    }
    return least;
  }

  /** Classes are numbered in the order in which they are first asked for. */
  int classOf(long set) {
    long leader = leader(set);
    int slot = classes.indexOf(leader);
    if (classes.indexExists(slot)) {
      return classes.indexGet(slot);
    }
    classes.indexInsert(slot, leader, leaders.size());
    leaders.add(leader);
    return leaders.size() - 1;
  }

  long leaderOfClass(int number) {
    return leaders.get(number);
  }

  int classCount() {
    return leaders.size();
  }

  /** The number of sets in a class. */
  int classSize(int number) {
    long leader = leaders.get(number);
    int size = Sets.size(leader);
    int stabiliser = 0;
    for (int rank = 0; rank < size; rank++) {
      int vertex = Sets.member(leader, rank);
      for (int[] element : lowering[vertex]) {
        stabiliser +=
            element[vertex] == Sets.member(leader, size - 1) && image(leader, element) == leader
                ? 1
                : 0;
      }
    }
    return size == 0 ? 1 : symmetry.shifts().size() / stabiliser;
  }

  /** Joins the classes met so far, and those that the generators lead to. */
  Partition join() {
    IntArrayList images = new IntArrayList();
    for (int number = 0; number < leaders.size(); number++) {
      for (int[] generator : symmetry.generators()) {
        images.add(classOf(image(leaders.get(number), generator)));
      }
    }
    Partition orbits = new Partition(leaders.size());
    for (int i = 0; i < images.size(); i++) {
      orbits.merge(i / symmetry.generators().size(), images.get(i));
    }
    return orbits;
  }
}
