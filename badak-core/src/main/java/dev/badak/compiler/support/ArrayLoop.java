package dev.badak.compiler.support;

import dev.badak.runtime.Agent;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Elements;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.values.OutOfLine;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The methods of arrays whose loop is compiled into the caller, together with the callback. When such code has to
 * leave midway, these finish the loop.
 */
public enum ArrayLoop {
    FOR_EACH("forEach"),
    MAP("map"),
    FILTER("filter"),
    SOME("some"),
    EVERY("every"),
    FIND("find"),
    FIND_INDEX("findIndex"),
    REDUCE("reduce");

    private final String method;

    ArrayLoop(String method) {
        this.method = method;
    }

    /**
     * A loop that compiled code has left.
     *
     * @param total the result so far: a new array, the accumulator, or what the method gives if it runs to the end
     * @param element the one that the callback is busy with, if it is
     */
    public record Position(
            ArrayLoop loop,
            JSObject array,
            JSObject callback,
            Object self,
            int length,
            int index,
            Object total,
            Object element) {
        /** From the values of a frame state, in the order of the components. */
        public static Position of(Object[] values) {
            return new Position(
                    (ArrayLoop) values[0],
                    (JSObject) values[1],
                    (JSObject) values[2],
                    values[3],
                    (Integer) values[4],
                    (Integer) values[5],
                    values[6],
                    values[7]);
        }

        /** The method's result. {@code answer} is the callback's for the current element, if it has been called. */
        public Object finish(@Nullable Object answer) {
            Object result = total;
            for (int i = index; i < length; i++) {
                Agent.current().poll();
                boolean answered = i == index && answer != null;
                if (!answered && loop != FIND && loop != FIND_INDEX && !array.hasProperty(i)) {
                    i = (int) Math.min(Elements.skipHoles(array, i + 1, true), length) - 1;
                    continue;
                }
                Object value = answered ? element : array.get(i);
                Object reply = answered
                        ? Objects.requireNonNull(answer)
                        : loop == REDUCE
                                ? callback.call(self, result, value, i, array)
                                : callback.call(self, value, i, array);
                if (loop == REDUCE) {
                    result = reply;
                } else if (loop == MAP) {
                    define((JSArray) result, i, reply);
                } else if (loop == FILTER && Convert.toBoolean(reply)) {
                    ((JSArray) result).append(value);
                } else if (loop.stopsEarly() && Convert.toBoolean(reply) != (loop == EVERY)) {
                    return loop == FIND ? value : loop == FIND_INDEX ? (Object) i : (Object) (loop == SOME);
                }
            }
            return result;
        }
    }

    public static @Nullable ArrayLoop named(String name) {
        for (ArrayLoop loop : values()) {
            if (loop.method.equals(name)) {
                return loop;
            }
        }
        return null;
    }

    public boolean stopsEarly() {
        return this == SOME || this == EVERY || this == FIND || this == FIND_INDEX;
    }

    /** A result with this length, which gets its room once its first element has shown the kind. */
    public static JSArray newResult(Realm realm, int length) {
        return JSArray.wrap(realm, Elements.NONE, length);
    }

    public static void define(JSArray result, int index, Object value) {
        if (result.elements instanceof Object[] values && index < values.length) {
            values[index] = value;
        } else {
            defineSlowly(result, index, value);
        }
    }

    @OutOfLine
    private static void defineSlowly(JSArray result, int index, Object value) {
        if (result.elements == Elements.NONE) {
            result.elements = Elements.allocate(Elements.kindFor(value), result.length, 0);
        }
        Elements.write(result, index, value);
    }
}
