import dev.badak.Engine;
import dev.badak.Realm;
import dev.badak.Script;
import dev.badak.Value;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineManager;

/**
 * Times what a Java host does all day. Each scenario wants a JVM of its own.
 *
 * <pre>java -cp badak-cli/target/badak.jar bench/EmbeddingBench.java api|jsr223 SCENARIO SECONDS [lodash.min.js]</pre>
 */
public final class EmbeddingBench {
    interface Step<T> {
        Object run(T input) throws Exception;
    }

    interface Api {
        /** Compiles once. Each step runs in a new global that holds the inputs. */
        Step<Map<String, Object>> isolated(String source) throws Exception;

        Object eval(String source) throws Exception;

        Step<Object> function(String name);
    }

    static final class JavaApi implements Api {
        private final Engine engine = Engine.create();
        private final Realm realm = engine.newRealm();

        @Override
        public Step<Map<String, Object>> isolated(String source) {
            Script script = engine.compile(source);
            return inputs -> engine.eval(script, inputs).asString();
        }

        @Override
        public Object eval(String source) {
            return realm.eval(source).toJava();
        }

        @Override
        public Step<Object> function(String name) {
            Value function = realm.get(name);
            return argument -> function.call(argument).asString();
        }
    }

    static final class Jsr223 implements Api {
        private final ScriptEngine engine = new ScriptEngineManager().getEngineByName("badak");

        @Override
        public Step<Map<String, Object>> isolated(String source) throws Exception {
            CompiledScript script = ((Compilable) engine).compile(source);
            return inputs -> {
                Bindings bindings = engine.createBindings();
                bindings.putAll(inputs);
                return script.eval(bindings);
            };
        }

        @Override
        public Object eval(String source) throws Exception {
            return engine.eval(source);
        }

        @Override
        public Step<Object> function(String name) {
            return argument -> ((Invocable) engine).invokeFunction(name, argument);
        }
    }

    public static final class Account {
        private int balance;

        public int getBalance() {
            return balance;
        }

        public void add(int amount) {
            balance += amount;
        }

        public String label(String prefix) {
            return prefix;
        }
    }

    private static final String RULE = """
            var runs = typeof runs === 'undefined' ? 1 : runs + 1;
            runs === 1 && amount * rate > 100 && ['DE', 'ID'].indexOf(country.toUpperCase()) >= 0 ? 'review' : 'pass'
            """;

    private static final String FUNCTIONS = """
            var price = 12.5, tags = ['a', 'b'];
            function route(m) { return m.get('heat') > 30 && m.get('tags').size() > 1 ? m.get('room') : 'none'; }
            function post(a) {
              var n = 0;
              for (var i = 0; i < 1000; i++) { a.add(i & 3); n += a.label('ab').length; }
              return n + ':' + a.getBalance();
            }
            function transform(text) {
              var m = JSON.parse(text);
              return JSON.stringify({ id: m.id, hot: m.readings.filter(function (r) { return r.c > 20; })
                  .map(function (r) { return { at: r.at, f: r.c * 1.8 + 32 }; }) });
            }
            """;

    private static final String READINGS = "{\"id\":\"d-17\",\"readings\":[{\"at\":1700000000,\"c\":19.5},"
            + "{\"at\":1700000060,\"c\":22.25},{\"at\":1700000120,\"c\":25}]}";

    private static Step<Integer> scenario(String name, Api api, String[] arguments) throws Exception {
        api.eval(FUNCTIONS);
        switch (name) {
            case "fresh-global" -> {
                var rule = api.isolated(RULE);
                return i -> rule.run(Map.of("amount", 500 + i % 7, "rate", 0.5, "country", "id"));
            }
            case "fresh-library" -> {
                var script = api.isolated(Files.readString(Path.of(arguments[3])) + ";_.kebabCase(title)");
                return i -> script.run(Map.of("title", "Order Shipped"));
            }
            case "new-source" -> {
                return i -> api.eval("price * " + i + " >= 0 && tags.length === 2 ? 'yes' : 'no'");
            }
            case "call-with-map" -> {
                var route = api.function("route");
                var message = new HashMap<>(
                        Map.of("heat", 31.5, "room", "attic", "tags", new ArrayList<>(List.of("a", "b"))));
                return i -> route.run(message);
            }
            case "host-calls" -> {
                var post = api.function("post");
                return i -> post.run(new Account());
            }
            case "json-transform" -> {
                var transform = api.function("transform");
                return i -> transform.run(READINGS);
            }
            default -> throw new IllegalArgumentException("no such scenario: " + name);
        }
    }

    private static int next;

    /** The number of steps that fit into the time. Batches grow, so that reading the clock costs nothing. */
    private static long repeat(Step<Integer> step, Object expected, double seconds) throws Exception {
        long end = System.nanoTime() + (long) (seconds * 1e9);
        long steps = 0;
        do {
            for (long batch = Math.min(1 + steps / 16, 4096); batch > 0; batch--, steps++) {
                Object result = step.run(++next & Integer.MAX_VALUE);
                if (!result.equals(expected)) {
                    throw new IllegalStateException("the result changed to " + result);
                }
            }
        } while (System.nanoTime() < end);
        return steps;
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments.length < 3 || (arguments[1].equals("fresh-library") && arguments.length < 4)) {
            System.err.println("usage: EmbeddingBench api|jsr223 SCENARIO SECONDS [lodash.min.js]");
            System.exit(2);
        }
        Step<Integer> step =
                scenario(arguments[1], arguments[0].equals("api") ? new JavaApi() : new Jsr223(), arguments);
        double seconds = Double.parseDouble(arguments[2]);
        Object expected = step.run(0);
        repeat(step, expected, seconds * 0.7);

        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        var allocation = (com.sun.management.ThreadMXBean) threads;
        long bytes = allocation.getCurrentThreadAllocatedBytes();
        long cpu = threads.getCurrentThreadCpuTime();
        long wall = System.nanoTime();
        double steps = repeat(step, expected, seconds * 0.3);
        System.out.printf(
                "%-7s %-15s %9.3f us, %9.3f us of this thread's CPU, %8.0f bytes allocated%n",
                arguments[0],
                arguments[1],
                (System.nanoTime() - wall) / 1e3 / steps,
                (threads.getCurrentThreadCpuTime() - cpu) / 1e3 / steps,
                (allocation.getCurrentThreadAllocatedBytes() - bytes) / steps);
    }
}
