package dev.badak;

import java.lang.management.ManagementFactory;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * Passes distinct scripts and new realms through one engine, to show that nothing piles up. Run it with {@code -Xmx128m
 * -XX:MaxMetaspaceSize=64m}. The arguments are the count, a million by default, and a seed.
 */
public final class ChurnRun {
    /** One script in so many runs long enough to be compiled to a class. */
    private static final int HOT_ONE_IN = 200;

    private static final int HOT_TURNS = 200_000;

    private ChurnRun() {}

    public static void main(String[] arguments) {
        int count = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 1_000_000;
        SplittableRandom random = new SplittableRandom(arguments.length > 1 ? Long.parseLong(arguments[1]) : 1);
        Engine engine = Engine.create();
        Realm lasting = engine.newRealm();
        Script shared = engine.compile("class Box { constructor(v) { this[key] = v; } }; new Box(n)[key] + 1");
        for (int i = 0; i < count; i++) {
            int turns = random.nextInt(HOT_ONE_IN) == 0 ? HOT_TURNS : 3;
            String source = distinctScript(i, turns);
            check(i + turns, (random.nextBoolean() ? lasting : engine.newRealm()).eval(source), source);
            check(i + 1, engine.eval(shared, Map.of("key", "k" + i, "n", i)), shared.source());
        }
        System.gc();
        System.out.printf(
                "%d scripts and realms; %d MB of heap in use; %d classes unloaded%n",
                count,
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20,
                ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount());
    }

    /** Its names, shapes, strings and regular expression are all new to the engine. */
    private static String distinctScript(int id, int turns) {
        return ("(function f@(o) { for (let i = 0; i < " + turns + "; i++) o.p@ += o.step;"
                        + " return /^s@$/.test('s@') ? o.p@ : -1; })({ p@: @, step: 1 })")
                .replace("@", Integer.toString(id));
    }

    private static void check(int expected, Value actual, String source) {
        if (actual.asInt() != expected) {
            throw new AssertionError(source + " gave " + actual + ", not " + expected);
        }
    }
}
