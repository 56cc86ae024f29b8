package dev.badak.builtins.iterator;

import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The result of {@code Iterator.zip} and {@code Iterator.zipKeyed}, which steps several iterators together. */
final class Zip extends IteratorHelper {
    /** What happens when one iterator ends before the others. */
    private enum Mode {
        SHORTEST,
        LONGEST,
        STRICT
    }

    private static final List<String> MODE_NAMES = List.of("shortest", "longest", "strict");
    private static final PropertyKey MODE = PropertyKey.of("mode");
    private static final PropertyKey PADDING = PropertyKey.of("padding");

    private final List<IteratorRecord> sources = new ArrayList<>();
    private final List<PropertyKey> keys = new ArrayList<>();
    private final boolean keyed;
    private final Mode mode;

    /** What stands in for each source once it has ended. */
    private final Object[] padding;

    Zip(Realm realm, JSObject iterables, Object options, boolean keyed) {
        super(realm);
        this.keyed = keyed;
        JSObject settings = options == Undefined.VALUE ? JSObject.create(null) : Properties.requireObject(options);
        this.mode = Mode.values()[Iterators.choice(settings.get(MODE), MODE_NAMES)];
        Object option = mode == Mode.LONGEST ? settings.get(PADDING) : Undefined.VALUE;
        JSObject pads = option == Undefined.VALUE ? null : Properties.requireObject(option);
        if (keyed) {
            openProperties(iterables);
        } else {
            openValues(IteratorRecord.open(realm, iterables));
        }
        this.padding = readPadding(pads);
    }

    private void openValues(IteratorRecord input) {
        try {
            for (Object iterable; (iterable = input.step()) != null; ) {
                open(iterable);
            }
        } catch (JSException thrown) {
            Iterators.abandonAll(sources, thrown);
            input.closeAfterThrow();
            throw thrown;
        }
    }

    private void openProperties(JSObject input) {
        try {
            for (PropertyKey key : input.ownKeys()) {
                Object iterable = Properties.isEnumerable(input, key) ? input.get(key) : Undefined.VALUE;
                if (iterable != Undefined.VALUE) {
                    keys.add(key);
                    open(iterable);
                }
            }
        } catch (JSException thrown) {
            throw Iterators.abandonAll(sources, thrown);
        }
    }

    private void open(Object iterable) {
        realm.agent.poll();
        sources.add(Iterators.flattenable(realm, Properties.requireObject(iterable)));
    }

    private Object[] readPadding(@Nullable JSObject pads) {
        Object[] values = new Object[sources.size()];
        Arrays.fill(values, Undefined.VALUE);
        if (pads == null) {
            return values;
        }
        try {
            IteratorRecord input = keyed ? null : IteratorRecord.open(realm, pads);
            for (int i = 0; i < values.length; i++) {
                values[i] = input == null ? pads.get(keys.get(i)) : Objects.requireNonNullElse(input.step(), values[i]);
            }
            if (input != null) {
                input.close();
            }
        } catch (JSException thrown) {
            throw Iterators.abandonAll(sources, thrown);
        }
        return values;
    }

    @Override
    List<IteratorRecord> sources() {
        return sources;
    }

    @Override
    @Nullable
    Object advance() {
        Object[] row = padding.clone();
        boolean anyOpen = false;
        for (int i = 0; i < row.length; i++) {
            Object value = sources.get(i).step();
            if (value != null) {
                row[i] = value;
                anyOpen = true;
            } else if (mode != Mode.LONGEST) {
                if (mode == Mode.STRICT && (anyOpen || anyHasMore())) {
                    throw IteratorMessages.UNEQUAL_LENGTHS.error();
                }
                Iterators.closeAll(sources);
                return null;
            }
        }
        return !anyOpen ? null : keyed ? toObject(row) : JSArray.of(realm, row);
    }

    private boolean anyHasMore() {
        for (IteratorRecord source : sources) {
            if (source.skip()) {
                return true;
            }
        }
        return false;
    }

    private JSObject toObject(Object[] row) {
        JSObject object = JSObject.create(null);
        for (int i = 0; i < row.length; i++) {
            object.createDataPropertyOrThrow(keys.get(i), row[i]);
        }
        return object;
    }
}
