package dev.quartic.sweep;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * What one trial found. A number that does not apply is NaN.
 *
 * @param success the finder recovered what was planted, the test was right, the bound proved a
 *     solution best, or the estimate converged
 * @param value a clique's size, a block's sum, 1 for a test that accepts and 0 for one that does
 *     not, the lower end of a bound's interval, or an estimate
 * @param upper the upper end of a bound's interval
 * @param overlap the share of the planted vertices, or rows and columns, that a finder returned
 * @param error why it failed; otherwise empty
 */
public record Outcome(
    Verdict verdict, boolean success, double value, double upper, double overlap, String error)
    implements Serializable {
  private static final int DIGITS = 7;

  static Outcome of(boolean cutOff, boolean success, double value) {
    Verdict verdict = cutOff ? Verdict.TIME_LIMIT : Verdict.DONE;
    return new Outcome(
        verdict, success, round(value, RoundingMode.HALF_EVEN), Double.NaN, Double.NaN, "");
  }

  /** A test is right if it accepts exactly where something is planted. */
  static Outcome ofTest(boolean undecided, boolean accepted, boolean planted) {
    return undecided
        ? of(true, false, Double.NaN)
        : of(false, accepted == planted, accepted ? 1 : 0);
  }

  /**
   * Rounds outwards. How far inside the tolerance a solver happens to stop depends on the machine,
   * so a finished interval is widened to the whole of it.
   */
  static Outcome ofInterval(
      boolean cutOff, boolean success, BigDecimal lower, BigDecimal upper, double tolerance) {
    double low = round(lower.doubleValue(), RoundingMode.FLOOR);
    double widest = cutOff ? low : low + tolerance * Math.max(1, Math.abs(low));
    double high = round(Math.max(upper.doubleValue(), widest), RoundingMode.CEILING);
    return new Outcome(
        cutOff ? Verdict.TIME_LIMIT : Verdict.DONE, success, low, high, Double.NaN, "");
  }

  /** The message is kept to one line, so that a row of trials.csv is one too. */
  public static Outcome failed(String message) {
    String line = message.replaceAll("\\p{Cntrl}+", " ").strip();
    // A spreadsheet would take these for the start of a formula.
    String text = line.matches("[=+@-].*") ? "'" + line : line;
    return new Outcome(Verdict.FAILED, false, Double.NaN, Double.NaN, Double.NaN, text);
  }

  Outcome withOverlap(double share) {
    return new Outcome(verdict, success, value, upper, round(share, RoundingMode.FLOOR), error);
  }

  private static double round(double x, RoundingMode mode) {
    return Double.isFinite(x)
        ? BigDecimal.valueOf(x).round(new MathContext(DIGITS, mode)).doubleValue()
        : Double.NaN;
  }
}
