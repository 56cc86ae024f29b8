package dev.badak.compiler;

import dev.badak.compiler.build.Request;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.GraphPrinter;
import dev.badak.interpreter.Body;
import dev.badak.interpreter.Continuation;
import dev.badak.interpreter.InterpretedCode;
import dev.badak.interpreter.Interpreter;
import dev.badak.interpreter.Optimizer;
import dev.badak.interpreter.Region;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Entry;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.Realm;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Decides when a function or a part of one is compiled. There is one for an engine. */
public final class Tiering implements Optimizer {
    /** Words of bytecode to interpret first: so many, and so many more for each word of the function. */
    private static final int BASE_THRESHOLD = 200_000;

    private static final int THRESHOLD_PER_WORD = 300;

    /** In the stress modes: a few calls or turns, so that there is feedback to speculate on. */
    private static final int EAGER_THRESHOLD = 2;

    /** What entering a region is taken to save, in words. */
    private static final int RESUMPTION_HEAT = 100;

    private static final int MANY_REALMS = 32;
    private static final long SHARED_THRESHOLD = 2000;
    private static final int MAX_FAULTS = 100;

    final CompilerSettings settings;
    final boolean verifies;

    /** Leaving code now and then costs less than warming up its successor. */
    final int toleratedFailures;

    private final List<Throwable> faults = new ArrayList<>();
    private @Nullable ThreadPoolExecutor thread;
    private @Nullable SplittableRandom seeds;

    /** The units of one function in one realm. */
    private static final class Units {
        final Unit whole;
        final Map<Integer, Unit> regions = new HashMap<>(0);

        /** The function's count of calls at the last loop that ran out of budget. */
        int invocations = -1;

        Units(Unit whole) {
            this.whole = whole;
        }
    }

    /** A place in the queue. A realm that is dropped while it waits is collected, and nothing is compiled for it. */
    private static final class Errand extends WeakReference<Compilation> implements Runnable {
        Errand(Compilation compilation) {
            super(compilation);
        }

        @Override
        public void run() {
            Compilation wanted = get();
            if (wanted != null) {
                wanted.run();
            }
        }
    }

    public Tiering(CompilerSettings settings) {
        this.settings = settings;
        this.verifies = Tiering.class.desiredAssertionStatus();
        this.toleratedFailures = settings.eager() ? 2 : 30;
    }

    @Override
    public void onCall(Closure callee) {
        unitsOf(callee).whole.warm(renewBudget(callee.linkage), JSObject.NO_VALUES);
    }

    @Override
    public @Nullable Region regionAt(Closure callee, Continuation place) {
        Linkage linkage = callee.linkage;
        boolean looping = place.cause() == Continuation.Cause.LOOP;
        if (linkage.tiering == null && linkage.budget >= 0) {
            return null;
        }
        Units units = unitsOf(callee);
        int words = linkage.budget < 0 ? renewBudget(linkage) : 0;
        int invocations = InterpretedCode.bodyOf(linkage).feedback.invocations;
        if (invocations > 1 && words > 0) {
            units.whole.warm(words, JSObject.NO_VALUES);
        }
        Unit unit = units.regions.get(place.pc());
        if (unit == null) {
            unit = new Unit(this, linkage, place.pc());
            units.regions.put(place.pc(), unit);
        }
        // Only a long activation gains from switching in a loop. A short one soon starts again, in compiled code.
        if (!looping || invocations == units.invocations) {
            unit.warm(looping || settings.eager() ? Math.max(words, 1) : RESUMPTION_HEAT, place.frame());
        }
        units.invocations = looping ? invocations : units.invocations;
        return (Region) unit.code();
    }

    @Override
    public @Nullable Entry sharedEntry(InterpretedCode code, Realm realm) {
        // A few realms are better off with code of their own, which can take their objects for constants.
        if (!(code.tiering instanceof SharedUnit[] units)) {
            if (++code.realms >= (settings.eager() ? 1 : MANY_REALMS)) {
                code.tiering = new SharedUnit[] {new SharedUnit(this, code, false), new SharedUnit(this, code, true)};
            }
            return settings.eager() && code.tiering != null ? sharedEntry(code, realm) : null;
        }
        int invocations = Objects.requireNonNull(code.existingBody()).feedback.invocations;
        return units[realm.agent.sampler == null ? 0 : 1].entry(invocations);
    }

    /** In calls. */
    long sharedThreshold(int attempts) {
        return (settings.eager() ? EAGER_THRESHOLD : SHARED_THRESHOLD) << Math.min(attempts / 2, 20);
    }

    private Units unitsOf(Closure callee) {
        Linkage linkage = callee.linkage;
        if (linkage.tiering == null) {
            linkage.tiering = new Units(new Unit(this, linkage, Request.WHOLE_FUNCTION));
            linkage.noteScope(callee.scope);
        }
        return (Units) linkage.tiering;
    }

    /** Gives the work that the old budget stood for. */
    private int renewBudget(Linkage linkage) {
        linkage.budget = settings.eager() ? 0 : Interpreter.BUDGET;
        return settings.eager() ? 1 : Interpreter.BUDGET;
    }

    long threshold(Body body, int attempts) {
        long first = settings.eager()
                ? EAGER_THRESHOLD
                : BASE_THRESHOLD + (long) THRESHOLD_PER_WORD * Math.min(body.bytecode.code.length, 2000);
        return first << Math.min(attempts / 2, 20);
    }

    @Nullable
    SplittableRandom newForcedExits() {
        return settings.forcedExitSeed() == null ? null : forcedExits();
    }

    private synchronized SplittableRandom forcedExits() {
        if (seeds == null) {
            seeds = new SplittableRandom(Objects.requireNonNull(settings.forcedExitSeed()));
        }
        return seeds.split();
    }

    void submit(Compilation compilation) {
        if (settings.eager()) {
            compilation.run();
        } else {
            thread().execute(new Errand(compilation));
        }
    }

    /** It ends when it has been idle for a while, so that an engine needs no closing. */
    private synchronized ThreadPoolExecutor thread() {
        if (thread == null) {
            thread = new ThreadPoolExecutor(0, 1, 2, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                Thread worker = new Thread(null, work, "badak-compiler", 8 << 20, false);
                worker.setDaemon(true);
                return worker;
            });
        }
        return thread;
    }

    synchronized void recordFault(Request request, Throwable fault) {
        traceCompile("failed on " + request + ": " + fault);
        if (faults.size() < MAX_FAULTS) {
            faults.add(new IllegalStateException("while compiling " + request, fault));
        }
    }

    public synchronized List<Throwable> faults() {
        return List.copyOf(faults);
    }

    void dump(Request request, Graph graph) {
        if (settings.irDump() != null) {
            settings.irDump().accept("circuit of " + request + "\n" + GraphPrinter.print(graph));
        }
    }

    void traceCompile(String line) {
        if (settings.compileTrace() != null) {
            settings.compileTrace().accept("[compile] " + line);
        }
    }

    void traceDeopt(String line) {
        if (settings.deoptTrace() != null) {
            settings.deoptTrace().accept("[deopt] " + line);
        }
    }
}
