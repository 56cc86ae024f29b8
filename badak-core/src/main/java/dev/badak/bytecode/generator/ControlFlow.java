package dev.badak.bytecode.generator;

import dev.badak.syntax.Stmt;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Routes {@code break}, {@code continue} and {@code return} out of scopes, and through what must run on the way. */
final class ControlFlow extends Part {
    enum Purpose {
        BREAK,
        CONTINUE,
        /** The end of a labelled statement. */
        LABEL,
        RETURN
    }

    /** A place that statements jump to. */
    static final class Target {
        final Label label = new Label();
        final Purpose purpose;
        private final @Nullable String name;
        private final @Nullable Target outer;
        private final @Nullable Cleanup cleanup;
        private final int depth;

        private Target(
                Purpose purpose, @Nullable String name, @Nullable Target outer, @Nullable Cleanup cleanup, int depth) {
            this.purpose = purpose;
            this.name = name;
            this.outer = outer;
            this.cleanup = cleanup;
            this.depth = depth;
        }
    }

    /** Jumps to the target arrive at the label first, with the value of a {@code return} in the accumulator. */
    record Route(Label label, Target target) {}

    /** Code that jumps cannot simply leave. Its owner binds each route after it, cleans up, and jumps on. */
    static final class Cleanup {
        final List<Route> routes = new ArrayList<>();
        private final @Nullable Cleanup outer;
        private final int depth;

        private Cleanup(@Nullable Cleanup outer, int depth) {
            this.outer = outer;
            this.depth = depth;
        }

        private Label routeTo(Target target) {
            for (Route route : routes) {
                if (route.target == target) {
                    return route.label;
                }
            }
            Route route = new Route(new Label(), target);
            routes.add(route);
            return route.label;
        }
    }

    private final Target exit;
    private Target innermost;
    private @Nullable Cleanup cleanup;

    ControlFlow(FunctionGenerator generator) {
        super(generator);
        exit = new Target(
                Purpose.RETURN, null, null, null, generator.function.scope().depth());
        innermost = exit;
    }

    Target open(Purpose purpose, @Nullable String name) {
        innermost = new Target(purpose, name, innermost, cleanup, generator.scopes.depth());
        return innermost;
    }

    /** Ends the innermost target's statement, and puts the target here. */
    void close() {
        code.bind(innermost.label);
        innermost = Objects.requireNonNull(innermost.outer);
    }

    Cleanup openCleanup() {
        cleanup = new Cleanup(cleanup, generator.scopes.depth());
        return cleanup;
    }

    void closeCleanup() {
        cleanup = Objects.requireNonNull(cleanup).outer;
    }

    /** Where the returns of a derived constructor arrive. */
    Label returnLabel() {
        return exit.label;
    }

    void returnAccumulator() {
        jump(exit);
    }

    void jump(Stmt.Jump statement) {
        jump(targetOf(statement));
    }

    void jump(Target target) {
        if (!code.isReachable()) {
            return;
        }
        if (cleanup != null && cleanup != target.cleanup) {
            generator.scopes.popTo(cleanup.depth);
            code.jump(cleanup.routeTo(target));
        } else if (target == exit && !generator.isDerivedConstructor()) {
            generator.emitReturn();
        } else {
            generator.scopes.popTo(target.depth);
            code.jump(target.label);
        }
    }

    /** Puts a route here, for a cleanup that overwrites the accumulator. The register keeps the value to return. */
    void arrive(Route route, int register) {
        code.bind(route.label);
        if (route.target == exit) {
            code.store(register);
        }
    }

    void depart(Route route, int register) {
        if (route.target == exit) {
            code.load(register);
        }
        jump(route.target);
    }

    /** If the statement is nothing but a plain jump, its label. */
    @Nullable
    Label plainJump(Stmt statement) {
        Stmt only = statement instanceof Stmt.Block block && block.body.length == 1 ? block.body[0] : statement;
        if (!(only instanceof Stmt.Jump jump)) {
            return null;
        }
        Target target = targetOf(jump);
        return target.cleanup == cleanup && target.depth == generator.scopes.depth() ? target.label : null;
    }

    private Target targetOf(Stmt.Jump jump) {
        Purpose purpose = jump.kind == Stmt.Kind.BREAK ? Purpose.BREAK : Purpose.CONTINUE;
        Target outermostLoop = null;
        for (Target target = innermost; ; target = Objects.requireNonNull(target.outer)) {
            if (jump.label == null ? target.purpose == purpose : jump.label.equals(target.name)) {
                boolean continuesLabel = jump.label != null && purpose == Purpose.CONTINUE;
                return continuesLabel ? Objects.requireNonNull(outermostLoop) : target;
            }
            if (target.purpose == Purpose.CONTINUE) {
                outermostLoop = target;
            }
        }
    }
}
