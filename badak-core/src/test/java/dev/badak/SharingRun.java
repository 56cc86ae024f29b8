package dev.badak;

import dev.badak.testing.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.LongPredicate;

/**
 * Sixteen threads run the same scripts in realms of their own, while the scripts compile and deoptimise. Each result is
 * compared with that of a lone interpreter, and depends on a mark that only its own realm has. The arguments are the
 * seconds, 60 by default, a {@link Mode} and a seed.
 */
public final class SharingRun {
    private static final int THREADS = 16;
    private static final int MARKS = 4;
    private static final int KINDS = 6;

    /** Threads move on to a newly parsed script this often, so that they keep racing to generate and warm it. */
    private static final int REALMS_PER_SCRIPT = 3;

    private static final String SOURCE = """
            if (typeof seen !== 'undefined' || 'stamp' in {} || [].weigh) throw new Error('another realm shows through');
            var seen = true;
            Object.defineProperty(Object.prototype, 'stamp', { value: mark, writable: true });
            Array.prototype.weigh = function () { return this.length * mark; };
            if (mark === 2) Math.abs = x => 7;

            class Base { #id = mark; get id() { return this.#id; } area() { return 1; } }
            class Square extends Base { constructor(s) { super(); this.s = s; } area() { return this.s * this.s; } }
            const makers = [
              i => ({ x: i, y: 1 }), i => ({ y: 2, x: i + 0.5 }), i => ({ x: '' + i, y: 3, z: 0 }),
              i => ({ __proto__: { x: mark }, y: i }), i => ({ get x() { return i; }, y: 2 ** 31 }),
              i => { const o = { ['k' + i % 40]: 0, x: i, y: 5 }; if (i % 3) delete o['k' + i % 40]; return o; },
            ];
            function* count(n) { for (let i = 0; i < n; i++) yield i + mark; }
            const scale = k => v => v * k;

            function run(kind, turns) {
              const times = scale(mark), list = [];
              let sum = 0;
              for (let i = 0; i < turns; i++) {
                const o = makers[kind](i);
                list[i & 7] = o.x;
                sum += times(+o.x) + o.y + o.stamp + list.weigh() + Math.abs(-i);
                const shape = kind & 1 ? new Square(o.x) : new Base();
                sum = (sum + shape.area() + shape.id) % 1000003;
                if (i % 97 === 0) {
                  try { (kind > 3 ? null : o).x.none.deeper; } catch (e) { sum += e instanceof TypeError ? 1 : NaN; }
                  for (const n of count(3)) sum += n;
                  sum += `${i}-${mark}`.replace(/(\\d+)-(\\d)/, '$2').length + JSON.stringify(o).length;
                  sum += eval('i + mark');
                }
              }
              return sum;
            }
            """;

    private final Engine engine;
    private final int turns;
    private final double[][] expected = new double[MARKS][KINDS];
    private volatile Script script;

    SharingRun(Mode mode, int turns) {
        this.engine = new Engine(mode.options, RealmOptions.DEFAULT);
        this.turns = turns;
        this.script = new Script("shared.js", SOURCE);
        for (int mark = 0; mark < MARKS; mark++) {
            Realm realm = new Engine(Mode.INTERPRETER.options, RealmOptions.DEFAULT).newRealm();
            realm.eval(new Script("alone.js", SOURCE), Map.of("mark", mark));
            for (int kind = 0; kind < KINDS; kind++) {
                expected[mark][kind] = realm.call("run", kind, turns).asDouble();
            }
        }
    }

    /** Gives the number of results that were checked. Each thread goes on while its count of realms passes the test. */
    long run(long seed, LongPredicate goesOn) throws InterruptedException, ExecutionException {
        SplittableRandom seeds = new SplittableRandom(seed);
        List<Callable<Long>> workers = new ArrayList<>();
        for (int i = 0; i < THREADS; i++) {
            SplittableRandom random = seeds.split();
            workers.add(() -> work(random, goesOn));
        }
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        long results = 0;
        try {
            for (Future<Long> worker : pool.invokeAll(workers)) {
                results += worker.get();
            }
        } finally {
            pool.shutdownNow();
        }
        if (!engine.core.compilerFaults().isEmpty()) {
            throw new AssertionError(
                    "the compiler failed", engine.core.compilerFaults().get(0));
        }
        return results;
    }

    private long work(SplittableRandom random, LongPredicate goesOn) {
        long results = 0;
        for (long realms = 0; goesOn.test(realms); realms++) {
            if (random.nextInt(REALMS_PER_SCRIPT * THREADS) == 0) {
                script = new Script("shared.js", SOURCE);
            }
            int mark = random.nextInt(MARKS);
            Realm realm = engine.newRealm();
            realm.eval(script, Map.of("mark", mark));
            // One kind for a while, so that the code specialises before another breaks it.
            int kind = random.nextInt(KINDS);
            for (int calls = 1 + random.nextInt(24); calls > 0; calls--, results++) {
                kind = random.nextInt(6) == 0 ? random.nextInt(KINDS) : kind;
                double actual = realm.call("run", kind, turns).asDouble();
                if (actual != expected[mark][kind]) {
                    throw new AssertionError(
                            "mark " + mark + ", kind " + kind + ": " + actual + ", not " + expected[mark][kind]);
                }
            }
        }
        return results;
    }

    public static void main(String[] arguments) throws InterruptedException, ExecutionException {
        long seconds = arguments.length > 0 ? Long.parseLong(arguments[0]) : 60;
        Mode mode = arguments.length > 1 ? Mode.valueOf(arguments[1]) : Mode.BACKGROUND;
        SharingRun run = new SharingRun(mode, mode == Mode.BACKGROUND ? 20_000 : 200);
        long end = System.nanoTime() + seconds * 1_000_000_000;
        long results =
                run.run(arguments.length > 2 ? Long.parseLong(arguments[2]) : 1, realms -> System.nanoTime() < end);
        System.out.println(results + " results were right");
    }
}
