package dev.quartic.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.apache.commons.io.file.PathUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Times every command and its Java call on a small input, a usual one and one ten times that size,
 * beside a peer or a limit of the hardware. The inputs are new in each run.
 */
@Command(name = "Survey", mixinStandardHelpOptions = true)
public final class SurveyBenchmark implements Callable<Integer> {
  private enum Part {
    GENERATE,
    READ,
    FIND,
    BOUND,
    SUBMATRIX,
    WITNESS,
    LIMITS
  }

  @Parameters(paramLabel = "PART", description = "Some of ${COMPLETION-CANDIDATES} (default: all).")
  private List<Part> parts = List.of(Part.values());

  @Option(names = "--seed", description = "The inputs' seed (default: a new one).")
  private long seed = new SplittableRandom().nextInt(1_000_000);

  @Option(names = "--only", description = "Only the commands that contain this text.")
  private String only = "";

  @Mixin private SurveyPeers peers;

  public static void main(String[] arguments) {
    Benchmarks.run(new SurveyBenchmark(), arguments);
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("quartic-survey");
    try {
      Inputs inputs = new Inputs(folder, seed);
      Survey survey = Survey.start(seed, only);
      FileSurvey files = new FileSurvey(survey, inputs, peers);
      CliqueSurvey cliques = new CliqueSurvey(survey, inputs, peers);
      for (Part part : parts) {
        switch (part) {
          case GENERATE -> files.generate();
          case READ -> files.read();
          case FIND -> cliques.find();
          case BOUND -> cliques.bound();
          case SUBMATRIX -> new SubmatrixSurvey(survey, inputs, peers).run();
          case WITNESS -> new WitnessSurvey(survey, inputs, peers).run();
          case LIMITS -> LimitSurvey.run(inputs, only);
        }
      }
      return 0;
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }
}
