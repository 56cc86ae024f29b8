package dev.badak.jsr223;

import static javax.script.ScriptContext.ENGINE_SCOPE;
import static javax.script.ScriptContext.GLOBAL_SCOPE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.badak.BadakException;
import java.io.StringReader;
import java.io.StringWriter;
import java.lang.ref.WeakReference;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import javax.script.Bindings;
import javax.script.Compilable;
import javax.script.CompiledScript;
import javax.script.Invocable;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptEngineFactory;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import javax.script.SimpleScriptContext;
import org.apache.tools.ant.Project;
import org.apache.tools.ant.ProjectHelper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ScriptEngineTest {
    private final ScriptEngineManager manager = new ScriptEngineManager();
    private final ScriptEngine engine = manager.getEngineByName("badak");
    private final Invocable invocable = (Invocable) engine;

    /** Bindings that answer nothing but containsKey and get, as a workflow engine's do. */
    private static Bindings lazy(Map<String, Object> variables) {
        return (Bindings) Proxy.newProxyInstance(
                Bindings.class.getClassLoader(),
                new Class<?>[] {Bindings.class},
                (self, method, arguments) -> switch (method.getName()) {
                    case "containsKey" -> variables.containsKey((String) arguments[0]);
                    case "get" -> variables.get((String) arguments[0]);
                    default -> throw new UnsupportedOperationException(method.getName());
                });
    }

    /** Each task has to give its own number. */
    private static void inParallel(IntFunction<Callable<Object>> task) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(8);
        try {
            List<Future<Object>> results =
                    pool.invokeAll(IntStream.range(0, 500).mapToObj(task).toList());
            for (int i = 0; i < results.size(); i++) {
                assertEquals(i, results.get(i).get());
            }
        } finally {
            pool.shutdown();
        }
    }

    @Test
    void isFoundInTheUsualWays() {
        for (String name : List.of("js", "JavaScript", "javascript", "ECMAScript")) {
            assertInstanceOf(BadakScriptEngine.class, manager.getEngineByName(name));
        }
        assertInstanceOf(BadakScriptEngine.class, manager.getEngineByExtension("js"));
        assertInstanceOf(BadakScriptEngine.class, manager.getEngineByMimeType("application/javascript"));
        assertEquals("MULTITHREADED", engine.getFactory().getParameter("THREADING"));
    }

    @Test
    void theFactoryWritesProgramsThatRun() throws ScriptException {
        StringWriter out = new StringWriter();
        engine.getContext().setWriter(out);
        ScriptEngineFactory factory = engine.getFactory();
        String text = "a\"b\\c\n\u0001";
        assertEquals(
                2,
                engine.eval(factory.getProgram(
                        factory.getOutputStatement(text), factory.getMethodCallSyntax("Math", "max", "1", "2"))));
        assertEquals(text + "\n", out.toString());
    }

    @Test
    void bindingsAreTheGlobalVariables() throws ScriptException {
        Bindings bindings = engine.createBindings();
        bindings.put("id", 5L);
        engine.eval(new StringReader("var a = id + 1; b = null; let c = 3"), bindings);
        assertEquals(5L, bindings.get("id"));
        assertEquals(Set.of("id", "a", "b"), bindings.keySet());
        assertEquals(3, bindings.get("c"));
        assertEquals(6, bindings.remove("a"));
        assertEquals("undefined", engine.eval("typeof a", bindings));
        assertNull(engine.get("b"));
        bindings.clear();
        assertTrue(bindings.isEmpty());
        assertEquals("undefined4", engine.eval("let c = 4; typeof id + c", bindings));
        assertThrows(IllegalArgumentException.class, () -> bindings.put("", 1));
        assertThrows(NullPointerException.class, () -> bindings.get(null));
    }

    @Test
    void theEngineScopeHidesTheGlobalScope() throws ScriptException {
        engine.eval("function read() { return shared; }");
        for (int i = 0; i < 20; i++) {
            manager.put("shared", i);
            assertEquals(i, engine.eval("read()"));
        }
        assertEquals("own", engine.eval("shared = 'own'; read()"));
        assertEquals(19, manager.get("shared"));
        assertEquals(19, engine.eval("shared", engine.createBindings()));
    }

    @Test
    void aCallUsesItsContext() throws ScriptException {
        ScriptContext context = new SimpleScriptContext();
        StringWriter out = new StringWriter();
        StringWriter errors = new StringWriter();
        context.setWriter(out);
        context.setErrorWriter(errors);
        context.setBindings(new SimpleBindings(Map.of("g", 1)), GLOBAL_SCOPE);
        context.setAttribute("e", 2, ENGINE_SCOPE);
        engine.eval("print(g, [e, 3]); console.error('bad'); Promise.resolve().then(() => print('job'))", context);
        assertEquals("1 2,3\njob\n", out.toString());
        assertEquals("bad\n", errors.toString());
    }

    @Test
    void simpleBindingsKeepStateBetweenCalls() throws ScriptException {
        Bindings bindings = new SimpleBindings();
        bindings.put("n", 1L);
        bindings.put("console", "mine");
        assertEquals("mine", engine.eval("var n; function next() { return ++n; } gone = 0; console", bindings));
        assertEquals(1L, bindings.get("n"));
        System.gc();
        assertEquals(2, engine.eval("delete gone; next()", bindings));
        bindings.put("n", 10);
        assertThrows(ScriptException.class, () -> engine.eval("next(); throw 0", bindings));
        assertEquals(11, bindings.get("n"));
        assertEquals(Set.of("n", "console", "next"), bindings.keySet());
        bindings.remove("n");
        assertEquals("undefined", engine.eval("typeof n", bindings));
    }

    @Test
    void lazyBindingsAreOnlyAsked() throws ScriptException {
        Bindings bindings = lazy(Map.of("amount", 20, "rate", 2));
        assertEquals(40, engine.eval("var total = amount * rate; let kept = 1; rate = 3; total", bindings));
        System.gc();
        assertEquals("40,1,3,undefined", engine.eval("[total, kept, rate, typeof other].join()", bindings));
        assertEquals("undefined", engine.eval("typeof total", lazy(Map.of())));
    }

    @Test
    void aFunctionKeepsItsBindingsAlive() throws Exception {
        Object function = engine.eval("({ read: () => x })", new SimpleBindings(Map.of("x", 1)));
        System.gc();
        assertEquals(1, invocable.invokeMethod(function, "read"));
    }

    @Test
    void foreignBindingsAreNotKept() throws ScriptException {
        for (String source : List.of("function f() {}", "let kept = 1; function f() {}")) {
            Bindings bindings = new SimpleBindings();
            engine.eval(source, bindings);
            WeakReference<Bindings> reference = new WeakReference<>(bindings);
            bindings = null;
            System.gc();
            assertTrue(reference.refersTo(null), source);
        }
    }

    @Test
    void oneCompiledScriptServesOtherEnginesOnManyThreads() throws Exception {
        CompiledScript script = ((Compilable) engine).compile("var runs = (runs ?? 0) + 1; n * runs");
        inParallel(n -> () -> {
            Bindings bindings =
                    n % 2 == 0 ? engine.getFactory().getScriptEngine().createBindings() : new SimpleBindings();
            bindings.put("n", n);
            return script.eval(bindings);
        });
    }

    @Test
    void oneEngineTakesCallsFromManyThreads() throws Exception {
        engine.eval("var last, calls = 0; const echo = n => { last = n; calls++; return last; }");
        inParallel(n -> () -> invocable.invokeFunction("echo", n));
        assertEquals(500, engine.get("calls"));
    }

    @Test
    void methodsAndInterfaces() throws Exception {
        Object counter = engine.eval("({ n: 1, getAsInt() { return this.n++; } })", engine.createBindings());
        assertEquals(1, invocable.invokeMethod(counter, "getAsInt"));
        assertEquals(2, invocable.getInterface(counter, IntSupplier.class).getAsInt());
        assertEquals("[1]", invocable.invokeMethod(engine.get("JSON"), "stringify", List.of(1)));
        assertNull(invocable.getInterface(IntSupplier.class));
        engine.eval("function getAsInt() { return 7; }");
        assertEquals(7, invocable.getInterface(IntSupplier.class).getAsInt());
        assertThrows(NoSuchMethodException.class, () -> invocable.invokeFunction("absent"));
        assertThrows(NoSuchMethodException.class, () -> invocable.invokeMethod(counter, "n"));
        assertThrows(IllegalArgumentException.class, () -> invocable.invokeMethod("text", "length"));
        assertThrows(IllegalArgumentException.class, () -> invocable.getInterface(String.class));
    }

    @Test
    void exceptionsTellWhereAndWhy() {
        engine.put(ScriptEngine.FILENAME, "rule.js");
        ScriptException syntax = assertThrows(ScriptException.class, () -> ((Compilable) engine).compile("\n (;"));
        assertEquals(
                List.of("rule.js", 2, 3),
                List.of(syntax.getFileName(), syntax.getLineNumber(), syntax.getColumnNumber()));
        assertInstanceOf(BadakException.class, syntax.getCause());

        RuntimeException cause = new IllegalStateException();
        engine.put("fail", (Runnable) () -> {
            throw cause;
        });
        ScriptException passed = assertThrows(ScriptException.class, () -> engine.eval("\n\nfail()"));
        assertSame(cause, passed.getCause());
        assertEquals(3, passed.getLineNumber());
    }

    @Test
    void aSystemPropertyOpensClasses() throws ScriptException {
        String source = "Java.type('java.lang.Math').abs(-1)";
        assertTrue(assertThrows(ScriptException.class, () -> engine.eval(source))
                .getMessage()
                .contains("badak.allow"));
        System.setProperty("badak.allow", "java.util.*,java.lang.Math");
        try {
            assertEquals(1, manager.getEngineByName("badak").eval(source));
        } finally {
            System.clearProperty("badak.allow");
        }
        assertThrows(
                ScriptException.class, () -> manager.getEngineByName("badak").eval(source));
    }

    @Test
    void antRunsScripts(@TempDir Path folder) throws Exception {
        Path build = Files.writeString(folder.resolve("build.xml"), """
                <project default="run">
                  <property name="words" value="tea,coffee"/>
                  <scriptdef name="shout" language="javascript" manager="javax">
                    <attribute name="text"/>
                    project.setProperty('shouted', attributes.get('text').toUpperCase());
                  </scriptdef>
                  <target name="run">
                    <script language="javascript" manager="javax">
                      project.setProperty('joined', words.split(',').toSorted().join(' and ') + ' by ' + self.taskName);
                    </script>
                    <shout text="${joined}"/>
                  </target>
                </project>
                """);
        Project project = new Project();
        project.init();
        ProjectHelper.configureProject(project, build.toFile());
        project.executeTarget("run");
        assertEquals("COFFEE AND TEA BY SCRIPT", project.getProperty("shouted"));
    }
}
