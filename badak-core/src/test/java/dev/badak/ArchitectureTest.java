package dev.badak;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.badak.runtime.Realm;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses ENGINE = new ClassFileImporter()
            .importUrl(Realm.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void packagesDependOneWay() {
        slices().matching("dev.badak.(*)..").should().beFreeOfCycles().check(ENGINE);
    }

    /** Java boxes a {@code long} or a {@code char} in silence wherever an {@code Object} is wanted. */
    @Test
    void builtinsBoxOnlyJavaScriptValues() {
        noClasses()
                .that()
                .resideInAPackage("dev.badak.builtins..")
                .should()
                .callMethod(Long.class, "valueOf", long.class)
                .orShould()
                .callMethod(Float.class, "valueOf", float.class)
                .orShould()
                .callMethod(Short.class, "valueOf", short.class)
                .orShould()
                .callMethod(Byte.class, "valueOf", byte.class)
                .orShould()
                .callMethod(Character.class, "valueOf", char.class)
                .check(ENGINE);
    }
}
