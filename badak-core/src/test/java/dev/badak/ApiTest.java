package dev.badak;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.badak.BadakException.Frame;
import dev.badak.BadakException.Kind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;

@Timeout(120)
class ApiTest {
    private final Engine engine = Engine.create();
    private final Realm realm = engine.newRealm();

    public static final class Safe {
        @Exposed
        public int open() {
            return 1;
        }

        public int hidden() {
            return 2;
        }
    }

    private static BadakException failure(Executable call) {
        return assertThrows(BadakException.class, call);
    }

    private static <T> FutureTask<T> start(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        new Thread(task).start();
        return task;
    }

    private static Throwable failureOf(FutureTask<?> task) {
        return assertThrows(ExecutionException.class, task::get).getCause();
    }

    private static <T> T copy(T object, Class<T> type) throws IOException, ClassNotFoundException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(object);
        }
        return type.cast(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject());
    }

    @Test
    void primitivesConvertWithoutCoercion() {
        assertEquals(3, realm.eval("1.5 * 2").asInt());
        assertEquals(1L << 40, realm.eval("2 ** 40").asLong());
        assertEquals(Long.MAX_VALUE, realm.eval("2n ** 63n - 1n").asLong());
        assertEquals(
                "ab".repeat(100),
                realm.eval("let s = ''; for (let i = 0; i < 100; i++) s += 'ab'; s")
                        .asString());
        assertNull(realm.eval("undefined").as(String.class));
        for (Executable misfit : List.<Executable>of(
                realm.eval("1.5")::asInt,
                realm.eval("2 ** 31")::asInt,
                realm.eval("'1'")::asDouble,
                realm.eval("1")::asBoolean,
                realm.eval("1")::asString,
                realm.eval("null")::asString,
                realm.eval("undefined")::asLong)) {
            assertTrue(failure(misfit).reason().startsWith("TypeError"));
        }
    }

    @Test
    void valuesHavePropertiesAndCanBeCalled() {
        Value point = realm.eval("(class { constructor(x) { this.x = x; } plus(...n) { return this.x + n.length; } })")
                .construct(4);
        point.set("x", 5);
        assertEquals(
                List.of(5, 6, 7, 8),
                List.of(
                        point.invoke("plus").asInt(),
                        point.invoke("plus", (Object[]) null).asInt(),
                        point.invoke("plus", 1, 2).asInt(),
                        point.invoke("plus", 1, 2, 3).asInt()));
        assertEquals("b", realm.eval("'abc'").get(1).asString());
        assertTrue(point.get("y").isUndefined());
        assertEquals("function", point.get("plus").typeOf());
        assertEquals(
                "TypeError: x is not a function",
                failure(() -> point.invoke("x")).reason());
        assertEquals(
                "ReferenceError: absent is not defined",
                failure(() -> realm.call("absent")).reason());
        assertEquals("{ a: [ 1 ] }", realm.eval("({ a: [1] })").toString());
    }

    @Test
    void valuesKeepTheirIdentity() {
        Value object = realm.eval("var o = {}; o");
        assertTrue(realm.eval("x => x === o").call(object).asBoolean());
        assertEquals(object, realm.global().get("o"));
        assertNotEquals(object, realm.eval("({})"));
        assertEquals(realm.eval("NaN"), engine.eval("0 / 0"));
        assertEquals(realm.eval("2").hashCode(), engine.eval("Math.sqrt(4)").hashCode());
    }

    @Test
    void anObjectOfAnotherRealmIsOnlyAView() {
        Value foreign = engine.eval("({ n: 1 })");
        realm.set("foreign", foreign);
        assertEquals(
                "1 undefined",
                realm.eval("foreign.n++ + ' ' + typeof foreign.session").asString());
        assertEquals(2, foreign.get("n").asInt());
    }

    @Test
    void globalsIncludeLexicalOnes() {
        realm.eval("let a = 1; const b = 2, f = () => a");
        realm.set("a", 10);
        assertEquals(10, realm.call("f").asInt());
        assertEquals(2, realm.get("b").asInt());
        assertEquals(
                "TypeError: Assignment to constant variable.",
                failure(() -> realm.set("b", 3)).reason());
    }

    @Test
    void aScriptTravelsAndRunsInAnyEngine() throws Exception {
        Script script = engine.compile("twice.js", "n * 2");
        Script travelled = copy(script, Script.class);
        assertEquals("twice.js", travelled.name());
        for (int n = 0; n < 20; n++) {
            assertEquals(
                    n * 2,
                    Engine.create()
                            .eval(n % 2 == 0 ? script : travelled, Map.of("n", n))
                            .asInt());
        }
    }

    @Test
    void aRepeatedTextIsParsedOnceForEachName() {
        engine.compile("a.js", "1");
        Script second = engine.compile("a.js", "1");
        assertSame(second, engine.compile("a.js", "1"));
        assertEquals("b.js", engine.compile("b.js", "1").name());
    }

    @Test
    void failuresHaveAPosition() throws Exception {
        BadakException syntax = failure(() -> engine.compile("bad.js", "1;\n  )"));
        assertEquals(Kind.SYNTAX, syntax.kind());
        assertEquals("SyntaxError: Unexpected token ')' (bad.js:2:3)", syntax.getMessage());

        BadakException plain = failure(() -> realm.eval("t.js", "function f() {\n  throw 42;\n}\nf()"));
        assertEquals(42, plain.thrown().orElseThrow().asInt());
        assertEquals(new Frame("f", "t.js", 2, 3), plain.position().orElseThrow());
        assertEquals("<js>.f(t.js:2)", plain.getStackTrace()[0].toString());
        assertEquals(plain.getMessage(), copy(plain, BadakException.class).getMessage());

        assertEquals(
                "Oops: bad",
                failure(() -> realm.eval("throw { name: 'Oops', message: 'bad' }"))
                        .reason());
        assertTrue(
                failure(() -> realm.eval("(function f() { f(); })()")).reason().startsWith("RangeError"));
    }

    @Test
    void exceptionsKeepTheirIdentityBothWays() {
        RuntimeException cause = new IllegalStateException("no");
        realm.set("fail", (Runnable) () -> {
            throw cause;
        });
        assertSame(cause, failure(() -> realm.eval("fail()")).getCause());

        realm.set("back", (Supplier<Value>) () -> realm.eval("throw mine"));
        assertTrue(realm.eval("var mine = {}; try { back(); } catch (e) { e === mine }")
                .asBoolean());
    }

    @Test
    void jobsRunWhenTheOutermostCallEnds() {
        realm.set("nested", (Runnable) () -> realm.eval("Promise.resolve().then(() => log.push('job'))"));
        realm.eval("var log = []; nested(); log.push('script')");
        failure(() -> realm.eval("nested(); throw 1"));
        assertEquals(List.of("script", "job", "job"), realm.get("log").toJava());
    }

    @Test
    void realmsMayCallEachOther() {
        Realm other = engine.newRealm();
        String check = "try { null.x; } catch (e) { e instanceof TypeError }";
        other.set("first", (Supplier<Boolean>) () -> realm.eval(check).asBoolean());
        realm.set("second", (Supplier<Boolean>)
                () -> other.eval("if (first()) " + check).asBoolean());
        assertTrue(realm.eval("if (second()) " + check).asBoolean());
    }

    @Test
    void promisesBecomeFutures() {
        assertEquals(1, realm.eval("1").toFuture(Integer.class).getNow(0));
        assertEquals(
                "x",
                realm.eval("({ then(done) { done('x'); } })")
                        .toFuture(String.class)
                        .getNow(""));
        CompletableFuture<String> rejected =
                realm.eval("Promise.reject(new Error('no'))").toFuture(String.class);
        assertEquals(
                "Error: no",
                assertInstanceOf(
                                BadakException.class,
                                assertThrows(CompletionException.class, rejected::join)
                                        .getCause())
                        .reason());
    }

    @Test
    void unhandledRejectionsAreReported() {
        List<String> reported = new ArrayList<>();
        engine.newRealm(RealmOptions.builder()
                        .onUnhandledRejection(e -> reported.add(e.reason()))
                        .build())
                .eval(
                        "Promise.reject('lost'); const p = Promise.reject('kept'); Promise.resolve().then(() => p.catch(() => {}))");
        assertEquals(List.of("lost"), reported);
    }

    @Test
    void outputAndTimeAreTheHosts() {
        StringBuilder out = new StringBuilder();
        StringBuilder errors = new StringBuilder();
        RealmOptions options = RealmOptions.builder()
                .output(out)
                .clock(Clock.fixed(Instant.EPOCH, ZoneId.of("Asia/Jakarta")))
                .build();
        String source = "console.log(new Date().getHours()); console.error('e')";
        Engine.create(options).eval(source);
        engine.newRealm(options.toBuilder().errorOutput(errors).build()).eval(source);
        assertEquals("7\ne\n7\n", out.toString());
        assertEquals("e\n", errors.toString());
    }

    @Test
    void accessFollowsTheOptions() {
        assertTrue(failure(() -> realm.eval("Java.type('java.lang.Math')"))
                .reason()
                .contains("allowClasses"));
        Realm open = engine.newRealm(
                RealmOptions.builder().allowClasses("java.lang.Math").build());
        assertEquals(2, open.eval("Java.type('java.lang.Math').floorMod(-1, 3)").asInt());
        assertTrue(
                failure(() -> open.eval("Java.type('java.util.UUID')")).reason().contains("allowClasses"));

        Realm strict = engine.newRealm(RealmOptions.builder().exposedOnly().build());
        strict.set("safe", new Safe());
        assertEquals(1, strict.eval("safe.open()").asInt());
        failure(() -> strict.eval("safe.hidden()"));
    }

    @Test
    void limitsFollowTheOptions() {
        Realm brief = engine.newRealm(
                RealmOptions.builder().timeLimit(Duration.ofMillis(20)).build());
        assertEquals(Kind.TIME_LIMIT, failure(() -> brief.eval("for (;;);")).kind());

        Realm small = engine.newRealm(RealmOptions.builder()
                .output(new StringBuilder())
                .outputLimit(10)
                .stackLimit(50)
                .memoryLimit(4 << 20)
                .build());
        assertEquals(
                Kind.OUTPUT_LIMIT,
                failure(() -> small.eval("for (;;) console.log(1)")).kind());
        assertEquals(
                49,
                small.eval("var n = 0; try { (function f() { n++; f(); })(); } catch { n }")
                        .asInt());
        assertEquals(
                Kind.MEMORY_LIMIT,
                failure(() -> small.eval("for (var a = []; ; ) a.push({})")).kind());
    }

    @Test
    void threadsTakeTurns() {
        realm.eval("var n = 0; function add() { const seen = n; for (let i = 0; i < 20; i++); n = seen + 1; }");
        List<FutureTask<Object>> threads = IntStream.range(0, 8)
                .mapToObj(t -> ApiTest.<Object>start(() -> {
                    for (int i = 0; i < 5000; i++) {
                        realm.call("add");
                    }
                    return true;
                }))
                .toList();
        threads.forEach(thread -> assertEquals(true, assertDoesNotThrow(() -> thread.get())));
        assertEquals(40_000, realm.get("n").asInt());
    }

    private FutureTask<Value> startEndlessCall() throws InterruptedException {
        CountDownLatch started = new CountDownLatch(1);
        realm.set("started", (Runnable) started::countDown);
        FutureTask<Value> call = start(() -> realm.eval("started(); for (;;);"));
        started.await();
        return call;
    }

    @Test
    void aCallCanBeCancelledAndAWaitInterrupted() throws InterruptedException {
        assertFalse(realm.cancel());
        FutureTask<Value> running = startEndlessCall();
        Thread.currentThread().interrupt();
        assertEquals(Kind.INTERRUPTED, failure(() -> realm.eval("1")).kind());
        assertTrue(Thread.interrupted());
        assertTrue(realm.cancel());
        assertEquals(Kind.CANCELLED, ((BadakException) failureOf(running)).kind());
        assertEquals(1, realm.eval("1").asInt());
    }

    @Test
    void aClosedRealmRefusesCalls() throws InterruptedException {
        Value object = realm.eval("({})");
        FutureTask<Value> running = startEndlessCall();
        realm.close();
        assertEquals(Kind.CANCELLED, ((BadakException) failureOf(running)).kind());
        assertThrows(IllegalStateException.class, () -> realm.eval("1"));
        assertThrows(IllegalStateException.class, () -> object.get("x"));
        assertEquals("[object]", object.toString());
        realm.close();
    }
}
