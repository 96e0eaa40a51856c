package dev.quartic.cli;

import de.erichseifert.vectorgraphics2d.VectorGraphics2D;
import de.erichseifert.vectorgraphics2d.svg.SVGProcessor;
import de.erichseifert.vectorgraphics2d.util.PageSize;
import dev.quartic.FoundSubmatrices;
import dev.quartic.io.AtomicFile;
import dev.quartic.matrix.Table;
import dev.quartic.run.InvalidInputException;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import javax.imageio.ImageIO;

/** Writes a heat map as PNG or SVG. It needs no display, and loads Java 2D only when called. */
final class PlotFile {
  private PlotFile() {}

  static void requireKnownFormat(Path file) {
    if (!endsWith(file, ".png") && !endsWith(file, ".svg")) {
      throw new InvalidInputException("--plot needs a name that ends in .png or .svg, not " + file);
    }
  }

  static void write(Path file, Table table, FoundSubmatrices found) throws IOException {
    System.setProperty("java.awt.headless", "true");
    HeatMap map = new HeatMap(table, found);
    AtomicFile.write(file, endsWith(file, ".png") ? out -> png(map, out) : out -> svg(map, out));
  }

  private static void png(HeatMap map, OutputStream out) throws IOException {
    BufferedImage image =
        new BufferedImage(HeatMap.WIDTH, HeatMap.HEIGHT, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    map.draw(graphics);
    graphics.dispose();
    // Its cache is a file in the temporary folder, which may be full or read-only.
    ImageIO.setUseCache(false);
    ImageIO.write(image, "png", out);
  }

  private static void svg(HeatMap map, OutputStream out) throws IOException {
    VectorGraphics2D graphics = new VectorGraphics2D();
    map.draw(graphics);
    new SVGProcessor()
        .getDocument(graphics.getCommands(), new PageSize(HeatMap.WIDTH, HeatMap.HEIGHT))
        .writeTo(out);
  }

  private static boolean endsWith(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }
}
