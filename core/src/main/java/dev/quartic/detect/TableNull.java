package dev.quartic.detect;

/** What "chance" means in a block's p-value. */
public enum TableNull {
  /** Rows do not differ; each column may have any distribution of its own. */
  COLUMNS_SHUFFLED("each column's cells in a random order"),
  /** Columns do not differ; each row may have any distribution of its own. */
  ROWS_SHUFFLED("each row's cells in a random order"),
  /** All cells, or all pairs of a symmetric table, share one distribution, which may be any. */
  CELLS_SHUFFLED("the table's cells in a random order"),
  /** As {@link #CELLS_SHUFFLED}, or sample correlations of unrelated variables. */
  UNCORRELATED("the table's cells in a random order, or correlations of unrelated variables"),
  /** The model of the paper. */
  GAUSSIAN("independent N(0,1) cells");

  private final String description;

  TableNull(String description) {
    this.description = description;
  }

  /** The null hypothesis in words. */
  public String description() {
    return description;
  }
}
