package dev.quartic.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.jspecify.annotations.Nullable;

/** Compressed forms, known by their first bytes so that plain files load no library. */
enum Compression {
  GZIP,
  BZIP2,
  XZ;

  /** How many bytes tell them apart. */
  static final int SIGNATURE = 10;

  static @Nullable Compression of(byte[] start) {
    String text = new String(start, ISO_8859_1);
    if (text.startsWith("\037\213")) {
      return GZIP;
    }
    if (text.startsWith("BZh") && (text.startsWith("1AY&SY", 4) || text.startsWith("\027r", 4))) {
      return BZIP2;
    }
    return text.startsWith("\3757zXZ") ? XZ : null;
  }
}
