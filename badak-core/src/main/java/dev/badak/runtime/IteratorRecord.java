package dev.badak.runtime;

import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.OutOfLine;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import dev.badak.values.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An iteration in progress. Over an array whose iteration no script has changed, it is only the array and an index. */
public final class IteratorRecord {
    private static final ObjectTemplate RESULT = new ObjectTemplate(Keys.VALUE, Keys.DONE);

    /** Set when the iterator has ended or thrown, after which it must not be closed. */
    public boolean done;

    /** The array that is stepped directly, if any. */
    public final @Nullable JSArray array;

    public int index;

    private final Realm realm;
    private final @Nullable JSObject iterator;
    private final Object next;

    /** Whether {@link #next} is the built-in method of a {@link NativeIterator}. */
    private final boolean direct;

    /** For an array that {@link #iteratesPlainly}. */
    public IteratorRecord(Realm realm, JSArray array) {
        this.realm = realm;
        this.array = array;
        this.iterator = null;
        this.next = Undefined.VALUE;
        this.direct = false;
    }

    /** GetIteratorDirect. */
    public IteratorRecord(Realm realm, JSObject iterator, Object next) {
        this.realm = realm;
        this.array = null;
        this.iterator = iterator;
        this.next = next;
        this.direct = iterator instanceof NativeIterator builtin && BuiltinFunction.is(next, builtin.kind(), "next");
    }

    /** GetIterator, synchronous. */
    public static IteratorRecord open(Realm realm, Object iterable) {
        Object method = Convert.isNullish(iterable) ? iterable : Properties.get(realm, iterable, Symbol.ITERATOR);
        if (!(method instanceof JSObject function) || !function.isCallable()) {
            throw Messages.NOT_ITERABLE.error(Calls.subject(iterable));
        }
        return open(realm, iterable, function);
    }

    /** GetIteratorFromMethod. */
    public static IteratorRecord open(Realm realm, Object iterable, JSObject method) {
        if (iterable instanceof JSArray array && iteratesPlainly(realm, method)) {
            return new IteratorRecord(realm, array);
        }
        if (!(method.call(iterable) instanceof JSObject iterator)) {
            throw Messages.ITERATOR_NOT_OBJECT.error();
        }
        return new IteratorRecord(realm, iterator, iterator.get(Keys.NEXT));
    }

    /** Whether an array with this Symbol.iterator method gives its elements in order, and runs nothing else. */
    public static boolean iteratesPlainly(Realm realm, @Nullable Object method) {
        return BuiltinFunction.is(method, Intrinsic.ARRAY_PROTOTYPE, "values")
                && method instanceof BuiltinFunction builtin
                && builtin.realm == realm
                && BuiltinFunction.is(
                        realm.intrinsic(Intrinsic.ARRAY_ITERATOR_PROTOTYPE).ownContent(Keys.NEXT),
                        Intrinsic.ARRAY_ITERATOR_PROTOTYPE,
                        "next");
    }

    /** CreateIteratorResultObject. */
    public static JSObject result(Realm realm, Object value, boolean done) {
        return RESULT.create(realm, value, done);
    }

    /** The iterator object. For a directly stepped array it is made on request, at the current position. */
    public JSObject iterator() {
        if (iterator != null) {
            return iterator;
        }
        ArrayIterator made = new ArrayIterator(realm, Objects.requireNonNull(array), ArrayIterator.Yield.VALUES);
        made.index = Integer.toUnsignedLong(index);
        return made;
    }

    public Object nextMethod() {
        return iterator != null ? next : realm.original(Intrinsic.ARRAY_ITERATOR_PROTOTYPE, Keys.NEXT);
    }

    /** IteratorStepValue: the next value, or null when done. */
    @OutOfLine
    public @Nullable Object step() {
        if (done) {
            return null;
        }
        done = true;
        Object value;
        if (array != null) {
            value = Integer.compareUnsigned(index, array.length) < 0
                    ? array.get(Integer.toUnsignedLong(index++))
                    : null;
        } else if (direct) {
            value = ((NativeIterator) iterator()).step();
        } else {
            JSObject result = requireResult(Calls.requireCallable(next).call(iterator()));
            value = Convert.toBoolean(result.get(Keys.DONE)) ? null : result.get(Keys.VALUE);
        }
        done = value == null;
        return value;
    }

    /** IteratorStep, which does not read the value. False when done. */
    public boolean skip() {
        if (done || array != null || direct) {
            return step() != null;
        }
        done = true;
        done = Convert.toBoolean(
                requireResult(Calls.requireCallable(next).call(iterator())).get(Keys.DONE));
        return !done;
    }

    public static JSObject requireResult(Object result) {
        if (result instanceof JSObject object) {
            return object;
        }
        throw Messages.ITERATOR_RESULT.error(result);
    }

    /** IteratorClose for a normal completion, unless done. */
    @OutOfLine
    public void close() {
        if (!done) {
            done = true;
            JSObject object = iterator();
            JSObject method = Properties.getMethod(object, Keys.RETURN);
            if (method != null) {
                requireResult(method.call(object));
            }
        }
    }

    /** IteratorClose for a throw, which wins over whatever closing does. */
    public void closeAfterThrow() {
        try {
            close();
        } catch (JSException superseded) {
            // The caller goes on with its own exception.
        }
    }

    /** IteratorToList. */
    public List<Object> toList() {
        List<Object> values = new ArrayList<>();
        for (Object value; (value = step()) != null; ) {
            realm.agent.poll();
            Work.add(values, value);
        }
        return values;
    }
}
