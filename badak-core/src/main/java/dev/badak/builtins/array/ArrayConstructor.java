package dev.badak.builtins.array;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.Elements;
import dev.badak.runtime.IteratorRecord;
import dev.badak.runtime.JSArray;
import dev.badak.runtime.JSException;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Numbers;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import org.jspecify.annotations.Nullable;

/** <a href="https://tc39.es/ecma262/#sec-array-constructor">The Array constructor</a>. */
@MembersOf(Intrinsic.ARRAY)
public final class ArrayConstructor {
    private ArrayConstructor() {}

    @Constructor(length = 1)
    public static JSArray construct(Realm realm, Object newTarget, Object[] arguments) {
        JSObject prototype = newTarget instanceof JSObject target && target != realm.intrinsic(Intrinsic.ARRAY)
                ? Properties.prototypeFor(target, Intrinsic.ARRAY_PROTOTYPE)
                : realm.arrayPrototype;
        if (arguments.length == 1 && Numbers.isNumber(arguments[0])) {
            double length = Numbers.unbox(arguments[0]);
            return JSArray.withLength(prototype, length == Math.rint(length) ? (long) length : -1, Elements.Kind.INT);
        }
        Object elements = arguments.length == 0 ? Elements.NONE : Elements.pack(arguments.clone(), Elements.Kind.INT);
        return new JSArray(JSArray.SHAPE, prototype, elements, arguments.length);
    }

    @Method(length = 1)
    public static JSObject from(Realm realm, Object self, Object items, Object mapper, Object receiver) {
        JSObject function = mapper == Undefined.VALUE ? null : Calls.requireCallable(mapper);
        JSObject constructor = customConstructor(realm, self);
        if (Convert.isNullish(items)) {
            throw Messages.NOT_ITERABLE.error(items);
        }
        JSObject method = Properties.getMethod(realm, items, Symbol.ITERATOR);
        if (method == null) {
            return fromArrayLike(realm, constructor, Convert.toObject(realm, items), function, receiver);
        }
        if (constructor == null
                && function == null
                && items instanceof JSArray array
                && array.isPlain()
                && IteratorRecord.iteratesPlainly(realm, method)) {
            return fromArrayLike(realm, null, array, null, receiver);
        }
        ArrayBuilder result = constructor == null
                ? new ArrayBuilder(realm, 0)
                : new ArrayBuilder(realm, constructor.construct(JSObject.NO_VALUES, constructor));
        IteratorRecord iterator = IteratorRecord.open(realm, items, method);
        long count = 0;
        for (Object value; (value = iterator.step()) != null; count++) {
            realm.agent.poll();
            try {
                result.set(count, function == null ? value : function.call(receiver, value, Numbers.box(count)));
            } catch (JSException thrown) {
                iterator.closeAfterThrow();
                throw thrown;
            }
        }
        return result.finishWithLength(count);
    }

    private static JSObject fromArrayLike(
            Realm realm, @Nullable JSObject constructor, JSObject source, @Nullable JSObject mapper, Object receiver) {
        long length = Properties.lengthOfArrayLike(source);
        ArrayBuilder result = ArrayBuilder.of(realm, constructor, length);
        if (mapper == null) {
            result.copyFilled(source, 0, length, 0);
        } else {
            for (long i = 0; i < length; i++) {
                realm.agent.poll();
                result.set(i, mapper.call(receiver, source.get(i), Numbers.box(i)));
            }
        }
        return result.finishWithLength(length);
    }

    private static @Nullable JSObject customConstructor(Realm realm, Object self) {
        return self != realm.intrinsic(Intrinsic.ARRAY) && Calls.isConstructor(self) ? (JSObject) self : null;
    }

    @Method
    public static boolean isArray(Realm realm, Object self, Object value) {
        return Properties.isArray(value);
    }

    @Method(length = 0)
    public static JSObject of(Realm realm, Object self, Object[] items) {
        ArrayBuilder result = ArrayBuilder.of(realm, customConstructor(realm, self), items.length);
        for (int i = 0; i < items.length; i++) {
            result.set(i, items[i]);
        }
        return result.finishWithLength(items.length);
    }

    @Getter(name = "@@species")
    public static Object species(Realm realm, Object self) {
        return self;
    }
}
