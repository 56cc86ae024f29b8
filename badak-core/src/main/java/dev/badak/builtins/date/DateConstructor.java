package dev.badak.builtins.date;

import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Constructor;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Undefined;

/** <a href="https://tc39.es/ecma262/#sec-date-constructor">The Date constructor</a>. */
@MembersOf(Intrinsic.DATE)
public final class DateConstructor {
    private DateConstructor() {}

    @Constructor(length = DateFields.COUNT)
    public static Object construct(Realm realm, Object newTarget, Object[] arguments) {
        if (!(newTarget instanceof JSObject target)) {
            return DatePrototype.toString(realm, new DateObject(realm.objectPrototype, now(realm, newTarget)));
        }
        double time = switch (arguments.length) {
            case 0 -> now(realm, newTarget);
            case 1 -> timeOf(realm, arguments[0]);
            default -> TimeValues.utc(DateObject.zone(realm), compose(arguments));
        };
        return new DateObject(Properties.prototypeFor(target, Intrinsic.DATE_PROTOTYPE), time);
    }

    @Method
    public static double now(Realm realm, Object self) {
        return (double) realm.host.currentTimeMillis();
    }

    @Method
    public static double parse(Realm realm, Object self, Object value) {
        String text = Convert.toString(value);
        DateScanner.Parsed parsed = new IsoDateParser(text).parse();
        if (parsed == null) {
            parsed = new LooseDateParser(text).parse();
        }
        return TimeValues.timeClip(
                parsed.isLocal() ? TimeValues.utc(DateObject.zone(realm), parsed.time()) : parsed.time());
    }

    @Method(name = "UTC", length = DateFields.COUNT)
    public static double utc(Realm realm, Object self, Object[] arguments) {
        return TimeValues.timeClip(compose(arguments));
    }

    private static double timeOf(Realm realm, Object value) {
        if (value instanceof DateObject date) {
            return date.time();
        }
        Object primitive = Convert.toPrimitive(value, Convert.Hint.DEFAULT);
        return Strings.isString(primitive) ? parse(realm, Undefined.VALUE, primitive) : Convert.toNumber(primitive);
    }

    private static double compose(Object[] arguments) {
        double[] fields = DateFields.startOf(Double.NaN);
        for (int i = 0; i < Math.min(arguments.length, fields.length); i++) {
            fields[i] = Convert.toNumber(arguments[i]);
        }
        fields[DateFields.YEAR] = TimeValues.makeFullYear(fields[DateFields.YEAR]);
        return TimeValues.compose(fields);
    }
}
