package dev.quartic.cli;

import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Lets a command that mixes in {@link GraphInput} also run without a graph. */
final class OptionalGraph implements IModelTransformer {
  @Override
  public CommandSpec transform(CommandSpec command) {
    PositionalParamSpec graph = command.positionalParameters().getFirst();
    return command
        .remove(graph)
        .addPositional(graph.toBuilder().arity("0..1").required(false).build());
  }

  static boolean isGiven(CommandSpec command) {
    return command.commandLine().getParseResult().hasMatchedPositional(0);
  }
}
