package dev.badak.runtime.builtin;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.badak.build.processor.BuiltinProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltinProcessorTest {
    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        @Method static void f(Realm r, Object s) {}                       | must be public and static
        @Method public static void f(Object s) {}                         | @Method needs the parameters (Realm, Object
        @Method public static void f(Realm r, Object s, String a) {}      | @Method needs the parameters
        @Getter public static void f(Realm r, Object s, Object a) {}      | @Getter needs the parameters
        @Data public static void f(Realm r, Object s) {}                  | @Data needs the parameters (Realm)
        @Method public static void f(Realm r, Object s, Object[] a) {}    | must state its length
        @Method public static char f(Realm r, Object s) { return 0; }     | char is not a JavaScript value
        @Method @Getter public static void f(Realm r, Object s) {}        | MATH already has 'f', in sample.Sample
        static class Inner { @Data public static void f(Realm r) {} }     | belongs in a class marked @MembersOf
        """)
    void rejects(String member, String message) throws IOException {
        List<String> errors = process(member);
        assertEquals(1, errors.size(), errors::toString);
        assertTrue(errors.get(0).contains(message), errors.get(0));
    }

    @Test
    void describesEachMember() throws IOException {
        assertEquals(List.of(), process("@Method public static double f(Realm r, Object s, Object a) { return 0; }"));
        String table = Files.readString(directory.resolve("dev/badak/builtins/MathMembers.java"));
        String row = "METHOD, \"f\", 1, " + Attributes.HIDDEN + ", 1, \"sample/Sample\", \"f\", "
                + "\"(Ldev/badak/runtime/Realm;Ljava/lang/Object;Ljava/lang/Object;)D\"";
        assertTrue(table.contains(row), table);
    }

    private List<String> process(String member) throws IOException {
        Path sample = Files.writeString(directory.resolve("Sample.java"), """
            package sample;
            import dev.badak.runtime.Realm;
            import dev.badak.runtime.builtin.*;
            @MembersOf(Intrinsic.MATH) public class Sample { %s }
            """.formatted(member));
        Path intrinsic = Path.of("src/main/java/dev/badak/runtime/builtin/Intrinsic.java");
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, null, null)) {
            List<String> options = List.of("-proc:only", "-nowarn", "-s", directory.toString());
            JavaCompiler.CompilationTask task = compiler.getTask(
                    null, files, diagnostics, options, null, files.getJavaFileObjects(sample, intrinsic));
            task.setProcessors(List.of(new BuiltinProcessor()));
            task.call();
        }
        return diagnostics.getDiagnostics().stream()
                .map(diagnostic -> diagnostic.getMessage(Locale.ROOT))
                .toList();
    }
}
