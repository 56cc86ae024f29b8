package dev.badak.interop;

import dev.badak.builtins.collection.JSMap;
import dev.badak.builtins.collection.JSSet;
import dev.badak.builtins.collection.OrderedTable;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.OwnProperties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.ArrayBuffer;
import dev.badak.runtime.binary.ElementType;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Numbers;
import dev.badak.values.PropertyKey;
import dev.badak.values.Work;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Conversions to Java's arrays, collections and maps: a live view where nothing inside needs converting, or a copy. */
final class Containers {
    /** A sparse array can claim any length at no cost to the script. */
    static final int MAX_LENGTH = 1 << 27;

    private Containers() {}

    static boolean isCollection(Class<?> type) {
        return Iterable.class.isAssignableFrom(type) && newCollection(type) != null;
    }

    static boolean isMap(Class<?> type) {
        return Map.class.isAssignableFrom(type) && newMap(type) != null;
    }

    private static @Nullable Collection<@Nullable Object> newCollection(Class<?> type) {
        if (type.isAssignableFrom(ArrayList.class)) {
            return new ArrayList<>();
        }
        if (type.isAssignableFrom(LinkedHashSet.class)) {
            return new LinkedHashSet<>();
        }
        if (type.isAssignableFrom(TreeSet.class)) {
            return new TreeSet<>();
        }
        return type.isAssignableFrom(LinkedList.class) ? newDeque() : null;
    }

    @SuppressWarnings("JdkObsolete") // The only deque that takes nulls.
    private static Collection<@Nullable Object> newDeque() {
        return new LinkedList<>();
    }

    private static @Nullable Map<@Nullable Object, @Nullable Object> newMap(Class<?> type) {
        if (type.isAssignableFrom(LinkedHashMap.class)) {
            return new LinkedHashMap<>();
        }
        return type.isAssignableFrom(TreeMap.class) ? new TreeMap<>() : null;
    }

    /** The object is of a kind that suits the target. */
    static Object convert(Bridge bridge, JSObject object, Converter target) {
        Class<?> type = target.type;
        Kind kind = Kind.of(object);
        if (kind == Kind.BYTES && (type == byte[].class || type == ByteBuffer.class)) {
            byte[] bytes = bytesOf(bridge.realm, object);
            return type == byte[].class ? bytes : ByteBuffer.wrap(bytes);
        }
        if (kind == Kind.MAP || kind == Kind.OBJECT) {
            boolean viewed = kind == Kind.OBJECT
                    && type == Map.class
                    && target.argument(0).type.isAssignableFrom(String.class)
                    && target.argument(1) == Converter.ANY;
            return viewed ? new ScriptMap(bridge, object) : copyEntries(bridge, object, target);
        }
        if (kind == Kind.ARRAY && type.isAssignableFrom(List.class) && target.argument(0) == Converter.ANY) {
            return new ScriptList(bridge, object);
        }
        Object[] values = elementsOf(bridge.realm, object);
        if (type.isArray()) {
            return toArray(bridge, values, target.argument(0));
        }
        return fill(bridge, Objects.requireNonNull(newCollection(type)), values, target.argument(0));
    }

    /** Counts against the memory limit, since the script chose its length. */
    static Object newArray(Class<?> component, int length) {
        long bytes = (long) length * (component == byte.class ? 1 : Long.BYTES);
        Work.reserve(bytes);
        return Work.track(Array.newInstance(component, length), bytes);
    }

    static Object toArray(Bridge bridge, Object[] values, Converter component) {
        Object array = newArray(component.type, values.length);
        for (int i = 0; i < values.length; i++) {
            bridge.realm.agent.poll();
            Array.set(array, i, component.convert(bridge, values[i]));
        }
        return array;
    }

    static Object fill(Bridge bridge, Collection<@Nullable Object> collection, Object[] values, Converter element) {
        for (int i = 0; i < values.length; i++) {
            Work.grow(collection, i);
            Object converted = element.convert(bridge, values[i]);
            try {
                collection.add(converted);
            } catch (RuntimeException e) {
                throw bridge.thrown(e);
            }
        }
        return collection;
    }

    static int checkedLength(long length) {
        if (length > MAX_LENGTH) {
            throw InteropMessages.TOO_LONG.error(Numbers.box(length));
        }
        return (int) length;
    }

    static Object[] elementsOf(Realm realm, JSObject object) {
        List<Object> values = new ArrayList<>();
        if (object instanceof JSSet set) {
            OrderedTable.Cursor cursor = set.cursor();
            for (Object value; (value = cursor.nextKey()) != null; ) {
                Work.add(values, value);
            }
        } else {

            JSObject source = object instanceof ArrayBuffer buffer ? viewOf(realm, buffer) : object;
            for (int i = 0, length = checkedLength(source.iterationLength()); i < length; i++) {
                Work.add(values, source.get(i));
            }
        }
        return values.toArray();
    }

    private static TypedArray viewOf(Realm realm, ArrayBuffer buffer) {
        JSObject prototype = realm.intrinsic(Intrinsic.UINT8_ARRAY.instancePrototype());
        return new TypedArray(prototype, ElementType.UINT8, buffer, 0, buffer.byteLength());
    }

    static byte[] bytesOf(Realm realm, JSObject object) {
        TypedArray array = object instanceof ArrayBuffer buffer ? viewOf(realm, buffer) : (TypedArray) object;
        int length = array.length();
        byte[] bytes = (byte[]) newArray(byte.class, length);
        if (length > 0 && array.buffer.data instanceof byte[] data) {
            System.arraycopy(data, array.bytePosition(0), bytes, 0, length);
            return bytes;
        }
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) array.bitsAt(i);
        }
        return bytes;
    }

    static Object copyEntries(Bridge bridge, JSObject object, Converter target) {
        Map<@Nullable Object, @Nullable Object> map = Objects.requireNonNull(newMap(target.type));
        if (object instanceof JSMap table) {
            OrderedTable.Cursor cursor = table.cursor();
            for (Object key; (key = cursor.nextKey()) != null; ) {
                put(bridge, map, key, cursor.value(), target);
            }
            return map;
        }
        boolean numeric = Scalars.isNumeric(target.argument(0).type);
        OwnProperties walk = OwnProperties.named(object);
        for (Object value; (value = walk.next()) != null; ) {
            String name = walk.key().toString();
            boolean parsed = numeric && (walk.key().traits & PropertyKey.NUMERIC) != 0;
            put(bridge, map, parsed ? Numbers.box(Convert.toNumber(name)) : name, value, target);
        }
        return map;
    }

    private static void put(
            Bridge bridge, Map<@Nullable Object, @Nullable Object> map, Object key, Object value, Converter target) {
        Work.grow(map, map.size());
        Object javaKey = target.argument(0).convert(bridge, key);
        Object javaValue = target.argument(1).convert(bridge, value);
        try {
            map.put(javaKey, javaValue);
        } catch (RuntimeException e) {
            throw bridge.thrown(e);
        }
    }
}
