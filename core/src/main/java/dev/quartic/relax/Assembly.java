package dev.quartic.relax;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import dev.quartic.linalg.Packed;
import dev.quartic.proof.Strength;
import dev.quartic.sdp.Block;
import dev.quartic.sdp.Iterate;
import dev.quartic.sdp.MomentProgram;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongToDoubleFunction;

/**
 * A rung written out as a program. Each clique that is a union of two rows of a block has a
 * variable. Variable 0 is the empty set, and variable v + 1 is vertex v.
 */
final class Assembly {
  private final Rung rung;
  private final long[][] closedNeighbours;
  private final LongIntHashMap variables = new LongIntHashMap();
  private final LongArrayList sets = new LongArrayList();
  private final MomentProgram program;

  /** The function gives each row's starting scale. */
  Assembly(Instance<?> instance, Rung rung, LongToDoubleFunction rowScale) {
    Graph graph = instance.graph();

    this.rung = rung;
    closedNeighbours = new long[graph.vertexCount()][];
    register(Sets.EMPTY);
    for (int v = 0; v < graph.vertexCount(); v++) {
      register(Sets.of(v));
      closedNeighbours[v] = graph.neighbourBits(v);
      Bits.set(closedNeighbours[v], v);
    }
    List<Block> blocks = new ArrayList<>();
    for (long[] rows : rung.blocks()) {
      blocks.add(block(rows, blocks.isEmpty(), rowScale, instance.nullVectors(rows)));
    }
    program =
        new MomentProgram(
            tabulate(instance::weight),
            rung.strength() != Strength.THETA,
            instance.budget(),
            blocks);
  }

  Rung rung() {
    return rung;
  }

  MomentProgram program() {
    return program;
  }

  long set(int variable) {
    return sets.get(variable);
  }

  /** A set's entry in a vector with one for each variable, or zero if the set has no variable. */
  double valueOf(long set, double[] values) {
    int variable = variables.getOrDefault(set, -1);
    return variable < 0 ? 0 : values[variable];
  }

  /** The function's value at each variable's set. */
  double[] tabulate(LongToDoubleFunction function) {
    double[] values = new double[sets.size()];
    Arrays.setAll(values, variable -> function.applyAsDouble(sets.get(variable)));
    return values;
  }

  /** Another rung's iterate as a start for this one. Each old dual moves into a block around it. */
  Iterate adopt(Assembly old, Iterate iterate) {
    List<long[]> blocks = rung.blocks();
    double[][] duals = new double[blocks.size()][];
    List<LongIntHashMap> positions = new ArrayList<>();
    for (int b = 0; b < duals.length; b++) {
      long[] rows = blocks.get(b);
      duals[b] = new double[Packed.length(rows.length)];
      positions.add(new LongIntHashMap());
      for (int i = 0; i < rows.length; i++) {
        positions.get(b).put(rows[i], i);
      }
    }
    for (int source = 0; source < iterate.duals().length; source++) {
      long[] rows = old.rung.blocks().get(source);
      for (int tried = 0; tried < duals.length; tried++) {
        int b = (source + tried) % duals.length;
        if (Arrays.stream(rows).allMatch(positions.get(b)::containsKey)) {
          int[] places = Arrays.stream(rows).mapToInt(positions.get(b)::get).toArray();
          embed(iterate.duals()[source], places, duals[b], blocks.get(b).length);
          break;
        }
      }
    }
    return new Iterate(tabulate(set -> old.valueOf(set, iterate.moments())), duals);
  }

  private static void embed(double[] small, int[] places, double[] large, int order) {
    for (int j = 0, at = 0; j < places.length; j++) {
      for (int i = j; i < places.length; i++) {
        large[
                Packed.index(
                    order, Math.max(places[i], places[j]), Math.min(places[i], places[j]))] +=
            small[at++];
      }
    }
  }

  private Block block(
      long[] sets, boolean first, LongToDoubleFunction rowScale, double[][] nullVectors) {
    IntArrayList rows = new IntArrayList();
    IntArrayList columns = new IntArrayList();
    IntArrayList entries = new IntArrayList();
    for (int j = 0; j < sets.length; j++) {
      long[] joinable = joinable(sets[j]);
      for (int i = j; i < sets.length; i++) {
        if (liesIn(sets[i], joinable)) {
          rows.add(i);
          columns.add(j);
          entries.add(register(Sets.union(sets[i], sets[j])));
        }
      }
    }
    int family = first ? 0 : 1 + Sets.size(sets[0]);
    int[] kinds = Arrays.stream(sets).mapToInt(set -> 3 * family + Sets.size(set)).toArray();
    double[] scales = Arrays.stream(sets).mapToDouble(rowScale).toArray();
    return new Block(
        kinds, scales, rows.toArray(), columns.toArray(), entries.toArray(), nullVectors);
  }

  private long[] joinable(long set) {
    long[] common = Bits.full(closedNeighbours.length);
    for (int vertex : Sets.members(set)) {
      for (int word = 0; word < common.length; word++) {
        common[word] &= closedNeighbours[vertex][word];
      }
    }
    return common;
  }

  private static boolean liesIn(long row, long[] vertices) {
    int last = Sets.member(row, 0);
    int first = Sets.member(row, 1);
    return (last < 0 || Bits.get(vertices, last)) && (first < 0 || Bits.get(vertices, first));
  }

  private int register(long set) {
    int slot = variables.indexOf(set);
    if (variables.indexExists(slot)) {
      return variables.indexGet(slot);
    }
    variables.indexInsert(slot, set, sets.size());
    sets.add(set);
    return sets.size() - 1;
  }
}
