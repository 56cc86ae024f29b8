package dev.badak.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs {@link MemoryTrials} in a small JVM, which dies at the first OutOfMemoryError, even one that is caught. */
class MemoryLimitTest {
    @Test
    void stopsEveryHoard() throws Exception {
        assertOutcomes("hoards", "MEMORY");
    }

    @Test
    void letsGarbagePass() throws Exception {
        assertOutcomes("garbage", "FINISHED");
    }

    /** Whether the tests run on the class path or in a module. */
    private static String classPath() throws URISyntaxException {
        URL tests = MemoryTrials.class.getProtectionDomain().getCodeSource().getLocation();
        return String.join(
                File.pathSeparator,
                System.getProperty("java.class.path"),
                System.getProperty("jdk.module.path", ""),
                Path.of(tests.toURI()).toString());
    }

    private static void assertOutcomes(String list, String outcome) throws Exception {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        classPath(),
                        MemoryTrials.class.getName(),
                        list)
                .redirectErrorStream(true)
                .start();
        try {
            String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            List<String> expected = Trial.load(list).stream()
                    .map(trial -> trial + ": " + outcome)
                    .toList();
            assertEquals(
                    String.join("\n", expected),
                    String.join(
                            "\n",
                            output.replaceAll(" \\(\\d+ ms\\)", "").lines().toList()));
            assertEquals(0, child.waitFor());
        } finally {
            child.destroyForcibly();
        }
    }
}
