package dev.quartic.sweep;

import java.io.Serializable;

/** The trials of one procedure at one point. */
public record Series(Point point, Procedure procedure) implements Comparable<Series>, Serializable {
  @Override
  public int compareTo(Series other) {
    int order = point.compareTo(other.point);
    return order != 0 ? order : procedure.compareTo(other.procedure);
  }
}
