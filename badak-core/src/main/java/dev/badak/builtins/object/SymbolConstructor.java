package dev.badak.builtins.object;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Describe;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;
import dev.badak.values.WeakTable;

/** <a href="https://tc39.es/ecma262/#sec-symbol-constructor">The Symbol constructor</a>. */
@MembersOf(Intrinsic.SYMBOL)
public final class SymbolConstructor {
    /** All realms share it. No script can tell that it is weak, because nothing may hold these symbols weakly. */
    private static final WeakTable<Symbol> REGISTRY = new WeakTable<>(16);

    private SymbolConstructor() {}

    @Constructor(length = 0)
    public static Symbol construct(Realm realm, Object newTarget, Object description) {
        if (newTarget != Undefined.VALUE) {
            throw Messages.NOT_A_CONSTRUCTOR.error("Symbol");
        }
        return new Symbol(description == Undefined.VALUE ? null : Convert.toString(description), false);
    }

    @Method(name = "for")
    public static Symbol forKey(Realm realm, Object self, Object key) {
        String name = Convert.toString(key);
        Symbol known = REGISTRY.get(name);
        return known != null ? known : REGISTRY.intern(name, new Symbol(name, true));
    }

    @Method
    public static Object keyFor(Realm realm, Object self, Object value) {
        if (!(value instanceof Symbol symbol)) {
            throw ObjectMessages.NOT_A_SYMBOL.error(Describe.quoted(value));
        }
        return symbol.registered && symbol.description != null ? symbol.description : Undefined.VALUE;
    }

    @Data(attributes = Attributes.NONE)
    public static Symbol asyncDispose(Realm realm) {
        return Symbol.ASYNC_DISPOSE;
    }

    @Data(attributes = Attributes.NONE)
    public static Symbol asyncIterator(Realm realm) {
        return Symbol.ASYNC_ITERATOR;
    }

    @Data(attributes = Attributes.NONE)
    public static Symbol dispose(Realm realm) {
        return Symbol.DISPOSE;
    }

    @Data(attributes = Attributes.NONE)
    public static Symbol hasInstance(Realm realm) {
        return Symbol.HAS_INSTANCE;
    }

    @Data(attributes = Attributes.NONE)
    public static Symbol isConcatSpreadable(Realm realm) {
        return Symbol.IS_CONCAT_SPREADABLE;
    }

    @Data(attributes = Attributes.NONE)
    public static Symbol iterator(Realm realm) {
        return Symbol.ITERATOR;
    }

    @Data(attributes = Attributes.NONE)
    public static Symbol match(Realm realm) {
        return Symbol.MATCH;
    }

    @Data(attributes = Attributes.NONE)
    public static Symbol matchAll(Realm realm) {
        return Symbol.MATCH_ALL;
    }

    @Data(attributes = Attributes.NONE)
    public static Symbol replace(Realm realm) {
        return Symbol.REPLACE;
    }

    @Data(attributes = Attributes.NONE)
    public static Symbol search(Realm realm) {
        return Symbol.SEARCH;
    }

    @Data(attributes = Attributes.NONE)
    public static Symbol species(Realm realm) {
        return Symbol.SPECIES;
    }

    @Data(attributes = Attributes.NONE)
    public static Symbol split(Realm realm) {
        return Symbol.SPLIT;
    }

    @Data(attributes = Attributes.NONE)
    public static Symbol toPrimitive(Realm realm) {
        return Symbol.TO_PRIMITIVE;
    }

    @Data(attributes = Attributes.NONE)
    public static Symbol toStringTag(Realm realm) {
        return Symbol.TO_STRING_TAG;
    }

    @Data(attributes = Attributes.NONE)
    public static Symbol unscopables(Realm realm) {
        return Symbol.UNSCOPABLES;
    }
}
