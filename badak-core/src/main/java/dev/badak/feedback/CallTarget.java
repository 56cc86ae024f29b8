package dev.badak.feedback;

import dev.badak.runtime.BuiltinFunction;
import dev.badak.runtime.Closure;
import dev.badak.runtime.FunctionCode;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.values.OutOfLine;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * One callee of a call site, and the head of a list of the others. It widens from this very function to any closure of
 * its code, or the same built-in of any realm. Only the count changes.
 */
public final class CallTarget extends WeakReference<JSObject> {
    public static final CallTarget NONE = new CallTarget(null, null, null, 0, 0);
    public static final CallTarget MEGAMORPHIC = new CallTarget(null, null, null, 0, 100);

    private static final int MAX_TARGETS = 3;

    /** The callee's code, if it is a closure. */
    public final @Nullable FunctionCode code;

    /** Which it is, if it is a built-in. */
    public final @Nullable Builtin builtin;

    public final @Nullable CallTarget next;

    /** Roughly how often it was called. */
    public int count;

    final int generation;

    /** The latest of the closures, once there has been more than one. */
    private final @Nullable WeakReference<Linkage> linkage;

    private CallTarget(
            @Nullable JSObject exact, @Nullable JSObject callee, @Nullable CallTarget next, int count, int generation) {
        super(exact);
        this.code = callee instanceof Closure closure ? closure.linkage.code : null;
        this.linkage = callee instanceof Closure closure ? new WeakReference<>(closure.linkage) : null;
        this.builtin = callee instanceof BuiltinFunction function ? new Builtin(function.owner, function.member) : null;
        this.next = next;
        this.count = count;
        this.generation = generation;
    }

    private CallTarget(CallTarget original, @Nullable CallTarget next) {
        super(original.get());
        this.code = original.code;
        this.builtin = original.builtin;
        this.linkage = original.linkage;
        this.next = next;
        this.count = original.count;
        this.generation = original.generation;
    }

    /** The linkage of the last new closure seen, unless its realm is gone. */
    public @Nullable Linkage linkage() {
        return linkage == null ? null : linkage.get();
    }

    public static void record(CallTarget[] sites, int site, JSObject callee) {
        CallTarget first = sites[site];
        if (first.refersTo(callee)) {
            first.count++;
        } else if (first != MEGAMORPHIC) {
            recordOther(sites, site, callee);
        }
    }

    @OutOfLine
    private static void recordOther(CallTarget[] sites, int site, JSObject callee) {
        CallTarget first = sites[site];
        for (CallTarget target = first; target != null; target = target.next) {
            if (target.refersTo(callee) || (target.isLike(callee) && target.isWidened())) {
                target.count++;
                return;
            }
        }
        CallTarget others = null;
        CallTarget sameCode = null;
        int length = 0;
        for (CallTarget target = first; target != null; target = target.next) {
            if (target.isLike(callee)) {
                sameCode = target;
            } else if (target.code != null || target.builtin != null || !target.refersTo(null)) {
                others = new CallTarget(target, others);
                length++;
            }
        }
        int count = sameCode == null ? 1 : sameCode.count + 1;
        sites[site] = length >= MAX_TARGETS || first.generation > 2 * MAX_TARGETS
                ? MEGAMORPHIC
                : new CallTarget(sameCode == null ? callee : null, callee, others, count, first.generation + 1);
    }

    private boolean isLike(JSObject callee) {
        return callee instanceof Closure closure
                ? closure.linkage.code == code
                : builtin != null && callee instanceof BuiltinFunction function && function.member == builtin.member();
    }

    private boolean isWidened() {
        return refersTo(null);
    }
}
