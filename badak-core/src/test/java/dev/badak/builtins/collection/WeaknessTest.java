package dev.badak.builtins.collection;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.badak.engine.Engine;
import dev.badak.engine.EngineOptions;
import dev.badak.engine.EngineOptions.Stress;
import dev.badak.engine.EngineOptions.Tier;
import dev.badak.engine.Session;
import dev.badak.syntax.Source;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What needs a collection to observe, which a script cannot ask for. */
class WeaknessTest {
    private final Session session =
            new Engine(EngineOptions.of(Tier.INTERPRETER, Stress.NONE)).newSession((text, isError) -> {});

    private Object run(String code) {
        return session.run(new Source("test.js", code));
    }

    /** References reach their queue on another thread, so this may take a few rounds. */
    private void collectUntil(String condition) {
        for (int round = 0; round < 100 && run(condition) != Boolean.TRUE; round++) {
            session.runJobs();
            System.gc();
        }
        assertEquals(true, run(condition), condition);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "Symbol()"})
    void valueThatRefersToItsKeyDiesWithIt(String newKey) {
        run("var map = new WeakMap(), key = " + newKey + ", ref = new WeakRef(map.set(key, [key]).get(key));");
        session.runJobs();
        System.gc();
        assertEquals(true, run("ref.deref()[0] === key"));
        run("key = null");
        collectUntil("ref.deref() === undefined");
    }

    @Test
    void valueOfCollectedMapGoesWhenItsKeyJoinsAnother() {
        run("var key = {}, ref = new WeakRef(new WeakMap().set(key, {}).get(key));");
        collectUntil("new WeakSet([key]), ref.deref() === undefined");
    }

    @Test
    void targetStaysUntilTheJobsRunOut() {
        run("var ref = new WeakRef({})");
        System.gc();
        assertEquals(true, run("ref.deref() !== undefined"));
        collectUntil("ref.deref() === undefined");
    }

    @Test
    void registryReportsOnlyWhatDiedWhileRegistered() {
        run("""
                var reported = [], registry = new FinalizationRegistry(held => reported.push(held)), alive = {};
                registry.register(alive, "alive");
                registry.register({}, "withdrawn", registry);
                registry.unregister(registry);
                registry.register({}, "dead", alive);
                (own => registry.register(own, "its own token", own))({});
                """);
        collectUntil("reported.length >= 2");
        assertEquals("dead,its own token", run("reported.sort().join()").toString());
        assertEquals(false, run("registry.unregister(alive)"));
    }
}
