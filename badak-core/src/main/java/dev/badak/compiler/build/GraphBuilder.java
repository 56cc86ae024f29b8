package dev.badak.compiler.build;

import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.support.CompiledEntry;
import dev.badak.interpreter.Body;
import dev.badak.runtime.Closure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds the circuit for one request, and keeps what all the functions inlined in it share. */
public final class GraphBuilder {
    final Assembler assembler;
    final Limits limits;
    final Heap heap;
    final OperatorBuilder operators;
    final TestBuilder tests;
    final PropertyBuilder properties;
    final ElementBuilder elements;
    final TypedArrayBuilder typedArrays;
    final LiteralBuilder literals;
    final CallBuilder calls;
    final Inliner inliner;
    final Intrinsics intrinsics;
    final IterationBuilder iteration;

    /** The sizes of the circuit when a region moved out to an enclosing loop. These are the best places to cut it. */
    final List<Integer> loopBoundaries = new ArrayList<>();

    /** If so, a failure that teaches the interpreter nothing still does not mean that the next code would fail. */
    public boolean ignoredOutdatedShapes;

    private final Map<Body, Flow> flows = new LinkedHashMap<>();
    private int entryNodes;

    /**
     * How large the circuit may get.
     *
     * @param inlinedWords the bytecode that the function and what is inlined in it may have in all
     * @param nodes beyond this many, the rest of the function is left to other regions
     */
    public record Limits(int inlinedWords, int nodes) {}

    @SuppressWarnings("NullAway") // The builders only keep the reference.
    public GraphBuilder(Graph graph, Request request, Limits limits) {
        this.assembler = new Assembler(graph, request);
        this.limits = limits;
        this.heap = new Heap(assembler);
        this.operators = new OperatorBuilder(assembler);
        this.tests = new TestBuilder(this);
        this.properties = new PropertyBuilder(this);
        this.elements = new ElementBuilder(this);
        this.typedArrays = new TypedArrayBuilder(this);
        this.literals = new LiteralBuilder(assembler);
        this.calls = new CallBuilder(this);
        this.inliner = new Inliner(this);
        this.intrinsics = new Intrinsics(this);
        this.iteration = new IterationBuilder(this);
    }

    public void build() {
        Request request = assembler.request;
        FunctionBuilder root =
                new FunctionBuilder(this, request.function(), parameter(0, Closure.class), null, null, 1);
        if (request.isRegion()) {
            root.enterRegion(parameter(1, Object[].class), parameter(2, Object.class));
        } else {
            Node self = parameter(1, Object.class);
            int arity = CompiledEntry.arityOf(request.body().template);
            if (arity == CompiledEntry.ARRAY) {
                root.enterWithArray(self, parameter(2, Object[].class));
            } else {
                Node[] arguments = new Node[arity];
                for (int i = 0; i < arity; i++) {
                    arguments[i] = parameter(2 + i, Object.class);
                }
                root.enter(self, arguments);
            }
        }
        entryNodes = assembler.graph.nodeCount();
        root.walk(Math.max(request.pc(), 0));
        assembler.graph.order();
    }

    private Node parameter(int position, Class<?> type) {
        Node parameter = assembler.add(Operation.PARAMETER, (Object) position);
        parameter.javaClass = type;
        return parameter;
    }

    Flow flowOf(Body body) {
        Flow flow = flows.get(body);
        if (flow == null) {
            flow = new Flow(body.bytecode);
            flows.put(body, flow);
        }
        return flow;
    }

    /** In nodes. Those for the entry do not count, so that even the smallest region gets past its first instruction. */
    public int size() {
        return assembler.graph.nodeCount() - entryNodes;
    }

    /** A limit for the next attempt: one that cuts between loops, if there is one not far below the given size. */
    public int cutNear(int nodes) {
        int cut = nodes;
        for (int boundary : loopBoundaries) {
            cut = boundary <= nodes && boundary > nodes / 4 ? boundary - 1 : cut;
        }
        return cut;
    }

    /** The function, then those inlined in it. */
    public List<Body> bodies() {
        return List.copyOf(flows.keySet());
    }

    public List<Dependency> dependencies() {
        return assembler.dependencies;
    }
}
