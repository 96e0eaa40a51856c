package dev.quartic.sweep;

import dev.quartic.io.AtomicFile;
import dev.quartic.run.InvalidInputException;
import dev.quartic.run.Names;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultPrettyPrinter;

/**
 * What a folder's sweeps have asked for: manifest.json.
 *
 * @param grids every grid asked for, those of the preset included
 */
public record Manifest(Settings settings, Optional<Preset> preset, List<Grid> grids) {
  private static final String FORMAT = "quartic-sweep";
  private static final int VERSION = 1;

  /** Adds grids. One that differs from an earlier one only in its trials is merged with it. */
  Manifest with(Settings newSettings, Optional<Preset> newPreset, List<Grid> added) {
    List<Grid> all = new ArrayList<>(grids);
    for (Grid grid : added) {
      int same = all.stream().map(one -> one.trials(1)).toList().indexOf(grid.trials(1));
      if (same < 0) {
        all.add(grid);
      } else if (grid.trials() > all.get(same).trials()) {
        all.set(same, grid);
      }
    }
    return new Manifest(newSettings, newPreset.or(() -> preset), List.copyOf(all));
  }

  void write(Path file) throws IOException {
    AtomicFile.write(file, this::writeTo);
  }

  private void writeTo(OutputStream out) {
    ObjectWriteContext indented =
        new ObjectWriteContext.Base() {
          @Override
          public PrettyPrinter getPrettyPrinter() {
            return new DefaultPrettyPrinter();
          }
        };
    try (JsonGenerator json = new JsonFactory().createGenerator(indented, out)) {
      json.writeStartObject();
      json.writeStringProperty("format", FORMAT);
      json.writeNumberProperty("version", VERSION);
      json.writeStringProperty(
          "quartic",
          Objects.requireNonNullElse(
              Manifest.class.getPackage().getImplementationVersion(), "unpackaged"));
      json.writeNumberProperty("seed", settings.seed());
      json.writeNumberProperty("timeLimit", settings.limitSeconds());
      json.writeNumberProperty("tolerance", settings.tolerance());
      preset.ifPresent(one -> json.writeStringProperty("preset", Names.of(one)));
      json.writeArrayPropertyStart("grids");
      grids.forEach(grid -> writeGrid(json, grid));
      json.writeEndArray();
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  private static void writeGrid(JsonGenerator json, Grid grid) {
    json.writeStartObject();
    writeNames(json, "model", grid.models());
    grid.axes()
        .forEach((parameter, values) -> {
          json.writeArrayPropertyStart(parameter.toString());
          values.forEach(value -> json.writeNumber(Spelling.of(value)));
          json.writeEndArray();
        });
    writeNames(json, "method", grid.procedures());
    json.writeNumberProperty("trials", grid.trials());
    json.writeEndObject();
  }

  private static void writeNames(JsonGenerator json, String key, List<?> named) {
    json.writeArrayPropertyStart(key);
    named.forEach(one -> json.writeString(one.toString()));
    json.writeEndArray();
  }

  static Manifest read(Path file) throws IOException {
    try (JsonParser json =
        new JsonFactory().createParser(ObjectReadContext.empty(), Files.readAllBytes(file))) {
      return parse(json);
    } catch (JacksonException e) {
      throw new InvalidInputException(
          file + " is not a sweep's manifest: " + e.getOriginalMessage(), e);
    } catch (InvalidInputException e) {
      throw new InvalidInputException(file + ": " + e.getMessage(), e);
    }
  }

  private static Manifest parse(JsonParser json) {
    String format = "";
    Integer version = null;
    Long seed = null;
    Double seconds = null;
    Double tolerance = null;
    Optional<Preset> preset = Optional.empty();
    List<Grid> grids = List.of();
    json.nextToken();
    for (String key; (key = json.nextName()) != null; json.skipChildren()) {
      json.nextToken();
      switch (key) {
        case "format" -> format = json.getString();
        case "version" -> version = format.equals(FORMAT) ? requireKnown(json.getIntValue()) : null;
        case "seed" -> seed = json.getLongValue();
        case "timeLimit" -> seconds = json.getDoubleValue();
        case "tolerance" -> tolerance = json.getDoubleValue();
        case "preset" ->
            preset = Optional.of(Spelling.parse(Preset.values(), key, json.getString()));
        case "grids" -> grids = list(json, Manifest::parseGrid);
        default -> {}
      }
    }
    if (version == null || seed == null || seconds == null || tolerance == null) {
      throw new InvalidInputException("this is not a sweep's manifest; choose another folder");
    }
    return new Manifest(
        new Settings(seed, Duration.ofNanos(Math.round(seconds * 1e9)), tolerance), preset, grids);
  }

  private static Integer requireKnown(int version) {
    if (version != VERSION) {
      throw new InvalidInputException(
          "its format has version " + version + ", and this Quartic reads only version " + VERSION);
    }
    return version;
  }

  private static Grid parseGrid(JsonParser json) {
    List<Model> models = List.of();
    List<Procedure> procedures = List.of();
    Map<Parameter, List<Double>> axes = new EnumMap<>(Parameter.class);
    int trials = 0;
    for (String key; (key = json.nextName()) != null; ) {
      json.nextToken();
      switch (key) {
        case "model" ->
            models = list(json, at -> Spelling.parse(Model.values(), "model", at.getString()));
        case "method" -> procedures = list(json, at -> Procedure.named(at.getString()));
        case "trials" -> trials = json.getIntValue();
        default ->
            axes.put(
                Spelling.parse(Parameter.values(), "parameter", key),
                list(json, JsonParser::getDoubleValue));
      }
    }
    return new Grid(models, axes, procedures, trials);
  }

  private static <T> List<T> list(JsonParser json, Function<JsonParser, T> element) {
    if (json.currentToken() != JsonToken.START_ARRAY) {
      throw new InvalidInputException(json.currentName() + " must be a list");
    }
    List<T> elements = new ArrayList<>();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      elements.add(element.apply(json));
    }
    return List.copyOf(elements);
  }
}
