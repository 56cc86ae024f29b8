package dev.badak.builtins.error;

import dev.badak.runtime.Convert;
import dev.badak.runtime.Describe;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Messages;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Keys;
import dev.badak.values.PropertyKey;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-error-prototype-object">Error.prototype</a>. */
@MembersOf(Intrinsic.ERROR_PROTOTYPE)
public final class ErrorPrototype {
    private ErrorPrototype() {}

    @Method
    public static String toString(Realm realm, Object self) {
        if (!(self instanceof JSObject error)) {
            throw Messages.INCOMPATIBLE_RECEIVER.error("Error.prototype.toString", self);
        }
        String name = text(error, Keys.NAME, "Error");
        String message = text(error, Keys.MESSAGE, "");
        Strings.checkLength(name.length() + 2L + message.length());
        return Describe.errorHeading(name, message);
    }

    private static String text(JSObject error, PropertyKey key, String fallback) {
        Object value = error.get(key);
        return value == Undefined.VALUE ? fallback : Convert.toString(value);
    }
}
