package dev.quartic.symmetry;

import java.util.Arrays;

/** Disjoint classes of the numbers below a count. Each class is named by its least member. */
public final class Partition {
  private final int[] parent;

  /** Every number in a class of its own. */
  public Partition(int count) {
    parent = new int[count];
    Arrays.setAll(parent, member -> member);
  }

  public int find(int member) {
    int at = member;
    while (parent[at] != at) {
      parent[at] = parent[parent[at]];
      at = parent[at];
    }
    return at;
  }

  public void merge(int first, int second) {
    int a = find(first);
    int b = find(second);
    parent[Math.max(a, b)] = Math.min(a, b);
  }

  /** Merges each number with its image. */
  public void mergeImages(int[] images) {
    for (int member = 0; member < images.length; member++) {
      merge(member, images[member]);
    }
  }

  /** The least member of each class, in increasing order. */
  public int[] leaders() {
    int[] leaders = new int[parent.length];
    int count = 0;
    for (int member = 0; member < parent.length; member++) {
      if (parent[member] == member) {
        leaders[count++] = member;
      }
    }
    return Arrays.copyOf(leaders, count);
  }
}
