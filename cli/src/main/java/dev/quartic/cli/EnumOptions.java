package dev.quartic.cli;

import dev.quartic.run.Names;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/** Options that choose a constant, which picocli by itself would spell in capitals. */
final class EnumOptions {
  private EnumOptions() {}

  /** Lets the parser take each constant as {@link Names} spells it, in any letter case. */
  static void accept(CommandLine parser) {
    for (OptionSpec option : parser.getCommandSpec().options()) {
      if (option.type().isEnum()) {
        register(parser, option.type());
      }
    }
  }

  /** Makes those spellings the candidates for completion, here and in every member. */
  static void offer(CommandSpec command) {
    for (OptionSpec option : List.copyOf(command.options())) {
      if (option.type().isEnum() && !option.inherited()) {
        OptionSpec spelt = option.toBuilder().completionCandidates(names(option.type())).build();
        command.remove(option).addOption(spelt);
      }
    }
    command.subcommands().values().forEach(member -> offer(member.getCommandSpec()));
  }

  private static <T> void register(CommandLine parser, Class<T> type) {
    parser.registerConverter(type, text -> parse(type, text));
  }

  private static <T> T parse(Class<T> type, String text) {
    for (T constant : type.getEnumConstants()) {
      if (Names.of((Enum<?>) constant).equalsIgnoreCase(text.replace('_', '-'))
          || constant.toString().equalsIgnoreCase(text)) {
        return constant;
      }
    }
    throw new TypeConversionException(
        "'" + text + "' is not one of " + String.join(", ", names(type)));
  }

  private static List<String> names(Class<?> type) {
    return Arrays.stream(type.getEnumConstants()).map(each -> Names.of((Enum<?>) each)).toList();
  }
}
