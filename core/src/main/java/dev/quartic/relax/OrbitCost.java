package dev.quartic.relax;

import dev.quartic.graph.Bits;
import dev.quartic.graph.Graph;
import dev.quartic.proof.Strength;
import dev.quartic.run.Memory;
import dev.quartic.sdp.InteriorPoint;
import dev.quartic.symmetry.AbelianGroup;
import dev.quartic.symmetry.Symmetry;
import java.util.SplittableRandom;

/** What the interior-point method will take on an {@link OrbitProgram}. */
final class OrbitCost {

  /** These give three digits, which the first-order solver seldom matches at both ends. */
  private static final int USUAL_ITERATIONS = 4;

  private static final int SAMPLES = 400;

  /** The checker's limits on the size of a proof lie above this. */
  private static final double MOST_TERMS = 2e7;

  /** For each term: its element and variable, its class, and the checker's sum for that class. */
  private static final int BYTES_PER_TERM = 70;

  private final int threads;
  private final double variables;
  private final double terms;
  private double serialSeconds;
  private double squares;
  private double largest;
  private double coefficients;
  private double blocks;

  private OrbitCost(double variables, double terms, int threads) {
    this.variables = variables;
    this.terms = terms;
    this.threads = threads;
  }

  /** A guess from the graph, on the hopeful side, which costs next to nothing. */
  static Cost guess(Graph graph, Strength strength, Symmetry symmetry, int threads) {
    double n = graph.vertexCount();
    double[] cliques = sampleCliques(graph);
    int degree = strength == Strength.FULL ? 4 : strength == Strength.STAR ? 3 : 2;
    double variables = 1;
    for (int size = 1; size <= degree; size++) {
      variables += Math.ceil(cliques[size] / symmetry.order());
    }
    variables = Math.max(variables, symmetry.vertexLeaders().length);
    AbelianGroup shifts = symmetry.shifts();
    double order =
        1
            + shifts.tupleOrbits(1)
            + (strength == Strength.FULL
                ? graph.density() * (shifts.tupleOrbits(2) - shifts.tupleOrbits(1)) / 2
                : 0);
    double rows = 1 + n + (strength == Strength.FULL ? cliques[2] : 0);
    double entries =
        2 * n
            + cliques[2]
            + (strength == Strength.FULL ? 3 * cliques[2] + 6 * cliques[3] + 3 * cliques[4] : 0);
    double terms = entries * Math.pow(order / rows, 2) * shifts.size();
    double stars = strength == Strength.STAR ? symmetry.vertexLeaders().length : 0;
    double starTerms = (4 * cliques[2] + 3 * cliques[3]) / n;
    OrbitCost cost = new OrbitCost(variables, terms + stars * starTerms, threads);
    int characters = shifts.characterClasses(symmetry.generators()).leaders().length;
    double average = Math.max(1, rows / shifts.size());
    double distinct =
        Math.min(1, (double) shifts.size() * shifts.size() / symmetry.order() / characters);
    double filled = Math.min(entries / shifts.size(), variables * average * average / 2);
    cost.add(1, order, Math.max(1, distinct * order), filled);
    cost.add(characters - 1, average, Math.max(1, distinct * average), filled);
    cost.add(stars, 1 + 2 * cliques[2] / n, 1 + 2 * cliques[2] / n, stars == 0 ? 0 : starTerms);
    return cost.total(
        order * order * shifts.size(), shifts.size() * shifts.tupleOrbits(1) / n, characters);
  }

  /** The cost of a program that has been built, so that its blocks are known. */
  static Cost of(OrbitProgram orbits, int threads) {
    OrbitCost cost = new OrbitCost(orbits.variableCount(), orbits.termCount(), threads);
    for (Component component : orbits.components()) {
      double order = component.order();
      double copies = Math.pow(order / component.matrix().rows().length, 2);
      cost.add(
          1,
          order,
          component.classStarts().length - 1,
          Math.min(copies * component.matrix().termCount(), cost.variables * order * order / 2));
    }
    AbelianGroup shifts = orbits.symmetry().shifts();
    return cost.total(
        Math.pow(orbits.mainMatrix().rows().length, 2) * shifts.size(),
        shifts.size() * shifts.tupleOrbits(1) / shifts.element(0).length,
        orbits.components().size());
  }

  /** The time to build the program, solve it, and prove both ends; infinite if it cannot fit. */
  static double seconds(Cost cost) {
    return cost.memory().fits()
        ? cost.seconds(USUAL_ITERATIONS) + cost.certificateSeconds()
        : Double.POSITIVE_INFINITY;
  }

  private void add(double count, double order, double classes, double blockCoefficients) {
    if (count > 0) {
      serialSeconds +=
          count * InteriorPoint.blockSeconds(variables, order, classes, blockCoefficients);
      squares += count * order * order;
      largest = Math.max(largest, order);
      coefficients += count * blockCoefficients;
      blocks += count;
    }
  }

  private Cost total(double tests, double stabiliser, double waves) {
    double iteration =
        (serialSeconds + InteriorPoint.factorSeconds(variables)) / Math.pow(threads, 0.8);
    double certificate =
        3e-9 * tests
            + terms * (4e-7 + 5e-8 * stabiliser + 1e-7 * Math.min(waves, blocks))
            + 4e-10 * squares * largest;
    Memory memory =
        InteriorPoint.memory(variables, squares, largest, coefficients, threads)
            .plus(Memory.onHeap(BYTES_PER_TERM * terms));
    return new Cost(terms > MOST_TERMS ? Double.POSITIVE_INFINITY : iteration, certificate, memory);
  }

  /** About how many cliques there are of each size up to 4, from random descents. */
  private static double[] sampleCliques(Graph graph) {
    SplittableRandom random = new SplittableRandom(0);
    int n = graph.vertexCount();
    double[] counts = {1, n, graph.edgeCount(), 0, 0};
    for (int sample = 0; sample < SAMPLES; sample++) {
      long[] common = graph.neighbourBits((int) ((long) sample * n / SAMPLES));
      double cliques = (double) n * Bits.count(common) / 2 / SAMPLES;
      for (int size = 3; size <= 4 && cliques > 0; size++) {
        int[] members = Bits.members(common);
        long[] neighbours = graph.neighbourBits(members[random.nextInt(members.length)]);
        for (int word = 0; word < common.length; word++) {
          common[word] &= neighbours[word];
        }
        cliques *= (double) Bits.count(common) / size;
        counts[size] += cliques;
      }
    }
    return counts;
  }
}
