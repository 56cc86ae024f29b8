package dev.badak;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.badak.testing.Mode;
import dev.badak.testing.Programs;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What an engine shares between realms and threads neither mixes them up nor keeps them alive. */
@Timeout(300)
class SharingTest {
    private static final String BUSY = """
            class Item { #n = 1; constructor(n) { this.n = n; } get twice() { return this.n * 2 + this.#n; } }
            const tag = strings => strings.length, key = Symbol();
            function total(items) { return items.reduce((sum, item) => sum + item.twice + tag`a` + host.size(), 0); }
            for (let i = 0; i < 300; i++) total([new Item(i), { twice: /b+/.exec('abb').index, [key]: eval('i') }]);
            Promise.resolve().then(() => new WeakRef(globalThis).deref());
            const bare = Object.create(Object.assign(Object.create(null), { one: 1, f: Object.setPrototypeOf(() => 1, null) }));
            const read = o => o.one + o.f();
            for (let i = 0; i < 300; i++) read(bare);
            total
            """;

    @ParameterizedTest
    @EnumSource
    void threadsShareScripts(Mode mode) throws Exception {
        assertTrue(new SharingRun(mode, mode == Mode.BACKGROUND ? 5000 : 100).run(1, realms -> realms < 2) >= 32);
    }

    @Test
    void scriptsAndRealmsDoNotPileUp() throws Exception {
        String report = Programs.run("-Xmx32m", "-XX:MaxMetaspaceSize=32m", ChurnRun.class.getName(), "40000");
        assertTrue(report.startsWith("40000 scripts"), report);
    }

    @ParameterizedTest
    @EnumSource
    void aRealmIsCollectedWhileItsScriptLives(Mode mode) throws InterruptedException {
        Engine engine = new Engine(mode.options, RealmOptions.DEFAULT);
        Script script = engine.compile(BUSY);
        RealmValue first = run(engine, script);
        // The second is compiled from feedback that names the objects of the first.
        Value second = run(engine, script);
        WeakReference<?> realm = new WeakReference<>(first.session().realm);
        first = null;
        awaitCollection(realm);
        assertEquals(4, second.call(List.of(Map.of("twice", 3))).asInt());
    }

    private static RealmValue run(Engine engine, Script script) {
        return (RealmValue) engine.eval(script, Map.of("host", new ArrayList<>()));
    }

    @ParameterizedTest
    @EnumSource
    void anEngineIsCollected(Mode mode) throws InterruptedException {
        Engine engine = new Engine(mode.options, RealmOptions.DEFAULT);
        run(engine, engine.compile(BUSY));
        WeakReference<?> core = new WeakReference<>(engine.core);
        engine = null;
        awaitCollection(core);
    }

    private static void awaitCollection(WeakReference<?> reference) throws InterruptedException {
        for (int attempt = 0; attempt < 100 && !reference.refersTo(null); attempt++) {
            System.gc();
            Thread.sleep(50);
        }
        assertTrue(reference.refersTo(null), "it is still reachable");
    }

    @Test
    void aRealmThatHasRunALineIsSmall() {
        Engine engine = Engine.create();
        Realm[] realms = new Realm[5000];
        long before = heapInUse();
        for (int i = 0; i < realms.length; i++) {
            realms[i] = engine.newRealm();
            assertEquals(
                    "A,B",
                    realms[i]
                            .eval("var tags = ['a', 'b'].map(t => t.toUpperCase()); tags.join()")
                            .asString());
        }
        long each = (heapInUse() - before) / realms.length;
        assertTrue(each < 20_000, each + " bytes");
        for (Realm realm : realms) {
            assertEquals(2, realm.eval("tags.length").asInt());
        }
    }

    private static long heapInUse() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
