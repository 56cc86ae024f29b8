package dev.badak.fuzz;

import dev.badak.runtime.Calls;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.NativeFunction;
import dev.badak.runtime.Realm;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.util.List;

/**
 * The functions that a generated program finds in its realm. They are written in Java, so that the compiler spends no
 * time on them and cannot see through them.
 *
 * <ul>
 *   <li>{@code log(...values)} adds a line to the transcript.
 *   <li>{@code repeat(times, f, ...arguments)} calls a function, and logs each result or exception.
 *   <li>{@code after(ticks, f)} makes a later {@code tick(value)} call the function, under whatever code is then running.
 * </ul>
 */
final class Harness {
    /** The same in JavaScript. Put after a program, it lets the command line run it. */
    static final String STAND_ALONE = """
            var due, pending;
            function log(...values) { console.log(...values); }
            function repeat(times, f, ...args) { while (times-- > 0) try { log(f.apply(undefined, args)); } catch (e) { log(e); } }
            function after(ticks, f) { due = ticks; pending = f; }
            function tick(value) { if (due-- === 0) pending(); return value; }
            """;

    private final Transcript transcript;
    private int due = -1;
    private Object pending = Undefined.VALUE;

    private Harness(Transcript transcript) {
        this.transcript = transcript;
    }

    static void install(Realm realm, Transcript transcript) {
        Harness harness = new Harness(transcript);
        for (String name : List.of("log", "repeat", "after", "tick")) {
            realm.global.createDataPropertyOrThrow(PropertyKey.of(name), new NativeFunction(realm) {
                @Override
                protected int length() {
                    return 0;
                }

                @Override
                public Object apply(Object self, Object[] arguments) {
                    return harness.call(name, arguments);
                }
            });
        }
    }

    private Object call(String name, Object[] arguments) {
        switch (name) {
            case "log" -> transcript.add("log", arguments);
            case "repeat" -> repeat((Integer) arguments[0], (JSObject) arguments[1], arguments);
            case "after" -> {
                due = (Integer) arguments[0];
                pending = arguments[1];
            }
            default -> {
                if (due-- == 0) {
                    ((JSObject) pending).call(Undefined.VALUE);
                }
                return Calls.argument(arguments, 0);
            }
        }
        return Undefined.VALUE;
    }

    private void repeat(int times, JSObject function, Object[] arguments) {
        for (int i = 0; i < times; i++) {
            try {
                transcript.add("returned", function.apply(Undefined.VALUE, Calls.argumentsFrom(arguments, 2)));
            } catch (JSException thrown) {
                transcript.add("threw", thrown.value);
            }
        }
    }
}
