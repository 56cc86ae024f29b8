package dev.badak.builtins.console;

import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;

/** The <a href="https://console.spec.whatwg.org/#logging">logging functions</a>, which write through the realm's host. */
@MembersOf(Intrinsic.CONSOLE)
public final class ConsoleObject {
    private ConsoleObject() {}

    @Method(length = 0, attributes = Attributes.DEFAULT)
    public static void log(Realm realm, Object self, Object[] arguments) {
        print(realm, arguments, false);
    }

    @Method(length = 0, attributes = Attributes.DEFAULT)
    public static void info(Realm realm, Object self, Object[] arguments) {
        print(realm, arguments, false);
    }

    @Method(length = 0, attributes = Attributes.DEFAULT)
    public static void debug(Realm realm, Object self, Object[] arguments) {
        print(realm, arguments, false);
    }

    @Method(length = 0, attributes = Attributes.DEFAULT)
    public static void warn(Realm realm, Object self, Object[] arguments) {
        print(realm, arguments, true);
    }

    @Method(length = 0, attributes = Attributes.DEFAULT)
    public static void error(Realm realm, Object self, Object[] arguments) {
        print(realm, arguments, true);
    }

    private static void print(Realm realm, Object[] arguments, boolean isError) {
        StringBuilder line = new StringBuilder();
        int next = arguments.length > 1 && Strings.isString(arguments[0])
                ? FormatString.expand(realm, arguments, line)
                : 0;
        for (; next < arguments.length; next++) {
            Object value = arguments[next];
            line.append(next == 0 ? "" : " ");
            Strings.append(line, Strings.isString(value) ? Strings.flatten(value) : Inspector.inspect(value));
        }
        realm.print(line.append('\n').toString(), isError);
    }
}
