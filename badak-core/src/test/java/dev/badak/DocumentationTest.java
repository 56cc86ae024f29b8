package dev.badak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.badak.testing.Programs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples, and the Java snippets of the docs. A text block right after a snippet is what it prints. */
class DocumentationTest {
    private static final List<String> PAGES = List.of(
            "README.md",
            "docs/embedding.md",
            "docs/jsr223.md",
            "docs/interop.md",
            "docs/security.md",
            "docs/from-nashorn.md");

    private static final Pattern SNIPPET = Pattern.compile("```java\n(.*?)```\n(?:```text\n(.*?)```)?", Pattern.DOTALL);

    private static final String PREAMBLE = """
            import dev.badak.*;
            import dev.badak.jsr223.*;
            import java.time.*;
            import java.util.*;
            import java.util.concurrent.*;
            import java.util.function.*;
            import java.util.stream.*;
            import javax.script.*;

            public class Snippets {
                static final Engine engine = Engine.create();

                public static void main(String[] arguments) throws Exception {
            """;

    @Test
    void snippetsPrintWhatTheDocsSay(@TempDir Path folder) throws Exception {
        StringBuilder program = new StringBuilder(PREAMBLE);
        StringBuilder expected = new StringBuilder();
        for (String page : PAGES) {
            Matcher snippet = SNIPPET.matcher(Files.readString(Programs.ROOT.resolve(page)));
            while (snippet.find()) {
                program.append("{\n").append(snippet.group(1)).append("}\n");
                expected.append(snippet.group(2) == null ? "" : snippet.group(2));
            }
        }
        assertFalse(expected.isEmpty());
        Path file = Files.writeString(folder.resolve("Snippets.java"), program + "}}");
        assertEquals(expected.toString(), Programs.run(file.toString()));
    }

    @Test
    void rulesExample() throws Exception {
        assertEquals(
                """
                A-1 REVIEW: 1280 going to DE
                A-1 skips careless.js: TypeError: Cannot read properties of undefined (reading 'vip') (careless.js:1:44)
                A-2 DISCOUNT: 120 of rattan basket
                A-3 skips careless.js: the time limit of 2 s was exceeded
                """,
                Programs.run(Programs.ROOT.resolve("examples/rules/Rules.java").toString()));
    }

    @Test
    void reactExample() throws Exception {
        Path folder = Programs.ROOT.resolve("examples/react");
        assumeTrue(Files.isDirectory(folder.resolve("node_modules")), "needs: npm ci --prefix examples/react");
        assertEquals(
                "<main><h1>Tea &amp; coffee</h1><ul><li>Java &lt;green&gt;: 6.50</li><li>Toraja: 14.00</li></ul></main>\n",
                Programs.run(folder.resolve("RenderPage.java").toString(), folder.toString()));
    }
}
