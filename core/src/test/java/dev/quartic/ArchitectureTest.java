package dev.quartic;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  @Test
  void dependenciesFlowOneWay() {
    JavaClasses classes =
        new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.quartic");
    slices().matching("dev.quartic.(*)..").should().beFreeOfCycles().check(classes);
    forbid(classes, "..quartic.proof", "..sdp", "..relax", "..linalg", "..symmetry", "..search");
    forbid(classes, "..quartic.sdp", "..graph", "..matrix", "..relax", "..proof");
    forbid(classes, "dev.quartic.*", "dev.quartic");
    noClasses()
        .that()
        .resideOutsideOfPackage("..linalg")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.bytedeco..")
        .check(classes);
  }

  private static void forbid(JavaClasses classes, String from, String... to) {
    noClasses()
        .that()
        .resideInAPackage(from)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(to)
        .check(classes);
  }
}
