package dev.badak.test262;

import dev.badak.engine.Engine;
import dev.badak.engine.EngineOptions;
import dev.badak.testing.Watchdog;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** Runs a test262 checkout, and compares the outcome with the committed lists. {@code bin/test262} starts it. */
public final class Test262 {
    private static final String USAGE = """
        Usage: test262 [--tier interpreter|jvm] [--stress compile|deopt] [--threads N] [--timeout SECONDS] [PATH]...
        A PATH is a folder or a file below test/, such as built-ins/Array. TEST262_DIR names the checkout.""";

    private static final List<String> ALL = List.of("annexB", "built-ins", "harness", "language", "staging");
    private static final int MAX_REASON = 300;

    private final Set<String> excludedFeatures =
            readList("excluded-features.txt").keySet();
    private final Map<String, String> knownFailures = readList("known-failures.txt");
    private final Map<String, int[]> counts = new TreeMap<>();
    private final List<String> paths = new ArrayList<>();
    private EngineOptions.Tier tier = EngineOptions.Tier.JVM;
    private EngineOptions.Stress stress = EngineOptions.Stress.NONE;
    private int threads = Runtime.getRuntime().availableProcessors();
    private Duration timeout = Duration.ofSeconds(60);
    private int surprises;

    private enum Verdict {
        PASSED,
        FAILED,
        EXCLUDED
    }

    private record Outcome(Verdict verdict, String reason) {}

    private Test262() {}

    public static void main(String[] words) throws IOException, InterruptedException {
        Path checkout = Path.of(
                System.getenv().getOrDefault("TEST262_DIR", System.getProperty("user.home") + "/.cache/test262"));
        Test262 run = new Test262();
        try {
            run.parse(new ArrayDeque<>(List.of(words)), checkout);
        } catch (IllegalArgumentException misuse) {
            System.err.println("test262: " + misuse.getMessage() + '\n' + USAGE);
            System.exit(2);
        }
        System.exit(run.passes(checkout.toRealPath()) ? 0 : 1);
    }

    private void parse(Queue<String> words, Path checkout) {
        if (!Files.isDirectory(checkout.resolve("harness"))) {
            throw new IllegalArgumentException("there is no checkout in " + checkout);
        }
        for (String word; (word = words.poll()) != null; ) {
            String operand = word.startsWith("-") ? String.valueOf(words.poll()).toUpperCase(Locale.ROOT) : "";
            switch (word) {
                case "--tier" -> tier = EngineOptions.Tier.valueOf(operand);
                case "--stress" -> stress = EngineOptions.Stress.valueOf(operand);
                case "--threads" -> threads = Integer.parseInt(operand);
                case "--timeout" -> timeout = Duration.ofSeconds(Integer.parseInt(operand));
                default -> paths.add(word);
            }
        }
        for (String path : paths) {
            if (!Files.exists(checkout.resolve("test").resolve(path))) {
                throw new IllegalArgumentException(path + " is neither an option nor a path in the checkout");
            }
        }
    }

    private boolean passes(Path checkout) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Engine engine = new Engine(EngineOptions.of(tier, stress));
        TestRunner runner = new TestRunner(engine, checkout.resolve("harness"), timeout);
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                threads, Integer.MAX_VALUE, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Watchdog::newThread);
        Path root = checkout.resolve("test");
        Map<String, Future<Outcome>> outcomes = new LinkedHashMap<>();
        for (Path file : testFiles(root)) {
            outcomes.put(
                    root.relativize(file).toString().replace(File.separatorChar, '/'),
                    pool.submit(() -> run(runner, TestCase.read(file))));
        }
        for (Map.Entry<String, Future<Outcome>> test : outcomes.entrySet()) {
            record(test.getKey(), await(test.getValue(), pool));
        }
        knownFailures.keySet().stream()
                .filter(name -> !Files.exists(root.resolve(name)))
                .forEach(name -> surprise("NO SUCH TEST", name, "it is listed as failing"));
        engine.compilerFaults().stream()
                .map(TestRunner::describeFault)
                .distinct()
                .forEach(fault -> surprise("FAULT", "in the compiler", fault));
        counts.forEach((folder, count) ->
                System.out.printf("%-10s %6d passed %5d failed %5d excluded%n", folder, count[0], count[1], count[2]));
        System.out.printf(
                "%d unexpected, in %d s%n", surprises, TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start));
        return surprises == 0;
    }

    private Set<Path> testFiles(Path root) throws IOException {
        Set<Path> files = new TreeSet<>();
        for (String path : paths.isEmpty() ? ALL : paths) {
            try (Stream<Path> found = Files.walk(root.resolve(path).normalize())) {
                found.filter(file -> file.toString().endsWith(".js")
                                && !file.toString().contains("_FIXTURE")
                                && Files.isRegularFile(file))
                        .forEach(files::add);
            }
        }
        return files;
    }

    private Outcome run(TestRunner runner, TestCase test) {
        if (!Collections.disjoint(excludedFeatures, test.features())) {
            return new Outcome(Verdict.EXCLUDED, "");
        }
        return runner.run(test)
                .map(reason -> new Outcome(Verdict.FAILED, reason))
                .orElse(new Outcome(Verdict.PASSED, ""));
    }

    /** Tests start in the order in which they are awaited, so this one is running, and its two modes are timed. */
    private Outcome await(Future<Outcome> outcome, ThreadPoolExecutor pool) throws InterruptedException {
        try {
            return outcome.get(3 * timeout.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            return new Outcome(Verdict.FAILED, TestRunner.describeFault(e.getCause()));
        } catch (TimeoutException e) {
            pool.setCorePoolSize(pool.getCorePoolSize() + 1);
            return new Outcome(Verdict.FAILED, "hangs, and does not poll for interrupts");
        }
    }

    private void record(String name, Outcome outcome) {
        String folder = name.substring(0, name.indexOf('/'));
        counts.computeIfAbsent(folder, unused -> new int[Verdict.values().length])[outcome.verdict.ordinal()]++;
        boolean failed = outcome.verdict == Verdict.FAILED;
        if (failed != knownFailures.containsKey(name)) {
            surprise(
                    failed ? "FAIL" : outcome.verdict.name(),
                    name,
                    failed ? outcome.reason : "it is listed as failing");
        }
    }

    private void surprise(String kind, String name, String reason) {
        surprises++;
        System.out.println(kind + ' ' + name + ": "
                + reason.substring(0, Math.min(reason.length(), MAX_REASON)).replaceAll("\\s+", " "));
    }

    /** Each line of a list has a name and then its reason. */
    private static Map<String, String> readList(String name) {
        try (InputStream in = Test262.class.getResourceAsStream("/test262/" + name)) {
            Map<String, String> list = new TreeMap<>();
            new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .forEach(line -> {
                        String[] parts = line.split("\\s+", 2);
                        if (parts.length < 2) {
                            throw new IllegalStateException(name + " gives no reason for " + line);
                        }
                        list.put(parts[0], parts[1]);
                    });
            return list;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
