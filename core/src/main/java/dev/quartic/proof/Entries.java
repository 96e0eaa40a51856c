package dev.quartic.proof;

import static dev.quartic.proof.Checker.require;

import dev.quartic.run.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** A parsed JSON object, with access that rejects a missing or mistyped entry. */
record Entries(Map<String, Object> values) {
  /** Reads the object whose start the parser has reached. */
  static Entries object(JsonParser json) throws RejectedException {
    Map<String, Object> values = new HashMap<>();
    for (String key; (key = json.nextName()) != null; ) {
      json.nextToken();
      values.put(key, value(json));
    }
    return new Entries(values);
  }

  private static Object value(JsonParser json) throws RejectedException {
    return switch (json.currentToken()) {
      case START_OBJECT -> object(json);
      case START_ARRAY -> array(json);
      case VALUE_STRING -> json.getString();
      case VALUE_NUMBER_INT -> json.getLongValue();
      default -> throw new RejectedException("'" + json.getString() + "' is not an integer");
    };
  }

  /** Integers, which are nearly all of a certificate, are kept unboxed. */
  private static Object array(JsonParser json) throws RejectedException {
    LongStream.Builder integers = LongStream.builder();
    List<Object> others = new ArrayList<>();
    for (JsonToken token; (token = json.nextToken()) != JsonToken.END_ARRAY; ) {
      if (token == JsonToken.VALUE_NUMBER_INT) {
        integers.add(json.getLongValue());
      } else {
        others.add(value(json));
      }
    }
    long[] numbers = integers.build().toArray();
    require(others.isEmpty() || numbers.length == 0, "an array mixes numbers with other values");
    return others.isEmpty() ? numbers : others;
  }

  private static int[] narrow(long[] values) {
    return Arrays.stream(values).mapToInt(Math::toIntExact).toArray();
  }

  <T> T get(String key, Class<T> type) throws RejectedException {
    Object value = values.get(key);
    if (value == null || !type.isInstance(value)) {
      throw new RejectedException("'" + key + "' is missing or has the wrong type");
    }
    return type.cast(value);
  }

  <T> List<T> list(String key, Class<T> type) throws RejectedException {
    if (values.get(key) instanceof long[] numbers && numbers.length == 0) {
      return List.of();
    }
    List<?> items = get(key, List.class);
    require(items.stream().allMatch(type::isInstance), "'" + key + "' has the wrong type");
    return items.stream().map(type::cast).toList();
  }

  long[][] matrix(String key) throws RejectedException {
    return list(key, long[].class).toArray(long[][]::new);
  }

  int[][] sets(String key) throws RejectedException {
    return Arrays.stream(matrix(key)).map(Entries::narrow).toArray(int[][]::new);
  }

  <E extends Enum<E>> E constant(String key, E[] choices) throws RejectedException {
    String name = get(key, String.class);
    return Arrays.stream(choices)
        .filter(choice -> Names.of(choice).equals(name))
        .findAny()
        .orElseThrow(() -> new RejectedException("its " + key + " '" + name + "' is unknown"));
  }

  int integer(String key) throws RejectedException {
    return Math.toIntExact(get(key, Long.class));
  }

  int[] integers(String key) throws RejectedException {
    return narrow(get(key, long[].class));
  }
}
