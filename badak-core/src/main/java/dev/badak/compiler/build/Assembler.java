package dev.badak.compiler.build;

import dev.badak.compiler.ir.Allocation;
import dev.badak.compiler.ir.Block;
import dev.badak.compiler.ir.Effect;
import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Routine;
import dev.badak.compiler.ir.Simplifier;
import dev.badak.compiler.ir.Slot;
import dev.badak.compiler.ir.Speculation;
import dev.badak.runtime.AllocationSampler;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Shape;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Undefined;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Appends nodes to the current path. Once that has ended, whatever is appended is quietly dropped. */
@SuppressWarnings("NullAway.Init") // The function is set before the first node.
final class Assembler extends Simplifier {
    private static final Routine SAMPLE_RESULT = Routine.of(Effect.PINNED, AllocationSampler.class, "result");

    final Request request;

    /** Null if the code is to serve every realm. Then no object is a constant, and nothing is assumed. */
    final @Nullable Realm realm;

    final Node undefined;
    final List<Dependency> dependencies = new ArrayList<>();
    final ScopeBuilder scopes;

    /** The innermost function that is being walked. */
    FunctionBuilder function;

    private @Nullable Block block;
    private @Nullable FrameState checkpoint;
    private int firstNewNode;
    private Path.@Nullable Hint hints;

    @SuppressWarnings("NullAway") // The scope builder only keeps the reference.
    Assembler(Graph graph, Request request) {
        super(graph);
        this.request = request;
        Linkage linkage = request.function().linkage();
        this.realm = linkage == null ? null : linkage.realm;
        this.undefined = graph.reference(Undefined.VALUE);
        this.block = graph.entry;
        this.scopes = new ScopeBuilder(this);
    }

    // Paths.

    boolean isReachable() {
        return block != null;
    }

    /** Leaves the current path open, to be resumed or joined. */
    @Nullable
    Path suspend() {
        Path path = block == null ? null : new Path(block, checkpoint, firstNewNode, hints);
        block = null;
        return path;
    }

    void resume(@Nullable Path path) {
        block = path == null ? null : path.block();
        if (path != null) {
            checkpoint = path.checkpoint();
            firstNewNode = path.firstNewNode();
            hints = path.hints();
        }
    }

    /** Goes on where the condition holds, and gives the path where it does not. */
    @Nullable
    Path fork(Node condition) {
        if (condition.isConstant()) {
            return condition.detail == Boolean.TRUE ? null : suspend();
        }
        boolean negated = condition.is(Operation.NOT);
        @Nullable
        Path[] arms = split(graph.newNode(Operation.BRANCH, null, negated ? condition.input(0) : condition), 2);
        resume(arms[negated ? 1 : 0]);
        return arms[negated ? 0 : 1];
    }

    /** Ends the path with a terminator that has this many successors. */
    @Nullable
    Path[] split(Node terminator, int count) {
        @Nullable Path[] arms = new Path[count];
        Block[] targets = new Block[count];
        for (int i = 0; i < count && block != null; i++) {
            targets[i] = new Block();
            arms[i] = new Path(targets[i], checkpoint, firstNewNode, hints);
        }
        end(terminator, targets);
        return arms;
    }

    void end(Node terminator, Block... targets) {
        if (block != null) {
            block.endWith(terminator, targets);
            block = null;
        }
    }

    // Checkpoints and speculation.

    boolean hasCheckpoint() {
        return checkpoint != null;
    }

    void setCheckpoint(FrameState state) {
        checkpoint = state;
        firstNewNode = graph.nodeCount();
    }

    /** Leaves for the interpreter, because this has not happened before. */
    Node exit(String reason) {
        exit(checkpoint, function.speculation(reason));
        return undefined;
    }

    void exit(@Nullable FrameState state, Speculation speculation) {
        Node exit = graph.newNode(Operation.EXIT, null);
        exit.state = state;
        exit.speculation = speculation;
        end(exit);
    }

    void guard(Node condition, String reason) {
        if (condition.constant() == Boolean.FALSE) {
            exit(reason);
        } else {
            check(Operation.GUARD, null, reason, condition);
        }
    }

    void guardSame(Node value, @Nullable Object expected, String reason) {
        guard(same(value, expected), reason);
    }

    Node guardPresent(Node value, String reason) {
        guard(not(same(value, null)), reason);
        return value;
    }

    Node cast(Node value, Class<?> type, String reason) {
        return check(Operation.CAST, type, reason, value);
    }

    Node check(Operation operation, @Nullable Object detail, String reason, Node... inputs) {
        return speculate(graph.newNode(operation, detail, inputs), function.speculation(reason));
    }

    Node check(Routine routine, String reason, Node... inputs) {
        return check(Operation.INVOKE, routine, reason, inputs);
    }

    Node speculate(Node node, Speculation speculation) {
        node.state = checkpoint;
        node.speculation = speculation;
        return insert(node);
    }

    /** Relies on facts from here on. A call may break them, so the first use after each call tests the code's validity. */
    void assume(List<Dependency> facts) {
        if (!facts.isEmpty()) {
            dependencies.addAll(facts);
            Node valid = load(Slot.VALID, graph.reference(graph.validity));
            speculate(
                    graph.newNode(Operation.GUARD, null, valid),
                    new Speculation(function.origin(), "an assumption broke", 0));
        }
    }

    Path.@Nullable Hint hintFor(Node object) {
        Path.Hint hint = hints;
        while (hint != null && hint.object() != uncast(object)) {
            hint = hint.older();
        }
        return hint;
    }

    void hint(Node object, Shape shape, JSObject prototype) {
        hints = new Path.Hint(uncast(object), shape, prototype, hints);
    }

    // Nodes.

    @Override
    protected Node insert(Node node) {
        Node simplified = simplify(node);
        if (simplified == node && block != null) {
            if (node.effect().canFail() && node.state == null) {
                throw new IllegalStateException(node.operation + " follows a side effect at " + function.origin());
            }
            block.append(node);
            // Repeating the stores to an object is harmless if its allocation is repeated too.
            boolean initializes =
                    node.is(Operation.STORE) && node.inputs[0].isAllocation() && node.inputs[0].id >= firstNewNode;
            if (node.effect().writes() && !initializes) {
                checkpoint = null;
            }
        }
        return simplified;
    }

    Node add(Operation operation, Node... inputs) {
        return insert(graph.newNode(operation, null, inputs));
    }

    Node add(Operation operation, Object detail, Node... inputs) {
        return insert(graph.newNode(operation, detail, inputs));
    }

    /** Calls a routine that cannot fail. If it can throw, the nearest handler gets an edge. */
    Node invoke(Routine routine, Node... arguments) {
        Node call = add(Operation.INVOKE, routine, arguments);
        if (routine.effect == Effect.CALL) {
            call.origin = function.origin();
            hints = null;
            if (function.isInsideTry()) {
                @Nullable Path[] arms = split(graph.newNode(Operation.TRY, null), 2);
                resume(arms[1]);
                function.throwToHandler(add(Operation.CAUGHT));
                resume(arms[0]);
            }
        }
        return call;
    }

    /** The same, with the result as a JavaScript value. */
    Node invokeForValue(Routine routine, Node... arguments) {
        Node result = invoke(routine, arguments);
        return result.javaClass == void.class ? undefined : box(result);
    }

    Node load(Slot slot, Node object) {
        return add(Operation.LOAD, slot, object);
    }

    /** A load whose result the engine knows to be of a narrower class than the slot's. */
    Node load(Slot slot, Node object, Class<?> type) {
        Node load = graph.newNode(Operation.LOAD, slot, object);
        load.javaClass = type;
        return insert(load);
    }

    void store(Slot slot, Node object, Node value) {
        add(Operation.STORE, slot, object, value);
    }

    /** Tells the memory cap, if there is one, of a new object. */
    Node allocated(Node object) {
        if (request.samplesAllocations()) {
            invoke(Allocation.SAMPLE, object, sampler());
        }
        return object;
    }

    /** The same for the result of a built-in. */
    Node returned(Node value, Node receiver) {
        if (request.samplesAllocations() && !value.is(Operation.BOX)) {
            invoke(SAMPLE_RESULT, value, receiver, sampler());
        }
        return value;
    }

    Node box(Node value) {
        return value.javaClass.isPrimitive() ? add(Operation.BOX, value) : value;
    }

    Node unboxInt(Node value) {
        return check(Operation.UNBOX_INT, null, "not an int32", value);
    }

    Node unboxNumber(Node value) {
        return check(Operation.UNBOX_NUMBER, null, "not a number", value);
    }

    Node same(Node value, @Nullable Object expected) {
        return add(Operation.SAME, value, reference(expected));
    }

    Node not(Node condition) {
        return add(Operation.NOT, condition);
    }

    Node constant(int value) {
        return graph.constant(value);
    }

    Node reference(@Nullable Object value) {
        return graph.reference(value);
    }

    Node realm() {
        return load(Slot.REALM, root().linkageNode());
    }

    Node arrayPrototype() {
        return load(Slot.ARRAY_PROTOTYPE, realm());
    }

    private Node sampler() {
        return realm != null
                ? reference(realm.agent.sampler)
                : load(Slot.SAMPLER, load(Slot.AGENT, root().linkageNode()));
    }

    private FunctionBuilder root() {
        FunctionBuilder root = function;
        while (root.caller != null) {
            root = root.caller;
        }
        return root;
    }

    /** An intrinsic as a constant, if the code is for one realm and that has made it. */
    @Nullable
    JSObject intrinsic(Intrinsic intrinsic) {
        return realm == null ? null : realm.existingIntrinsic(intrinsic);
    }
}
