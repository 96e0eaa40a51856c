package dev.quartic.sweep;

import static dev.quartic.sweep.Model.GAUSSIAN;
import static dev.quartic.sweep.Model.GNP;
import static dev.quartic.sweep.Model.NOISE;
import static dev.quartic.sweep.Model.PLANTED;
import static dev.quartic.sweep.Parameter.K;
import static dev.quartic.sweep.Parameter.K_OVER_SQRT_N;
import static dev.quartic.sweep.Parameter.MU;
import static dev.quartic.sweep.Parameter.N;

import java.time.Duration;
import java.util.List;

/** Ready-made sweeps, each with a report of its own. */
public enum Preset {
  /** The claims of Deshpande and Montanari (2015), in under ten minutes on two cores. */
  PAPER;

  Settings settings() {
    return new Settings(1, Duration.ofSeconds(30), 1e-3);
  }

  /** Its grids. Dearer trials get fewer repeats. */
  public List<Grid> grids() {
    Grid witnesses = Grid.of(GNP).methods("witnesses");
    Grid theta = Grid.of(GNP).methods("bound-theta", "exact");
    Grid value = Grid.of(GNP).methods("bound-sos");
    Grid shapes = Grid.of(GNP).methods("shape-g", "shape-K", "shape-L", "shape-J");
    Grid tables = Grid.of(NOISE, GAUSSIAN).vary(N, 60).vary(K, 5).vary(MU, "2:6:0.5");
    Grid planted = Grid.of(PLANTED);
    Grid quick = planted.vary(K_OVER_SQRT_N, "0.4:2:0.1");
    return List.of(
        witnesses.vary(N, "25,35,50,70,100,140,200").trials(8),
        witnesses.vary(N, 280).trials(3),
        witnesses.vary(N, 400).methods("witness-best", "witness-plain").trials(3),
        value.vary(N, "20,25,35,50,70").trials(10),
        theta.vary(N, "20,25,35,50,70,100,140,200").trials(10),
        theta.vary(N, "280,400").trials(5),
        shapes.vary(N, "70,100,140,200").trials(5),
        Grid.of(GNP, PLANTED).vary(N, 50).vary(K, "5:12").methods("test-sos").trials(60),
        tables.methods("test-sos", "test-combinatorial", "test-printed").trials(20),
        quick
            .vary(N, "64:4096:x2")
            .methods("degree", "spectral", "dgp", "feige-ron", "amp")
            .trials(60),
        quick.vary(N, "64:4096:x2").methods("metropolis").trials(20),
        planted.vary(N, "32:256:x2").vary(K, "4:16").methods("exact", "auto").trials(40),
        planted
            .vary(N, "32:256:x2")
            .vary(K_OVER_SQRT_N, "0.6:1.8:0.2")
            .methods("theta", "nuclear")
            .trials(16),
        planted.vary(N, "25,35,50").vary(K, "4:12").methods("sos").trials(16));
  }
}
