package dev.badak.compiler.jvm;

import dev.badak.compiler.ir.FrameState;
import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Speculation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** The exception table of the generated method, and the stubs through which guards leave it. */
final class Handlers {
    private static final String GUARD_FAILURE = "java/lang/RuntimeException";

    private final Code code;
    private final Map<FrameState, Stub> stubs = new LinkedHashMap<>();
    private final List<Region> regions = new ArrayList<>();

    /** The last region, while it may still grow. */
    private @Nullable Region open;

    /** {@code caught} is where a failed guard arrives, and {@code direct} where an EXIT jumps. */
    static final class Stub {
        final FrameState state;
        final List<Speculation> speculations = new ArrayList<>(2);
        final Label caught = new Label();
        final Label direct = new Label();
        boolean catches;

        Stub(FrameState state) {
            this.state = state;
        }
    }

    private static final class Region {
        final Label start;
        final Label handler;
        final @Nullable String type;
        Label end;

        Region(Label start, Label end, Label handler, @Nullable String type) {
            this.start = start;
            this.end = end;
            this.handler = handler;
            this.type = type;
        }
    }

    Handlers(Code code) {
        this.code = code;
    }

    Stub stubFor(Node node) {
        FrameState state = Objects.requireNonNull(node.state);
        Stub stub = stubs.get(state);
        if (stub == null) {
            stub = new Stub(state);
            stubs.put(state, stub);
        }
        stub.speculations.add(Objects.requireNonNull(node.speculation));
        return stub;
    }

    /** Sends failures between a label and here to the node's exit. */
    void guardFrom(Label start, Node node) {
        Stub stub = stubFor(node);
        stub.catches = true;
        if (open != null && open.handler == stub.caught) {
            open.end = code.mark();
        } else {
            open = new Region(start, code.mark(), stub.caught, GUARD_FAILURE);
            regions.add(open);
        }
    }

    /** What follows must not be taken for a failed guard. */
    void close() {
        open = null;
    }

    /** Sends everything thrown between a label and here to a handler. Earlier regions come first. */
    void catchFrom(Label start, Label handler) {
        regions.add(new Region(start, code.mark(), handler, null));
    }

    Collection<Stub> stubs() {
        return stubs.values();
    }

    void writeTable() {
        for (Region region : regions) {
            code.method.visitTryCatchBlock(region.start, region.end, region.handler, region.type);
        }
    }
}
