package dev.quartic.cli;

import java.io.InputStream;
import java.io.OutputStream;

/** Runs the usual commands once, so that the launcher can cache their classes ahead of time. */
public final class Training {
  private Training() {}

  public static void main(String[] arguments) {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Main.run(new Terminal(InputStream.nullInputStream(), nowhere, nowhere), "--help");
  }
}
