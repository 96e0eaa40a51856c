package dev.quartic.submatrix;

import dev.quartic.run.Names;

/** How a table is brought to mean 0 and variance 1 before it is searched. */
public enum Standardisation {
  /** {@link #COLUMNS}, or {@link #GLOBAL} if the table is symmetric or has under 30 rows. */
  AUTO,
  /** Each column by its own mean and standard deviation. */
  COLUMNS,
  /** Each row by its own mean and standard deviation. */
  ROWS,
  /** Each row, and then each column. */
  BOTH,
  /** Normal scores of the ranks within each column, which outliers cannot sway. */
  RANKS,
  /** All cells by one mean and standard deviation, which keeps the order of equal-sized blocks. */
  GLOBAL,
  /** The cells are taken to be N(0,1) noise as they stand. */
  NONE;

  /** The name that the command line uses. */
  @Override
  public String toString() {
    return Names.of(this);
  }
}
