package dev.badak.modules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.badak.engine.Engine;
import dev.badak.engine.EngineOptions;
import dev.badak.engine.Session;
import dev.badak.runtime.Describe;
import dev.badak.runtime.Host;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.syntax.ParseException;
import dev.badak.syntax.Source;
import dev.badak.values.PropertyKey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModulesTest {
    private static final int CHAIN = 20_000;

    private final Map<String, String> files = new HashMap<>();
    private final List<String> output = new ArrayList<>();
    private final Engine engine =
            new Engine(EngineOptions.of(EngineOptions.Tier.INTERPRETER, EngineOptions.Stress.NONE));
    private final Session session = engine.newSession(new MemoryHost());

    private final class MemoryHost implements Host {
        @Override
        public void print(String text, boolean isError) {
            output.add(text.strip());
        }

        @Override
        public @Nullable String resolveModule(String specifier, String referrer) {
            return files.containsKey(specifier) || specifier.equals("locked") ? specifier : null;
        }

        @Override
        public Source loadModule(String name) throws IOException {
            String text = files.get(name);
            if (text == null) {
                throw new IOException("no access");
            }
            return new Source(name, text);
        }

        @Override
        public void initializeImportMeta(JSObject meta, String name) {
            meta.put(PropertyKey.of("url"), "memory:" + name);
        }

        @Override
        public void trackRejection(JSObject promise, Object reason, boolean handled) {
            output.add((handled ? "handled " : "unhandled ") + Describe.value(reason));
        }
    }

    private Promise run(String main) {
        files.put("main", main);
        Promise promise = session.runModule(new Source("main", main));
        session.runJobs();
        return promise;
    }

    private void assertPrints(String main, String... lines) {
        Promise promise = run(main);
        assertEquals(Promise.State.FULFILLED, promise.state(), () -> Describe.value(promise.result()));
        assertEquals(List.of(lines), output);
    }

    private static void assertRejected(Promise promise, String start) {
        assertEquals(Promise.State.REJECTED, promise.state());
        String reason = Describe.value(promise.result());
        assertTrue(reason.startsWith(start), reason);
    }

    @Test
    void importsAreLive() {
        files.put("counter", "export let count = 0; export function add() { count++; }");
        assertPrints(
                "import {count, add} from 'counter'; import * as all from 'counter';"
                        + "add(); console.log(count, all.count, Object.keys(all).join());",
                "1 1 add,count");
    }

    @Test
    void aCycleSeesFunctionsButNotUninitialisedVariables() {
        files.put("a", "import {f, v} from 'main'; console.log(f()); try { v } catch (e) { console.log(e.name) }");
        assertPrints("import 'a'; export function f() { return 'f' } export let v;", "f", "ReferenceError");
    }

    @Test
    void siblingsRunWhileAModuleAwaits() {
        files.put("slow", "console.log('slow begins'); await null; console.log('slow ends');");
        files.put("parent", "import 'slow'; console.log('parent');");
        files.put("quick", "console.log('quick');");
        assertPrints(
                "import 'parent'; import 'quick'; console.log('main');",
                "slow begins",
                "quick",
                "slow ends",
                "parent",
                "main");
    }

    @Test
    void aModuleThatThrewRunsOnceAndKeepsItsError() {
        files.put("bad", "console.log('ran'); throw new Error();");
        assertPrints(
                "const error = () => import('bad').catch(e => e); console.log(await error() === await error());",
                "ran",
                "true");
    }

    @Test
    void aFailedLoadMayBeTriedAgain() {
        files.put("a", "export {default} from 'b';");
        assertRejected(run("import 'a';"), "TypeError: Cannot find module 'b' imported from a");
        files.put("b", "export default 7;");
        assertPrints("import seven from 'a'; console.log(seven);", "7");
    }

    @Test
    void aDeferredModuleRunsOnFirstUseButItsAwaitingDependencyAtOnce() {
        files.put("slow", "await null; console.log('slow');");
        files.put("lazy", "import 'slow'; console.log('lazy'); export const x = 1;");
        assertPrints(
                "import defer * as lazy from 'lazy'; console.log('main'); console.log(lazy.x + lazy.x);",
                "slow",
                "main",
                "lazy",
                "2");
    }

    @Test
    void eachTypeOfAFileIsOneModule() {
        files.put("data", "[1]");
        assertPrints(
                "import json from 'data' with {type: 'json'}; import text from 'data' with {type: 'text'};"
                        + "const again = await import('data', {with: {type: 'json'}});"
                        + "console.log(json[0], text, again.default === json);",
                "1 [1] true");
    }

    @Test
    void importMetaBelongsToTheModuleOfTheCode() {
        files.put("a", "export default () => import.meta;");
        assertPrints(
                "import meta from 'a'; console.log(meta().url, import.meta.url, meta() === meta());",
                "memory:a memory:main true");
    }

    @Test
    void theHostHearsOfRejectionsWithNoHandler() {
        assertPrints(
                "const late = Promise.reject('late'); await null; late.catch(() => {});"
                        + "Promise.resolve().then(() => { throw 'lost' });",
                "unhandled late",
                "handled late",
                "unhandled lost");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        import 'locked'                        | TypeError: Cannot load module locked: java.io.IOException: no access
        import {y} from 'one'                  | SyntaxError: The requested module 'one' does not provide an export named 'y' (main:1:9)
        import {x} from 'both'                 | SyntaxError: The requested module 'both' contains conflicting star exports
        export {x} from 'main'                 | SyntaxError: The requested module 'main' does not provide
        import 'broken'                        | SyntaxError: Unexpected token ';' (broken:2:9)
        import 'one' with {type: 'css'}        | TypeError: Module type 'css' is not supported
        import 'one' with {mode: 'x'}          | SyntaxError: Import attribute 'mode' is not supported
        await import('one', {with: {a: 'x'}})  | TypeError: Import attribute 'a' is not supported
        import defer * as m from 'main'; m.x   | TypeError: Cannot evaluate deferred module main now
        """)
    void failuresNameTheirCause(String main, String message) {
        files.put("one", "export const x = 1;");
        files.put("two", "export const x = 2;");
        files.put("both", "export * from 'one'; export * from 'two';");
        files.put("broken", "\nlet x = ;");
        assertRejected(run(main), message);
    }

    @Test
    void aSyntaxErrorInTheEntryIsThrown() {
        assertThrows(ParseException.class, () -> run("export {"));
    }

    @Test
    void aHostHasNoModulesByDefault() {
        Session bare = engine.newSession((text, isError) -> {});
        assertRejected(
                bare.runModule(new Source("main", "import './a.js'")),
                "TypeError: Cannot find module './a.js' imported from main");
    }

    @Test
    void anErrorInAJobBelongsToTheRealmThatAskedForIt() {
        Session sibling = session.newSibling(new MemoryHost());
        sibling.run(new Source("script", """
            const check = (error) => console.log(error instanceof TypeError);
            import('absent').catch(check);
            const cycle = Promise.resolve().then(() => cycle);
            cycle.catch(check);
            """));
        sibling.runJobs();
        assertEquals(List.of("true", "true"), output);
        JSObject linkError = (JSObject)
                sibling.runModule(new Source("main", "import 'absent'")).result();
        assertEquals(sibling.realm.intrinsic(Intrinsic.TYPE_ERROR_PROTOTYPE), linkError.prototype);
    }

    private void chain(String link, String end) {
        for (int i = 0; i < CHAIN; i++) {
            files.put("m" + i, link + " from 'm" + (i + 1) + "';");
        }
        files.put("m" + CHAIN, end);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        export {x} | export const x = 1
        export *   | export const x = await 1
        export *   | export const x = 1; export * from "m0"
        """)
    void aLongChainTakesNoStack(String link, String end) {
        chain(link, end);
        assertPrints("import {x} from 'm0'; import * as all from 'm0'; console.log(x, all.x);", "1 1");
    }

    @Test
    void aLongChainMayBeDeferred() {
        chain("export *", "export const x = 1;");
        assertPrints("import defer * as all from 'm0'; console.log(all.x);", "1");
    }

    @Test
    void aRejectionClimbsALongChain() {
        chain("export *", "await null; throw new RangeError('deep');");
        assertRejected(run("import 'm0';"), "RangeError: deep");
    }
}
