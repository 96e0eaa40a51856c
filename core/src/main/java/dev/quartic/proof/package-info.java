/** Certificates and their exact checker, which shares no code with the solver. */
package dev.quartic.proof;
