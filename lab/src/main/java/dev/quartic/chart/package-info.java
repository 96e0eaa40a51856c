/** Draws figures as SVG and PNG. It knows nothing of sweeps, and only PNG needs fonts. Internal. */
package dev.quartic.chart;
