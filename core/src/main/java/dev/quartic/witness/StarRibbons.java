package dev.quartic.witness;

import dev.quartic.witness.MomentReport.StarCensus;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * v_* of each star ribbon of one length. A star ribbon is two bits for each face: the end of the
 * next couple, and above it the end of this couple, that the face merges.
 */
final class StarRibbons {
  private final int faces;
  private final byte[] mostLabels;

  StarRibbons(int faces) {
    this.faces = faces;
    mostLabels = new byte[1 << (2 * faces)];
  }

  void observe(int ribbon, int labels) {
    mostLabels[ribbon] = (byte) Math.max(mostLabels[ribbon], labels);
  }

  /** That of all the ribbons, and then that of the ribbons which the paper lists. */
  List<StarCensus> censuses() {
    return faces == 0 ? List.of() : List.of(census(false), census(true));
  }

  private StarCensus census(boolean likeEndsOnly) {
    SortedMap<Integer, Integer> histogram = new TreeMap<>();
    SortedSet<Integer> vertexCounts = new TreeSet<>();
    for (int ribbon = 0; ribbon < mostLabels.length; ribbon++) {
      boolean likeEnds = true;
      boolean oneCentre = true;
      for (int face = 0; face < faces; face++) {
        int arrival = (ribbon >> (2 * face)) & 1;
        likeEnds &= arrival == departure(ribbon, face);
        oneCentre &= arrival == departure(ribbon, (face + 1) % faces);
      }
      if (likeEnds || !likeEndsOnly) {
        histogram.merge((int) mostLabels[ribbon], 1, Integer::sum);
        // Each merge removes a vertex, except the last of a chain that goes all the way round.
        vertexCounts.add(oneCentre ? faces + 1 : faces);
      }
    }
    return new StarCensus(
        likeEndsOnly, Collections.unmodifiableSortedMap(histogram), List.copyOf(vertexCounts));
  }

  private static int departure(int ribbon, int face) {
    return (ribbon >> (2 * face + 1)) & 1;
  }
}
