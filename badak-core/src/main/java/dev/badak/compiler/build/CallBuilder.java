package dev.badak.compiler.build;

import dev.badak.bytecode.FunctionTemplate;
import dev.badak.compiler.ir.ArrayKind;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Slot;
import dev.badak.compiler.support.CompiledEntry;
import dev.badak.compiler.support.Values;
import dev.badak.feedback.Access;
import dev.badak.feedback.CallTarget;
import dev.badak.feedback.Seen;
import dev.badak.interop.HostMethod;
import dev.badak.interop.Invoker;
import dev.badak.interpreter.InterpretedCode;
import dev.badak.runtime.BoundFunction;
import dev.badak.runtime.BuiltinFunction;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Entry;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.RawArguments;
import dev.badak.runtime.builtin.Builtin;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.Member;
import dev.badak.values.Keys;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Calls and {@code new}: inlined, direct to a known function, or to whatever the callee turns out to be. */
final class CallBuilder {
    private static final String WRONG_CALLEE = "another callee";

    private static final Routine CALLEE = Routine.call(Calls.class, "callee");
    private static final Routine APPLY = Routine.call(JSObject.class, "apply");
    private static final Routine ENTRY_APPLY = Routine.call(Entry.class, "apply");
    private static final Routine CONSTRUCT = Routine.call(Calls.class, "construct");
    private static final Routine CALL_APPLY = Routine.call(RawArguments.class, "callApply");
    private static final Routine LINKAGE_OF = Routine.pure(Values.class, "linkageOf");
    private static final Routine IDENTITY_OF = Routine.pure(Values.class, "identityOf");
    private static final Routine ALLOCATE_FOR = Routine.call(Closure.class, "allocateFor");
    private static final Routine CONSTRUCTED = Routine.pure(Values.class, "constructed");
    private static final Routine[] CALLS = byArity(JSObject.class, 4, Object.class);
    private static final Routine[] ENTRY_CALLS = byArity(Entry.class, Entry.MAX_ARITY, Closure.class, Object.class);
    private static final Routine[] HOST_CALLS =
            byArity(Invoker.class, Invoker.MAX_ARITY, HostMethod.class, Object.class);

    private final GraphBuilder builder;
    private final Assembler asm;

    /**
     * One call.
     *
     * @param count how often it has happened, by the feedback of the function that makes it, or -1 if unknown
     * @param kept what the accumulator holds meanwhile, as the resumption asks
     * @param direct whether the instruction's own operands are those of the call, so that their feedback applies
     */
    record Call(
            Node self,
            Node[] arguments,
            int count,
            FrameState.Resumption resumption,
            @Nullable Node kept,
            boolean direct) {
        static Call of(Node self, Node[] arguments, boolean direct) {
            return new Call(self, arguments, -1, FrameState.Resumption.TAKE_RESULT, null, direct);
        }

        Call counted(int newCount) {
            return new Call(self, arguments, newCount, resumption, kept, direct);
        }

        Call redirected(Node newSelf, Node[] newArguments) {
            return new Call(newSelf, newArguments, count, resumption, kept, false);
        }
    }

    CallBuilder(GraphBuilder builder) {
        this.builder = builder;
        this.asm = builder.assembler;
    }

    private static Routine[] byArity(Class<?> owner, int maxArity, Class<?>... leading) {
        Routine[] routines = new Routine[maxArity + 1];
        for (int arity = 0; arity <= maxArity; arity++) {
            Class<?>[] types = Arrays.copyOf(leading, leading.length + arity);
            Arrays.fill(types, leading.length, types.length, Object.class);
            routines[arity] = Routine.call(owner, "call", types);
        }
        return routines;
    }

    private CallTarget targets() {
        return asm.function.body.feedback.calls[asm.function.operand(0)];
    }

    /** The one object that a callee or constructor is, or has been so far. */
    @Nullable
    Object onlyTarget(Node callee) {
        return callee.isConstant() ? callee.constant() : targets().next == null ? exactTarget(targets()) : null;
    }

    Node call(Node callee, Node self, Node[] arguments) {
        if (targets() == CallTarget.NONE && !asm.function.isDistrusted()) {
            return asm.exit("a new call");
        }
        return dispatch(callee, Call.of(self, arguments, true), targets());
    }

    Node callGetter(JSObject getter, Node receiver) {
        return callKnown(getter, Call.of(receiver, Node.NO_INPUTS, false));
    }

    void callSetter(JSObject setter, Node receiver, Node value) {
        callKnown(
                setter,
                new Call(receiver, new Node[] {value}, -1, FrameState.Resumption.KEEP_ACCUMULATOR, value, false));
    }

    Node callApply(Node apply, Node function, Node self, Node arguments) {
        boolean plain = BuiltinFunction.is(apply.constant(), Intrinsic.FUNCTION_PROTOTYPE, "apply")
                && (asm.function.seen() & Seen.OTHER) == 0;
        if (plain && arguments.is(Operation.NEW_ARRAY) && !asm.function.isDistrusted()) {
            return dispatch(function, Call.of(self, arguments.inputs.clone(), false), targets());
        }
        return asm.invoke(CALL_APPLY, asm.function.callee, apply, function, self, arguments);
    }

    Node dispatch(Node callee, Call uncounted, CallTarget targets) {
        Call call = uncounted.counted(totalCount(targets));
        if (callee.constant() instanceof JSObject known) {
            return callKnown(known, call);
        }
        Callee created = knownClosure(callee);
        if (created != null) {
            return callClosure(callee, created, call);
        }
        if (asm.function.isDistrusted()) {
            return callUnknown(asm.invoke(CALLEE, callee), call);
        }
        Join results = new Join(asm);
        boolean only = targets.next == null;
        for (CallTarget target = targets; target != null; target = target.next) {
            JSObject exact = exactTarget(target);
            Callee function = closureTarget(target);
            boolean worthwhile = function != null
                    ? only || builder.inliner.accepts(function, target.count)
                    : target.builtin != null || (exact != null && (only || exact instanceof HostMethod));
            if (!worthwhile) {
                continue;
            }
            Node fits = exact != null ? asm.same(callee, exact) : isLike(callee, function, target, only);
            Path other = null;
            if (only) {
                asm.guard(fits, WRONG_CALLEE);
            } else {
                other = asm.fork(fits);
            }
            Call counted = call.counted(target.count);
            if (exact != null) {
                results.add(callKnown(exact, counted));
            } else if (function != null) {
                results.add(callClosure(asm.cast(callee, Closure.class, WRONG_CALLEE), function, counted));
            } else {
                results.add(callBuiltin(Objects.requireNonNull(target.builtin), counted));
            }
            asm.resume(other);
        }
        if (asm.isReachable()) {
            results.add(callUnknown(asm.cast(callee, JSObject.class, "not a function"), call));
        }
        return results.finish();
    }

    /** The function that a node is sure to be a closure of, being a constant or made right here. */
    static @Nullable Callee knownClosure(Node node) {
        if (node.is(Operation.ALLOCATE) && node.javaClass == Closure.class) {
            return Callee.of((Linkage) node.input(2).detail());
        }
        return node.constant() instanceof Closure closure ? Callee.of(closure.linkage) : null;
    }

    /** The very function that was called, if this code may hold it. */
    private @Nullable JSObject exactTarget(CallTarget target) {
        JSObject exact = asm.realm == null ? null : target.get();
        return exact != null && asm.realm != null && Access.belongsTo(exact, asm.realm) ? exact : null;
    }

    private @Nullable Callee closureTarget(CallTarget target) {
        Linkage linkage = target.linkage();
        return target.code instanceof InterpretedCode code
                ? new Callee(code, linkage != null && linkage.realm == asm.realm ? linkage : null)
                : null;
    }

    /** Whether the callee is another closure of the target's code, or this realm's copy of its built-in. */
    private Node isLike(Node callee, @Nullable Callee function, CallTarget target, boolean only) {
        if (function != null && function.linkage() != null) {
            Node linkage = only
                    ? asm.load(Slot.LINKAGE, asm.cast(callee, Closure.class, WRONG_CALLEE))
                    : asm.invoke(LINKAGE_OF, callee);
            return asm.same(linkage, function.linkage());
        }
        Object identity = target.builtin != null ? target.builtin.member() : target.code;
        return asm.same(asm.invoke(IDENTITY_OF, callee, asm.realm()), identity);
    }

    private static int totalCount(CallTarget targets) {
        int total = 0;
        for (CallTarget target = targets; target != null; target = target.next) {
            total += target.count;
        }
        return total > 0 ? total : -1;
    }

    private Node callUnknown(Node function, Call call) {
        int count = call.arguments.length;
        return count < CALLS.length
                ? asm.invoke(CALLS[count], concat(call.arguments, function, call.self))
                : asm.invoke(APPLY, function, call.self, argumentArray(call.arguments));
    }

    private Node callKnown(JSObject function, Call call) {
        if (function instanceof Closure closure) {
            return callClosure(asm.reference(closure), Callee.of(closure.linkage), call);
        }
        if (function instanceof BoundFunction bound && !(bound.target instanceof BoundFunction)) {
            Node[] leading = new Node[bound.boundArguments.length];
            for (int i = 0; i < leading.length; i++) {
                leading[i] = asm.reference(bound.boundArguments[i]);
            }
            if (leading.length <= Entry.MAX_ARITY) {
                return callKnown(
                        bound.target, call.redirected(asm.reference(bound.boundThis), concat(call.arguments, leading)));
            }
        }
        if (function instanceof BuiltinFunction builtin && builtin.realm == asm.realm) {
            return callBuiltin(new Builtin(builtin.owner, builtin.member), call);
        }
        if (function instanceof HostMethod host && call.arguments.length <= Invoker.MAX_ARITY) {
            return callHost(host, call);
        }
        return callUnknown(asm.reference(function), call);
    }

    private Node callHost(HostMethod host, Call call) {
        Node[] arguments = call.arguments.clone();
        for (int i = 0; i < arguments.length; i++) {
            // As Java's own literals are, so that a map finds the key by identity.
            arguments[i] = arguments[i].constant() instanceof String text ? asm.reference(text.intern()) : arguments[i];
        }
        Node invoker = asm.reference(host.invoker(arguments.length));
        return asm.invoke(HOST_CALLS[arguments.length], concat(arguments, invoker, asm.reference(host), call.self));
    }

    private Node callBuiltin(Builtin builtin, Call call) {
        Node expanded = asm.function.isDistrusted() ? null : builder.intrinsics.expand(builtin, call);
        Node self = builtin.member().kind() == Member.Kind.CONSTRUCTOR ? asm.undefined : call.self;
        return expanded != null
                ? expanded
                : asm.returned(callBody(builtin.member(), Effect.CALL, self, call.arguments), self);
    }

    /** Calls a built-in's Java method. */
    Node callBody(Member member, Effect effect, Node self, Node[] arguments) {
        int arity = member.arity();
        Node[] passed = arity == Member.VARIADIC ? new Node[] {argumentArray(arguments)} : padded(arguments, arity);
        return asm.invokeForValue(Routine.of(effect, member), concat(passed, asm.realm(), self));
    }

    private Node callClosure(Node closure, Callee function, Call call) {
        return function.code().template.isClassConstructor()
                ? callUnknown(closure, call)
                : enter(closure, function, call);
    }

    private Node enter(Node closure, Callee function, Call call) {
        if (builder.inliner.accepts(function, call.count)) {
            return builder.inliner.inline(
                    closure, function, call, asm.function.stateDuringCall(call.resumption, call.kept));
        }
        Node linkage = function.linkage() != null ? asm.reference(function.linkage()) : asm.load(Slot.LINKAGE, closure);
        Node entry = asm.load(Slot.ENTRY, linkage);
        int arity = CompiledEntry.arityOf(function.code().template);
        return arity == CompiledEntry.ARRAY
                ? asm.invoke(ENTRY_APPLY, entry, closure, call.self, argumentArray(call.arguments))
                : asm.invoke(ENTRY_CALLS[arity], concat(padded(call.arguments, arity), entry, closure, call.self));
    }

    Node construct(Node constructor, Node newTarget, Node[] arguments) {
        if (targets() == CallTarget.NONE && !asm.function.isDistrusted()) {
            return asm.exit("a new call");
        }
        Object target = asm.function.isDistrusted() && !constructor.isConstant() ? null : onlyTarget(constructor);
        if (target instanceof JSObject known && known.isConstructor()) {
            asm.guardSame(constructor, known, WRONG_CALLEE);
            Node actualTarget = newTarget == constructor ? asm.reference(known) : newTarget;
            Node result = constructKnown(known, actualTarget, arguments);
            if (result != null) {
                return result;
            }
        }
        Callee function = target != null || targets().next != null || asm.function.isDistrusted()
                ? null
                : closureTarget(targets());
        if (function != null && canConstruct(function.code().template)) {
            asm.guard(isLike(constructor, function, targets(), true), WRONG_CALLEE);
            Node closure = asm.cast(constructor, Closure.class, WRONG_CALLEE);
            return constructClosure(closure, function, newTarget, arguments, totalCount(targets()));
        }
        return asm.allocated(asm.invoke(CONSTRUCT, constructor, newTarget, argumentArray(arguments)));
    }

    /** The {@code super(...arguments)} of a default constructor. Null unless the parent and the arguments are known. */
    @Nullable
    Node constructForwarding(Node constructor, Node newTarget, Node arguments) {
        boolean known = arguments.is(Operation.NEW_ARRAY) && arguments.detail == ArrayKind.ARGUMENTS;
        return known && constructor.constant() instanceof Closure parent && canConstruct(parent.template())
                ? constructClosure(constructor, Callee.of(parent.linkage), newTarget, arguments.inputs.clone(), -1)
                : null;
    }

    private @Nullable Node constructKnown(JSObject constructor, Node newTarget, Node[] arguments) {
        if (constructor instanceof BuiltinFunction builtin && builtin.realm == asm.realm) {
            boolean sized =
                    builtin.owner == Intrinsic.ARRAY && newTarget.constant() == builtin && arguments.length <= 1;
            if (sized && (asm.function.seen() & Seen.OTHER) == 0 && !asm.function.isDistrusted()) {
                return builder.literals.arrayOfLength(
                        arguments.length == 0 ? asm.constant(0) : asm.unboxInt(arguments[0]));
            }
            return asm.allocated(callBody(builtin.member, Effect.CALL, newTarget, arguments));
        }
        return constructor instanceof Closure closure && canConstruct(closure.template())
                ? constructClosure(
                        asm.reference(closure), Callee.of(closure.linkage), newTarget, arguments, totalCount(targets()))
                : null;
    }

    private static boolean canConstruct(FunctionTemplate template) {
        return (template.kind == FunctionTemplate.Kind.ORDINARY || template.isClassConstructor())
                && !template.takesConstruction;
    }

    private Node constructClosure(Node closure, Callee function, Node newTarget, Node[] arguments, int count) {
        if (function.code().template.kind == FunctionTemplate.Kind.DERIVED_CONSTRUCTOR) {
            return enter(closure, function, Call.of(newTarget, arguments, false).counted(count));
        }
        Node self;
        if (newTarget.constant() instanceof Closure target
                && builder.heap.constantProperty(target, Keys.PROTOTYPE) instanceof JSObject prototype
                && prototype.shape.isWatched()) {
            self = builder.literals.emptyObject(target.linkage.code.instanceShape, asm.reference(prototype));
        } else {
            self = asm.invoke(ALLOCATE_FOR, closure, newTarget);
        }
        asm.allocated(self);
        Node result = enter(
                closure, function, new Call(self, arguments, count, FrameState.Resumption.CONSTRUCT, self, false));
        return (result.types & Seen.OBJECT) == 0 || result == self ? self : asm.invoke(CONSTRUCTED, result, self);
    }

    Node argumentArray(Node[] arguments) {
        return asm.add(Operation.NEW_ARRAY, ArrayKind.ARGUMENTS, arguments.clone());
    }

    private Node[] padded(Node[] arguments, int count) {
        Node[] result = Arrays.copyOf(arguments, count);
        Arrays.fill(result, Math.min(arguments.length, count), count, asm.undefined);
        return result;
    }

    private static Node[] concat(Node[] rest, Node... leading) {
        Node[] all = Arrays.copyOf(leading, leading.length + rest.length);
        System.arraycopy(rest, 0, all, leading.length, rest.length);
        return all;
    }
}
