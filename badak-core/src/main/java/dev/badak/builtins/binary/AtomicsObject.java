package dev.badak.builtins.binary;

import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.BinaryMessages;
import dev.badak.runtime.binary.ElementType;
import dev.badak.runtime.binary.SharedMemory;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Numbers;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-atomics-object">The Atomics object</a>. */
@MembersOf(Intrinsic.ATOMICS)
public final class AtomicsObject {
    private enum Operation {
        ADD,
        AND,
        EXCHANGE,
        OR,
        SUB,
        XOR;

        long apply(long old, long operand) {
            return switch (this) {
                case ADD -> old + operand;
                case AND -> old & operand;
                case EXCHANGE -> operand;
                case OR -> old | operand;
                case SUB -> old - operand;
                case XOR -> old ^ operand;
            };
        }
    }

    private static final String ACCESS = "an atomic access";

    private AtomicsObject() {}

    @Method
    public static Object add(Realm realm, Object self, Object array, Object index, Object value) {
        return readModifyWrite(array, index, value, Operation.ADD);
    }

    @Method
    public static Object and(Realm realm, Object self, Object array, Object index, Object value) {
        return readModifyWrite(array, index, value, Operation.AND);
    }

    @Method
    public static Object compareExchange(
            Realm realm, Object self, Object target, Object index, Object expected, Object replacement) {
        TypedArray array = requireIntegers(target);
        int at = checkIndex(array, index);
        long expectedBits = AtomicCells.narrow(array.type, array.type.toBits(expected));
        long bits = array.type.toBits(replacement);
        revalidate(array, at);
        long old;
        do {
            old = AtomicCells.load(array, at);
        } while (old == expectedBits && !AtomicCells.compareAndSet(array, at, old, bits));
        return array.type.toValue(old);
    }

    @Method
    public static Object exchange(Realm realm, Object self, Object array, Object index, Object value) {
        return readModifyWrite(array, index, value, Operation.EXCHANGE);
    }

    @Method
    public static boolean isLockFree(Realm realm, Object self, Object size) {
        int bytes = (int) Convert.toIntegerOrInfinity(size);
        return bytes == 1 || bytes == 2 || bytes == 4 || bytes == 8;
    }

    @Method
    public static Object load(Realm realm, Object self, Object target, Object index) {
        TypedArray array = requireIntegers(target);
        int at = checkIndex(array, index);
        revalidate(array, at);
        return array.type.toValue(AtomicCells.load(array, at));
    }

    @Method(name = "notify")
    public static int notifyWaiters(Realm realm, Object self, Object target, Object index, Object count) {
        TypedArray array = requireWaitable(target);
        int at = checkIndex(array, index);
        int limit = count == Undefined.VALUE ? Integer.MAX_VALUE : (int) Convert.toIntegerOrInfinity(count);
        return Waiting.wake(array, at, limit);
    }

    @Method
    public static Object or(Realm realm, Object self, Object array, Object index, Object value) {
        return readModifyWrite(array, index, value, Operation.OR);
    }

    @Method
    public static void pause(Realm realm, Object self) {
        Thread.onSpinWait();
    }

    @Method
    public static Object store(Realm realm, Object self, Object target, Object index, Object value) {
        TypedArray array = requireIntegers(target);
        int at = checkIndex(array, index);
        Object integer =
                array.type.isBigInt() ? Convert.toBigInt(value) : Numbers.box(Convert.toIntegerOrInfinity(value));
        modify(array, at, integer, Operation.EXCHANGE);
        return integer;
    }

    @Method
    public static Object sub(Realm realm, Object self, Object array, Object index, Object value) {
        return readModifyWrite(array, index, value, Operation.SUB);
    }

    @Method(name = "wait")
    public static String waitBlocking(
            Realm realm, Object self, Object array, Object index, Object value, Object timeout) {
        return prepareWait(array, index, value, timeout).block(realm.agent);
    }

    @Method
    public static JSObject waitAsync(
            Realm realm, Object self, Object array, Object index, Object value, Object timeout) {
        return prepareWait(array, index, value, timeout).promise(realm);
    }

    @Method
    public static Object xor(Realm realm, Object self, Object array, Object index, Object value) {
        return readModifyWrite(array, index, value, Operation.XOR);
    }

    private static TypedArray requireIntegers(Object value) {
        if (value instanceof TypedArray array && !array.type.isFloat() && array.type != ElementType.UINT8_CLAMPED) {
            return array;
        }
        throw BinaryMessages.NOT_INTEGER_ARRAY.error(value);
    }

    private static TypedArray requireWaitable(Object value) {
        if (value instanceof TypedArray array
                && (array.type == ElementType.INT32 || array.type == ElementType.BIG_INT64)) {
            return array;
        }
        throw BinaryMessages.NOT_WAITABLE.error(value);
    }

    /** ValidateAtomicAccess, against the length from before the index is converted. */
    private static int checkIndex(TypedArray array, Object index) {
        int length = array.validLength(ACCESS);
        long at = Convert.toIndex(index, BinaryMessages.ATOMIC_INDEX);
        if (at >= length) {
            throw BinaryMessages.ATOMIC_INDEX.error(Numbers.box(at));
        }
        return (int) at;
    }

    private static void revalidate(TypedArray array, int index) {
        if (index >= array.validLength(ACCESS)) {
            throw BinaryMessages.ATOMIC_INDEX.error(index);
        }
    }

    private static Object readModifyWrite(Object target, Object index, Object value, Operation operation) {
        TypedArray array = requireIntegers(target);
        return array.type.toValue(modify(array, checkIndex(array, index), value, operation));
    }

    /** Returns the bits from before. */
    private static long modify(TypedArray array, int index, Object value, Operation operation) {
        long operand = array.type.toBits(value);
        revalidate(array, index);
        long old;
        do {
            old = AtomicCells.load(array, index);
        } while (!AtomicCells.compareAndSet(array, index, old, operation.apply(old, operand)));
        return old;
    }

    private static Waiting prepareWait(Object target, Object index, Object value, Object timeout) {
        TypedArray array = requireWaitable(target);
        SharedMemory memory = array.buffer.shared;
        if (memory == null) {
            throw BinaryMessages.NOT_SHARED.error(array);
        }
        int at = checkIndex(array, index);
        long expected = array.type.toBits(value);
        double millis = Convert.toNumber(timeout);
        return new Waiting(
                memory.waiters,
                array,
                at,
                expected,
                Double.isNaN(millis) ? Double.POSITIVE_INFINITY : Math.max(millis, 0));
    }
}
