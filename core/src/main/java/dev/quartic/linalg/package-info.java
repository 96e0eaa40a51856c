/** Linear algebra: the only code that touches BLAS and LAPACK. Internal. */
package dev.quartic.linalg;
