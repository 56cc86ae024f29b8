package dev.badak.builtins.binary;

import dev.badak.runtime.Calls;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.binary.BinaryMessages;
import dev.badak.runtime.binary.TypedArray;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-%typedarray%-intrinsic-object">%TypedArray%</a>. */
@MembersOf(Intrinsic.TYPED_ARRAY)
public final class TypedArrayConstructor {
    private TypedArrayConstructor() {}

    @Constructor(length = 0)
    @SuppressWarnings("DoNotCallSuggester") // Scripts do call it.
    public static Object construct(Realm realm, Object newTarget) {
        throw BinaryMessages.ABSTRACT.error();
    }

    @Method(length = 1)
    public static TypedArray from(Realm realm, Object self, Object source, Object mapper, Object thisArg) {
        JSObject constructor = Calls.requireConstructor(self);
        JSObject function = mapper == Undefined.VALUE ? null : Calls.requireCallable(mapper);
        return TypedArrays.from(realm, constructor, source, function, thisArg);
    }

    @Method(length = 0)
    public static TypedArray of(Realm realm, Object self, Object[] items) {
        TypedArray array = TypedArrays.create(Calls.requireConstructor(self), items.length);
        for (int i = 0; i < items.length; i++) {
            array.store(i, items[i]);
        }
        return array;
    }

    @Getter(name = "@@species")
    public static Object species(Realm realm, Object self) {
        return self;
    }
}
