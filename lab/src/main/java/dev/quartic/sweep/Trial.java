package dev.quartic.sweep;

import java.io.Serializable;

/**
 * One finished trial: a row of trials.csv.
 *
 * @param number counted from 1 within its series
 * @param seed of its input and of its random choices
 * @param seconds what the procedure took, without making the input
 */
public record Trial(Series series, int number, long seed, Outcome outcome, double seconds)
    implements Serializable {}
