package dev.badak.compiler.support;

import dev.badak.interpreter.Scopes;
import dev.badak.runtime.Agent;
import dev.badak.runtime.BuiltinFunction;
import dev.badak.runtime.Closure;
import dev.badak.runtime.Compare;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Layout;
import dev.badak.runtime.Linkage;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.UndetectableObject;
import dev.badak.values.Keys;
import dev.badak.values.Null;
import dev.badak.values.Numbers;
import dev.badak.values.OutOfLine;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Small steps on values, in the forms that compiled code needs. */
public final class Values {
    private Values() {}

    public static int truncatedDivide(int a, int b) {
        return b == 0 ? 0 : a / b;
    }

    public static double unsignedToDouble(int value) {
        return (double) (value & 0xFFFF_FFFFL);
    }

    public static double roundToFloat(double value) {
        return (float) value;
    }

    /** For an argument that does not outlive the call, so that the JVM can drop the box. */
    public static Object boxPlainly(double value) {
        return value;
    }

    public static boolean isTruthyObject(Object value) {
        return value instanceof JSObject
                ? !(value instanceof UndetectableObject)
                : value != Undefined.VALUE && value != Null.VALUE && Convert.toBoolean(value);
    }

    public static boolean isTruthyString(Object value) {
        return value instanceof String string ? !string.isEmpty() : Convert.toBoolean(value);
    }

    public static boolean isUndefined(Object value) {
        return value == Undefined.VALUE || value instanceof UndetectableObject;
    }

    public static boolean isObject(Object value) {
        return value instanceof JSObject object ? !object.isCallable() : value == Null.VALUE;
    }

    public static boolean isFunction(Object value) {
        return value instanceof JSObject object && object.isCallable() && !(value instanceof UndetectableObject);
    }

    public static String typeOf(Object value) {
        return Convert.typeOf(value).text;
    }

    public static boolean isBoolean(Object value) {
        return value instanceof Boolean;
    }

    public static boolean isSymbol(Object value) {
        return value instanceof Symbol;
    }

    public static boolean isBigInt(Object value) {
        return value instanceof BigInteger;
    }

    /** Fails for a proxy. */
    public static boolean isArray(Object value) {
        if (value instanceof JSArray) {
            return true;
        }
        if (!(value instanceof JSObject object) || !object.shape.interceptsIndices()) {
            return false;
        }
        Guards.isFalse(object.shape.intercepts(Keys.PROTOTYPE));
        return object.isArray();
    }

    /** Fails for a proxy. */
    public static boolean inheritsFrom(Object value, JSObject ancestor) {
        if (!(value instanceof JSObject object)) {
            return false;
        }
        JSObject link = object;
        for (JSObject parent; (parent = link.prototype) != null; link = parent) {
            if (parent == ancestor) {
                return true;
            }
        }
        Guards.isFalse(link.shape.intercepts(Keys.PROTOTYPE));
        return false;
    }

    /** {@code ==}. Fails where an object would have to be converted. */
    @OutOfLine
    public static boolean looseEqualQuietly(Object a, Object b) {
        Guards.isTrue(a instanceof JSObject == b instanceof JSObject || Convert.isNullish(a) || Convert.isNullish(b));
        return Compare.looseEqual(a, b);
    }

    /** The integer that a value is {@code ===} to, or else one that the switch has no case for. */
    public static int switchKey(Object value, int otherwise) {
        return Numbers.isNumber(value) && Numbers.unbox(value) == (int) Numbers.unbox(value)
                ? (int) Numbers.unbox(value)
                : otherwise;
    }

    public static @Nullable Linkage linkageOf(Object function) {
        return function instanceof Closure closure ? closure.linkage : null;
    }

    public static void requireInitialized(@Nullable Object value, Object name) {
        if (value == null) {
            throw Scopes.uninitialized(name);
        }
    }

    /** An overflow array that has this index. */
    public static Object[] withRoom(Object[] overflow, int index) {
        return index < overflow.length ? overflow : JSObject.grown(overflow, index);
    }

    @OutOfLine
    public static int compareStrings(Object left, Object right) {
        return Strings.compare(left, right);
    }

    /** ToString of a string or a number. */
    @OutOfLine
    public static Object toText(Object value) {
        if (Strings.isString(value)) {
            return value;
        }
        Guards.isFalse(value instanceof JSObject || value instanceof Symbol);
        return Convert.toString(value);
    }

    public static int codeUnitAt(Object string, int index) {
        return Strings.charAt(string, Objects.checkIndex(index, Strings.length(string)));
    }

    public static boolean isIndexOf(int index, int length) {
        return index >= 0 && index < length;
    }

    /** Whether a counted loop ends soon enough to need no poll of its own. */
    public static boolean isShortLoop(int from, int to) {
        // Away from the ends, so that no counter can wrap around past its limit.
        return (long) to - from < 1 << 21 && from > Integer.MIN_VALUE / 2 && to < Integer.MAX_VALUE - (1 << 16);
    }

    /** What {@code new} gives, from what a base constructor returned. */
    public static JSObject constructed(Object result, Object self) {
        return (JSObject) (result instanceof JSObject ? result : self);
    }

    public static void migrate(JSObject object) {
        if (object.shape.stale) {
            Layout.migrate(object);
        }
    }

    /** The value that a handler receives. */
    @OutOfLine
    public static Object caught(Throwable thrown, Agent agent, int level) {
        agent.pcAt(level);
        return JSException.of(thrown).value;
    }

    public static JSException exception(Object value) {
        return new JSException(value);
    }

    /** Ends the activation that a throwable is leaving. */
    @OutOfLine
    public static Throwable unwind(Throwable thrown, Agent agent, int level) {
        agent.leave(level);
        return thrown instanceof StackOverflowError ? JSException.of(thrown) : thrown;
    }

    @OutOfLine
    public static Closure newClosure(Linkage outer, int index, @Nullable Object[] scope) {
        return outer.child(index).newClosure(scope);
    }

    /** The code of a closure of this realm, or the member that is a built-in of it. Null for anything else. */
    public static @Nullable Object identityOf(Object function, Realm realm) {
        if (function instanceof Closure closure) {
            return closure.linkage.realm == realm ? closure.linkage.code : null;
        }
        return function instanceof BuiltinFunction builtin && builtin.realm == realm ? builtin.member : null;
    }
}
