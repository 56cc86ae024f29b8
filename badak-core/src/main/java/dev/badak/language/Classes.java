package dev.badak.language;

import dev.badak.runtime.Agent;
import dev.badak.runtime.Calls;
import dev.badak.runtime.Closure;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.values.Keys;
import dev.badak.values.Null;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** <a href="https://tc39.es/ecma262/#sec-class-definitions">Classes</a>. */
public final class Classes {
    private Classes() {}

    /** Links a new constructor to its heritage, which is the hole if there is none, and gives its prototype. */
    public static JSObject create(Closure constructor, @Nullable Object heritage) {
        JSObject inherited = heritage == null ? constructor.linkage.realm.objectPrototype : prototypeOf(heritage);
        if (heritage instanceof JSObject parent) {
            constructor.setPrototypeOf(parent);
        }
        JSObject prototype = JSObject.create(inherited).asPrototype();
        prototype.defineDirectly(Keys.CONSTRUCTOR, constructor, Attributes.HIDDEN);
        constructor.defineDirectly(Keys.PROTOTYPE, prototype, Attributes.NONE);
        return prototype;
    }

    private static @Nullable JSObject prototypeOf(Object heritage) {
        if (heritage == Null.VALUE) {
            return null;
        }
        if (!Calls.isConstructor(heritage)) {
            throw Errors.HERITAGE.error(heritage);
        }
        Object prototype = ((JSObject) heritage).get(Keys.PROTOTYPE);
        if (prototype instanceof JSObject object) {
            return object;
        }
        if (prototype != Null.VALUE) {
            throw Errors.HERITAGE_PROTOTYPE.error(prototype);
        }
        return null;
    }

    /** What {@code new} gives when a derived constructor returns this result. {@code self} may be the hole. */
    public static Object constructorResult(Object result, @Nullable Object self) {
        if (result instanceof JSObject) {
            return result;
        }
        if (result != Undefined.VALUE) {
            throw Errors.CONSTRUCTOR_RESULT.errorIn(Agent.current().callerRealm());
        }
        if (self == null) {
            throw Messages.THIS_BEFORE_SUPER.errorIn(Agent.current().callerRealm());
        }
        return self;
    }
}
