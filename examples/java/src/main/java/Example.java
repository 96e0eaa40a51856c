import dev.quartic.CliqueBound;
import dev.quartic.Verification;
import dev.quartic.graph.Graph;
import dev.quartic.model.RandomGraphs;
import java.time.Duration;

public class Example {
  public static void main(String[] arguments) throws Exception {
    // From a file: GraphReader.of(path).read().graph()
    Graph graph = RandomGraphs.gnp(60, 0.5, 1);
    CliqueBound.Result result = CliqueBound.of(graph).timeLimit(Duration.ofSeconds(30)).solve();
    Verification.of(result.certificate()).check(graph); // throws if the proof is wrong
    System.out.println("found " + result.clique().size() + ", at most " + result.sizeAtMost());
  }
}
