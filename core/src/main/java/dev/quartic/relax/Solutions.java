package dev.quartic.relax;

import com.carrotsearch.hppc.LongHashSet;
import dev.quartic.graph.Bits;
import java.util.List;

/** The best solutions known. Where the relaxation is tight, their average is an optimal primal. */
final class Solutions {
  private final int count;
  private final long[][] holding;
  private final int edgeCount;

  Solutions(int vertexCount, List<int[]> solutions) {
    count = solutions.size();
    holding = new long[vertexCount][Bits.words(count)];
    for (int s = 0; s < count; s++) {
      for (int vertex : solutions.get(s)) {
        Bits.set(holding[vertex], s);
      }
    }
    LongHashSet edges = new LongHashSet();
    for (int[] solution : solutions) {
      for (int i = 0; i < solution.length; i++) {
        for (int j = 0; j < i; j++) {
          edges.add(Sets.of(solution[i], solution[j]));
        }
      }
    }
    edgeCount = edges.size();
  }

  /** How many pairs lie in some solution. */
  int edgeCount() {
    return edgeCount;
  }

  int count() {
    return count;
  }

  /** How many of the solutions contain one of the {@link Sets}. */
  int containing(long set) {
    if (set == Sets.EMPTY) {
      return count;
    }
    int total = 0;
    for (int word = 0; word < Bits.words(count); word++) {
      long common = -1L;
      for (int rank = Sets.size(set) - 1; rank >= 0; rank--) {
        common &= holding[Sets.member(set, rank)][word];
      }
      total += Long.bitCount(common);
    }
    return total;
  }
}
