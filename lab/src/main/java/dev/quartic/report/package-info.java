/**
 * Turns a sweep's trials into statistics, figures and a page: see {@link
 * dev.quartic.report.Report}.
 */
package dev.quartic.report;
