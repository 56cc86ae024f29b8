package dev.badak.builtins.object;

import dev.badak.runtime.Messages;
import dev.badak.runtime.PrimitiveObject;
import dev.badak.runtime.Realm;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Getter;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Symbol;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-symbol-prototype-object">Symbol.prototype</a>. */
@MembersOf(Intrinsic.SYMBOL_PROTOTYPE)
public final class SymbolPrototype {
    private SymbolPrototype() {}

    @Getter
    public static Object description(Realm realm, Object self) {
        String description = thisSymbol(self, "Symbol.prototype.description").description;
        return description == null ? Undefined.VALUE : description;
    }

    @Method
    public static String toString(Realm realm, Object self) {
        return thisSymbol(self, "Symbol.prototype.toString").toString();
    }

    @Method
    public static Symbol valueOf(Realm realm, Object self) {
        return thisSymbol(self, "Symbol.prototype.valueOf");
    }

    @Method(name = "@@toPrimitive", length = 1, attributes = Attributes.CONFIGURABLE)
    public static Symbol toPrimitive(Realm realm, Object self) {
        return thisSymbol(self, "Symbol.prototype[Symbol.toPrimitive]");
    }

    private static Symbol thisSymbol(Object self, String method) {
        if ((self instanceof PrimitiveObject wrapper ? wrapper.value : self) instanceof Symbol symbol) {
            return symbol;
        }
        throw Messages.INCOMPATIBLE_RECEIVER.error(method, self);
    }
}
