package dev.badak.compiler.ir;

/** The values that an integer may have, both ends included. */
public record Range(long low, long high) {
    public static final Range ANY = new Range(Integer.MIN_VALUE, Integer.MAX_VALUE);
    public static final Range NOT_NEGATIVE = new Range(0, Integer.MAX_VALUE);

    private static final int MAX_DEPTH = 3;

    /** From the nearest few operations alone. */
    public static Range ofExpression(Node node) {
        return ofExpression(node, 0);
    }

    private static Range ofExpression(Node node, int depth) {
        boolean binary = depth < MAX_DEPTH && node.inputs.length == 2 && node.input(0).javaClass == int.class;
        Range range = of(
                node,
                binary ? ofExpression(node.input(0), depth + 1) : ANY,
                binary ? ofExpression(node.input(1), depth + 1) : ANY);
        // Not narrowed by an overflow check, which truncation may yet remove.
        return range.fitsInt() && !node.is(Operation.UNSIGNED_TO_INT) ? range : ANY;
    }

    /** The mathematical result of a node whose two inputs have these ranges. It may exceed 32 bits. */
    public static Range of(Node node, Range a, Range b) {
        return switch (node.operation) {
            case CONSTANT -> node.isIntConstant() ? new Range(node.intValue(), node.intValue()) : ANY;
            case INT_ADD, EXACT_ADD -> new Range(a.low + b.low, a.high + b.high);
            case INT_SUBTRACT, EXACT_SUBTRACT -> new Range(a.low - b.high, a.high - b.low);
            case INT_MULTIPLY, EXACT_MULTIPLY, BOUNDED_MULTIPLY ->
                new Range(a.low * b.low, a.low * b.low)
                        .including(a.low * b.high)
                        .including(a.high * b.low)
                        .including(a.high * b.high);
            case INT_AND ->
                a.low < 0 && b.low < 0
                        ? ANY
                        : new Range(0, Math.min(a.low < 0 ? b.high : a.high, b.low < 0 ? a.high : b.high));
            case INT_OR, INT_XOR ->
                a.low < 0 || b.low < 0 ? ANY : new Range(0, Long.highestOneBit(a.high | b.high | 1) * 2 - 1);
            case SHIFT_LEFT -> b.isConstant() ? new Range(a.low << (b.low & 31), a.high << (b.low & 31)) : ANY;
            case SHIFT_RIGHT ->
                b.isConstant() ? new Range(a.low >> (b.low & 31), a.high >> (b.low & 31)) : a.including(0);
            case SHIFT_RIGHT_UNSIGNED ->
                b.isConstant() && (b.low & 31) != 0
                        ? new Range(0, (a.low < 0 ? 0xFFFF_FFFFL : a.high) >> (b.low & 31))
                        : a.low >= 0 ? a.including(0) : ANY;
            case EXACT_REMAINDER -> new Range(a.low >= 0 ? 0 : -b.magnitude() + 1, Math.max(0, b.magnitude() - 1));
            case CHECK_INDEX -> new Range(0, Integer.MAX_VALUE - 1);
            case LENGTH, UNSIGNED_TO_INT -> NOT_NEGATIVE;
            case LOAD_ELEMENT ->
                node.detail == ArrayKind.BYTES
                        ? new Range(Byte.MIN_VALUE, Byte.MAX_VALUE)
                        : node.detail == ArrayKind.SHORTS ? new Range(Short.MIN_VALUE, Short.MAX_VALUE) : ANY;
            case INVOKE -> node.routine().method.getReturnType() == char.class ? new Range(0, 0xFFFF) : ANY;
            default -> ANY;
        };
    }

    /** What the node really gives: it either wraps around or fails where the result does not fit. */
    public Range fitted(Node node) {
        if (fitsInt()) {
            return this;
        }
        Range clamped = new Range(Math.max(low, Integer.MIN_VALUE), Math.min(high, Integer.MAX_VALUE));
        return node.effect() == Effect.EXACT && clamped.low <= clamped.high ? clamped : ANY;
    }

    public boolean fitsInt() {
        return low >= Integer.MIN_VALUE && high <= Integer.MAX_VALUE;
    }

    public boolean isConstant() {
        return low == high;
    }

    public long magnitude() {
        return Math.max(Math.abs(low), Math.abs(high));
    }

    public Range including(long value) {
        return new Range(Math.min(low, value), Math.max(high, value));
    }

    public Range union(Range other) {
        return including(other.low).including(other.high);
    }

    public boolean contains(long value) {
        return low <= value && value <= high;
    }
}
