package dev.badak.cli;

import dev.badak.engine.EngineOptions;
import dev.badak.engine.Limits;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the command asks for. */
final class Arguments {
    final List<Input> inputs = new ArrayList<>();

    /** Text to print in place of running anything. */
    @Nullable
    String information;

    Limits limits = Limits.NONE;

    private final Set<EngineOptions.Dump> dumps = new HashSet<>();
    private final Set<EngineOptions.Trace> traces = new HashSet<>();
    private EngineOptions.Tier tier = EngineOptions.Tier.JVM;
    private EngineOptions.Stress stress = EngineOptions.Stress.NONE;
    private long seed = 1;

    private Arguments() {}

    static Arguments parse(String[] words) throws UsageException {
        Arguments arguments = new Arguments();
        boolean takesOptions = true;
        for (int i = 0; i < words.length && arguments.information == null; i++) {
            String word = words[i];
            if (!takesOptions || !word.startsWith("-")) {
                arguments.inputs.add(Input.ofFile(word, word.endsWith(".mjs")));
            } else if (word.equals("--")) {
                takesOptions = false;
            } else {
                int equals = word.indexOf('=');
                Option option = Option.named(equals < 0 ? word : word.substring(0, equals));
                if (equals >= 0 || option.operand.isEmpty()) {
                    arguments.apply(option, word.substring(equals + 1));
                } else if (++i < words.length) {
                    arguments.apply(option, words[i]);
                } else {
                    throw new UsageException(option.flag + " needs " + option.operand);
                }
            }
        }
        if (arguments.inputs.isEmpty() && arguments.information == null) {
            throw new UsageException("nothing to run; see badak --help");
        }
        return arguments;
    }

    EngineOptions engineOptions(PrintStream log) {
        return new EngineOptions(tier, stress, seed, dumps, traces, log);
    }

    private void apply(Option option, String operand) throws UsageException {
        switch (option) {
            case SCRIPT -> inputs.add(Input.ofFile(operand, false));
            case EVAL -> inputs.add(Input.ofCode(operand));
            case TIMEOUT -> limits = limits.withTime(Duration.ofNanos(Quantities.nanos(option, operand)));
            case MAX_MEMORY -> limits = limits.withMemory(Quantities.bytes(option, operand));
            case TIER -> tier = option.choose(EngineOptions.Tier.values(), operand);
            case STRESS -> stress = option.choose(EngineOptions.Stress.values(), operand);
            case SEED -> seed = parseSeed(operand);
            case DUMP -> addEach(option, EngineOptions.Dump.values(), operand, dumps);
            case TRACE -> addEach(option, EngineOptions.Trace.values(), operand, traces);
            case HELP -> information = Option.usage();
            case VERSION -> information = "badak " + version() + '\n';
        }
    }

    private static <E extends Enum<E>> void addEach(Option option, E[] constants, String list, Set<E> chosen)
            throws UsageException {
        for (String word : list.split(",", -1)) {
            chosen.add(option.choose(constants, word));
        }
    }

    private static long parseSeed(String operand) throws UsageException {
        try {
            return Long.parseLong(operand);
        } catch (NumberFormatException notANumber) {
            throw Option.SEED.rejects(operand);
        }
    }

    /** From the manifest of the jar. */
    private static String version() {
        return Objects.requireNonNullElse(Arguments.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }
}
