package dev.badak.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.badak.engine.Engine;
import dev.badak.engine.EngineOptions;
import dev.badak.engine.Limits;
import dev.badak.engine.Session;
import dev.badak.runtime.JSException;
import dev.badak.syntax.Source;
import dev.badak.values.PropertyKey;
import java.lang.reflect.Type;
import java.util.List;
import java.util.function.Supplier;

/** A realm with a bridge, whose failures are the engine's own exceptions. */
final class Playground implements Gate {
    private static final int WARM_RUNS = 12;

    final Engine engine;
    final Session session;
    final Bridge bridge;

    Playground(HostPolicy policy) {
        this(policy, EngineOptions.Stress.NONE, Limits.NONE);
    }

    Playground(HostPolicy policy, EngineOptions.Stress stress, Limits limits) {
        engine = new Engine(EngineOptions.of(EngineOptions.Tier.JVM, stress));
        session = engine.newSession((text, isError) -> {}, limits);
        bridge = new Bridge(session.realm, policy, this);
        bridge.defineJavaObject();
    }

    /**
     * What statements give or throw, as text, with a new object as {@code x}. They run cold, then compiled, and then
     * deoptimised, and must agree.
     */
    static String outcome(HostPolicy policy, Supplier<?> subject, String statements) {
        String body = statements.contains("return ") ? statements : "return " + statements;
        String first = null;
        for (EngineOptions.Stress stress : List.of(EngineOptions.Stress.COMPILE, EngineOptions.Stress.DEOPT)) {
            Playground realm = new Playground(policy, stress, Limits.NONE);
            realm.eval("function test(x) { try { " + body + " } catch (e) { return e.name + ': ' + e.message } }");
            for (int run = 0; run < WARM_RUNS; run++) {
                String text = realm.put("x", subject.get()).eval("`${test(x)}`", String.class);
                first = first == null ? text : first;
                assertEquals(first, text, stress + ", run " + run);
            }
            assertEquals(List.of(), realm.engine.compilerFaults());
        }
        return first;
    }

    /** One check for each line of the form {@code statements ==> text}. A text that ends in "…" is a prefix. */
    static java.util.stream.Stream<org.junit.jupiter.api.DynamicTest> table(
            HostPolicy policy, Supplier<?> subject, String rows) {
        return rows.lines()
                .map(row -> org.junit.jupiter.api.DynamicTest.dynamicTest(row, () -> {
                    String[] sides = row.split(" ==> ", -1);
                    String actual = outcome(policy, subject, sides[0]);
                    int kept = Math.min(actual.length(), sides[1].length() - 1);
                    assertEquals(
                            sides[1],
                            sides[1].endsWith("…") ? actual.substring(0, kept) + "…" : actual,
                            row + ": " + actual);
                }));
    }

    Playground put(String name, Object value) {
        return enter(() -> {
            session.realm.global.put(PropertyKey.of(name), bridge.toScript(value));
            return this;
        });
    }

    Object eval(String source) {
        return evalAs(source, Object.class);
    }

    @SuppressWarnings("unchecked") // A primitive class stands for its box.
    <T> T eval(String source, Class<T> type) {
        return (T) evalAs(source, type);
    }

    Object evalAs(String source, Type type) {
        return enter(() -> bridge.toJava(session.run(new Source("test.js", source)), type));
    }

    @Override
    public <T> T enter(Supplier<T> work) {
        return session.call(work);
    }

    @Override
    public RuntimeException failure(JSException thrown) {
        return thrown;
    }

    @Override
    public JSException original(Throwable thrown) {
        return thrown instanceof JSException exception ? exception : null;
    }
}
