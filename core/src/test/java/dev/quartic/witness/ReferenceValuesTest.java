package dev.quartic.witness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.quartic.WitnessBlocks;
import dev.quartic.WitnessCheck;
import dev.quartic.model.NamedGraphs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Values from an independent dense implementation. */
class ReferenceValuesTest {
  @ParameterizedTest
  @CsvSource({
    "13, PLAIN, M, 1.625",
    "17, FACTORIAL, N, 0.25708999857",
    "29, PRINTED, M, 0.54008624423",
    "37, PROOF, H, 0.08828573395"
  })
  void largestKappa(int q, Family family, WitnessMatrix matrix, double expected) {
    assertThat(WitnessCheck.of(NamedGraphs.paley(q)).matrix(matrix).largestKappa(family).value())
        .isCloseTo(expected, within(1e-7));
  }

  @ParameterizedTest
  @CsvSource({"13, 3", "29, 4.003817", "37, 3.558223"})
  void bestWitness(int q, double expected) {
    assertThat(WitnessCheck.of(NamedGraphs.paley(q)).best().value())
        .isCloseTo(expected, within(1e-6));
  }

  @Test
  void bothFormsOfTheProposition() {
    BlockReport report = WitnessBlocks.of(NamedGraphs.paley(13)).at(Family.PRINTED, 0.05 / 13);
    assertThat(report.paperForm().w()[1][1])
        .isCloseTo(2.1057731266479074e-5, withinPercentage(1e-7));
    assertThat(report.directForm().w()[0][2])
        .isCloseTo(6.442909287521143e-7, withinPercentage(1e-7));
    assertThat(report.paperForm().failure().orElseThrow().name()).isEqualTo("lambda0 > W00");
    assertThat(report.directForm().failure()).isEmpty();
    Proposition plain =
        WitnessBlocks.of(NamedGraphs.paley(13)).at(Family.PLAIN, 1.0 / 13).paperForm();
    assertThat(plain.failure().orElseThrow().name()).isEqualTo("gamma > 0");
    assertThat(plain.w()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e24, 1e30, 1e36})
  void onlyTheRepairedConstantsMeetTheAsymptoticConditions(double n) {
    for (Family family : Family.values()) {
      Alpha alpha = family.at(1e-4 * Family.theoremKappa(n), 0.5);
      assertThat(
              WitnessBlocks.asymptotic(new ExpectedSpectrum(n, 0.5, alpha), 1).failure().isEmpty())
          .isEqualTo(family == Family.PROOF);
    }
  }
}
