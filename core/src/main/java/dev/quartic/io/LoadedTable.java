package dev.quartic.io;

import dev.quartic.matrix.Table;
import java.util.List;

/**
 * A table, and how it was read.
 *
 * @param notices one line for each way in which the table differs from the file, such as columns
 *     left unused; show them to the user
 */
public record LoadedTable(Table table, Format format, List<String> notices) {
  /** Copies the notices. */
  public LoadedTable {
    notices = List.copyOf(notices);
  }
}
