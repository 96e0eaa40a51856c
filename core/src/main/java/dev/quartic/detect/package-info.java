/** Hypothesis tests and p-values. */
package dev.quartic.detect;
