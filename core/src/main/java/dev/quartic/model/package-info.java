/** Seeded random models and named graphs. Every method may be called from several threads. */
package dev.quartic.model;
