package dev.badak.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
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

    private static void assertOutcomes(String list, String outcome) throws IOException, InterruptedException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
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
                    String.join("\n", output.replaceAll(" \\(\\d+ ms\\)", "").lines().toList()));
            assertEquals(0, child.waitFor());
        } finally {
            child.destroyForcibly();
        }
    }
}
