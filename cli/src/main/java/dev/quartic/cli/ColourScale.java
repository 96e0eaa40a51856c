package dev.quartic.cli;

import java.awt.image.BufferedImage;

/** The heat map's colours: blue for low cells, red for high ones. */
final class ColourScale {
  /** Colours saturate at this many standard deviations. */
  static final int RANGE = 3;

  static final int MISSING = 0xa0a0a0;

  private static final int[] RAMP = {0x2166ac, 0x92c5de, 0xf7f7f7, 0xf4a582, 0xb2182b};

  private ColourScale() {}

  static int colour(double deviations) {
    double position = (Math.clamp(deviations / RANGE, -1.0, 1.0) + 1) / 2 * (RAMP.length - 1);
    int stop = Math.min((int) position, RAMP.length - 2);
    double share = position - stop;
    int colour = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = (RAMP[stop] >> shift) & 255;
      int to = (RAMP[stop + 1] >> shift) & 255;
      colour |= (int) Math.round(from + share * (to - from)) << shift;
    }
    return colour;
  }

  /** The whole scale, from left to right. */
  static BufferedImage bar(int width, int height) {
    BufferedImage bar = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    for (int x = 0; x < width; x++) {
      for (int y = 0; y < height; y++) {
        bar.setRGB(x, y, colour(RANGE * (2.0 * x / (width - 1) - 1)));
      }
    }
    return bar;
  }
}
