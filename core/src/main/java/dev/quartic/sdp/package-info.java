/** The solver for block moment programs. It knows nothing of graphs. Internal. */
package dev.quartic.sdp;
