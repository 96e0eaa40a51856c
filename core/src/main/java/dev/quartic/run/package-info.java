/** What every computation shares: settings, the clock, threads, memory limits and refusals. */
package dev.quartic.run;
