package dev.badak.interop;

import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.values.PropertyKey;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A live view of an object's own enumerable properties. Any thread may use it, and enters the realm each time. */
class ScriptMap extends AbstractMap<String, @Nullable Object> implements ScriptView {
    final Bridge bridge;
    final JSObject object;

    ScriptMap(Bridge bridge, JSObject object) {
        this.bridge = bridge;
        this.object = object;
    }

    @Override
    public Bridge bridge() {
        return bridge;
    }

    @Override
    public Object value() {
        return object;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return key instanceof String name
                && bridge.gate.enter(() -> Properties.isEnumerable(object, PropertyKey.of(name)));
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        return key instanceof String name
                ? bridge.gate.<@Nullable Object>enter(() -> read(PropertyKey.of(name)))
                : null;
    }

    private @Nullable Object read(PropertyKey key) {
        return Properties.isEnumerable(object, key) ? bridge.toJava(object.get(key)) : null;
    }

    @Override
    public @Nullable Object put(String name, @Nullable Object value) {
        return bridge.gate.<@Nullable Object>enter(() -> {
            PropertyKey key = PropertyKey.of(name);
            Object previous = read(key);
            // A new key is defined, so that one named __proto__ is an entry like any other.
            if (object.hasOwnProperty(key)) {
                object.put(key, bridge.toScript(value));
            } else {
                object.createDataPropertyOrThrow(key, bridge.toScript(value));
            }
            return previous;
        });
    }

    @Override
    public @Nullable Object remove(@Nullable Object key) {
        if (!(key instanceof String name)) {
            return null;
        }
        return bridge.gate.<@Nullable Object>enter(() -> {
            Object previous = read(PropertyKey.of(name));
            object.deleteOrThrow(PropertyKey.of(name));
            return previous;
        });
    }

    private PropertyKey[] keys() {
        return bridge.gate.enter(() -> Properties.enumerableKeys(object));
    }

    @Override
    public Set<Map.Entry<String, @Nullable Object>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return keys().length;
            }

            @Override
            public Iterator<Map.Entry<String, @Nullable Object>> iterator() {
                return new Entries(keys());
            }
        };
    }

    /** Goes over the keys that there were when it began. */
    private final class Entries implements Iterator<Map.Entry<String, @Nullable Object>> {
        private final PropertyKey[] keys;
        private int position;

        Entries(PropertyKey[] keys) {
            this.keys = keys;
        }

        @Override
        public boolean hasNext() {
            return position < keys.length;
        }

        @Override
        @SuppressWarnings("serial") // It is never serialised.
        public Map.Entry<String, @Nullable Object> next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            String name = keys[position++].toString();
            return new SimpleEntry<String, @Nullable Object>(name, get(name)) {
                @Override
                public @Nullable Object setValue(@Nullable Object value) {
                    put(name, value);
                    return super.setValue(value);
                }
            };
        }

        @Override
        public void remove() {
            if (position == 0) {
                throw new IllegalStateException();
            }
            ScriptMap.this.remove(keys[position - 1].toString());
        }
    }
}
