package dev.quartic.proof;

import static dev.quartic.proof.Checker.require;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;

/** Reads the format of docs/certificates.md, with its keys in any order. */
final class CertificateReader {
  private CertificateReader() {}

  static Certificate read(InputStream in) throws IOException, RejectedException {
    JsonFactory factory =
        JsonFactory.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();
    try (JsonParser json = factory.createParser(ObjectReadContext.empty(), in)) {
      require(json.nextToken() == JsonToken.START_OBJECT, "it is not a Quartic certificate");
      Entries entries = object(json);
      require(json.nextToken() == null, "there is text after its end");
      return certificate(entries);
    } catch (JacksonIOException e) {
      throw e.getCause();
    } catch (UnexpectedEndOfInputException e) {
      throw new RejectedException("it is cut short");
    } catch (JacksonException e) {
      throw new RejectedException(
          "it is not a Quartic certificate, or is damaged: " + e.getOriginalMessage());
    } catch (ArithmeticException e) {
      throw new RejectedException("a number is out of range");
    }
  }

  private static Certificate certificate(Entries entries) throws RejectedException {
    require(
        CertificateWriter.FORMAT.equals(entries.values.get("format")),
        "it is not a Quartic certificate");
    long version = entries.get("version", Long.class);
    require(
        version == CertificateWriter.VERSION,
        "it has format version " + version + ", which needs a later Quartic");
    String bound = entries.get("bound", String.class);
    require(bound.matches("-?\\d{1,400}(\\.\\d{1,400})?"), "its bound is not a decimal number");
    List<Square> squares = new ArrayList<>();
    for (Entries block : entries.list("blocks", Entries.class)) {
      squares.add(new Square(block.sets("rows"), block.matrix("factor")));
    }
    return new Certificate(
        entries.constant("problem", Problem.values()),
        new BigDecimal(bound),
        entries.list("vertices", String.class),
        Arrays.stream(narrow(entries.get("solution", long[].class))).boxed().toList(),
        new Proof(
            entries.constant("relaxation", Strength.values()),
            Math.toIntExact(entries.get("scale", Long.class)),
            squares));
  }

  private static Entries object(JsonParser json) throws RejectedException {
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

  /** A JSON object, with access that rejects a missing or mistyped entry. */
  private record Entries(Map<String, Object> values) {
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
      return Arrays.stream(matrix(key)).map(CertificateReader::narrow).toArray(int[][]::new);
    }

    <E extends Enum<E>> E constant(String key, E[] choices) throws RejectedException {
      String name = get(key, String.class);
      return Arrays.stream(choices)
          .filter(choice -> CertificateWriter.name(choice).equals(name))
          .findAny()
          .orElseThrow(() -> new RejectedException("its " + key + " '" + name + "' is unknown"));
    }
  }
}
