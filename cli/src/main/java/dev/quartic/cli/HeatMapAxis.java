package dev.quartic.cli;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The order of a heat map's rows or columns, and the pixels that each gets. Lines in blocks come
 * first, magnified if they are few, and those that share the same blocks stay together.
 */
final class HeatMapAxis {
  /** The blocks' lines get at least this share of the pixels, up to a label's height each. */
  private static final double MAGNIFIED_SHARE = 0.6;

  private static final int MOST_MAGNIFIED_PIXELS = 24;

  /** A stretch of pixels. */
  record Span(int from, int to) {}

  /** Bit b, counted from the highest, is set if the line is in block b. */
  private final int[] membership;

  private final int[] order;
  private final int blockCount;
  private final int inBlocks;
  private final double blockPixels;
  private final int pixels;

  /** Takes each block's lines, and the level by which to sort lines that are otherwise alike. */
  HeatMapAxis(int count, List<List<Integer>> blocks, IntToDoubleFunction level, int pixels) {
    this.pixels = pixels;
    blockCount = blocks.size();
    membership = new int[count];
    for (int b = 0; b < blockCount; b++) {
      for (int line : blocks.get(b)) {
        membership[line] |= bit(b);
      }
    }
    double[] levels = IntStream.range(0, count).mapToDouble(level).toArray();
    order =
        IntStream.range(0, count)
            .boxed()
            .sorted(
                Comparator.<Integer>comparingInt(line -> -grayRank(membership[line]))
                    .thenComparingDouble(line -> -levels[line]))
            .mapToInt(Integer::intValue)
            .toArray();
    inBlocks = (int) IntStream.of(membership).filter(bits -> bits != 0).count();
    blockPixels =
        Math.max(
            (double) pixels * inBlocks / count,
            Math.min(MAGNIFIED_SHARE * pixels, (double) MOST_MAGNIFIED_PIXELS * inBlocks));
  }

  int count() {
    return order.length;
  }

  /** The line at this place in the order. */
  int line(int place) {
    return order[place];
  }

  /** How many lines, at the start of the order, are in some block. */
  int inBlocks() {
    return inBlocks;
  }

  /** How many times as wide as the other lines those in blocks are. */
  double magnification() {
    return inBlocks == 0 || inBlocks == count()
        ? 1
        : blockPixels / inBlocks / ((pixels - blockPixels) / (count() - inBlocks));
  }

  /** The pixels of the line at this place: at least one, which other lines may share. */
  Span span(int place) {
    int from = Math.min(edge(place), pixels - 1);
    return new Span(from, Math.max(from + 1, edge(place + 1)));
  }

  /** The stretches that a block's lines cover. */
  List<Span> spans(int block) {
    List<Span> spans = new ArrayList<>();
    for (int place = 0; place < inBlocks; place++) {
      if ((membership[order[place]] & bit(block)) != 0) {
        Span span = span(place);
        if (!spans.isEmpty() && spans.getLast().to >= span.from) {
          span = new Span(spans.removeLast().from, span.to);
        }
        spans.add(span);
      }
    }
    return spans;
  }

  private int edge(int place) {
    if (place <= inBlocks) {
      return (int) Math.round(blockPixels * place / Math.max(1, inBlocks));
    }
    double share = (double) (place - inBlocks) / (count() - inBlocks);
    return (int) Math.round(blockPixels + share * (pixels - blockPixels));
  }

  private int bit(int block) {
    return 1 << (blockCount - 1 - block);
  }

  /** In the order of a Gray code the first two blocks are each in one piece, even overlapping. */
  private static int grayRank(int bits) {
    int rank = 0;
    for (int rest = bits; rest != 0; rest >>= 1) {
      rank ^= rest;
    }
    return rank;
  }
}
