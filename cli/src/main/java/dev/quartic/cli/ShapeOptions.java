package dev.quartic.cli;

import dev.quartic.witness.Fluctuation;
import dev.quartic.witness.Fluctuation.Kind;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that chooses among the fluctuation matrices. */
final class ShapeOptions {
  @Option(
      names = "--shape",
      order = 1,
      split = ",",
      paramLabel = "NAME",
      description =
          "g, K, L11, L12, L21, or J, Jtilde or Jdiff with an index such as 32; a family such as J;"
              + " cycle, bridge, ribbon or star; or all (default: all but Jdiff).")
  private List<String> names = new ArrayList<>();

  List<Fluctuation> chosen() {
    if (names.isEmpty()) {
      return Fluctuation.all().stream().filter(shape -> shape.kind() != Kind.J_DIFFERENCE).toList();
    }
    return names.stream()
        .map(String::strip)
        .flatMap(name ->
            (name.equalsIgnoreCase("all") ? Fluctuation.all() : Fluctuation.matching(name))
                .stream())
        .distinct()
        .toList();
  }
}
