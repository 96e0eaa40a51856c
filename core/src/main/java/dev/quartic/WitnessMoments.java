package dev.quartic;

import dev.quartic.run.Computation;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Run;
import dev.quartic.witness.EdgeProbability;
import dev.quartic.witness.Fluctuation;
import dev.quartic.witness.MomentMethod;
import dev.quartic.witness.MomentReport;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;

/**
 * The moment method on G(n,p): v_* of cycles, bridges, ribbons and star ribbons by enumeration,
 * exact expected traces, and the norm bound that follows at this n. The cost does not depend on n,
 * and grows faster than exponentially with m.
 *
 * {@snippet :
 * List<MomentReport> reports = WitnessMoments.of(1000, 0.5).analyse(Fluctuation.matching("L"));
 * }
 */
public final class WitnessMoments extends Computation<WitnessMoments> {
  private static final int LARGEST_M = 6;
  private static final BigDecimal LARGEST_N = new BigDecimal("1e100");

  private final BigInteger n;
  private final BigDecimal p;
  private int maxM = 3;
  private double failure = 0.01;

  private WitnessMoments(BigInteger n, BigDecimal p) {
    super(DEFAULT_TIME_LIMIT);
    this.n = n;
    this.p = p;
  }

  /** For G(n,p), with p read as the decimal that it prints as. */
  public static WitnessMoments of(long n, double p) {
    return of(BigDecimal.valueOf(n), p);
  }

  /** For a whole n of up to 1e100. */
  public static WitnessMoments of(BigDecimal n, double p) {
    if (n.signum() <= 0 || n.compareTo(LARGEST_N) > 0 || n.stripTrailingZeros().scale() > 0) {
      throw new InvalidInputException(
          "n must be a whole number from 1 to 1e100, not " + n.round(MathContext.DECIMAL64));
    }
    return new WitnessMoments(n.toBigInteger(), BigDecimal.valueOf(EdgeProbability.require(p)));
  }

  /** Enumerates the closed graphs of length 2m for m up to this, at most 6. The default is 3. */
  public WitnessMoments maxM(int value) {
    if (value < 1 || value > LARGEST_M) {
      throw new InvalidInputException("m must be between 1 and " + LARGEST_M + ", not " + value);
    }
    maxM = value;
    return this;
  }

  /** The probability with which each norm bound may fail. The default is 0.01. */
  public WitnessMoments failureProbability(double value) {
    if (!(value > 0 && value < 1)) {
      throw new InvalidInputException(
          "the failure probability must lie strictly between 0 and 1, not " + value);
    }
    failure = value;
    return this;
  }

  /** Analyses these shapes, and returns them in the same order. */
  public List<MomentReport> analyse(List<Fluctuation> shapes) {
    try (Run run = start()) {
      return new MomentMethod(n, p, failure).analyse(shapes, maxM, run);
    }
  }
}
