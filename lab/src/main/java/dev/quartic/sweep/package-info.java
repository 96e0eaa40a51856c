/**
 * Monte-Carlo experiments: a {@link dev.quartic.sweep.Sweep} runs the trials of a {@link
 * dev.quartic.sweep.Grid}, and saves each as it finishes.
 */
package dev.quartic.sweep;
