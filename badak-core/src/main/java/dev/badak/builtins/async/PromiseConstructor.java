package dev.badak.builtins.async;

import dev.badak.runtime.Calls;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.ObjectTemplate;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.async.Capability;
import dev.badak.runtime.async.Promise;
import dev.badak.runtime.async.ResolveFunction;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-promise-constructor">The Promise constructor</a>. */
@MembersOf(Intrinsic.PROMISE)
public final class PromiseConstructor {
    static final PropertyKey RESOLVE = PropertyKey.of("resolve");

    private static final ObjectTemplate RESOLVERS =
            new ObjectTemplate(PropertyKey.of("promise"), RESOLVE, PropertyKey.of("reject"));

    private PromiseConstructor() {}

    @Constructor(length = 1)
    public static Promise construct(Realm realm, Object newTarget, Object executor) {
        if (newTarget instanceof JSObject && !Calls.isCallable(executor)) {
            throw ControlMessages.RESOLVER.error(executor);
        }
        Promise promise = new Promise(realm, Properties.prototypeForNew(newTarget, Intrinsic.PROMISE));
        ResolveFunction.handTo((JSObject) executor, Undefined.VALUE, promise);
        return promise;
    }

    @Method
    public static JSObject all(Realm realm, Object self, Object iterable) {
        return new Combinator(realm, self, Combinator.Kind.ALL).overIterable(iterable);
    }

    @Method
    public static JSObject allKeyed(Realm realm, Object self, Object dictionary) {
        return new Combinator(realm, self, Combinator.Kind.ALL).overProperties(dictionary);
    }

    @Method
    public static JSObject allSettled(Realm realm, Object self, Object iterable) {
        return new Combinator(realm, self, Combinator.Kind.ALL_SETTLED).overIterable(iterable);
    }

    @Method
    public static JSObject allSettledKeyed(Realm realm, Object self, Object dictionary) {
        return new Combinator(realm, self, Combinator.Kind.ALL_SETTLED).overProperties(dictionary);
    }

    @Method
    public static JSObject any(Realm realm, Object self, Object iterable) {
        return new Combinator(realm, self, Combinator.Kind.ANY).overIterable(iterable);
    }

    @Method
    public static JSObject race(Realm realm, Object self, Object iterable) {
        return new Combinator(realm, self, Combinator.Kind.RACE).overIterable(iterable);
    }

    @Method
    public static JSObject reject(Realm realm, Object self, Object reason) {
        return self == realm.intrinsic(Intrinsic.PROMISE)
                ? Promise.rejected(realm, reason)
                : Capability.of(realm, self).reject(reason);
    }

    @Method
    public static JSObject resolve(Realm realm, Object self, Object value) {
        if (self instanceof JSObject constructor) {
            return Promise.coerce(realm, constructor, value);
        }
        throw ControlMessages.NON_OBJECT.error("Promise.resolve");
    }

    @Method(name = "try", length = 1)
    public static JSObject attempt(Realm realm, Object self, Object[] arguments) {
        Capability capability = Capability.of(realm, self);
        Object result;
        try {
            result = Calls.requireCallable(Calls.argument(arguments, 0))
                    .apply(Undefined.VALUE, Calls.argumentsFrom(arguments, 1));
        } catch (JSException | StackOverflowError thrown) {
            return capability.reject(JSException.of(thrown).value);
        }
        return capability.resolve(result);
    }

    @Method
    public static JSObject withResolvers(Realm realm, Object self) {
        Capability capability = Capability.of(realm, self);
        return RESOLVERS.create(realm, capability.promise(), capability.resolveFunction(), capability.rejectFunction());
    }

    @Getter(name = "@@species")
    public static Object species(Realm realm, Object self) {
        return self;
    }
}
