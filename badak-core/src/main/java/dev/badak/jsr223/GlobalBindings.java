package dev.badak.jsr223;

import dev.badak.engine.Session;
import dev.badak.runtime.GlobalCell;
import dev.badak.runtime.GlobalObject;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Property;
import dev.badak.values.PropertyKey;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.script.Bindings;
import org.jspecify.annotations.Nullable;

/**
 * The global variables of a realm, as a map. It lists the enumerable properties of the global object. A lookup also
 * finds built-ins, and top-level {@code let}, {@code const} and classes.
 */
final class GlobalBindings extends AbstractMap<String, @Nullable Object> implements Bindings {
    final ScriptRealm realm;
    private final Session session;
    private final GlobalObject global;

    /** What was put, where the trip through JavaScript would change its class, as from Long to Integer. */
    private @Nullable Map<PropertyKey, Crossing> originals;

    GlobalBindings(ScriptRealm realm) {
        this.realm = realm;
        this.session = realm.session;
        this.global = realm.global;
    }

    private static PropertyKey keyOf(Object name) {
        if (((String) Objects.requireNonNull(name, "the name is null")).isEmpty()) {
            throw new IllegalArgumentException("the name is empty");
        }
        return PropertyKey.of((String) name);
    }

    @Override
    public boolean containsKey(Object name) {
        PropertyKey key = keyOf(name);
        return session.call(() -> has(key));
    }

    private boolean has(PropertyKey key) {
        GlobalCell lexical = global.lexical(key);
        return lexical != null ? lexical.value != null : global.hasOwnProperty(key);
    }

    @Override
    public @Nullable Object get(Object name) {
        PropertyKey key = keyOf(name);
        return session.<@Nullable Object>call(() -> read(key));
    }

    private @Nullable Object read(PropertyKey key) {
        if (!has(key)) {
            return null;
        }
        Object value = global.load(key, true);
        Crossing original = originals == null ? null : originals.get(key);
        return original != null && original.script() == value ? original.java() : realm.bridge.toJava(value);
    }

    @Override
    public @Nullable Object put(String name, @Nullable Object value) {
        PropertyKey key = keyOf(name);
        return session.<@Nullable Object>call(() -> {
            Object previous = read(key);
            write(key, value);
            return previous;
        });
    }

    @Override
    public void putAll(Map<? extends String, ? extends @Nullable Object> values) {
        session.enter();
        try {
            for (Map.Entry<? extends String, ? extends @Nullable Object> entry : values.entrySet()) {
                write(keyOf(entry.getKey()), entry.getValue());
            }
            session.finish();
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError thrown) {
            throw session.failure(thrown);
        } finally {
            session.exit();
        }
    }

    private void write(PropertyKey key, @Nullable Object value) {
        Object converted = realm.bridge.toScript(value);
        global.assign(key, converted);
        if (value != null && !(converted instanceof JSObject) && converted.getClass() != value.getClass()) {
            if (originals == null) {
                originals = new HashMap<>();
            }
            originals.put(key, new Crossing(value, converted));
        } else if (originals != null) {
            originals.remove(key);
        }
    }

    @Override
    public @Nullable Object remove(Object name) {
        PropertyKey key = keyOf(name);
        return session.<@Nullable Object>call(() -> {
            Object previous = read(key);
            global.forget(key);
            if (originals != null) {
                originals.remove(key);
            }
            return previous;
        });
    }

    /** Also removes the top-level {@code let}, {@code const} and classes, so that a script can declare them again. */
    @Override
    public void clear() {
        session.call(() -> {
            for (Property lexical : global.lexicals()) {
                global.forget(lexical.key);
            }
            for (PropertyKey key : global.variableKeys()) {
                global.forget(key);
            }
            originals = null;
            return Boolean.TRUE;
        });
    }

    private List<String> names() {
        return session.call(() -> {
            List<String> names = new ArrayList<>();
            for (PropertyKey key : global.variableKeys()) {
                names.add(key.toString());
            }
            return names;
        });
    }

    @Override
    public Set<Map.Entry<String, @Nullable Object>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return names().size();
            }

            @Override
            public Iterator<Map.Entry<String, @Nullable Object>> iterator() {
                return new Entries(names().iterator());
            }
        };
    }

    /** Goes through the names that there were when it was made. */
    private final class Entries implements Iterator<Map.Entry<String, @Nullable Object>> {
        private final Iterator<String> names;
        private String current = "";

        Entries(Iterator<String> names) {
            this.names = names;
        }

        @Override
        public boolean hasNext() {
            return names.hasNext();
        }

        @Override
        public Map.Entry<String, @Nullable Object> next() {
            current = names.next();
            return new Variable(current);
        }

        @Override
        public void remove() {
            names.remove();
            GlobalBindings.this.remove(current);
        }
    }

    @SuppressWarnings("serial") // It is no more serialisable than the bindings.
    private final class Variable extends AbstractMap.SimpleEntry<String, @Nullable Object> {
        Variable(String name) {
            super(name, get(name));
        }

        @Override
        public @Nullable Object setValue(@Nullable Object value) {
            put(getKey(), value);
            return super.setValue(value);
        }
    }
}
