package dev.badak.fuzz;

import dev.badak.engine.EngineOptions.Stress;
import dev.badak.runtime.Termination;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tries a range of seeds, and prints each distinct failure as a shrunk script that the command line can run.
 *
 * <pre>
 * Fuzzer FROM COUNT [THREADS]
 * Fuzzer --print SEED
 * </pre>
 */
public final class Fuzzer {
    /** Shrinking is slow, and one fault tends to fail many programs. */
    private static final int REPORTS_PER_CRASH = 1;

    private static final int REPORTS_PER_DIFFERENCE = 8;

    private final Grammar grammar = Grammar.ofPrograms();
    private final BiFunction<String, Stress, Execution> executor;
    private final Consumer<String> reports;
    private final Map<String, Integer> counts = new ConcurrentHashMap<>();
    private final Set<String> reported = ConcurrentHashMap.newKeySet();

    Fuzzer(BiFunction<String, Stress, Execution> executor, Consumer<String> reports) {
        this.executor = executor;
        this.reports = reports;
    }

    public static void main(String[] args) throws InterruptedException, ExecutionException {
        if (args.length < 2) {
            System.err.println("usage: Fuzzer FROM COUNT [THREADS], or Fuzzer --print SEED");
            System.exit(2);
        }
        if (args[0].equals("--print")) {
            Derivation program = Generator.program(Grammar.ofPrograms(), Long.parseLong(args[1]));
            System.out.print(program.source() + Harness.STAND_ALONE);
            return;
        }
        long count = Long.parseLong(args[1]);
        int threads = args.length > 2
                ? Integer.parseInt(args[2])
                : Runtime.getRuntime().availableProcessors();
        Map<String, Integer> failures =
                new Fuzzer(Execution::of, System.out::println).run(Long.parseLong(args[0]), count, threads);
        failures.forEach((symptom, times) -> System.out.println(times + " with " + symptom));
        System.out.println(count + " programs, "
                + failures.values().stream().mapToInt(n -> n).sum() + " failed");
        System.exit(failures.isEmpty() ? 0 : 1);
    }

    /** The number of programs that failed, by symptom. */
    Map<String, Integer> run(long from, long count, int threads) throws InterruptedException, ExecutionException {
        AtomicLong next = new AtomicLong(from);
        Callable<Object> worker = Executors.callable(() -> {
            for (long seed; (seed = next.getAndIncrement()) < from + count; ) {
                try {
                    tryProgram(seed);
                } catch (OutOfMemoryError tooLarge) {
                    System.err.println("seed " + seed + " needs more memory than there is");
                }
                if ((seed - from + 1) % 5_000 == 0) {
                    System.err.println(seed - from + 1 + " programs so far");
                }
            }
        });
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            for (Future<Object> done : pool.invokeAll(Collections.nCopies(threads, worker))) {
                done.get();
            }
        } finally {
            pool.shutdown();
        }
        return new TreeMap<>(counts);
    }

    private void tryProgram(long seed) {
        Derivation program = Generator.program(grammar, seed);
        Failure failure = check(program.source(), Stress.COMPILE, Stress.DEOPT);
        if (failure == null) {
            return;
        }
        int limit = failure.isCrash() ? REPORTS_PER_CRASH : REPORTS_PER_DIFFERENCE;
        if (counts.merge(failure.symptom(), 1, Integer::sum) <= limit) {
            Shrinker.shrink(grammar, program, source -> again(source, failure) != null);
            report(seed, program.source(), Objects.requireNonNullElse(again(program.source(), failure), failure));
        }
    }

    private @Nullable Failure check(String source, Stress... modes) {
        Execution expected = executor.apply(source, Stress.NONE);
        if (expected.crash() instanceof Termination) {
            System.err.println("skipped a program that does not end in the interpreter");
            return null;
        }
        Failure failure = Failure.of(Stress.NONE, expected, expected);
        for (int i = 0; failure == null && i < modes.length; i++) {
            failure = Failure.of(modes[i], expected, executor.apply(source, modes[i]));
        }
        return failure;
    }

    /** The failure of another program, if it has the same symptom. */
    private @Nullable Failure again(String source, Failure original) {
        Failure failure = check(source, original.stress());
        return failure != null && failure.symptom().equals(original.symptom()) ? failure : null;
    }

    private void report(long seed, String source, Failure failure) {
        if (reported.add(source)) {
            String option = failure.stress() == Stress.NONE
                    ? "--tier interpreter"
                    : "--stress " + failure.stress().name().toLowerCase(Locale.ROOT);
            String heading = "seed " + seed + ", " + option + ": " + failure.symptom() + "\n" + failure.details();
            reports.accept("// " + heading.replace("\n", "\n// ") + "\n" + source + Harness.STAND_ALONE);
        }
    }
}
