package dev.badak.modules;

import dev.badak.modules.ModuleRecord.Status;
import dev.badak.runtime.JSException;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.async.Reaction;
import dev.badak.values.Undefined;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Waits for a module with top-level await, and then runs or fails the modules that were waiting for it. */
final class AsyncEvaluation extends Reaction {
    private final ModuleRecord module;

    private AsyncEvaluation(ModuleRecord module) {
        super(module.realm);
        this.module = module;
    }

    static void execute(ModuleRecord module) {
        ((Promise) module.execute()).subscribe(new AsyncEvaluation(module));
    }

    @Override
    protected void react(boolean isRejected, Object value) {
        if (isRejected) {
            fail(module, value);
        } else if (module.status != Status.EVALUATED) {
            finish(module, null);
            for (ModuleRecord ready : unblockAncestors().values()) {
                if (ready.status != Status.EVALUATED) {
                    runUnblocked(ready);
                }
            }
        }
    }

    private static void runUnblocked(ModuleRecord ready) {
        try {
            if (ready.awaits()) {
                execute(ready);
            } else {
                ready.execute();
                finish(ready, null);
            }
        } catch (JSException | StackOverflowError thrown) {
            fail(ready, JSException.of(thrown).value);
        }
    }

    /** The modules that can run now, or as soon as those before them have, by their turn. */
    private Map<Long, ModuleRecord> unblockAncestors() {
        Map<Long, ModuleRecord> ready = new TreeMap<>();
        ArrayDeque<ModuleRecord> pending = new ArrayDeque<>();
        for (ModuleRecord done = module; done != null; done = pending.poll()) {
            for (ModuleRecord parent : done.asyncParents) {
                if (parent.cycleRoot.error == null && --parent.pendingDependencies == 0) {
                    ready.put(parent.asyncOrder, parent);
                    if (!parent.awaits()) {
                        pending.add(parent);
                    }
                }
            }
        }
        return ready;
    }

    private static void fail(ModuleRecord origin, Object error) {
        ArrayDeque<ModuleRecord> pending = new ArrayDeque<>();
        for (ModuleRecord failed = origin; failed != null; failed = pending.poll()) {
            if (failed.status != Status.EVALUATED) {
                finish(failed, error);
                Evaluation.pushInOrder(failed.asyncParents, pending);
            }
        }
    }

    private static void finish(ModuleRecord finished, @Nullable Object error) {
        finished.status = Status.EVALUATED;
        finished.asyncOrder = 0;
        finished.error = error;
        if (finished.evaluationPromise != null) {
            finished.evaluationPromise.complete(error != null, error != null ? error : Undefined.VALUE);
        }
    }
}
