package dev.quartic.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What one command line did, run inside this process. */
record Outcome(int status, String out, String err) {
  static Outcome run(Object... arguments) {
    return pipe("", arguments);
  }

  static Outcome pipe(String input, Object... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
    int status =
        Main.run(terminal, Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  JsonNode json() {
    assertThat(status).as(err).isZero();
    return JsonMapper.shared().readTree(out);
  }

  void assertRefused(String... phrases) {
    assertThat(status).as(err).isEqualTo(ExitStatus.BAD_INPUT);
    assertThat(err).contains(phrases).doesNotContain("Exception");
  }
}
