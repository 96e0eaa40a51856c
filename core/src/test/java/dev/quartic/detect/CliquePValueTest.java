package dev.quartic.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class CliquePValueTest {
  @Test
  void isTheExpectedNumberOfCliques() {
    assertThat(CliquePValue.log10(10, 0.1, 4)).isCloseTo(Math.log10(210e-6), within(1e-12));
    assertThat(CliquePValue.log10(5, 0.5, 5)).isCloseTo(Math.log10(1 / 1024.0), within(1e-12));
  }

  @Test
  void reachesFarBelowTheSmallestDouble() {
    BigInteger subsets = BigInteger.ONE;
    for (int i = 0; i < 100; i++) {
      subsets = subsets.multiply(BigInteger.valueOf(10_000 - i)).divide(BigInteger.valueOf(i + 1));
    }
    assertThat(CliquePValue.log10(10_000, 0.5, 100))
        .isCloseTo(Math.log10(subsets.doubleValue()) - 4950 * Math.log10(2), within(1e-9));
  }

  @Test
  void neverExceedsOne() {
    assertThat(CliquePValue.log10(1000, 0.5, 10)).isZero();
    assertThat(CliquePValue.log10(7, 1, 7)).isZero();
    assertThat(CliquePValue.log10(7, 0, 1)).isZero();
    assertThat(CliquePValue.log10(0, 0, 0)).isZero();
  }
}
