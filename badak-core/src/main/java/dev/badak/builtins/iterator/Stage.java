package dev.badak.builtins.iterator;

import dev.badak.runtime.Convert;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.values.Numbers;
import dev.badak.values.Undefined;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A helper that draws on one iterator. There is a subclass for each lazy method of {@link IteratorPrototype}. */
abstract class Stage extends IteratorHelper {
    final IteratorRecord source;
    private long calls;

    Stage(Realm realm, IteratorRecord source) {
        super(realm);
        this.source = source;
    }

    @Override
    List<IteratorRecord> sources() {
        return List.of(source);
    }

    final @Nullable Object pull() {
        realm.agent.poll();
        return source.step();
    }

    /** Passes a value and its position to a callback. */
    final Object visit(JSObject callback, Object value) {
        return callback.call(Undefined.VALUE, value, Numbers.box(calls++));
    }

    static final class Chunks extends Stage {
        private final long size;

        Chunks(Realm realm, IteratorRecord source, long size) {
            super(realm, source);
            this.size = size;
        }

        @Override
        @Nullable
        Object advance() {
            JSArray chunk = JSArray.empty(realm);
            for (Object value; chunk.length < size && (value = pull()) != null; ) {
                chunk.append(value);
            }
            return chunk.length == 0 ? null : chunk;
        }
    }

    static final class Drop extends Stage {
        private long remaining;

        Drop(Realm realm, IteratorRecord source, long count) {
            super(realm, source);
            this.remaining = count;
        }

        @Override
        @Nullable
        Object advance() {
            for (; remaining > 0 && source.skip(); remaining--) {
                realm.agent.poll();
            }
            return pull();
        }
    }

    static final class Filter extends Stage {
        private final JSObject test;

        Filter(Realm realm, IteratorRecord source, JSObject test) {
            super(realm, source);
            this.test = test;
        }

        @Override
        @Nullable
        Object advance() {
            Object value = pull();
            while (value != null && !Convert.toBoolean(visit(test, value))) {
                value = pull();
            }
            return value;
        }
    }

    static final class FlatMap extends Stage {
        private final JSObject mapper;
        private @Nullable IteratorRecord inner;

        FlatMap(Realm realm, IteratorRecord source, JSObject mapper) {
            super(realm, source);
            this.mapper = mapper;
        }

        @Override
        @Nullable
        Object advance() {
            Object value = inner == null ? null : inner.step();
            for (Object outer; value == null && (outer = pull()) != null; ) {
                inner = Iterators.flattenable(realm, Properties.requireObject(visit(mapper, outer)));
                value = inner.step();
            }
            return value;
        }

        @Override
        List<IteratorRecord> sources() {
            return inner == null ? List.of(source) : List.of(source, inner);
        }
    }

    static final class Mapping extends Stage {
        private final JSObject mapper;

        Mapping(Realm realm, IteratorRecord source, JSObject mapper) {
            super(realm, source);
            this.mapper = mapper;
        }

        @Override
        @Nullable
        Object advance() {
            Object value = pull();
            return value == null ? null : visit(mapper, value);
        }
    }

    static final class Take extends Stage {
        private long remaining;

        Take(Realm realm, IteratorRecord source, long count) {
            super(realm, source);
            this.remaining = count;
        }

        @Override
        @Nullable
        Object advance() {
            if (remaining-- == 0) {
                source.close();
            }
            return pull();
        }
    }

    static final class Windows extends Stage {
        private final ArrayDeque<Object> window = new ArrayDeque<>();
        private final long size;

        /** Whether a window that is not full would count, which only the first can. */
        private boolean allowsPartial;

        Windows(Realm realm, IteratorRecord source, long size, boolean allowsPartial) {
            super(realm, source);
            this.size = size;
            this.allowsPartial = allowsPartial;
        }

        @Override
        @Nullable
        Object advance() {
            window.poll();
            for (Object value; window.size() < size && (value = pull()) != null; ) {
                window.add(value);
            }
            boolean counts = window.size() == size || (allowsPartial && !window.isEmpty());
            allowsPartial = false;
            return counts ? JSArray.of(realm, window.toArray()) : null;
        }
    }
}
