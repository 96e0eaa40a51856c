package dev.quartic.cli;

import dev.quartic.FoundSubmatrices;
import dev.quartic.FoundSubmatrices.Found;
import dev.quartic.Submatrix;
import dev.quartic.cli.HeatMapAxis.Span;
import dev.quartic.matrix.Table;
import dev.quartic.run.Run;
import dev.quartic.submatrix.Cells;
import dev.quartic.submatrix.Size;
import dev.quartic.submatrix.Standardised;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;

/** The standardised table, reordered so that the blocks come first, with labels and a legend. */
final class HeatMap {
  static final int WIDTH = 1600;
  static final int HEIGHT = 1200;

  private static final int LEFT = 230;
  private static final int TOP = 90;
  private static final int MAP_WIDTH = 1040;
  private static final int MAP_HEIGHT = 920;
  private static final int LEGEND = LEFT + MAP_WIDTH + 40;
  private static final int LABEL_PITCH = 13;
  private static final int LONGEST_LABEL = 24;
  private static final int STRIP = 5;

  /** One for each block that is drawn; none is near the map's own red and blue. */
  private static final int[] OUTLINES = {
    0x000000, 0x009e4f, 0xe6a800, 0x9b30ff, 0x00b8c4, 0x7a5230
  };

  private final Table table;
  private final FoundSubmatrices found;
  private final List<Found> blocks;
  private final Cells cells;
  private final int[] tableRows;
  private final HeatMapAxis rows;
  private final HeatMapAxis columns;

  HeatMap(Table table, FoundSubmatrices found) {
    this.table = table;
    this.found = found;
    blocks = found.blocks().subList(0, Math.min(OUTLINES.length, found.blocks().size()));
    // A size that needs every row keeps the constant ones, if the search kept them.
    int kept = table.rowCount() - found.rowsLeftOut().size();
    Standardised prepared;
    try (Run run = Run.unlimited(1, 0)) {
      Size size = new Size(kept, kept, found.principal());
      prepared = Standardised.of(table, size, found.standardisation(), false, run);
    }
    cells = prepared.cells();
    tableRows = prepared.rows();
    List<List<Integer>> blockRows = blocks.stream().map(this::cellRows).toList();
    List<List<Integer>> blockColumns = blocks.stream().map(b -> b.submatrix().columns()).toList();
    rows =
        new HeatMapAxis(
            cells.rowCount(),
            blockRows,
            i -> level(cells.lines(true)[i], blockColumns),
            MAP_HEIGHT);
    columns =
        new HeatMapAxis(
            cells.columnCount(),
            blockColumns,
            j -> level(cells.lines(false)[j], blockRows),
            MAP_WIDTH);
  }

  void draw(Graphics2D graphics) {
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    graphics.setColor(Color.WHITE);
    graphics.fillRect(0, 0, WIDTH, HEIGHT);
    graphics.drawImage(pixels(), LEFT, TOP, null);
    graphics.setColor(Color.GRAY);
    graphics.drawRect(LEFT - 1, TOP - 1, MAP_WIDTH + 1, MAP_HEIGHT + 1);
    for (int block = blocks.size() - 1; block >= 0; block--) {
      mark(graphics, block);
    }
    graphics.setColor(Color.BLACK);
    title(graphics);
    graphics.setFont(font(Font.PLAIN, 12));
    labels(graphics, true);
    labels(graphics, false);
    legend(graphics);
  }

  private List<Integer> cellRows(Found block) {
    return block.submatrix().rows().stream().map(i -> Arrays.binarySearch(tableRows, i)).toList();
  }

  /** A line's sum across the first block. */
  private static double level(float[] line, List<List<Integer>> across) {
    return across.isEmpty() ? 0 : across.getFirst().stream().mapToDouble(i -> line[i]).sum();
  }

  /** Each pixel shows the mean of the cells that fall on it. */
  private BufferedImage pixels() {
    double[][] sums = new double[MAP_HEIGHT][MAP_WIDTH];
    int[][] counts = new int[MAP_HEIGHT][MAP_WIDTH];
    Span[] across = new Span[columns.count()];
    Arrays.setAll(across, columns::span);
    for (int place = 0; place < rows.count(); place++) {
      float[] row = cells.lines(true)[rows.line(place)];
      Span down = rows.span(place);
      for (int y = down.from(); y < down.to(); y++) {
        for (int j = 0; j < across.length; j++) {
          float cell = row[columns.line(j)];
          for (int x = across[j].from(); x < across[j].to() && !Cells.isAbsent(cell); x++) {
            sums[y][x] += cell;
            counts[y][x]++;
          }
        }
      }
    }
    BufferedImage image = new BufferedImage(MAP_WIDTH, MAP_HEIGHT, BufferedImage.TYPE_INT_RGB);
    for (int y = 0; y < MAP_HEIGHT; y++) {
      for (int x = 0; x < MAP_WIDTH; x++) {
        image.setRGB(
            x,
            y,
            counts[y][x] == 0
                ? ColourScale.MISSING
                : ColourScale.colour(sums[y][x] / counts[y][x]));
      }
    }
    return image;
  }

  /** Strips in the margins show any block; one that is in a single piece is also outlined. */
  private void mark(Graphics2D graphics, int block) {
    graphics.setColor(new Color(OUTLINES[block]));
    List<Span> down = rows.spans(block);
    List<Span> across = columns.spans(block);
    int offset = (STRIP + 1) * block + 4;
    for (Span span : down) {
      graphics.fillRect(LEFT - offset - STRIP, TOP + span.from(), STRIP, span.to() - span.from());
    }
    for (Span span : across) {
      graphics.fillRect(
          LEFT + span.from(), TOP + MAP_HEIGHT + offset, span.to() - span.from(), STRIP);
    }
    if (down.size() * across.size() <= 4) {
      graphics.setStroke(new BasicStroke(2));
      for (Span y : down) {
        for (Span x : across) {
          graphics.drawRect(LEFT + x.from(), TOP + y.from(), x.to() - x.from(), y.to() - y.from());
        }
      }
      graphics.setStroke(new BasicStroke(1));
    }
  }

  private void title(Graphics2D graphics) {
    graphics.setFont(font(Font.BOLD, 22));
    graphics.drawString(
        table.rowCount() + " rows × " + table.columnCount() + " columns, blocks first", LEFT, 40);
    graphics.setFont(font(Font.PLAIN, 15));
    graphics.drawString(
        "Standardised: "
            + SubmatrixOutput.describe(found.standardisation())
            + "."
            + magnified(rows, "rows")
            + magnified(columns, "columns"),
        LEFT,
        68);
  }

  private static String magnified(HeatMapAxis axis, String lines) {
    return axis.magnification() < 1.5
        ? ""
        : Text.format(" Block %s are magnified %.0f×.", lines, axis.magnification());
  }

  /** As many labels as fit, each at its own line. */
  private void labels(Graphics2D graphics, boolean ofRows) {
    HeatMapAxis axis = ofRows ? rows : columns;
    int margin = (STRIP + 1) * blocks.size() + 9;
    AffineTransform upright = graphics.getTransform();
    int free = 0;
    for (int place = 0; place < axis.count(); place++) {
      Span span = axis.span(place);
      int middle = (span.from() + span.to()) / 2;
      if (middle < free) {
        continue;
      }
      boolean inBlock = place < axis.inBlocks();
      free = middle + LABEL_PITCH * (inBlock || span.to() - span.from() > 4 ? 1 : 3);
      int line = axis.line(place);
      String label =
          shorten(ofRows ? table.rowLabels().get(tableRows[line]) : table.columnLabels().get(line));
      graphics.setColor(inBlock ? Color.BLACK : Color.GRAY);
      if (ofRows) {
        graphics.translate(LEFT - margin, TOP + middle + 4);
      } else {
        graphics.translate(LEFT + middle + 4, TOP + MAP_HEIGHT + margin);
        graphics.rotate(-Math.PI / 2);
      }
      graphics.drawString(label, -graphics.getFontMetrics().stringWidth(label), 0);
      graphics.setTransform(upright);
    }
  }

  private void legend(Graphics2D graphics) {
    int width = 240;
    graphics.drawImage(ColourScale.bar(width, 18), LEGEND, TOP + 24, null);
    graphics.setColor(Color.BLACK);
    graphics.setFont(font(Font.PLAIN, 15));
    graphics.drawString("standard deviations", LEGEND, TOP + 14);
    graphics.drawString("≤ −" + ColourScale.RANGE, LEGEND, TOP + 62);
    graphics.drawString("0", LEGEND + width / 2 - 4, TOP + 62);
    graphics.drawString("≥ " + ColourScale.RANGE, LEGEND + width - 26, TOP + 62);
    int y = TOP + 100;
    if (table.missingCount() > 0 || found.principal()) {
      key(graphics, ColourScale.MISSING, found.principal() ? "diagonal, or missing" : "missing", y);
      y += 40;
    }
    for (int block = 0; block < blocks.size(); block++, y += 84) {
      Submatrix one = blocks.get(block).submatrix();
      String size = one.rows().size() + " × " + one.columns().size();
      key(graphics, OUTLINES[block], "block " + (block + 1) + ": " + size, y);
      graphics.drawString(Text.format("mean %.5g", one.mean()), LEGEND + 22, y + 22);
      graphics.setFont(font(Font.PLAIN, 13));
      graphics.drawString(
          "p " + Figures.pValue(blocks.get(block).log10PValue()), LEGEND + 22, y + 42);
      graphics.setFont(font(Font.PLAIN, 15));
    }
    if (found.blocks().size() > blocks.size()) {
      graphics.drawString((found.blocks().size() - blocks.size()) + " more not marked", LEGEND, y);
    }
  }

  private static void key(Graphics2D graphics, int colour, String meaning, int y) {
    graphics.setColor(new Color(colour));
    graphics.fillRect(LEGEND, y - 13, 14, 14);
    graphics.setColor(Color.BLACK);
    graphics.drawString(meaning, LEGEND + 22, y);
  }

  private static String shorten(String label) {
    String text = Text.printable(label);
    return text.codePointCount(0, text.length()) <= LONGEST_LABEL
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST_LABEL - 1)) + "…";
  }

  private static Font font(int style, int size) {
    return new Font(Font.SANS_SERIF, style, size);
  }
}
