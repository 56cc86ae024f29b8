package dev.badak.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.badak.engine.EngineOptions;
import dev.badak.engine.Limits;
import dev.badak.runtime.Termination;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each route out of the sandbox ends in a refusal. The objects are only named: nothing is opened, read or started. */
class SandboxTest {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Open {}

    public static class Careless implements Serializable {
        private static final long serialVersionUID = 1;

        public static String secret = "static";

        public static String reveal() {
            return secret;
        }

        protected String guarded() {
            return secret;
        }

        public Object type() {
            return getClass();
        }

        public Object loader() {
            return new ClassLoader(null) {
                @Override
                public Class<?> loadClass(String name) {
                    return Careless.class;
                }
            };
        }

        public Object module() {
            return getClass().getModule();
        }

        public Method method() throws Exception {
            return Careless.class.getMethod("reveal");
        }

        public MethodHandle handle() {
            return MethodHandles.constant(int.class, 1);
        }

        public Object lookup() {
            return MethodHandles.lookup();
        }

        public Runnable thread() {
            return new Thread(() -> {});
        }

        public ProcessBuilder process() {
            return new ProcessBuilder();
        }

        public Class<?>[] types() {
            return new Class<?>[] {Careless.class};
        }

        public Map<String, Optional<Class<?>>> nested() {
            return Map.of("a", Optional.of(Careless.class));
        }

        public void visit(Consumer<Object> visitor) {
            visitor.accept(Careless.class);
        }

        public File file() {
            return new File("absent");
        }

        public Path path() {
            return Path.of("absent");
        }

        public URI uri() {
            return URI.create("urn:example:absent");
        }

        public Object stream() throws IOException {
            return new java.io.ObjectOutputStream(java.io.OutputStream.nullOutputStream());
        }

        public Object day() {
            return java.time.DayOfWeek.MONDAY;
        }

        public Object table() {
            return new ConcurrentHashMap<>();
        }

        public Object proxy() {
            return Proxy.newProxyInstance(
                    null, new Class<?>[] {Supplier.class}, (proxy, method, arguments) -> "proxied");
        }

        public Object internal() {
            return HostPolicy.DEFAULT;
        }

        public String nameOf(Class<?> type) {
            return type.getSimpleName();
        }

        public void fail() {
            throw new IllegalStateException("outer", new IOException("inner"));
        }

        public void failReflectively() throws Exception {
            throw new InvocationTargetException(new IOException("inner"));
        }

        public void swallow(Runnable work) {
            try {
                work.run();
            } catch (RuntimeException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    public static class Marked {
        @Open
        public int shown = 1;

        public int hidden = 2;

        @Open
        public List<String> getNames() {
            return new ArrayList<>(List.of("a"));
        }

        @Open
        public Whole whole() {
            return new Whole(3);
        }

        public String getSecret() {
            return "secret";
        }
    }

    @Open
    public record Whole(int value) {}

    public abstract static class Greeter {
        private final String name;

        protected Greeter(String name) {
            this.name = name;
        }

        protected abstract String salute(long times);

        public String name() {
            return name;
        }

        public String greet() {
            return salute(2) + " " + name();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ==> ", quoteCharacter = '"', textBlock = """
            x.getClass() ==> java.lang.Class
            x.class ==> java.lang.Class
            x['get' + 'Class']() ==> java.lang.Class
            x.nested().getClass() ==> java.lang.Class
            x.types().getClass() ==> java.lang.Class
            x.day().getDeclaringClass() ==> java.lang.Class
            x.type().getClassLoader() ==> java.lang.Class
            x.type().methods ==> java.lang.Class
            x.types()[0].getMethods() ==> java.lang.Class
            x.nested().a.get().newInstance() ==> java.lang.Class
            x.visit(type => type.getName()) ==> java.lang.Class
            x.loader().loadClass('a') ==> java.lang.ClassLoader
            x.module().getLayer() ==> java.lang.Module
            x.method().invoke(null) ==> java.lang.reflect.Method
            x.handle().invokeWithArguments() ==> java.lang.invoke.MethodHandle
            x.lookup().findClass('a') ==> java.lang.invoke.MethodHandles$Lookup
            x.thread().run() ==> java.lang.Thread
            x.thread().contextClassLoader ==> java.lang.Thread
            x.process().command() ==> java.lang.ProcessBuilder
            x.file().getName() ==> java.io.File
            x.path().getFileName() ==> java.nio.file.Path
            x.uri().toURL() ==> java.net.URL
            x.stream().writeObject(x) ==> java.io.ObjectOutputStream
            x.notify() ==> java.lang.Thread
            x.nested().keySet().parallelStream() ==> java.lang.Thread
            x.table().forEachKey(1, k => k) ==> java.lang.Thread
            try { x.fail() } catch (e) { return e.getCause() } ==> java.lang.Throwable
            try { x.fail() } catch (e) { return e.getStackTrace() } ==> java.lang.Throwable
            try { x.fail() } catch (e) { return e.printStackTrace() } ==> java.lang.Throwable
            try { x.fail() } catch (e) { return e.getClass() } ==> java.lang.Class
            try { x.failReflectively() } catch (e) { return e.getTargetException() } ==> java.lang.reflect.InvocationTargetException
            Java.type('java.lang.System') ==> java.lang.System
            Java.type('java.util.ArrayList') ==> java.util.ArrayList
            Java.type('java.lang.Class[]') ==> java.lang.Class
            Java.type('no.such.Thing') ==> no.such.Thing
            Java.to([], 'java.io.File[]') ==> java.io.File
            """)
    void aRefusalSaysWhatToAllow(String route, String needed) {
        String outcome = Playground.outcome(HostPolicy.DEFAULT, Careless::new, route);
        assertTrue(outcome.startsWith("TypeError: Access to "), outcome);
        assertTrue(
                outcome.endsWith("allow " + needed + " with allowClasses or the system property badak.allow"), outcome);
    }

    @TestFactory
    Stream<DynamicTest> otherRoutesLeadNowhere() {
        return Playground.table(HostPolicy.DEFAULT, Careless::new, """
                [x.secret, x.reveal, x.guarded, x.type().forName, x.proxy().getInvocationHandler].map(v => typeof v) ==> undefined,undefined,undefined,undefined,undefined
                [typeof java, typeof Packages, typeof load, typeof exit, x.constructor === Object] ==> undefined,undefined,undefined,undefined,true
                try { x.fail() } catch (e) { return [e.cause, e.stackTrace, e.suppressed, e.stack.includes('.java')] } ==> ,,,false
                JSON.stringify([x.type(), x.thread(), x.process(), x.path(), x.internal()]) ==> [{},{},{},{},{}]
                x.internal().allowing ==> undefined
                [...x.path()] ==> TypeError…
                x.nested().keySet().iterator.call(x.path()) ==> TypeError: Method…
                x.nameOf('java.lang.System') ==> TypeError: Cannot convert…
                Java.extend(x.type()) ==> TypeError: java.lang.Class is not a Java type
                Java.to({}, x.type()) ==> TypeError: java.lang.Class is not a Java type
                new (x.type()) ==> TypeError…
                Reflect.set(Object.getPrototypeOf(x), 'type', 1) ==> false
                [x.nameOf(x.type()), x.path(), x.proxy().get(), x.uri().scheme] ==> Careless,absent,proxied,urn
                """);
    }

    @TestFactory
    Stream<DynamicTest> wildcardsLeaveReflectionClosed() {
        return Playground.table(HostPolicy.DEFAULT.allowing("java.**"), Careless::new, """
                Java.type('java.lang.Math').max(1, 2) + x.file().getName() ==> 2absent
                Java.type('java.lang.System') ==> TypeError: Access to java.lang.System is not allowed…
                Java.type('java.lang.ProcessBuilder.Redirect') ==> TypeError: Access to java.lang.ProcessBuilder…
                Java.type('java.lang.reflect.Proxy') ==> TypeError: Access to…
                Java.type('java.net.URLClassLoader') ==> TypeError: Access to java.net.URLClassLoader is not allowed: allow java.lang.ClassLoader…
                Java.type('java.lang.Integer').getInteger('a') ==> TypeError: Access to java.lang.Integer.getInteger is not allowed: allow java.lang.System…
                Java.type('java.lang.Math').class.getName() ==> TypeError: Access to java.lang.Class.getName…
                Java.type('java.lang.Missing') ==> TypeError: There is no Java class java.lang.Missing
                """);
    }

    @TestFactory
    Stream<DynamicTest> followingTheAdviceLiftsTheRefusal() {
        HostPolicy policy = HostPolicy.DEFAULT.allowing("java.lang.Class, java.lang.Throwable", "java.nio.file.Path");
        return Playground.table(policy, Careless::new, """
                x.getClass().simpleName ==> Careless
                x.getClass().getClassLoader() ==> TypeError: Access to java.lang.Class.getClassLoader is not allowed: allow java.lang.ClassLoader…
                x.path().resolve('b').nameCount ==> 2
                try { x.fail() } catch (e) { return e.cause.message } ==> inner
                """);
    }

    @TestFactory
    Stream<DynamicTest> theStrictPolicyExposesOnlyAnnotatedMembers() {
        return Playground.table(HostPolicy.DEFAULT.onlyAnnotated(Open.class), Marked::new, """
                JSON.stringify([x, x.whole(), x.whole().value()]) ==> [{"shown":1,"names":["a"]},{"value":3},3]
                x.hidden ==> TypeError: Access to dev.badak.interop.SandboxTest$Marked.hidden is not allowed: annotate it with @dev.badak.interop.SandboxTest$Open
                x.hidden = 1; return 0 ==> TypeError: Access to…
                x.secret ==> TypeError: Access to…
                x.getSecret() ==> TypeError: Access to…
                x.names.clear() ==> TypeError: Access to java.util.ArrayList.clear is not allowed: allow java.util.ArrayList…
                x.names.push('b') ==> TypeError: Access to the contents of java.util.ArrayList is not allowed: allow java.util.List…
                x.names.map(n => n + x) ==> a[object Marked]
                """);
    }

    @TestFactory
    Stream<DynamicTest> nashornScripts() {
        HostPolicy policy = HostPolicy.DEFAULT.allowing("java.util.*, java.lang.*", Greeter.class.getName());
        return Playground.table(policy, () -> Greeter.class.getName(), """
                var List = Java.type('java.util.ArrayList'), l = new List([1, 2]); return [l, l instanceof List, [] instanceof List, List === Java.type('java.util.ArrayList')] ==> [1, 2],true,false,true
                [Java.type('java.lang.Integer').MAX_VALUE, Java.type('java.util.List').of(1, 2), Java.type('java.util.Map.Entry').name] ==> 2147483647,[1, 2],java.util.Map$Entry
                var a = new (Java.type('int[]'))(2); a[1] = 7; return [a, Java.isJavaObject(a), Java.isType(a)] ==> 0,7,true,false
                var a = Java.from(Java.to([1, 2], 'long[]')); a.push(3); return [a, Java.isJavaObject(a), Java.from(null)] ==> 1,2,3,false,
                [Java.to([1], 'java.util.List').size(), Java.to({a: 1}, 'java.util.Map').get('a'), Java.to([[1]], 'double[][]')[0][0]] ==> 1,1,1
                try { Java.type('java.lang.Integer').parseInt('z') } catch (e) { return e instanceof Java.type('java.lang.IllegalArgumentException') } ==> true
                throw new (Java.type('java.lang.IllegalStateException'))('mine'); return 0 ==> java.lang.IllegalStateException: mine
                var n = 0, R = Java.type('java.lang.Runnable'); new R(() => n++).run(); new R({run() { n++ }}).run(); return n ==> 2
                var G = Java.extend(Java.type(x), {salute: n => 'hi'.repeat(n)}); return new G('Ana').greet() ==> hihi Ana
                var g = new (Java.type(x))('Ana', {salute: () => 'hi', name: () => Java.super(g).name() + '!'}); return g.greet() ==> hi Ana!
                var L = Java.extend(Java.type('java.util.ArrayList'), Java.type('java.lang.Runnable')), l = new L({size: () => 0, run() {}}); l.add(1); return [l.size(), Java.super(l).size(), l.run()] ==> 0,1,
                new (Java.type(x))('Ana', {}).greet() ==> TypeError: The script does not implement Greeter.salute
                new (Java.type('java.util.Comparator'))((a, b) => a - b).reversed().compare(1, 5) ==> 1
                new (Java.type('java.lang.Runnable'))(() => 0).getClass() ==> TypeError: Access to…
                Java.extend(Java.type('java.lang.String')) ==> TypeError: Cannot extend java.lang.String: it is final
                new (Java.type('java.lang.Math')) ==> TypeError: java.lang.Math has no constructor that a script can call
                """);
    }

    @Test
    void aPatternIsChecked() {
        assertThrows(IllegalArgumentException.class, () -> HostPolicy.DEFAULT.allowing("java.util.Array*"));
    }

    @Test
    void javaCodeCannotTurnAStopIntoAnExceptionToCatch() {
        Playground realm = new Playground(HostPolicy.DEFAULT).put("x", new Careless());
        realm.put("cancel", (Runnable) realm.session::cancel);
        String script = "var caught = false; try { x.swallow(() => { cancel(); for (;;); }) } catch { caught = true }";
        assertThrows(Termination.class, () -> realm.eval(script));
        assertEquals(false, realm.eval("caught"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new (Java.type('long[]'))(1e8)",
                "Java.to(new Array(1e8))",
                "Java.to(new Array(1e8), 'java.util.List')"
            })
    void conversionsAnswerToTheMemoryLimit(String script) {
        Playground realm =
                new Playground(HostPolicy.DEFAULT, EngineOptions.Stress.NONE, Limits.NONE.withMemory(8 << 20));
        assertThrows(Termination.class, () -> realm.eval(script));
    }
}
