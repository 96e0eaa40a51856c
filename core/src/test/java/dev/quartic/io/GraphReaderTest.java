package dev.quartic.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quartic.run.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DirectedPseudograph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GraphReaderTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      commentCharacter = '\0',
      textBlock =
          """
          c note~p edge 4 2~e 1 2~e 2 3~ => dimacs => 1-2 2-3 4 => ``
          My graph~~P COL  3   2~  E 1 2~~e\t2 3 => dimacs => 1-2 2-3 => ``
          p edge 3 4~e 1 2~e 2 3~ => dimacs => 1-2 2-3 => count each edge twice
          p edge 3 2~e 1 2~e 2 1~e 2 3~e 3 2~ => dimacs => 1-2 2-3 => 2 duplicate edges merged
          p edge 2 2~n 1 7~e 1 1~e 1 2 9~ => dimacs => 1-2 => 1 loop dropped; edge weights left unused; vertex weights
          p tw 3 2~1 2~2 3~ => dimacs => 1-2 2-3 => ``
          10 20~20 3000000~ => edge-list => 10-20 20-3000000 => ``
          1 4294967297~1 9007199254740993~1 9007199254740992~ => edge-list => 1-4294967297 1-9007199254740992 1-9007199254740993 => ``
          7 007~7.0 8~ => edge-list => 007-7 7-8 => ``
          1 2~2\t3~ 3   4 # why~4 5~ => edge-list => 1-2 2-3 3-4 4-5 => ``
          1 2~2 1~2 3~ => edge-list => 1-2 2-3 => direction ignored
          1 2~2 1~ => edge-list => 1-2 => both directions
          1 2 {'weight': 2, 'x': 1}~2 3 {}~ => edge-list => 1-2 2-3 => weights
          # Nodes: 3 Edges: 2~# From\tTo~0\t1~1\t2~ => edge-list => 0-1 1-2 => ``
          % bip unweighted~% 2 1 2~1 1~1 2~ => edge-list => left:1-right:1 left:1-right:2 => numbered separately
          from, to~1 2~2 3~ => edge-list => 1-2 2-3 => ``
          u,v~1,2~2,3~ => edge-list => 1-2 2-3 => ``
          1e+05 2~100000 3.000000e+00~ => edge-list => 100000-2 100000-3 => ``
          3 3~1 2~2 3~1 3~ => edge-list => 1-2 1-3 2-3 => numbers of vertices and edges
          5 6~1 2~1 3~1 4~2 3~2 4~3 4~ => edge-list => 1-2 1-3 1-4 2-3 2-4 3-4 5 => numbers of vertices and edges
          3 2~1 2 1~2 3 1~ => edge-list => 1-2 2-3 => numbers of vertices and edges
          a,b~1,2~2,3~Total,5~ => edge-list => 1-2 2-3 => row of totals
          source;target;w~ann;bob;3~bob;cy;4~TOTAL:;;7~;;~ => edge-list => ann-bob bob-cy => row of totals
          source,target~Shell,Total~Total,~ => edge-list => Shell-Total => one name
          source,target~Shell,BP~Total,Shell~ => edge-list => BP-Shell Shell-Total => ``
          source,target~Shell,7~Total,7~ => edge-list => 7-Shell 7-Total => ``
          source,target~"1,234",5~5,1234~"1,234",1234~"2,000,000,000",5~ => edge-list => 1234-5 2000000000-5 => separators in vertex numbers were dropped; 1 loop dropped
          source;target~1.000;999~1 001;1.000~ => edge-list => 1000-1001 1000-999 => thousands separators
          source;target~1,2;1,234~1,234;1234~ => edge-list => 1,2-1,234 1,234-1234 => ``
          1 2~2 3~3 4~4 inf~ => edge-list => 1-2 2-3 3-4 4-inf => 1 other name read as written, such as "inf"
          a,b~b,c~ => edge-list => a-b b-c => ``
          node1 node2 0.3~ => edge-list => node1-node2 => weights
          ann,bob,1~cy,dee,2~ => edge-list => ann-bob cy-dee => weights
          Zoe\u0308,al~Zoë,bo~al,bo~ => edge-list => Zoë-al Zoë-bo al-bo => ``
          a b~c d~ => edge-list => a-b c-d => ``
          gene1,gene2~gene3,gene4~ => edge-list => gene1-gene2 gene3-gene4 => ``
          protein1 protein2~ab cd~cd ef~ => edge-list => ab-cd cd-ef => ``
          who,whom,times~ann,bob,2~bob,cy,1~ => edge-list => ann-bob bob-cy => weights
          Id,Target,Source~1,ann,bob~2,bob,cy~ => edge-list => ann-bob bob-cy => columns 3 and 2
          ,source,target~0,5,6~1,6,7~ => edge-list => 5-6 6-7 => columns 2 and 3
          "from" "to"~"1" "ann" "bob"~"2" "bob" "cy"~ => edge-list => ann-bob bob-cy => columns 2 and 3
          ann likes bob~bob likes cy~ => edge-list => ann-bob bob-cy => columns 1 and 3
          Friends;;~Made;2024;~~Source;Target;Weight~ann;bob;0,5~;;~bob;cy;1,5~ => edge-list => ann-bob bob-cy => 2 title lines
          sep=;~source;target~a,b;c~ => edge-list => a,b-c => ``
          source,target~"O'Neil, A." , "say ""hi""\"~ => edge-list => O'Neil, A.-say "hi" => ``
          source,target~ann,bob~source,target~bob,cy~dee,~ => edge-list => ann-bob bob-cy dee => one name
          #red,#blue~#blue,#green~#green,#red~ => edge-list => #blue-#green #blue-#red #green-#red => ``
          source,target~#red,ann~ann,#blue~bob,ann~ => edge-list => #blue-ann #red-ann ann-bob => ``
          Ann,bob~bob,ann~ => edge-list => Ann-bob ann-bob => differ only in case
          %%MatrixMarket matrix coordinate real general~3 3 3~1 2 .5~2 3 0~3 1 2~ => matrix-market => 1-2 1-3 => listed zero
          %MatrixMarket matrix coordinate pattern symmetric~3 3 1~2 1~ => matrix-market => 1-2 3 => ``
          %MatrixMarket matrix coordinate pattern symmetric~% 3 3 2~2 1~3 2~ => matrix-market => 1-2 2-3 => no size line
          %%MatrixMarket matrix array integer symmetric~2 2~0~1~0~ => matrix-market => 1-2 => ``
          % note~5 2~~3~2 4~3~~ => metis => 1 2-3 3-4 5 => ``
          4 4~2 4~1 3~2 4~1 3~ => metis => 1-2 1-4 2-3 3-4 => ``
          3 2 011~9 2 7~9 1 7 3 8~9 2 8~ => metis => 1-2 2-3 => vertex weights left unused; edge weights
          Creator "x"~graph [ edge [ source 5000000000 target 2 ] node [ id 2 label "Zo&#235;" graphics [ x 1 ] ] node [ id 5000000000 ] directed 1 ] => gml => 5000000000-Zoë => direction ignored
          graph [ node [ id 1 label "x" ] node [ id 2 label "x" ] edge [ source 1 target 2 ] ] => gml => 1-2 => share a label
          <graphml><key id="k" attr.name="name"/><graph edgedefault="directed"><node id="a"><data key="k">A &amp; B</data></node><node id="b"/><edge source="a" target="b"/></graph></graphml> => graphml => A & B-b => direction ignored
          *Network x~*Vertices 4~1 "a b" 0.1 0.2~2 "c"~*Arcs~1 2 3.5~*Edgeslist~2 3 4~ => pajek => 3-c 4-c a b-c => weights
          *vertices 3 1~*matrix~1 0~ => pajek => 1-2 3 => ``
          >>graph6<<DQc~ => graph6 => 0-2 0-4 1-3 3-4 => ``
          :Fa@x^~ => sparse6 => 0-1 0-2 1-2 3 4 5-6 => ``
          &DI?AO?~ => graph6 => 0-2 0-4 1-3 3-4 => direction ignored
          0 1 0~1 0 1~0 1 0~ => adjacency-matrix => 1-2 2-3 => ``
          a,b,c~0,1,0~1,0,1~0,1,0~ => adjacency-matrix => a-b b-c => ``
          ,c,a,b~a,0,0,2.5~b,1,2.5,0~c,0,0,1~ => adjacency-matrix => a-b b-c => weights
          1 -- 2~2 -- 3~ => edge-list => 1-2 2-3 => columns 1 and 3
          ann - bob~cy - dee~bob - eve~ => edge-list => ann-bob bob-eve cy-dee => columns 1 and 3
          1: 2 3~2: 1 3~ => adjacency-list => 1-2 1-3 2-3 => ``
          3~0 1 0~1 0 1~0 1 0~ => adjacency-matrix => 1-2 2-3 => ``
          FALSE TRUE FALSE~TRUE FALSE TRUE~FALSE TRUE FALSE~ => adjacency-matrix => 1-2 2-3 => ``
          ,start,a,end~start,,1,~a,1,,1~end,,1,~ => adjacency-matrix => a-end a-start => missing cells
          0 2 0~2 0 3~0 3 0~ => adjacency-matrix => 1-2 2-3 => weights
          """)
  void readsEachKindOfFile(String text, String format, String edges, String notices)
      throws IOException {
    LoadedGraph loaded = Read.graph(text).read();
    assertThat(Read.spell(loaded.graph())).isEqualTo(edges);
    assertThat(loaded.format()).hasToString(format);
    assertThat(String.join("; ", loaded.notices())).contains(notices);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      commentCharacter = '\0',
      textBlock =
          """
          `` => it is empty
          # only~~ => nothing but comments
          p edge 3 3~e 1 2~e 2 3~ => declares 3 edges but holds 2
          p edge 4 4~e 1 2~e 2 1~ => truncated
          p edge 4 3~e 1 2~e 2 1~e 1 3~e 3 1~ => truncated
          p edge 3 2~e 1 2~e 2 => line 3
          p edge 3 1~e 0 2~ => line 2: expected a vertex from 1 to 3
          e 1 2~e 2 3~ => before the line "p edge
          p edge 2000000000 1~e 1 2~ => limit
          # Nodes: 3 Edges: 3~1 2~2 3~ => declares 3 edges but holds 2
          % sym unweighted~% 3 3 3~1 2~ => declares 3 edges but holds 1
          1 2~2 3~3 4~4 => line 4
          a,b,1~b,c,2~c,d => truncated
          3 2~1 2~1 3~ => --no-header
          4 3~1 2~2 3~1 3~ => --no-header
          name,ann,bob~ => --no-header
          1,2~2,NA~ => lack a vertex
          9 30~1 2~1 3~1 4~1 5~1 6~1 7~1 8~2 3~ => truncated
          actor,friend~ann,bob~bob,cy~ => --no-header
          a b c~b c~c d~d a~ => --format adjacency-list
          source,target~Okafor, N.,bob~bob,cy~cy,dee~ => Quote names
          source,target~"ann,bob~bob,cy~ => never closed
          source,target~ => no edges
          %%MatrixMarket matrix coordinate pattern general~3 3 2~1 2~ => declares 2 entries
          %%MatrixMarket matrix coordinate pattern general~2 3 1~1 2~ => square
          %%MatrixMarket matrix coordinate pattern general~2000000000 2000000000 1~1 2~ => limit
          5 4~2 3 4~1~1 5~ => truncated
          graph [ node [ id 1 ] node [ id 2 ] => truncated
          graph [ node [ id 1 ] edge [ source 1 target 2 ] ] => no node has that id
          <graphml><graph><node id="a"/> => truncated
          <graphml><graph><hyperedge/></graph></graphml> => hyperedges
          *Vertices 3~1 "a"~ => truncated
          *Vertices 2000000000~*Edges~ => limit
          *Vertices 2~*Matrix~0 1~ => truncated
          K??? => 12 vertices need 11 data bytes, and 3 are present
          Bw~Bw~ => several graphs
          0.5,1,2,3,4~1.5,1,2,7,2~ => --format edge-list
          digraph g { a -> b } => DOT
          (1, 2)~(2, 3)~ => brackets
          2000000000 2~1 3 1~3 4 1~ => limit
          """)
  void refusesWithTheCause(String text, String cause) {
    assertThatThrownBy(() -> Read.graph(text).read())
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("input: ")
        .hasMessageContaining(cause);
  }

  @Test
  void optionsSettleAmbiguousFiles() throws IOException {
    assertThat(spell(Read.graph("3 2~1 2~1 3~").header(true))).isEqualTo("1-2 1-3");
    assertThat(spell(Read.graph("3 2~1 2~1 3~").header(false))).isEqualTo("1-2 1-3 2-3");
    assertThat(spell(Read.graph("actor,friend~ann,bob~").header(true))).isEqualTo("ann-bob");
    assertThat(spell(Read.graph("a: b c~d~").format(Format.ADJACENCY_LIST))).isEqualTo("a-b a-c d");
    assertThat(spell(Read.graph("a b c~b c~").format(Format.EDGE_LIST))).isEqualTo("a-b b-c");
  }

  @Test
  void mutualKeepsTwoWayArcsAndUndirectedEdges() throws IOException {
    assertThat(spell(Read.graph("1 2~2 1~2 3~").mutual(true))).isEqualTo("1-2 3");
    assertThat(spell(Read.graph("p edge 2 1~e 1 2~").mutual(true))).isEqualTo("1-2");
    assertThat(spell(Read.graph("*Vertices 3~*Arcs~1 2~*Edges~2 3~").mutual(true)))
        .isEqualTo("1 2-3");
  }

  @Test
  void namesInAnotherEncodingNeverMerge() throws IOException {
    byte[] bytes = "source,target\nZoë,Zoé\n".getBytes(ISO_8859_1);
    assertThatThrownBy(() -> Read.graph(bytes).read()).hasMessageContaining("--encoding");
    assertThat(spell(Read.graph(bytes).encoding(ISO_8859_1))).isEqualTo("Zoé-Zoë");
  }

  @Test
  void streamsManyGraphsUntilToldToStop() throws IOException {
    List<Long> sizes = new ArrayList<>();
    Read.graph("B?~BO~~:Bc~Bw~damaged line~")
        .format(Format.GRAPH6)
        .forEach(loaded -> sizes.add(loaded.graph().edgeCount()) && sizes.size() < 4);
    assertThat(sizes).containsExactly(0L, 1L, 2L, 3L);
  }

  @Test
  void xmlLoadsNoExternalEntity(@TempDir Path folder) throws IOException {
    Path outside = Files.writeString(folder.resolve("outside.txt"), "loaded");
    String xml =
        """
        <!DOCTYPE graphml [<!ENTITY e SYSTEM "%s">]>
        <graphml><key id="k" attr.name="name"/>
        <graph><node id="a"><data key="k">&e;</data></node></graph></graphml>
        """
            .formatted(outside.toUri());
    assertThatThrownBy(() -> Read.graph(xml).read())
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("\"e\"");
  }

  @Test
  void copiesAJGraphTGraph() {
    DirectedPseudograph<String, DefaultEdge> source = new DirectedPseudograph<>(DefaultEdge.class);
    List.of("a", "b", "c").forEach(source::addVertex);
    for (String arc : List.of("ab", "ba", "bc", "cc")) {
      source.addEdge(arc.substring(0, 1), arc.substring(1));
    }
    List<String> notices = new ArrayList<>();
    assertThat(Read.spell(JGraphTGraphs.copyOf(source))).isEqualTo("a-b b-c");
    assertThat(Read.spell(JGraphTGraphs.copyOf(source, true, notices::add))).isEqualTo("a-b c");
    assertThat(notices).containsExactly("1 loop dropped", "only two-way arcs kept: 1 arc dropped");
  }

  private static String spell(GraphReader reader) throws IOException {
    return Read.spell(reader.read().graph());
  }
}
