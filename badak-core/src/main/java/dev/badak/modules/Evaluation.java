package dev.badak.modules;

import dev.badak.modules.ModuleRecord.Status;
import dev.badak.runtime.JSException;
import dev.badak.runtime.async.Promise;
import dev.badak.values.Undefined;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One depth-first run over a linked graph. It finds the cycles by Tarjan's algorithm, because each ends as a whole. */
final class Evaluation {
    private record Visit(ModuleRecord module, int index, Iterator<ModuleRecord> dependencies) {}

    private final ArrayDeque<Visit> path = new ArrayDeque<>();

    /** The modules whose cycle is not complete yet. */
    private final ArrayDeque<ModuleRecord> open = new ArrayDeque<>();

    private int visited;

    private Evaluation() {}

    /** Evaluate. The caller deals with a rejection, so the host is not told of it. */
    static Promise start(ModuleRecord module) {
        ModuleRecord root = module.cycleRoot;
        if (root.evaluationPromise != null) {
            return root.evaluationPromise;
        }
        Promise promise = new Promise(root.realm);
        promise.markHandled();
        root.evaluationPromise = promise;
        try {
            new Evaluation().run(root);
        } catch (JSException exception) {
            return promise.reject(exception.value);
        }
        return root.status == Status.EVALUATED ? promise.resolve(Undefined.VALUE) : promise;
    }

    /** Evaluates a deferred module, whose dependencies that await have been evaluated before. */
    static void runDeferred(ModuleRecord module) {
        if (!frontier(module, true).isEmpty()) {
            throw ModuleMessages.NOT_READY.error(module.name);
        }
        new Evaluation().run(module.cycleRoot);
    }

    /** The modules that a deferred import has to evaluate at once, because they await. */
    static List<ModuleRecord> asyncDependencies(ModuleRecord module) {
        return frontier(module, false);
    }

    /** The nearest unfinished modules that await and, if asked for, those that are under way. */
    private static List<ModuleRecord> frontier(ModuleRecord root, boolean includeUnderWay) {
        List<ModuleRecord> found = new ArrayList<>();
        Set<ModuleRecord> seen = new HashSet<>();
        ArrayDeque<ModuleRecord> pending = new ArrayDeque<>();
        for (ModuleRecord module = root; module != null; module = pending.poll()) {
            if (module.isFinished() || !seen.add(module) || (module.status == Status.EVALUATING && !includeUnderWay)) {
                continue;
            }
            if (module.awaits() || (includeUnderWay && module.status != Status.LINKED)) {
                found.add(module);
            } else {
                pushInOrder(module.requested, pending);
            }
        }
        return found;
    }

    /** Pushes modules so that the first of them is popped first. */
    static void pushInOrder(List<ModuleRecord> modules, ArrayDeque<ModuleRecord> stack) {
        for (int i = modules.size() - 1; i >= 0; i--) {
            stack.push(modules.get(i));
        }
    }

    private void run(ModuleRecord root) {
        try {
            enter(root);
            for (Visit visit; (visit = path.peek()) != null; ) {
                ModuleRecord finished;
                if (visit.dependencies.hasNext()) {
                    finished = visit.dependencies.next();
                    if (enter(finished)) {
                        continue;
                    }
                } else {
                    finished = leave(path.pop());
                }
                if (!path.isEmpty()) {
                    dependOn(path.element().module, finished);
                }
            }
        } catch (JSException | StackOverflowError thrown) {
            JSException exception = JSException.of(thrown);
            for (ModuleRecord module : open) {
                module.status = Status.EVALUATED;
                module.error = exception.value;
            }
            throw exception;
        }
    }

    /** False if the module has been entered before. */
    private boolean enter(ModuleRecord module) {
        rethrowError(module);
        if (module.status != Status.LINKED) {
            return false;
        }
        module.status = Status.EVALUATING;
        module.ancestorIndex = visited;
        Set<ModuleRecord> dependencies = new LinkedHashSet<>();
        for (int i = 0; i < module.requested.size(); i++) {
            if (module.requests().get(i).deferred()) {
                dependencies.addAll(asyncDependencies(module.requested.get(i)));
            } else {
                dependencies.add(module.requested.get(i));
            }
        }
        open.push(module);
        path.push(new Visit(module, visited++, dependencies.iterator()));
        return true;
    }

    private static void dependOn(ModuleRecord module, ModuleRecord dependency) {
        if (dependency.status == Status.EVALUATING) {
            module.ancestorIndex = Math.min(module.ancestorIndex, dependency.ancestorIndex);
        }
        ModuleRecord awaited = dependency.cycleRoot;
        rethrowError(awaited);
        if (awaited.asyncOrder != 0) {
            module.pendingDependencies++;
            awaited.asyncParents.add(module);
        }
    }

    private ModuleRecord leave(Visit visit) {
        ModuleRecord module = visit.module;
        if (module.pendingDependencies == 0 && !module.awaits()) {
            module.execute();
        } else {
            module.asyncOrder = Loader.of(module.realm).nextAsyncOrder();
            if (module.pendingDependencies == 0) {
                AsyncEvaluation.execute(module);
            }
        }
        if (module.ancestorIndex == visit.index) {
            ModuleRecord member;
            do {
                member = open.pop();
                member.status = member.asyncOrder == 0 ? Status.EVALUATED : Status.EVALUATING_ASYNC;
                member.cycleRoot = module;
            } while (member != module);
        }
        return module;
    }

    private static void rethrowError(ModuleRecord module) {
        if (module.error != null) {
            throw new JSException(module.error);
        }
    }
}
