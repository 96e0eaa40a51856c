package dev.quartic.search;

import dev.quartic.graph.Bits;
import dev.quartic.run.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One thread's depth-first branch and bound. As candidates thin out they are copied into ever
 * smaller matrices, and above large subtrees they are sorted by degree again (Konc and Janežič
 * 2007). The stack is explicit, so that any part of it can be handed to another thread.
 */
final class Brancher {
  /** From this many branches on, a better order repays the sorting. */
  private static final int WORTH_SORTING = 12;

  private static final double COUNTLESS = 1e18;

  /** A node on the current path. Branches that have been entered are no longer candidates. */
  private static final class Node {
    BitGraph graph;
    long[] candidates = {};
    long[] branches = {};
    int chosenCount;
    int prunedAgainst;

    Node(BitGraph graph) {
      this.graph = graph;
    }

    void reset(BitGraph newGraph, long[] newCandidates) {
      graph = newGraph;
      if (candidates.length != graph.words) {
        candidates = new long[graph.words];
        branches = new long[graph.words];
      }
      System.arraycopy(newCandidates, 0, candidates, 0, graph.words);
    }
  }

  private final Incumbent best;
  private final Pruner narrow = new NarrowPruner();
  private final Pruner wide = new WidePruner();
  private final List<Node> path = new ArrayList<>();
  private int[] chosen = {};
  private boolean keepOrder;

  /** The nodes from bottom to below top are this thread's to finish. */
  private int bottom;

  private int top;

  private long nodes;

  Brancher(Incumbent best) {
    this.best = best;
  }

  long nodes() {
    return nodes;
  }

  boolean isIdle() {
    return top == bottom;
  }

  void start(Subproblem problem) {
    bottom = 0;
    top = 0;
    keepOrder = problem.keepOrder();
    chosen = Arrays.copyOf(problem.chosen(), problem.chosen().length + problem.graph().size());
    enter(nextNode(problem.graph(), problem.candidates(), problem.chosen().length));
  }

  /** Searches on for some tens of microseconds, or for one node if that takes longer. */
  void advance() {
    for (int effort = 0; effort < 256 && !isIdle(); ) {
      Node node = path.get(top - 1);
      if (node.prunedAgainst != best.size()) {
        prune(node);
      }
      int v = takeBranch(node);
      if (v < 0) {
        top--;
      } else {
        descend(node, v);
        effort += node.graph.words * node.graph.words;
      }
    }
  }

  /** Gives up the open node nearest the root, if more than the given number are open. */
  @Nullable Subproblem handOver(int keep) {
    while (top - bottom > keep) {
      Node node = path.get(bottom++);
      if (Bits.count(node.branches) > 0) {
        return new Subproblem(
            node.graph,
            node.candidates.clone(),
            Arrays.copyOf(chosen, node.chosenCount),
            keepOrder);
      }
    }
    return null;
  }

  /** An unbiased estimate of the number of nodes, from one random path (Knuth 1975). */
  double probe(Subproblem problem, SplittableRandom random, Run run) {
    start(problem);
    double width = 1;
    double total = 1;
    for (int depth = 0; depth < top && total < COUNTLESS && !run.shouldStop(); depth++) {
      Node node = path.get(depth);
      int count = Bits.count(node.branches);
      for (int skipped = random.nextInt(count); skipped > 0; skipped--) {
        takeBranch(node);
      }
      descend(node, takeBranch(node));
      width *= count;
      total += width;
    }
    top = 0;
    return total;
  }

  /** Removes and returns the last vertex to branch on, or -1. */
  private static int takeBranch(Node node) {
    for (int word = node.branches.length - 1; word >= 0; word--) {
      if (node.branches[word] != 0) {
        int v = word * Long.SIZE + Long.SIZE - 1 - Long.numberOfLeadingZeros(node.branches[word]);
        Bits.clear(node.branches, v);
        Bits.clear(node.candidates, v);
        return v;
      }
    }
    return -1;
  }

  private void descend(Node parent, int v) {
    chosen[parent.chosenCount] = parent.graph.ids[v];
    Node child = nextNode(parent.graph, parent.candidates, parent.chosenCount + 1);
    child.graph.keepNeighbours(v, child.candidates);
    enter(child);
  }

  private Node nextNode(BitGraph graph, long[] candidates, int chosenCount) {
    if (top == path.size()) {
      path.add(new Node(graph));
    }
    Node node = path.get(top);
    node.reset(graph, candidates);
    node.chosenCount = chosenCount;
    return node;
  }

  /** Bounds the node, and puts it on the path if it has branches. */
  private void enter(Node node) {
    nodes++;
    if (node.chosenCount > best.size()) {
      best.offer(Arrays.copyOf(chosen, node.chosenCount));
    }
    int count = Bits.count(node.candidates);
    if (node.chosenCount + count <= best.size()) {
      return;
    }
    if (4 * BitGraph.wordsFor(count) <= 3 * node.graph.words) {
      moveTo(node, node.graph.induced(node.candidates));
    }
    int branches = prune(node);
    if (branches >= WORTH_SORTING && !keepOrder && node.chosenCount > 0) {
      moveTo(node, node.graph.induced(node.graph.byDegree(node.candidates)));
      branches = prune(node);
    }
    if (branches > 0) {
      top++;
    }
  }

  private static void moveTo(Node node, BitGraph part) {
    node.reset(part, part.all());
  }

  private int prune(Node node) {
    node.prunedAgainst = best.size();
    int bound = node.prunedAgainst - node.chosenCount;
    Pruner pruner = NarrowPruner.handles(node.graph, bound) ? narrow : wide;
    pruner.selectBranches(node.graph, node.candidates, bound, node.branches);
    return Bits.count(node.branches);
  }
}
