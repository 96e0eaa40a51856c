package dev.quartic.symmetry;

import dev.quartic.run.Run;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Looks for an abelian subgroup whose characters give few and small blocks. It grows one from each
 * kind of element that it meets, taking that element's conjugates first: a normal subgroup, if
 * there is one, consists of those.
 */
final class AbelianSearch {
  /** An element whose order is a power of a prime. */
  @SuppressWarnings("ArrayRecordComponent") // Bulk numerical data, never compared.
  private record Candidate(int[] permutation, int order) {}

  private static final int DRAWS = 24;
  private static final int COMMUTATOR_DEPTH = 3;
  private static final int CONJUGATES = 40;
  private static final int SEEDS = 16;

  private final List<int[]> generators;
  private final RandomElements random;
  private final int vertexCount;
  private final int largestSize;
  private final List<Candidate> candidates = new ArrayList<>();
  private AbelianGroup best;
  private double leastCost;

  private AbelianSearch(List<int[]> generators, RandomElements random) {
    this.generators = generators;
    this.random = random;
    vertexCount = generators.getFirst().length;
    largestSize = Math.min(Symmetry.MOST_VERTICES, 2 * vertexCount);
    best = AbelianGroup.trivial(vertexCount);
    leastCost = cost(best);
  }

  static AbelianGroup find(List<int[]> generators, RandomElements random, Run run) {
    AbelianSearch search = new AbelianSearch(generators, random);
    search.drawCandidates();
    for (Candidate seed : search.seeds()) {
      if (run.shouldStop() || search.isIdeal()) {
        break;
      }
      search.grow(seed);
    }
    return search.best;
  }

  /** A normal subgroup can be a tiny share of the group, but commutators fall into it. */
  private void drawCandidates() {
    for (int draw = 0; draw < DRAWS; draw++) {
      int[] element = random.next();
      for (int depth = 0; depth < COMMUTATOR_DEPTH; depth++) {
        addPowers(element);
        element =
            Permutations.commutator(element, Permutations.conjugate(random.next(), random.next()));
      }
    }
  }

  private void addPowers(int[] element) {
    BigInteger order = Permutations.order(element);
    BigInteger rest = order;
    for (int prime = 2; !rest.equals(BigInteger.ONE); prime++) {
      BigInteger divisor = BigInteger.valueOf(prime);
      for (int power = prime; rest.mod(divisor).signum() == 0; power *= prime) {
        rest = rest.divide(divisor);
        candidates.add(
            new Candidate(
                Permutations.power(element, order.divide(BigInteger.valueOf(power))), power));
      }
    }
  }

  /** One candidate for each order and number of fixed points, the most promising first. */
  private List<Candidate> seeds() {
    candidates.sort(
        Comparator.comparingInt((Candidate c) -> Permutations.fixedPoints(c.permutation))
            .thenComparingInt(c -> -c.order));
    Set<List<Integer>> kinds = new HashSet<>();
    List<Candidate> normal = new ArrayList<>();
    List<Candidate> others = new ArrayList<>();
    for (Candidate candidate : candidates) {
      int[] p = candidate.permutation;
      boolean seemsNormal =
          Permutations.commute(p, Permutations.conjugate(p, random.next()))
              && generators.stream()
                  .allMatch(g -> Permutations.commute(p, Permutations.conjugate(p, g)));
      if (kinds.add(List.of(candidate.order, Permutations.fixedPoints(p), seemsNormal ? 1 : 0))) {
        (seemsNormal ? normal : others).add(candidate);
      }
    }
    normal.addAll(others);
    return normal.subList(0, Math.min(SEEDS, normal.size()));
  }

  private void grow(Candidate seed) {
    AbelianGroup group = extend(AbelianGroup.trivial(vertexCount), seed);
    for (int i = 0; i < CONJUGATES; i++) {
      group =
          extend(
              group,
              new Candidate(Permutations.conjugate(seed.permutation, random.next()), seed.order));
    }
    for (Candidate candidate : candidates) {
      group = extend(group, candidate);
    }
  }

  private AbelianGroup extend(AbelianGroup group, Candidate candidate) {
    if (group.size() * candidate.order > largestSize) {
      return group;
    }
    AbelianGroup larger = group.times(candidate.permutation, candidate.order).orElse(group);
    double cost = larger.size() > group.size() ? cost(larger) : leastCost;
    if (cost < leastCost) {
      best = larger;
      leastCost = cost;
    }
    return larger;
  }

  /** Nothing beats a subgroup that is transitive and normal. */
  private boolean isIdeal() {
    return best.size() == vertexCount
        && best.tupleOrbits(1) == 1
        && generators.stream().allMatch(g -> best.characterImages(g).isPresent());
  }

  /** In proportion to the time to fill the blocks and to decompose them. */
  private double cost(AbelianGroup group) {
    double largest = group.tupleOrbits(2) / 3;
    double average = (double) vertexCount * vertexCount / group.size() / 3;
    int classes = group.characterClasses(generators).leaders().length;
    double stabiliser = group.size() * group.tupleOrbits(1) / vertexCount;
    return Math.pow(largest, 3)
        + (classes - 1) * Math.pow(average, 3)
        + largest * largest * group.size() * stabiliser / 4;
  }
}
