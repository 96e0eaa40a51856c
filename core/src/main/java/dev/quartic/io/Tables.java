package dev.quartic.io;

import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Memory;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The sizes and labels of tables that are being read. */
final class Tables {
  /** The most rows, and the most columns. */
  static final int MAX_SIDE = 10_000_000;

  private static final int BYTES_PER_LABEL = 100;

  private Tables() {}

  static void requireRoom(long rows, long columns) {
    String size = "a table of " + rows + " rows and " + columns + " columns";
    if (rows > MAX_SIDE || columns > MAX_SIDE) {
      throw new InvalidInputException(size + " is past the limit of " + MAX_SIDE + " of each");
    }
    Memory.onHeap(8.0 * rows * columns + BYTES_PER_LABEL * (double) (rows + columns)).require(size);
  }

  static double[][] allocate(long rows, long columns) {
    requireRoom(rows, columns);
    return new double[(int) rows][(int) columns];
  }

  /** Gives each repeated label its position, as in "ALL#3", and an empty one its position alone. */
  static List<String> distinct(List<String> labels, String kind, List<String> notices) {
    List<String> result = new ArrayList<>(labels.size());
    Set<String> taken = new HashSet<>();
    Set<String> repeated = new HashSet<>();
    for (String label : labels) {
      result.add(label.isEmpty() ? Integer.toString(result.size() + 1) : label);
      if (!taken.add(result.getLast())) {
        repeated.add(result.getLast());
      }
    }
    String example = "";
    for (int at = 0; at < result.size() && !repeated.isEmpty(); at++) {
      String label = result.get(at);
      if (repeated.contains(label)) {
        while (!taken.add(label)) {
          label += "#" + (at + 1);
        }
        result.set(at, label);
        example = example.isEmpty() ? label : example;
      }
    }
    if (!repeated.isEmpty()) {
      notices.add(
          "repeated " + kind + " labels were given their positions, as in " + Lines.quote(example));
    }
    return result;
  }
}
