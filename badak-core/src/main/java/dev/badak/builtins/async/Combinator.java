package dev.badak.builtins.async;

import dev.badak.runtime.Calls;
import dev.badak.runtime.ErrorObject;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.ObjectTemplate;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.async.Capability;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.async.PromiseIntrinsics;
import dev.badak.runtime.async.Reaction;
import dev.badak.runtime.async.UnaryFunction;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;
import dev.badak.values.Work;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One call of Promise.all, allSettled, any or race, or of their keyed forms. */
final class Combinator {
    enum Kind {
        ALL,
        ALL_SETTLED,
        ANY,
        RACE;

        /** Whether this outcome of an element is collected. Otherwise it settles the whole. */
        boolean collects(boolean isRejected) {
            return this == ALL_SETTLED || this == (isRejected ? ANY : ALL);
        }
    }

    private static final PropertyKey STATUS = PropertyKey.of("status");
    private static final PropertyKey ERRORS = PropertyKey.of("errors");
    private static final ObjectTemplate FULFILLED = new ObjectTemplate(STATUS, Keys.VALUE);
    private static final ObjectTemplate REJECTED = new ObjectTemplate(STATUS, PropertyKey.of("reason"));

    private final Realm realm;
    private final Kind kind;
    private final Capability capability;
    private final JSObject constructor;
    private final PromiseIntrinsics intrinsics;
    private final List<Object> outcomes = new ArrayList<>();
    private @Nullable List<PropertyKey> keys;

    /** The elements that are not collected yet, and one more until all are known. */
    private int remaining = 1;

    Combinator(Realm realm, Object constructor, Kind kind) {
        this.realm = realm;
        this.kind = kind;
        this.capability = Capability.of(realm, constructor);
        this.constructor = (JSObject) constructor;
        this.intrinsics = PromiseIntrinsics.of(realm);
    }

    JSObject overIterable(Object iterable) {
        IteratorRecord iterator = null;
        try {
            JSObject resolve = resolveMethod();
            iterator = IteratorRecord.open(realm, iterable);
            for (Object value; (value = iterator.step()) != null; ) {
                add(resolve, value);
            }
            return finishAdding();
        } catch (JSException | StackOverflowError thrown) {
            Object reason = JSException.of(thrown).value;
            if (iterator != null) {
                iterator.closeAfterThrow();
            }
            return capability.reject(reason);
        }
    }

    JSObject overProperties(Object dictionary) {
        List<PropertyKey> found = new ArrayList<>();
        keys = found;
        try {
            JSObject resolve = resolveMethod();
            JSObject object = Properties.requireObject(dictionary);
            for (PropertyKey key : object.ownKeys()) {
                if (Properties.isEnumerable(object, key)) {
                    found.add(key);
                    add(resolve, object.get(key));
                }
            }
            return finishAdding();
        } catch (JSException | StackOverflowError thrown) {
            return capability.reject(JSException.of(thrown).value);
        }
    }

    private JSObject resolveMethod() {
        return Calls.requireCallable(constructor.get(PromiseConstructor.RESOLVE));
    }

    private void add(JSObject resolve, Object value) {
        realm.agent.poll();
        Work.grow(this, remaining);
        Element element = new Element(outcomes.size());
        if (kind != Kind.RACE) {
            outcomes.add(Undefined.VALUE);
        }
        Object next = resolve.call(constructor, value);
        remaining++;
        if (constructor == intrinsics.constructor && next instanceof Promise promise && intrinsics.isPlain(promise)) {
            promise.subscribe(element);
        } else {
            PromisePrototype.invokeThen(
                    realm,
                    next,
                    kind.collects(false) ? new ElementFunction(element, false) : capability.resolveFunction(),
                    kind.collects(true) ? new ElementFunction(element, true) : capability.rejectFunction());
        }
    }

    private JSObject finishAdding() {
        if (kind == Kind.RACE || --remaining > 0) {
            return capability.promise();
        }
        if (kind == Kind.ANY) {
            throw new JSException(result());
        }
        return capability.resolve(result());
    }

    private JSObject result() {
        if (keys != null) {
            JSObject object = JSObject.create(null);
            for (int i = 0; i < keys.size(); i++) {
                object.createDataPropertyOrThrow(keys.get(i), outcomes.get(i));
            }
            return object;
        }
        JSArray array = JSArray.copyOf(realm, outcomes);
        if (kind != Kind.ANY) {
            return array;
        }
        JSObject error = new ErrorObject(
                realm, realm.intrinsic(Intrinsic.AGGREGATE_ERROR_PROTOTYPE), "All promises were rejected", null);
        error.defineDirectly(ERRORS, array, Attributes.HIDDEN);
        return error;
    }

    private final class Element extends Reaction {
        private final int index;
        private boolean collected;

        Element(int index) {
            super(Combinator.this.realm);
            this.index = index;
        }

        @Override
        protected void react(boolean isRejected, Object value) {
            if (kind.collects(isRejected)) {
                collect(isRejected, value);
            } else {
                capability.complete(isRejected, value);
            }
        }

        Object collect(boolean isRejected, Object value) {
            if (collected) {
                return Undefined.VALUE;
            }
            collected = true;
            outcomes.set(index, kind == Kind.ALL_SETTLED ? describe(isRejected, value) : value);
            return --remaining == 0 ? capability.complete(kind == Kind.ANY, result()) : Undefined.VALUE;
        }

        private JSObject describe(boolean isRejected, Object value) {
            return isRejected ? REJECTED.create(realm, "rejected", value) : FULFILLED.create(realm, "fulfilled", value);
        }
    }

    private final class ElementFunction extends UnaryFunction {
        private final Element element;
        private final boolean rejects;

        ElementFunction(Element element, boolean rejects) {
            super(Combinator.this.realm);
            this.element = element;
            this.rejects = rejects;
        }

        @Override
        public Object call(Object self, Object value) {
            return element.collect(rejects, value);
        }
    }
}
