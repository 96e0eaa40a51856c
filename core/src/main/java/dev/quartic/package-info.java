/**
 * Quartic's API: one class for each command. Each takes its input, then settings, and returns an
 * immutable result, as in {@code CliqueBound.of(graph).until(PROVED).solve()}.
 */
package dev.quartic;
