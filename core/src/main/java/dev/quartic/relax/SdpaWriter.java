package dev.quartic.relax;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.quartic.graph.Graph;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Memory;
import dev.quartic.run.Names;
import dev.quartic.sdp.Block;
import dev.quartic.sdp.MomentProgram;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Writes a clique relaxation in sparse SDPA format: minimise c·y such that Σ y_i F_i − F_0 ⪰ 0. */
public final class SdpaWriter {
  private static final int BYTES_PER_ENTRY = 32;

  private SdpaWriter() {}

  public static void write(Graph graph, Relaxation relaxation, OutputStream stream)
      throws IOException {
    String name = Names.of(relaxation.strength());
    if (graph.vertexCount() == 0 || graph.vertexCount() >= Sets.VERTEX_LIMIT) {
      throw new InvalidInputException("a graph to export needs from 1 to 65,534 vertices");
    }
    double entries =
        Arrays.stream(Rung.orders(relaxation.strength(), graph))
            .map(order -> order * order / 2)
            .sum();
    Memory.onHeap(BYTES_PER_ENTRY * entries).require("the " + name + " relaxation of this graph");
    CliqueInstance instance = new CliqueInstance(graph, new int[0]);
    MomentProgram program =
        new Assembly(instance, Rung.of(relaxation.strength(), graph), row -> 1).program();
    Writer out = new BufferedWriter(new OutputStreamWriter(stream, US_ASCII));
    out.write(
        "\"Quartic: the " + name + " relaxation. Its value is minus this program's optimum.\n");
    write(program, out);
    out.flush();
  }

  private static void write(MomentProgram program, Writer out) throws IOException {
    List<Block> blocks = program.blocks();
    int[] signed = program.nonNegative() ? offDiagonalVariables(program) : new int[0];
    out.write(
        (program.variableCount() - 1)
            + "\n"
            + (blocks.size() + (signed.length > 0 ? 1 : 0))
            + "\n");
    for (Block block : blocks) {
      out.write(block.order() + " ");
    }
    out.write(signed.length > 0 ? -signed.length + "\n" : "\n");
    for (int v = 1; v < program.variableCount(); v++) {
      out.write((long) -program.objective()[v] + " ");
    }
    out.write("\n");
    for (int b = 0; b < blocks.size(); b++) {
      Block block = blocks.get(b);
      for (int k = 0; k < block.variables().length; k++) {
        entry(block.variables()[k], b, block.columns()[k], block.rows()[k], out);
      }
    }
    for (int i = 0; i < signed.length; i++) {
      entry(signed[i], blocks.size(), i, i, out);
    }
  }

  private static void entry(int variable, int block, int row, int column, Writer out)
      throws IOException {
    out.write(
        variable
            + " "
            + (block + 1)
            + " "
            + (row + 1)
            + " "
            + (column + 1)
            + (variable == 0 ? " -1\n" : " 1\n"));
  }

  /** Only these need a sign constraint: the rest have one from their place on a diagonal. */
  private static int[] offDiagonalVariables(MomentProgram program) {
    BitSet variables = new BitSet();
    variables.set(0, program.variableCount());
    for (Block block : program.blocks()) {
      for (int k = 0; k < block.variables().length; k++) {
        if (block.rows()[k] == block.columns()[k]) {
          variables.clear(block.variables()[k]);
        }
      }
    }
    return variables.stream().toArray();
  }
}
