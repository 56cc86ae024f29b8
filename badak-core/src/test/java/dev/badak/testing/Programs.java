package dev.badak.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs Java programs in a JVM of their own, as a user would. */
public final class Programs {
    /** The root of the repository. */
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    private Programs() {}

    /** What the program prints, with the tests' class path. It has to succeed. */
    public static String run(String... arguments) throws IOException, InterruptedException {
        List<String> all = new ArrayList<>(List.of("-cp", System.getProperty("java.class.path")));
        all.addAll(List.of(arguments));
        return java(all);
    }

    public static String java(List<String> arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        Path log = Files.createTempFile("badak", ".log");
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            int status = process.waitFor(5, TimeUnit.MINUTES) ? process.exitValue() : -1;
            String output = new String(Files.readAllBytes(log), UTF_8).replace(System.lineSeparator(), "\n");
            assertEquals(0, status, output);
            return output;
        } finally {
            process.destroyForcibly().waitFor();
            Files.delete(log);
        }
    }
}
