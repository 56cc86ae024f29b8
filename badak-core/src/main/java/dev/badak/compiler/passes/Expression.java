package dev.badak.compiler.passes;

import dev.badak.compiler.ir.Node;
import dev.badak.compiler.ir.Operation;
import dev.badak.compiler.ir.Simplifier;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What makes two nodes compute the same thing. A cast does not change which object is meant. */
final class Expression {
    private final Operation operation;
    private final @Nullable Object detail;
    private final Node[] inputs;
    private final int hash;

    Expression(Operation operation, @Nullable Object detail, Node... given) {
        this.operation = operation;
        this.detail = detail;
        this.inputs = new Node[given.length];
        int sum = operation.ordinal() + 31 * Objects.hashCode(detail);
        for (int i = 0; i < given.length; i++) {
            inputs[i] = Simplifier.uncast(given[i]);
            sum = sum * 31 + inputs[i].id;
        }
        this.hash = sum;
    }

    static Expression of(Node node) {
        // Every routine that tests truth gives the same answer, and casts are told apart by the pass.
        boolean ignoresDetail = node.is(Operation.TRUTHY) || node.is(Operation.CAST);
        return new Expression(node.operation, ignoresDetail ? null : node.detail, node.inputs);
    }

    /** The object whose slot this loads, if it is such a load. */
    @Nullable
    Node loadedObject() {
        return operation == Operation.LOAD ? inputs[0] : null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Expression that
                && operation == that.operation
                && Arrays.equals(inputs, that.inputs)
                && Objects.equals(detail, that.detail);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
