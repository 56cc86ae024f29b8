package dev.badak;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.badak.runtime.Realm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses ENGINE = new ClassFileImporter()
            .importUrl(Realm.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void packagesDependOneWay() {
        slices().matching("dev.badak.(*)..").should().beFreeOfCycles().check(ENGINE);
    }

    @Test
    void theApiShowsNoInternalType() {
        Set<String> api = Set.of("dev.badak", "dev.badak.jsr223");
        for (JavaClass type : ENGINE) {
            if (!api.contains(type.getPackageName()) || !type.getModifiers().contains(JavaModifier.PUBLIC)) {
                continue;
            }
            List<JavaClass> shown = new ArrayList<>(type.getAllClassesSelfIsAssignableTo());
            for (JavaMember member : type.getMembers()) {
                if (!Collections.disjoint(member.getModifiers(), Set.of(JavaModifier.PUBLIC, JavaModifier.PROTECTED))) {
                    shown.addAll(member.getAllInvolvedRawTypes());
                }
            }
            for (JavaClass other : shown) {
                assertTrue(
                        api.contains(other.getPackageName())
                                || other.getPackageName().startsWith("java"),
                        type.getName() + " shows " + other.getName());
            }
        }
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
