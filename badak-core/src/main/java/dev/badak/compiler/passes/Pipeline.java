package dev.badak.compiler.passes;

import dev.badak.compiler.ir.Graph;
import dev.badak.compiler.ir.GraphVerifier;

/** Runs the passes. */
public final class Pipeline {
    /** An object that holds another has to go first, so each round can free more. */
    private static final int MAX_REPLACEMENT_ROUNDS = 4;

    private final Graph graph;
    private final boolean verifies;

    private Pipeline(Graph graph, boolean verifies) {
        this.graph = graph;
        this.verifies = verifies;
    }

    public static void optimize(Graph graph, boolean verifies) {
        new Pipeline(graph, verifies).run();
    }

    private void run() {
        done("building", true);
        simplify();
        for (int round = 0; round < MAX_REPLACEMENT_ROUNDS; round++) {
            done("dead code", DeadCode.run(graph, true));
            if (!done("scalar replacement", ScalarReplacement.run(graph))) {
                break;
            }
            simplify();
        }
        if (done("loop invariants", LoopInvariants.run(graph))) {
            done("value numbering", ValueNumbering.run(graph));
            done("redundant phis", RedundantPhis.run(graph));
        }
        done("dead code", DeadCode.run(graph, true));
        done("truncation", Truncation.run(graph));
        done("range analysis", RangeAnalysis.run(graph));
        done("loop polls", LoopPolls.run(graph));
        done("sinking", Sinking.run(graph));
        done("dead code", DeadCode.run(graph, false));
    }

    private void simplify() {
        done("redundant phis", RedundantPhis.run(graph));
        done("value numbering", ValueNumbering.run(graph));
        done("redundant phis", RedundantPhis.run(graph));
        if (done("phi unboxing", PhiUnboxing.run(graph))) {
            done("value numbering", ValueNumbering.run(graph));
            done("redundant phis", RedundantPhis.run(graph));
        }
    }

    private boolean done(String pass, boolean changed) {
        if (verifies) {
            GraphVerifier.verify(graph, pass);
        }
        return changed;
    }
}
