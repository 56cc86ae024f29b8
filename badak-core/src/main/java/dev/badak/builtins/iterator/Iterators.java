package dev.badak.builtins.iterator;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Describe;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.values.Keys;
import dev.badak.values.Numbers;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import java.util.List;

/** The steps that the iterator methods share. */
final class Iterators {
    /** A count that no iteration reaches, which stands for Infinity. */
    static final long UNLIMITED = Long.MAX_VALUE;

    private Iterators() {}

    static JSObject receiver(Object self, String method) {
        if (self instanceof JSObject object) {
            return object;
        }
        throw IteratorMessages.NON_OBJECT.error("Iterator.prototype." + method);
    }

    /** GetIteratorDirect. */
    static IteratorRecord direct(Realm realm, JSObject iterator) {
        return new IteratorRecord(realm, iterator, iterator.get(Keys.NEXT));
    }

    /** GetIteratorDirect, for a method that takes a function. */
    static IteratorRecord withCallback(Realm realm, Object self, String method, Object callback) {
        JSObject iterator = receiver(self, method);
        if (!Calls.isCallable(callback)) {
            throw abandon(realm, iterator, Messages.NOT_A_FUNCTION.error(Describe.quoted(callback)));
        }
        return direct(realm, iterator);
    }

    /** Closes an iterator whose method was given a bad argument. */
    static JSException abandon(Realm realm, JSObject iterator, JSException cause) {
        new IteratorRecord(realm, iterator, Undefined.VALUE).closeAfterThrow();
        return cause;
    }

    /** A number of values to take or skip. */
    static long count(double number) {
        if (number == Double.POSITIVE_INFINITY) {
            return UNLIMITED;
        }
        return inRange(number, 0, Numbers.MAX_SAFE_INTEGER);
    }

    /** The integer part of the number, which must be within the bounds. */
    static long inRange(double number, long least, long most) {
        long whole = (long) number;
        if (Double.isNaN(number) || whole < least || whole > most) {
            throw IteratorMessages.OUT_OF_RANGE.error(Numbers.box(number), Numbers.box(least), Numbers.box(most));
        }
        return whole;
    }

    /** A number with no fraction, for the methods that convert nothing. */
    static double integer(Object value, boolean mayBeInfinite) {
        double number = Numbers.isNumber(value) ? Numbers.unbox(value) : Double.NaN;
        if (number != Math.rint(number) || (Double.isInfinite(number) && !mayBeInfinite)) {
            throw IteratorMessages.NOT_AN_INTEGER.error(Describe.quoted(value));
        }
        return number;
    }

    /** The position of a string among the choices, of which the first is the default. */
    static int choice(Object value, List<String> choices) {
        int position = value == Undefined.VALUE ? 0 : Strings.isString(value) ? choices.indexOf(value.toString()) : -1;
        if (position < 0) {
            throw IteratorMessages.BAD_OPTION.error(Describe.quoted(value), String.join(", ", choices));
        }
        return position;
    }

    /** GetIteratorFlattenable, once the caller has rejected the primitives that it does not take. */
    static IteratorRecord flattenable(Realm realm, Object value) {
        JSObject method = Properties.getMethod(realm, value, Symbol.ITERATOR);
        return method != null
                ? IteratorRecord.open(realm, value, method)
                : direct(realm, Properties.requireObject(value));
    }

    /** IteratorCloseAll for a normal completion. */
    static void closeAll(List<IteratorRecord> iterators) {
        try {
            for (int i = iterators.size() - 1; i >= 0; i--) {
                iterators.get(i).close();
            }
        } catch (JSException thrown) {
            throw abandonAll(iterators, thrown);
        }
    }

    /** IteratorCloseAll for a throw. It passes over the iterators that have ended, thrown or been closed. */
    static JSException abandonAll(List<IteratorRecord> iterators, JSException cause) {
        for (int i = iterators.size() - 1; i >= 0; i--) {
            iterators.get(i).closeAfterThrow();
        }
        return cause;
    }
}
