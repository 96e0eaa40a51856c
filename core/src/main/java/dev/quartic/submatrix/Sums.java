package dev.quartic.submatrix;

import java.util.Arrays;

/** The searches' inner loops: weighted sums of whole lines. */
final class Sums {
  private Sums() {}

  static void add(float[] target, float factor, float[] line) {
    for (int i = 0; i < target.length; i++) {
      target[i] += factor * line[i];
    }
  }

  /** Overwrites the target with Σ weight·line, skipping weights no larger than the negligible. */
  static void combine(float[][] lines, double[] weights, double negligible, float[] target) {
    Arrays.fill(target, 0);
    int[] held = new int[4];
    int count = 0;
    for (int j = 0; j < lines.length; j++) {
      if (Math.abs(weights[j]) > negligible) {
        held[count++] = j;
        if (count == held.length) {
          addFour(target, lines, weights, held);
          count = 0;
        }
      }
    }
    for (int i = 0; i < count; i++) {
      add(target, (float) weights[held[i]], lines[held[i]]);
    }
  }

  /** Four lines at once keep four streams from memory in flight, and store the target once. */
  private static void addFour(float[] target, float[][] lines, double[] weights, int[] which) {
    float[] a = lines[which[0]];
    float[] b = lines[which[1]];
    float[] c = lines[which[2]];
    float[] d = lines[which[3]];
    float wa = (float) weights[which[0]];
    float wb = (float) weights[which[1]];
    float wc = (float) weights[which[2]];
    float wd = (float) weights[which[3]];
    for (int i = 0; i < target.length; i++) {
      target[i] += (wa * a[i] + wb * b[i]) + (wc * c[i] + wd * d[i]);
    }
  }

  static float[] toFloats(double[] values) {
    float[] floats = new float[values.length];
    for (int i = 0; i < values.length; i++) {
      floats[i] = (float) values[i];
    }
    return floats;
  }
}
