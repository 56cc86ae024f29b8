package dev.badak.language;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Elements;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.OwnProperties;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.values.PropertyKey;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Spread and rest, in objects, arrays and calls. */
public final class Spreads {
    private Spreads() {}

    public static void checkDestructurable(Object value) {
        if (Convert.isNullish(value)) {
            throw Errors.NOT_DESTRUCTURABLE.error(value, value);
        }
    }

    public static void copyProperties(Realm realm, JSObject target, Object source) {
        if (!Convert.isNullish(source)) {
            OwnProperties.copy(target, Convert.toObject(realm, source), Set.of());
        }
    }

    public static JSObject copyRest(Realm realm, Object source, JSArray taken) {
        Set<PropertyKey> excluded = new HashSet<>();
        for (int i = 0; i < taken.length; i++) {
            excluded.add(Convert.toPropertyKey(taken.get(i)));
        }
        JSObject rest = realm.newObject();
        OwnProperties.copy(rest, Convert.toObject(realm, source), excluded);
        return rest;
    }

    /** The value may be the hole. */
    public static void append(JSArray array, @Nullable Object value) {
        if (value == null) {
            array.length++;
        } else {
            array.append(value);
        }
    }

    public static void appendAll(JSArray array, JSArray more) {
        for (int i = 0; i < more.length; i++) {
            append(array, Elements.load(more.elements, i));
        }
    }

    public static void appendRest(Realm realm, JSArray array, IteratorRecord iterator) {
        if (iterator.array != null && iterator.index == 0) {
            iterator.index = appendDense(array, iterator.array);
        }
        for (Object value = iterator.step(); value != null; value = iterator.step()) {
            realm.agent.poll();
            array.append(value);
        }
    }

    /** Copies the elements before the first hole at once, since reading them runs no script. Returns their count. */
    private static int appendDense(JSArray array, JSArray source) {
        Object store = Elements.readable(source.elements);
        int count = Elements.firstHole(store, (int) Math.min(source.length(), Elements.MAX_DENSE - array.length()));
        if (count <= 0 || Elements.kindOf(array.elements) == null) {
            return 0;
        }
        Object target = Elements.reserve(array, Objects.requireNonNull(Elements.kindOf(store)), array.length + count);
        Elements.transfer(store, 0, target, array.length, count);
        array.length += count;
        return count;
    }

    public static Object call(Object callee, Object receiver, Object arguments, Object calleeText) {
        if (!Calls.isCallable(callee)) {
            throw Messages.NOT_A_FUNCTION.error(calleeText);
        }
        return ((JSObject) callee).apply(receiver, listOf(arguments));
    }

    public static JSObject construct(Object constructor, Object newTarget, Object arguments, Object constructorText) {
        if (!Calls.isConstructor(constructor)) {
            throw Messages.NOT_A_CONSTRUCTOR.error(constructorText);
        }
        return ((JSObject) constructor).construct(listOf(arguments), (JSObject) newTarget);
    }

    private static Object[] listOf(Object arguments) {
        return arguments instanceof Object[] raw ? raw : Properties.listFromArrayLike(arguments);
    }
}
