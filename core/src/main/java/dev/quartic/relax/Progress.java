package dev.quartic.relax;

/**
 * The state of a solve.
 *
 * @param rung the blocks being solved, such as "star"
 * @param lower the best rigorous lower bound
 * @param estimate what the upper bound would be if the solve ended now; not yet checked
 */
public record Progress(String rung, int iteration, double lower, double estimate, double seconds) {}
