package dev.quartic.proof;

import static dev.quartic.proof.Checker.require;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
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
      Entries entries = Entries.object(json);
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
        CertificateWriter.FORMAT.equals(entries.values().get("format")),
        "it is not a Quartic certificate");
    int version = entries.integer("version");
    require(
        version == CertificateWriter.VERSION,
        "it has format version " + version + ", which needs a later Quartic");
    String bound = entries.get("bound", String.class);
    require(bound.matches("-?\\d{1,400}(\\.\\d{1,400})?"), "its bound is not a decimal number");
    if (entries.get("problem", String.class).equals(CertificateWriter.SUBMATRIX)) {
      return submatrix(entries, new BigDecimal(bound));
    }
    return new CliqueCertificate(
        entries.constant("problem", Problem.values()),
        new BigDecimal(bound),
        entries.list("vertices", String.class),
        Arrays.stream(entries.integers("solution")).boxed().toList(),
        entries.values().containsKey("reduction")
            ? reduction(entries.get("reduction", Entries.class))
            : Reduction.NONE,
        proof(entries));
  }

  private static Proof proof(Entries entries) throws RejectedException {
    List<Square> squares = new ArrayList<>();
    for (Entries block : entries.list("blocks", Entries.class)) {
      squares.add(new Square(block.sets("rows"), block.matrix("factor")));
    }
    return new Proof(
        entries.constant("relaxation", Strength.values()),
        entries.integer("scale"),
        squares,
        entries.values().containsKey("symmetry")
            ? Optional.of(orbits(entries.get("symmetry", Entries.class)))
            : Optional.empty());
  }

  private static Orbits orbits(Entries entries) throws RejectedException {
    List<Wave> waves = new ArrayList<>();
    for (Entries wave : entries.list("waves", Entries.class)) {
      waves.add(
          new Wave(
              wave.get("signalReal", long[].class),
              wave.get("signalImaginary", long[].class),
              wave.matrix("factorReal"),
              wave.matrix("factorImaginary")));
    }
    return new Orbits(
        entries.sets("generators"),
        entries.sets("shifts"),
        entries.integers("orders"),
        entries.sets("rows"),
        waves);
  }

  private static Reduction reduction(Entries entries) throws RejectedException {
    List<Reduction.Branch> branches = new ArrayList<>();
    for (Entries branch : entries.list("branches", Entries.class)) {
      branches.add(
          new Reduction.Branch(
              branch.integer("vertex"), reduction(branch), branch.integers("colours")));
    }
    return new Reduction(entries.integers("removed"), branches);
  }

  private static Certificate submatrix(Entries entries, BigDecimal bound) throws RejectedException {
    List<SubmatrixProof.Multiplier> multipliers = new ArrayList<>();
    for (long[] words : entries.matrix("multipliers")) {
      require(words.length >= 2, "a multiplier lacks its side or its value");
      int[] set = Arrays.stream(words).skip(2).mapToInt(Math::toIntExact).toArray();
      multipliers.add(new SubmatrixProof.Multiplier(set, Math.toIntExact(words[1]), words[0]));
    }
    int[] table = entries.integers("table");
    int[] size = entries.integers("size");
    Selection.Kind kind = entries.constant("kind", Selection.Kind.values());
    require(table.length == 2 && size.length == 2, "'table' and 'size' need two numbers each");
    return new SubmatrixCertificate(
        new Selection(kind, table[0], table[1], size[0], size[1]),
        bound,
        new SubmatrixProof(proof(entries), entries.integer("unit"), multipliers));
  }
}
