package dev.badak.interop;

import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.NativeFunction;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.Undefined;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Iterates over a Java Iterable or Iterator, or over the entries of a Map as pairs. */
final class HostIterator extends JSObject {
    private static final Realm.Slot<JSObject> PROTOTYPE = new Realm.Slot<>() {
        @Override
        protected JSObject create(Realm realm) {
            JSObject prototype = JSObject.create(realm.intrinsic(Intrinsic.ITERATOR_PROTOTYPE));
            prototype.defineDirectly(Keys.NEXT, new Next(realm), Attributes.HIDDEN);
            return prototype.asPrototype();
        }
    };

    private final Bridge bridge;
    private final Iterator<?> iterator;
    private final boolean givesPairs;

    HostIterator(Bridge bridge, Object source) {
        super(PROTOTYPE.in(bridge.realm));
        this.bridge = bridge;
        this.givesPairs = source instanceof Map;
        Object iterable = source instanceof Map<?, ?> map ? map.entrySet() : source;
        this.iterator = iterable instanceof Iterable<?> values ? values.iterator() : (Iterator<?>) iterable;
    }

    /** The next value, or null at the end. */
    private @Nullable Object step() {
        bridge.realm.agent.poll();
        try {
            if (!iterator.hasNext()) {
                return null;
            }
            Object next = iterator.next();
            return givesPairs && next instanceof Map.Entry<?, ?> entry
                    ? JSArray.of(bridge.realm, bridge.toScript(entry.getKey()), bridge.toScript(entry.getValue()))
                    : bridge.toScript(next);
        } catch (RuntimeException e) {
            throw bridge.thrown(e);
        }
    }

    JSArray toArray() {
        JSArray array = JSArray.empty(bridge.realm);
        for (Object value; (value = step()) != null; ) {
            array.append(value);
        }
        return array;
    }

    private static final class Next extends NativeFunction {
        Next(Realm realm) {
            super(realm);
        }

        @Override
        protected int length() {
            return 0;
        }

        @Override
        public Object apply(Object self, Object[] arguments) {
            if (!(self instanceof HostIterator source)) {
                throw Messages.INCOMPATIBLE_RECEIVER.error("next", self);
            }
            Object value = source.step();
            return IteratorRecord.result(realm, value == null ? Undefined.VALUE : value, value == null);
        }
    }
}
