package dev.quartic.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quartic.matrix.Table;
import dev.quartic.run.InvalidInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableReaderTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      commentCharacter = '\0',
      textBlock =
          """
          gene,a,b~r,1,2.5~s,-3,4~
          ,a,b~r,1,2.5~s,-3,4
          "a" "b"~"r" 1 2.5~"s" -3 4~
          a\tb~r\t1\t2.5~s\t-3\t4~
          gene;a;b~r;1;2,5~s;−3;4,0~
          gene a b~r 1,0 2,5~s -3,0 4,0~
          gene,a,b~r,1,"2,5"~s,-3,4~
          "gene", "a", "b",~"r", "1", "2.5",~"s", "-3", "4e0",~
          Results of 2024~Made,today~~gene,a,b~r,1,2.5~,,~s,-3,4~~~
          Results,,~gene,a,b~,kg,kg~r,1,2.5~s,-3,4~
          gene,a,b~,,kg~r,1,2.5~s,-3,4~
          #gene,a,b~r,1,2.5~# note~s,-3,4~
          gene,a,,b~r,1,,2.5~s,-3,,4~
          gene,about,a,b,kind~r,"x, y",1,2.5,u~s,"two~lines",-3,4,u~
          no,gene,a,b~7,r,1,2.5~9,s,-3,4~
          a,b,gene~1,2.5,r~-3,4,s~
          gene,a,b~r,1,2.5~s,-3,4~Total,-2,6.5~
          #1.2~2\t2~Name\tDescription\ta\tb~r\tx\t1\t2.5~s\t\t-3\t4~
          #1.3~2\t2\t0\t1~id\ta\tb~dose\t5\t6~r\t1\t2.5~s\t-3\t4~
          """)
  void untidyFilesGiveTheCleanTable(String text) throws IOException {
    assertThat(spell(Read.table(text))).isEqualTo("a b / r 1 2.5 / s -3 4");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      commentCharacter = '\0',
      textBlock =
          """
          1,2,3~4,5,6~ => 1 2 3 / 1 1 2 3 / 2 4 5 6
          `  1  20~300   4~` => 1 2 / 1 1 20 / 2 300 4
          a,b~1,2~ => a b / 1 1 2
          # a b~1 2~ => a b / 1 1 2
          r1,1,2,3~r2,6,5,4~ => 1 2 3 / r1 1 2 3 / r2 6 5 4
          ,0,1~0,5,3~1,7,2~ => 0 1 / 0 5 3 / 1 7 2
          0,1,2~.5,3,1~7,2,1~ => 0 1 2 / 1 0.5 3 1 / 2 7 2 1
          gene_id,5,2~r,1,2~ => 5 2 / r 1 2
          Country,2019,2020,2021~Peru,.5,3,1~ => 2019 2020 2021 / Peru 0.5 3 1
          time,0,0.5,1,2,4,8~r,5,3,1,1,1,1~ => 0 0.5 1 2 4 8 / r 5 3 1 1 1 1
          id,a~17,1~4,2~ => a / 17 1 / 4 2
          g,a,b~r,,~s,NA,1~t,2,#N/A~u,3,4~ => a b / r NaN NaN / s NaN 1 / t 2 NaN / u 3 4
          ,5,1~2,3,1~4,1,1~ => 1 2 3 / 1 NaN 5 1 / 2 2 3 1 / 3 4 1 1
          g,a,a~r,1,2~r,3,4~ => a#1 a#2 / r#1 1 2 / r#2 3 4
          g,a,b~% up,1,2~r,3,4~s,5,6~ => a b / % up 1 2 / r 3 4 / s 5 6
          g;a;b~r;1.234,5;2.000~ => a b / r 1234.5 2000
          g,a,b~r,"1,234.5","2,000"~ => a b / r 1234.5 2000
          %%MatrixMarket matrix array real general~2 2~1~2~3~4~ => 1 2 / 1 1 3 / 2 2 4
          %%MatrixMarket matrix coordinate real skew-symmetric~2 2 1~2 1 5~ => 1 2 / 1 0 -5 / 2 5 0
          """)
  void findsLabelsAndValues(String text, String expected) throws IOException {
    assertThat(spell(Read.table(text))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      commentCharacter = '\0',
      textBlock =
          """
          g,a,b~r,1,2~s,3,4~t,5 => line 4: 2 fields
          g,a,b~r,1,2,9~s,3,4~t,5,6~ => line 2: 4 fields
          g,a,b~r,1,2~s,3,oops~t,5,6~u,7,8~ => line 3: "oops" in column 3
          g,a,b~r,1,2d~s,3,4~t,5,6~ => "2d"
          g,a,b~r,1,2 kg~s,3,4 kg~ => "2 kg"
          g,a,b~r,1,Inf~s,3,4~ => not a finite number
          g,a,b~r,1,1e999~s,3,4~ => not a finite number
          g\ta\tb~r\t1,234\t2~ => --decimal
          ann,1,2,3~bob,6,5,4~ => --no-header
          lab,31,17,25~r,.5,3,1~s,.5,3,1~t,.5,3,1~ => --no-header
          Country,2019,2020,All~Peru,6,5,4~ => --no-header
          #DIV/0!,1.5,2~3,4,5~7,1,2~ => "#DIV/0!"
          1,5~2,5~3,5~4,5~5,5~6,5~7,5~8,5~ => --row-labels
          3 4~1 5 2 7~2 1 1 3~ => declares 3 rows
          g,a,b~ => no column of numbers
          #1.2~3\t1~Name\tDescription\ta~r\tx\t1~ => declares 3 rows but holds 1
          #1.2~2000000000\t2~ => limit
          %%MatrixMarket matrix array real general~9000000 9000000~ => memory
          p edge 2 1~e 1 2~ => it is a graph
          """)
  void refusesWithTheCause(String text, String cause) {
    assertThatThrownBy(() -> Read.table(text).read())
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void optionsSettleAmbiguousFiles() throws IOException {
    String text = "g\ta~r\t1,234~";
    assertThat(spell(Read.table(text).decimalMark(DecimalMark.POINT))).isEqualTo("a / r 1234");
    assertThat(spell(Read.table(text).decimalMark(DecimalMark.COMMA))).isEqualTo("a / r 1.234");
    assertThat(spell(Read.table("9,8~7,6~").header(true).rowLabels(true))).isEqualTo("8 / 7 6");
    assertThat(spell(Read.table("id,a~7,6~").rowLabels(false))).isEqualTo("id a / 1 7 6");
    assertThat(spell(Read.table("a,b,c~-1.0,nd,2~").missing(List.of("-1", "nd"))))
        .isEqualTo("a b c / 1 NaN NaN 2");
  }

  @Test
  void pointsOutAValueThatMayMeanMissing() throws IOException {
    assertThat(Read.table("a,b~-1,200~30,-1~").read().notices())
        .singleElement()
        .asString()
        .contains("2 cells", "--na -1");
    assertThat(Read.table("a,b~-1,200~30,-2~").read().notices()).isEmpty();
  }

  @Test
  void readsNpyInColumnOrderAndBigEndian() throws IOException {
    String header = "{'descr': '>i2', 'fortran_order': True, 'shape': (2, 2), }\n";
    String file = "\223NUMPY\1\0" + (char) header.length() + "\0" + header + "\0\1\0\2\1\0\377\377";
    assertThat(spell(Read.table(file.getBytes(ISO_8859_1)))).isEqualTo("1 2 / 1 1 256 / 2 2 -1");
  }

  @Test
  void writtenLabelsAreNeverFormulas() throws IOException {
    Table table = Table.adopt(new double[][] {{-1}}, List.of("=1+1"), List.of("-5"));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    TableWriter.writeCsv(table, out);
    assertThat(out.toString(ISO_8859_1)).isEqualTo("row,-5\n'=1+1,-1.0\n");
  }

  private static String spell(TableReader reader) throws IOException {
    return Read.spell(reader.read().table());
  }
}
