package dev.badak.interop;

import dev.badak.values.PropertyKey;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** A Java map, which acts as an object. Keys that are strings, integers or enum constants are its properties. */
final class HostMap extends HostContainer {
    private final Map<Object, @Nullable Object> map;

    @SuppressWarnings("unchecked") // Key and value types are erased.
    HostMap(HostPrototype prototype, Object target) {
        super(prototype, target);
        this.map = (Map<Object, @Nullable Object>) target;
    }

    @Override
    protected Object getIntercepted(PropertyKey key, Object receiver) {
        Object value = read(key);
        boolean isMethod = value == null && members().shape.find(key) != null;
        PropertyKey method = isMethod ? key : cachedAs(key);
        return method != null
                ? members().get(method, receiver)
                : value != null ? value : members().get(key, receiver);
    }

    @Override
    @Nullable
    Object read(PropertyKey key) {
        if (key.isSymbol()) {
            return null;
        }
        try {
            String name = key.toString();
            Object value = getIfComparable(name);
            if (value == null) {
                Object javaKey = javaKey(name);
                if (javaKey == null || !map.containsKey(javaKey)) {
                    return null;
                }
                value = map.get(javaKey);
            }
            return bridge().toScript(value);
        } catch (RuntimeException e) {
            throw bridge().thrown(e);
        }
    }

    private @Nullable Object getIfComparable(String name) {
        try {
            return map.get(name);
        } catch (ClassCastException sortedByOtherKeys) {
            return null;
        }
    }

    /** The name as a key of the type that the map's first key has. Null if it cannot be one. */
    private @Nullable Object javaKey(String name) {
        Object sample = firstKey();
        if (sample instanceof Enum<?> constant) {
            return Scalars.constant(constant.getDeclaringClass(), name);
        }
        if (sample instanceof Integer || sample instanceof Long) {
            try {
                long number = Long.parseLong(name);
                return Long.toString(number).equals(name)
                        ? Scalars.convert(BigInteger.valueOf(number), sample.getClass())
                        : null;
            } catch (NumberFormatException e) {
                return null;
            }
        }
        return sample == null || sample instanceof String || !(map instanceof SortedMap) ? name : null;
    }

    private @Nullable Object firstKey() {
        try {
            Iterator<Object> keys = map.keySet().iterator();
            return keys.hasNext() ? keys.next() : null;
        } catch (UnsupportedOperationException lazyMap) {
            return null;
        }
    }

    @Override
    boolean write(PropertyKey key, Object value) {
        return change(key, value);
    }

    @Override
    public boolean delete(PropertyKey key) {
        return read(key) == null || change(key, null);
    }

    /** With no value, removes the entry. */
    private boolean change(PropertyKey key, @Nullable Object value) {
        checkWritable();
        try {
            String name = key.toString();
            Object javaKey = key.isSymbol() ? null : getIfComparable(name) != null ? name : javaKey(name);
            if (javaKey != null && value != null) {
                map.put(javaKey, bridge().toJava(value));
            } else if (javaKey != null) {
                map.remove(javaKey);
            }
            return javaKey != null;
        } catch (RuntimeException e) {
            throw bridge().thrown(e);
        }
    }

    @Override
    public List<PropertyKey> ownKeys() {
        Set<PropertyKey> keys = new LinkedHashSet<>();
        try {
            for (Object key : map.keySet()) {
                if (key instanceof Enum<?> constant) {
                    keys.add(PropertyKey.of(constant.name()));
                } else if (key instanceof String || key instanceof Integer || key instanceof Long) {
                    keys.add(PropertyKey.of(key.toString()));
                }
            }
        } catch (RuntimeException e) {
            throw bridge().thrown(e);
        }
        return new ArrayList<>(keys);
    }
}
