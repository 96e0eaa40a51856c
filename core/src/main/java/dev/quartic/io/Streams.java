package dev.quartic.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.XZInputStream;

/** The library calls that unpack and decode, kept apart so that they load only when needed. */
final class Streams {

  /** Twice what the strongest preset of xz needs. */
  private static final int XZ_MEMORY_KB = 128 << 10;

  private Streams() {}

  /** Reads every member of a concatenated file, and fails on anything else after the first. */
  static InputStream unpack(Compression compression, InputStream in) throws IOException {
    return switch (compression) {
      case GZIP ->
          GzipCompressorInputStream.builder()
              .setInputStream(in)
              .setDecompressConcatenated(true)
              .get();
      case BZIP2 -> new BZip2CompressorInputStream(in, true);
      case XZ -> new XZInputStream(in, XZ_MEMORY_KB);
    };
  }

  /** Text in the encoding of its byte-order mark, or else the one given, or else UTF-8. */
  static InputStream toUtf8(InputStream text, @Nullable Charset given) throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(text)
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get();
    Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : given;
    if (charset == null || charset.equals(UTF_8)) {
      return in;
    }
    return ReaderInputStream.builder()
        .setReader(new InputStreamReader(in, charset.newDecoder()))
        .setCharset(UTF_8)
        .get();
  }
}
