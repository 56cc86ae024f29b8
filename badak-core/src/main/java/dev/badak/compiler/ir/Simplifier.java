package dev.badak.compiler.ir;

import static dev.badak.compiler.ir.Operation.BOX;
import static dev.badak.compiler.ir.Operation.DOUBLE_ADD;
import static dev.badak.compiler.ir.Operation.DOUBLE_DIVIDE;
import static dev.badak.compiler.ir.Operation.DOUBLE_EQUAL;
import static dev.badak.compiler.ir.Operation.DOUBLE_MULTIPLY;
import static dev.badak.compiler.ir.Operation.DOUBLE_SUBTRACT;
import static dev.badak.compiler.ir.Operation.INT_EQUAL;
import static dev.badak.compiler.ir.Operation.INT_LESS;
import static dev.badak.compiler.ir.Operation.INT_TO_DOUBLE;
import static dev.badak.compiler.ir.Operation.NOT;
import static dev.badak.compiler.ir.Operation.UNSIGNED_TO_DOUBLE;

import dev.badak.bytecode.TypeName;
import dev.badak.compiler.support.Values;
import dev.badak.feedback.Seen;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Compare;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.values.Numbers;
import org.jspecify.annotations.Nullable;

/** The local rules that fold a node. They run as the circuit is built, and again whenever values are numbered. */
public abstract class Simplifier {
    /** Values of these types are equal only if they are the same object. */
    public static final int IDENTITY_TYPES = Seen.OBJECT | Seen.UNDEFINED | Seen.NULL | Seen.BOOLEAN | Seen.SYMBOL;

    private static final Routine DOUBLE_IS_TRUTHY = Routine.pure(Convert.class, "toBoolean", double.class);

    public final Graph graph;

    protected Simplifier(Graph graph) {
        this.graph = graph;
    }

    /** Simplifies a new node that cannot fail, puts what is left of it before the current one, and gives its value. */
    protected abstract Node insert(Node node);

    private Node pure(Operation operation, Node... inputs) {
        return insert(graph.newNode(operation, null, inputs));
    }

    /** An equivalent value, or the node itself, perhaps changed. A guard that cannot fail gives the constant true. */
    public final Node simplify(Node node) {
        node.resolveInputs();
        if (node.inputs.length == 0) {
            return node;
        }
        Node a = node.inputs[0];
        return switch (node.operation) {
            case BOX -> box(node, a);
            case UNBOX_INT -> unboxInt(node, unboxed(a));
            case UNBOX_NUMBER -> unboxNumber(node, unboxed(a));
            case UNBOX_BOOLEAN -> unboxed(a).javaClass == boolean.class ? unboxed(a) : node;
            case INT_TO_DOUBLE -> a.isConstant() ? graph.constant((double) a.intValue()) : node;
            case UNSIGNED_TO_DOUBLE -> a.isConstant() ? graph.constant(Values.unsignedToDouble(a.intValue())) : node;
            case DOUBLE_TO_INT -> doubleToInt(node, a);
            case TRUNCATE -> truncate(node, a);
            case INT_ADD,
                    INT_SUBTRACT,
                    INT_MULTIPLY,
                    INT_AND,
                    INT_OR,
                    INT_XOR,
                    SHIFT_LEFT,
                    SHIFT_RIGHT,
                    SHIFT_RIGHT_UNSIGNED,
                    EXACT_ADD,
                    EXACT_SUBTRACT,
                    EXACT_MULTIPLY,
                    INT_EQUAL,
                    INT_LESS -> integers(node, a, node.inputs[1]);
            case DOUBLE_EQUAL, DOUBLE_LESS, DOUBLE_LESS_OR_EQUAL -> compareDoubles(node, a, node.inputs[1]);
            case SAME -> same(node, a, node.inputs[1]);
            case STRICT_EQUAL -> strictEqual(node, a, node.inputs[1]);
            case HAS_TYPE -> hasType(node, a);
            case TRUTHY -> truthy(node, a);
            case NOT -> a.isConstant() ? graph.constant(a.detail != Boolean.TRUE) : a.is(NOT) ? a.input(0) : node;
            case IS_INSTANCE -> isInstance(node, a, (Class<?>) node.detail());
            case CAST -> a.detail != null || !a.isConstant() ? cast(node, a) : node;
            case GUARD -> a.constant() == Boolean.TRUE ? a : node;
            case LOAD -> node.slot().immutable() ? loadImmutable(node, a) : node;
            case LENGTH -> length(node, a);
            case LOAD_ELEMENT -> argument(node, a, node.inputs[1]);
            default -> node;
        };
    }

    /** The primitive inside a box or a constant, or else the value itself. */
    public final Node unboxed(Node value) {
        if (value.is(BOX)) {
            return value.input(0);
        }
        Object constant = value.javaClass.isPrimitive() ? null : value.constant();
        if (constant instanceof Integer integer) {
            return graph.constant(integer.intValue());
        }
        if (constant instanceof Double number) {
            return graph.constant(number.doubleValue());
        }
        return constant instanceof Boolean truth ? graph.constant(truth.booleanValue()) : value;
    }

    private Node box(Node node, Node primitive) {
        if (primitive.isConstant()) {
            return graph.reference(primitive.detail instanceof Double number ? Numbers.box(number) : primitive.detail);
        }
        return primitive.is(INT_TO_DOUBLE) ? pure(BOX, primitive.input(0)) : node;
    }

    private Node unboxInt(Node node, Node inner) {
        if (inner.javaClass == double.class) {
            return simplify(node.become(Operation.DOUBLE_TO_INT, inner));
        }
        return inner.javaClass == int.class ? inner : node;
    }

    private Node unboxNumber(Node node, Node inner) {
        return inner.javaClass == double.class
                ? inner
                : inner.javaClass == int.class ? pure(INT_TO_DOUBLE, inner) : node;
    }

    private Node doubleToInt(Node node, Node value) {
        if (value.constant() instanceof Double number && Numbers.box(number) instanceof Integer whole) {
            return graph.constant(whole.intValue());
        }
        if (value.is(UNSIGNED_TO_DOUBLE)) {
            return node.become(Operation.UNSIGNED_TO_INT, value.input(0));
        }
        return value.is(INT_TO_DOUBLE) ? value.input(0) : node;
    }

    private Node truncate(Node node, Node value) {
        if (value.constant() instanceof Double number) {
            return graph.constant(Numbers.toInt32(number));
        }
        if (value.is(INT_TO_DOUBLE) || value.is(UNSIGNED_TO_DOUBLE)) {
            return value.input(0);
        }
        if (value.is(DOUBLE_DIVIDE) && asInt(value.input(0)) != null && asInt(value.input(1)) != null) {
            return pure(
                    Operation.TRUNCATED_DIVIDE,
                    pure(Operation.TRUNCATE, value.input(0)),
                    pure(Operation.TRUNCATE, value.input(1)));
        }
        // Half of what is exact leaves room for terms whose overflow checks truncation removes.
        if (magnitude(value, 0) >= 0x1p52) {
            return node;
        }
        Operation wrapping = value.is(DOUBLE_ADD)
                ? Operation.INT_ADD
                : value.is(DOUBLE_SUBTRACT) ? Operation.INT_SUBTRACT : Operation.INT_MULTIPLY;
        return pure(wrapping, pure(Operation.TRUNCATE, value.input(0)), pure(Operation.TRUNCATE, value.input(1)));
    }

    /** A bound on a double that is sure to be whole, or else infinity. Below 2⁵³ its arithmetic is that of integers. */
    private static double magnitude(Node value, int depth) {
        if (value.constant() instanceof Double number) {
            return number == Math.rint(number) ? Math.max(1, Math.abs(number)) : Double.POSITIVE_INFINITY;
        }
        if (value.is(INT_TO_DOUBLE) || value.is(UNSIGNED_TO_DOUBLE)) {
            return value.is(INT_TO_DOUBLE)
                    ? Math.max(1, Range.ofExpression(value.input(0)).magnitude())
                    : 0x1p32;
        }
        if (depth > 10 || !(value.is(DOUBLE_ADD) || value.is(DOUBLE_SUBTRACT) || value.is(DOUBLE_MULTIPLY))) {
            return Double.POSITIVE_INFINITY;
        }
        double left = magnitude(value.input(0), depth + 1);
        double right = magnitude(value.input(1), depth + 1);
        return value.is(DOUBLE_MULTIPLY) ? left * right : left + right;
    }

    private @Nullable Node asInt(Node value) {
        if (value.constant() instanceof Double number && Numbers.box(number) instanceof Integer whole) {
            return graph.constant(whole.intValue());
        }
        return value.is(INT_TO_DOUBLE) ? value.input(0) : null;
    }

    private Node integers(Node node, Node a, Node b) {
        if (a.isIntConstant() && b.isIntConstant()) {
            return foldIntegers(node, a.intValue(), b.intValue());
        }
        boolean zero = b.isIntConstant() && b.intValue() == 0;
        return switch (node.operation) {
            case INT_AND -> b.isIntConstant() && b.intValue() == -1 ? a : node;
            case INT_MULTIPLY, EXACT_MULTIPLY, INT_EQUAL, INT_LESS -> node;
            // Cutting a checked result to 32 bits is what lets its check go, so that has to stay visible.
            default -> zero && (a.effect() != Effect.EXACT || node.effect() == Effect.EXACT) ? a : node;
        };
    }

    private Node foldIntegers(Node node, int a, int b) {
        if (node.javaClass == boolean.class) {
            return graph.constant(node.is(INT_EQUAL) ? a == b : a < b);
        }
        long result = switch (node.operation) {
            case INT_ADD, EXACT_ADD -> (long) a + b;
            case INT_SUBTRACT, EXACT_SUBTRACT -> (long) a - b;
            case INT_MULTIPLY, EXACT_MULTIPLY -> (long) a * b;
            case INT_AND -> a & b;
            case INT_OR -> a | b;
            case INT_XOR -> a ^ b;
            case SHIFT_LEFT -> a << b;
            case SHIFT_RIGHT -> a >> b;
            default -> a >>> b;
        };
        boolean fails = (int) result != result || (node.is(Operation.EXACT_MULTIPLY) && result == 0 && (a | b) < 0);
        return node.effect().canFail() && fails ? node : graph.constant((int) result);
    }

    private Node compareDoubles(Node node, Node a, Node b) {
        Node x = asInt(a);
        Node y = asInt(b);
        if (a.is(UNSIGNED_TO_DOUBLE) && b.is(UNSIGNED_TO_DOUBLE)) {
            x = pure(Operation.INT_XOR, a.input(0), graph.constant(Integer.MIN_VALUE));
            y = pure(Operation.INT_XOR, b.input(0), graph.constant(Integer.MIN_VALUE));
        }
        if (x == null || y == null) {
            return node;
        }
        return node.is(Operation.DOUBLE_LESS_OR_EQUAL)
                ? pure(NOT, pure(INT_LESS, y, x))
                : pure(node.is(DOUBLE_EQUAL) ? INT_EQUAL : INT_LESS, x, y);
    }

    private Node same(Node node, Node a, Node b) {
        if (a == b || (a.isConstant() && b.isConstant())) {
            return graph.constant(a == b);
        }
        // A field of an object class may be null although its type says otherwise.
        boolean nullable =
                (a.is(Operation.LOAD) || a.is(Operation.INVOKE) || a.is(Operation.PHI)) && b.types == Node.HOLE;
        if (((a.types & b.types) == 0 && !(nullable && a.javaClass != Object.class))
                || (a.isAllocation() && b.isConstant())) {
            return graph.constant(false);
        }
        Node truth = unboxed(a);
        if (truth.javaClass == boolean.class && b.constant() instanceof Boolean wanted) {
            return wanted ? truth : pure(NOT, truth);
        }
        return node;
    }

    private Node strictEqual(Node node, Node a, Node b) {
        if (a.isConstant() && b.isConstant() && a.detail != null && b.detail != null) {
            return graph.constant(Compare.strictEqual(a.detail, b.detail));
        }
        if (a.isOnly(IDENTITY_TYPES) || b.isOnly(IDENTITY_TYPES)) {
            return pure(Operation.SAME, a, b);
        }
        Node x = unboxed(a);
        Node y = unboxed(b);
        if (x.javaClass.isPrimitive() && y.javaClass.isPrimitive()) {
            return pure(DOUBLE_EQUAL, widen(x), widen(y));
        }
        boolean mayBeNumbers = (a.types & Seen.NUMBER) != 0 && (b.types & Seen.NUMBER) != 0;
        return (a.types & b.types) == 0 && !mayBeNumbers ? graph.constant(false) : node;
    }

    private Node widen(Node number) {
        return number.javaClass == int.class ? pure(INT_TO_DOUBLE, number) : number;
    }

    private Node hasType(Node node, Node value) {
        TypeName name = (TypeName) node.detail();
        if (value.isConstant() && value.detail != null) {
            return graph.constant(Convert.typeOf(value.detail) == name);
        }
        if (value.is(Operation.ALLOCATE)) {
            return graph.constant(name == (value.javaClass == Closure.class ? TypeName.FUNCTION : TypeName.OBJECT));
        }
        int certain = switch (name) {
            case UNDEFINED -> Seen.UNDEFINED;
            case OBJECT -> Seen.NULL;
            case BOOLEAN -> Seen.BOOLEAN;
            case NUMBER -> Seen.NUMBER;
            case STRING -> Seen.STRING;
            case SYMBOL -> Seen.SYMBOL;
            case BIGINT -> Seen.BIG_INT;
            case FUNCTION -> 0;
        };
        boolean mayBeObject = name == TypeName.OBJECT || name == TypeName.FUNCTION || name == TypeName.UNDEFINED;
        if (value.isOnly(certain)) {
            return graph.constant(true);
        }
        return (value.types & (certain | (mayBeObject ? Seen.OBJECT : 0))) == 0 ? graph.constant(false) : node;
    }

    private Node truthy(Node node, Node value) {
        if (value.isConstant() && value.detail != null) {
            return graph.constant(Convert.toBoolean(value.detail));
        }
        Node inner = unboxed(value);
        if (inner.javaClass == int.class) {
            return pure(NOT, pure(INT_EQUAL, inner, graph.constant(0)));
        }
        if (inner.javaClass == double.class) {
            return insert(graph.newNode(Operation.INVOKE, DOUBLE_IS_TRUTHY, inner));
        }
        return inner.javaClass == boolean.class ? inner : value.isAllocation() ? graph.constant(true) : node;
    }

    private Node isInstance(Node node, Node value, Class<?> type) {
        if (value.isConstant() || value.isAllocation()) {
            return graph.constant(
                    value.isConstant() ? type.isInstance(value.detail) : type.isAssignableFrom(value.javaClass));
        }
        if (JSObject.class.isAssignableFrom(type) && (value.types & Seen.OBJECT) == 0) {
            return graph.constant(false);
        }
        return type == JSObject.class && value.isOnly(Seen.OBJECT) ? graph.constant(true) : node;
    }

    private Node cast(Node node, Node value) {
        return ((Class<?>) node.detail()).isAssignableFrom(value.javaClass) ? value : node;
    }

    /** The object behind any casts, which is the same for every view of it. */
    public static Node uncast(Node value) {
        Node node = value.resolved();
        while (node.is(Operation.CAST)) {
            node = node.input(0);
        }
        return node;
    }

    private Node loadImmutable(Node node, Node object) {
        Slot slot = node.slot();
        if (object.is(Operation.ALLOCATE)
                && ((Allocation) object.detail()).slots().contains(slot)) {
            return object.input(((Allocation) object.detail()).slots().indexOf(slot));
        }
        if (object.is(Operation.NEW_ARRAY)) {
            return object.input(slot.index());
        }
        if (!slot.owner().isInstance(object.constant())) {
            return node;
        }
        try {
            Object value = slot.field() == null
                    ? ((Object[]) object.detail())[slot.index()]
                    : slot.field().get(object.detail);
            return slot.type() == int.class ? graph.constant(((Integer) value).intValue()) : graph.reference(value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private Node length(Node node, Node array) {
        if (array.isConstant() && array.detail != null) {
            return graph.constant(java.lang.reflect.Array.getLength(array.detail));
        }
        return array.is(Operation.NEW_ARRAY) ? graph.constant(array.inputs.length) : node;
    }

    private Node argument(Node node, Node array, Node index) {
        boolean known = node.detail == ArrayKind.ARGUMENTS && array.is(Operation.NEW_ARRAY) && index.isIntConstant();
        return known && Values.isIndexOf(index.intValue(), array.inputs.length) ? array.input(index.intValue()) : node;
    }
}
