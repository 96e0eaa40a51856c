package dev.quartic.io;

/** What separates the whole part of a number from its fraction. */
public enum DecimalMark {
  /** 1,234.5 */
  POINT,
  /** 1.234,5 */
  COMMA
}
