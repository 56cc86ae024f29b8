package dev.badak.compiler;

import dev.badak.bytecode.Bytecode;
import dev.badak.compiler.build.Dependency;
import dev.badak.compiler.build.GraphBuilder;
import dev.badak.compiler.build.Request;
import dev.badak.compiler.exit.Exit;
import dev.badak.compiler.exit.ExitOwner;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Speculation;
import dev.badak.compiler.jvm.GeneratedClass;
import dev.badak.compiler.passes.Pipeline;
import dev.badak.compiler.support.Validity;
import dev.badak.feedback.Seen;
import dev.badak.interpreter.Body;
import dev.badak.runtime.Assumption;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.Realm;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One run of the compiler, and then the code that it made, until that is thrown away. */
final class Compilation implements Runnable, ExitOwner, Assumption.Dependent {
    /** Tried in turn until the method is small enough for HotSpot: less inlining, then less of the function. */
    private static final List<GraphBuilder.Limits> LIMITS =
            List.of(new GraphBuilder.Limits(300, 12_000), new GraphBuilder.Limits(0, 12_000));

    /** In nodes. An instruction may be this large by itself. */
    private static final int SMALLEST_REGION = 60;

    /** Liveness takes a bit for each register at each instruction. This keeps that to some tens of megabytes. */
    private static final long MAX_WORDS_TIMES_REGISTERS = 1L << 30;

    private final Tiering tiering;
    private final Owner unit;
    private final Request request;
    private final Validity validity = new Validity();

    private List<Dependency> dependencies = List.of();
    private List<Body> bodies = List.of();
    private @Nullable Object code;
    private volatile boolean finished;

    /** Of the feedback that the code was built from. */
    private int fingerprint;

    private boolean bold;
    private int failures;

    /** What enters the code. */
    interface Owner {
        void discard(Compilation compilation);
    }

    Compilation(Tiering tiering, Owner unit, Request request) {
        this.tiering = tiering;
        this.unit = unit;
        this.request = request;
    }

    boolean isFinished() {
        return finished;
    }

    /** An {@link Entry} or a {@link Region}. Null if the compiler gave up. */
    @Nullable
    Object code() {
        return code;
    }

    @Override
    public void run() {
        try {
            compile();
        } catch (StackOverflowError tooDeep) {
            tiering.traceCompile("gave up on " + request + ": the stack is too deep");
        } catch (OutOfMemoryError exhausted) {
            tiering.traceCompile("gave up on " + request + ": there is no memory left");
        } catch (AssertionError | RuntimeException | LinkageError | ReflectiveOperationException fault) {
            tiering.recordFault(request, fault);
        } finally {
            finished = true;
        }
    }

    private void compile() throws ReflectiveOperationException {
        Bytecode bytecode = request.body().bytecode;
        if ((long) bytecode.code.length * bytecode.registerCount > MAX_WORDS_TIMES_REGISTERS) {
            tiering.traceCompile("gave up on " + request + ": it has too many variables for its length");
            return;
        }
        long start = System.nanoTime();
        GraphBuilder.Limits limits = LIMITS.get(0);
        for (int attempt = 1; limits.nodes() >= SMALLEST_REGION; attempt++) {
            Graph graph = new Graph(validity);
            GraphBuilder builder = new GraphBuilder(graph, request, limits);
            builder.build();
            int built = builder.size();
            bodies = builder.bodies();
            bold = builder.ignoredOutdatedShapes;
            fingerprint = currentFingerprint();
            Pipeline.optimize(graph, tiering.verifies);
            GeneratedClass generated =
                    new GeneratedClass(graph, request.function().code().template, realm(), this, false);
            if (generated.size() > GeneratedClass.MAX_METHOD_SIZE) {
                GeneratedClass compact =
                        new GeneratedClass(graph, request.function().code().template, realm(), this, true);
                generated = compact.size() < generated.size() ? compact : generated;
            }
            if (generated.size() <= GeneratedClass.MAX_METHOD_SIZE) {
                tiering.dump(request, graph);
                dependencies = builder.dependencies();
                code = generated.instantiate();
                report(generated.size(), start);
                return;
            }
            double share = 0.85 * GeneratedClass.MAX_METHOD_SIZE / generated.size();
            limits = attempt < LIMITS.size() && bodies.size() > 1
                    ? LIMITS.get(attempt)
                    : new GraphBuilder.Limits(0, builder.cutNear((int) (Math.min(built, limits.nodes()) * share)));
        }
        tiering.traceCompile("gave up on " + request + ": it has too many live values");
    }

    private void report(int bytes, long start) {
        if (tiering.settings.compileTrace() != null) {
            StringJoiner inlined = new StringJoiner(", ", ", inlining ", "").setEmptyValue("");
            for (Body body : bodies.subList(1, bodies.size())) {
                inlined.add(body.template.inferredName());
            }
            tiering.traceCompile(
                    request + ": " + bytes + " bytes in " + (System.nanoTime() - start) / 1_000_000 + " ms" + inlined);
        }
    }

    private int currentFingerprint() {
        int sum = 0;
        for (Body body : bodies) {
            sum += body.fingerprint();
        }
        return sum;
    }

    /** On the script's thread. False if the heap has changed under the compiler. */
    boolean confirm() {
        Set<Assumption> assumptions = new HashSet<>();
        for (Dependency dependency : dependencies) {
            Assumption assumption = dependency.confirm();
            if (assumption == null || !assumption.isValid()) {
                return false;
            }
            assumptions.add(assumption);
        }
        for (Assumption assumption : assumptions) {
            assumption.addDependent(this);
        }
        dependencies = List.of();
        return true;
    }

    @Override
    public boolean isValid() {
        return validity.valid;
    }

    @Override
    public void invalidate(String reason) {
        if (validity.valid) {
            validity.valid = false;
            unit.discard(this);
            tiering.traceDeopt("dropped " + request + ": " + reason);
        }
    }

    @Override
    public boolean isRegion() {
        return request.isRegion();
    }

    @Override
    public void exited(Exit exit, Linkage linkage) {
        if (!validity.valid && linkage.entry == code) {
            // Shared code cannot find the realms that enter it, so each lets go at its next failure.
            linkage.entry = linkage.code;
        }
        if (exit.isBorder() || exit.speculations.get(0).reason().equals(Speculation.STRESS)) {
            return;
        }
        if (tiering.settings.deoptTrace() != null) {
            tiering.traceDeopt("left " + request + ": " + exit);
        }
        if (!validity.valid || ++failures < tiering.toleratedFailures) {
            return;
        }
        // The interpreter has been through this failure before. If it learned nothing, the next code would fail again.
        if (!bold && currentFingerprint() == fingerprint) {
            tiering.traceDeopt("no longer guessing: " + exit);
            for (Speculation speculation : exit.speculations) {
                Seen.note(
                        speculation.origin().body().feedback.seen,
                        speculation.origin().pc(),
                        speculation.veto());
            }
        }
        invalidate("too many failed guards");
    }

    private @Nullable Realm realm() {
        Linkage linkage = request.function().linkage();
        return linkage == null ? null : linkage.realm;
    }
}
