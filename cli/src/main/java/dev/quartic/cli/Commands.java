package dev.quartic.cli;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ScopeType;

/**
 * The tree of commands. Reflecting over all of them would double the start-up time, so a parser is
 * built only for the command that the leading arguments name.
 */
final class Commands {
  private static final Group ROOT =
      new Group(
          "quartic",
          "Finds hidden cliques and submatrices, and proves how large they can be.",
          List.of(
              new Group(
                  "clique",
                  "Find, bound or test for a large clique in a graph.",
                  List.of(
                      new Leaf(CliqueBoundCommand.class),
                      new Leaf(CliqueFindCommand.class),
                      new Leaf(CliqueTestCommand.class))),
              new Group(
                  "submatrix",
                  "Find, bound or test for a block of high values in a table.",
                  List.of(
                      new Leaf(SubmatrixFindCommand.class),
                      new Leaf(SubmatrixBoundCommand.class),
                      new Leaf(SubmatrixTestCommand.class))),
              new Leaf(VerifyCommand.class),
              new Leaf(ExportCommand.class),
              new Group(
                  "witness",
                  "Check and analyse the degree-4 witness of Deshpande and Montanari.",
                  List.of(
                      new Leaf(WitnessCheckCommand.class),
                      new Leaf(WitnessBlocksCommand.class),
                      new Leaf(WitnessShapesCommand.class),
                      new Leaf(WitnessMomentsCommand.class),
                      new Leaf(CounterexampleCommand.class))),
              new Group(
                  "generate",
                  "Write a random or classical graph, or a Gaussian table.",
                  List.of(
                      new Leaf(GenerateCommand.Gnp.class),
                      new Leaf(GenerateCommand.Planted.class),
                      new Leaf(GenerateCommand.Gaussian.class),
                      new Leaf(GenerateCommand.Paley.class),
                      new Leaf(GenerateCommand.Hamming.class),
                      new Leaf(GenerateCommand.Johnson.class))),
              new Leaf(SweepCommand.class),
              new Leaf(InfoCommand.class),
              new Leaf(CompletionCommand.class)));

  /** A command's parser, and the arguments that follow the command's name. */
  record Selection(CommandLine parser, List<String> arguments) {}

  private sealed interface Node {
    String name();

    /** Only what a group's help lists. */
    CommandSpec summary();
  }

  private record Group(String name, String description, List<Node> members) implements Node {
    @Override
    public CommandSpec summary() {
      return describe(name, description);
    }

    Optional<Node> member(String word) {
      return members.stream().filter(member -> member.name().equals(word)).findFirst();
    }
  }

  private record Leaf(Class<?> type) implements Node {
    @Override
    public String name() {
      return type.getAnnotation(Command.class).name();
    }

    @Override
    public CommandSpec summary() {
      return describe(name(), type.getAnnotation(Command.class).description());
    }
  }

  private Commands() {}

  static Selection select(List<String> arguments) {
    Node node = ROOT;
    String name = ROOT.name();
    int depth = 0;
    for (; depth < arguments.size() && node instanceof Group group; depth++) {
      Optional<Node> member = group.member(arguments.get(depth));
      if (member.isEmpty()) {
        break;
      }
      node = member.get();
      name += " " + node.name();
    }
    return new Selection(
        new CommandLine(specify(node, false).name(name)),
        arguments.subList(depth, arguments.size()));
  }

  /** Every command, with every option. */
  static CommandLine all() {
    return new CommandLine(specify(ROOT, true));
  }

  private static CommandSpec specify(Node node, boolean inDepth) {
    CommandSpec command =
        node instanceof Leaf leaf ? CommandSpec.forAnnotatedObject(leaf.type()) : node.summary();
    // Before the members are added, which would inherit a second copy.
    addHelp(command, node instanceof Leaf ? ScopeType.INHERIT : ScopeType.LOCAL);
    if (node instanceof Group group) {
      for (Node member : group.members()) {
        command.addSubcommand(member.name(), inDepth ? specify(member, true) : member.summary());
      }
    }
    return command;
  }

  private static CommandSpec describe(String name, String... description) {
    CommandSpec command = CommandSpec.create().name(name);
    command.usageMessage().description(description);
    return command;
  }

  private static void addHelp(CommandSpec command, ScopeType scope) {
    String version = Commands.class.getPackage().getImplementationVersion();
    command
        .version("quartic " + Objects.requireNonNullElse(version, "(unpackaged)"))
        .addOption(
            OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .order(98)
                .scopeType(scope)
                .build())
        .addOption(
            OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .order(99)
                .build())
        .usageMessage()
        .sortOptions(false)
        .abbreviateSynopsis(true);
  }
}
