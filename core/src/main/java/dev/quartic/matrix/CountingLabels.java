package dev.quartic.matrix;

import java.util.AbstractList;
import java.util.Objects;
import java.util.RandomAccess;

/** The labels "1" to a count, made as they are asked for. */
final class CountingLabels extends AbstractList<String> implements RandomAccess {
  private final int count;

  CountingLabels(int count) {
    this.count = count;
  }

  @Override
  public String get(int index) {
    return Integer.toString(Objects.checkIndex(index, count) + 1);
  }

  @Override
  public int size() {
    return count;
  }
}
