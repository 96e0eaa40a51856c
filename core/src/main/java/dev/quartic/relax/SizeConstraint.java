package dev.quartic.relax;

import com.carrotsearch.hppc.LongIntHashMap;
import dev.quartic.proof.Selection;
import java.util.ArrayList;
import java.util.List;

/**
 * The polynomial x_base · (Σ x_j − size) of one side, written in a block's rows. It vanishes on
 * every submatrix of the right size, so it is a null vector of the block.
 */
@SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
record SizeConstraint(long base, int side, double[] vector) {
  /** Those whose terms are all among these rows. */
  static List<SizeConstraint> within(long[] rows, Selection selection) {
    List<SizeConstraint> constraints = new ArrayList<>();
    LongIntHashMap places = new LongIntHashMap();
    for (int i = 0; i < rows.length; i++) {
      places.put(rows[i], i);
    }
    for (long base : rows) {
      for (int side = 0;
          side < selection.sides()
              && Sets.size(base) <= 1
              && selection.kind() != Selection.Kind.BUDGETED;
          side++) {
        int v = selection.start(side);
        double[] vector = new double[rows.length];
        vector[places.get(base)] = -selection.size(side);
        for (; v < selection.end(side) && places.containsKey(Sets.union(base, Sets.of(v))); v++) {
          vector[places.get(Sets.union(base, Sets.of(v)))]++;
        }
        if (v == selection.end(side)) {
          constraints.add(new SizeConstraint(base, side, vector));
        }
      }
    }
    return constraints;
  }
}
