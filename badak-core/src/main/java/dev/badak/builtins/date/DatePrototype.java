package dev.badak.builtins.date;

import dev.badak.runtime.Calls;
import dev.badak.runtime.Convert;
import dev.badak.runtime.JSObject;
import dev.badak.runtime.Properties;
import dev.badak.runtime.Realm;
import dev.badak.runtime.Strings;
import dev.badak.runtime.builtin.Attributes;
import dev.badak.runtime.builtin.Data;
import dev.badak.runtime.builtin.Intrinsic;
import dev.badak.runtime.builtin.MembersOf;
import dev.badak.runtime.builtin.Method;
import dev.badak.values.Null;
import dev.badak.values.PropertyKey;
import org.jspecify.annotations.Nullable;

/** <a href="https://tc39.es/ecma262/#sec-properties-of-the-date-prototype-object">Date.prototype</a>, with Annex B. */
@MembersOf(Intrinsic.DATE_PROTOTYPE)
public final class DatePrototype {
    private static final PropertyKey TO_ISO_STRING = PropertyKey.of("toISOString");

    private DatePrototype() {}

    @Method
    public static double getDate(Realm realm, Object self) {
        return get(thisDate(self).localFields(realm), DateFields.DAY);
    }

    @Method
    public static double getDay(Realm realm, Object self) {
        return get(thisDate(self).localFields(realm), DateFields.WEEK_DAY);
    }

    @Method
    public static double getFullYear(Realm realm, Object self) {
        return get(thisDate(self).localFields(realm), DateFields.YEAR);
    }

    @Method
    public static double getHours(Realm realm, Object self) {
        return get(thisDate(self).localFields(realm), DateFields.HOUR);
    }

    @Method
    public static double getMilliseconds(Realm realm, Object self) {
        return get(thisDate(self).localFields(realm), DateFields.MILLISECOND);
    }

    @Method
    public static double getMinutes(Realm realm, Object self) {
        return get(thisDate(self).localFields(realm), DateFields.MINUTE);
    }

    @Method
    public static double getMonth(Realm realm, Object self) {
        return get(thisDate(self).localFields(realm), DateFields.MONTH);
    }

    @Method
    public static double getSeconds(Realm realm, Object self) {
        return get(thisDate(self).localFields(realm), DateFields.SECOND);
    }

    @Method
    public static double getTime(Realm realm, Object self) {
        return thisDate(self).time();
    }

    @Method
    public static double getTimezoneOffset(Realm realm, Object self) {
        DateFields fields = thisDate(self).localFields(realm);
        return fields == null ? Double.NaN : -fields.offset() / (double) TimeValues.MS_PER_MINUTE;
    }

    @Method
    public static double getUTCDate(Realm realm, Object self) {
        return get(thisDate(self).utcFields(), DateFields.DAY);
    }

    @Method
    public static double getUTCDay(Realm realm, Object self) {
        return get(thisDate(self).utcFields(), DateFields.WEEK_DAY);
    }

    @Method
    public static double getUTCFullYear(Realm realm, Object self) {
        return get(thisDate(self).utcFields(), DateFields.YEAR);
    }

    @Method
    public static double getUTCHours(Realm realm, Object self) {
        return get(thisDate(self).utcFields(), DateFields.HOUR);
    }

    @Method
    public static double getUTCMilliseconds(Realm realm, Object self) {
        return get(thisDate(self).utcFields(), DateFields.MILLISECOND);
    }

    @Method
    public static double getUTCMinutes(Realm realm, Object self) {
        return get(thisDate(self).utcFields(), DateFields.MINUTE);
    }

    @Method
    public static double getUTCMonth(Realm realm, Object self) {
        return get(thisDate(self).utcFields(), DateFields.MONTH);
    }

    @Method
    public static double getUTCSeconds(Realm realm, Object self) {
        return get(thisDate(self).utcFields(), DateFields.SECOND);
    }

    @Method(length = 1)
    public static double setDate(Realm realm, Object self, Object[] arguments) {
        return set(realm, self, arguments, DateFields.DAY);
    }

    @Method(length = 3)
    public static double setFullYear(Realm realm, Object self, Object[] arguments) {
        return set(realm, self, arguments, DateFields.YEAR);
    }

    @Method(length = 4)
    public static double setHours(Realm realm, Object self, Object[] arguments) {
        return set(realm, self, arguments, DateFields.HOUR);
    }

    @Method(length = 1)
    public static double setMilliseconds(Realm realm, Object self, Object[] arguments) {
        return set(realm, self, arguments, DateFields.MILLISECOND);
    }

    @Method(length = 3)
    public static double setMinutes(Realm realm, Object self, Object[] arguments) {
        return set(realm, self, arguments, DateFields.MINUTE);
    }

    @Method(length = 2)
    public static double setMonth(Realm realm, Object self, Object[] arguments) {
        return set(realm, self, arguments, DateFields.MONTH);
    }

    @Method(length = 2)
    public static double setSeconds(Realm realm, Object self, Object[] arguments) {
        return set(realm, self, arguments, DateFields.SECOND);
    }

    @Method
    public static double setTime(Realm realm, Object self, Object time) {
        return thisDate(self).setTime(Convert.toNumber(time));
    }

    @Method(length = 1)
    public static double setUTCDate(Realm realm, Object self, Object[] arguments) {
        return set(null, self, arguments, DateFields.DAY);
    }

    @Method(length = 3)
    public static double setUTCFullYear(Realm realm, Object self, Object[] arguments) {
        return set(null, self, arguments, DateFields.YEAR);
    }

    @Method(length = 4)
    public static double setUTCHours(Realm realm, Object self, Object[] arguments) {
        return set(null, self, arguments, DateFields.HOUR);
    }

    @Method(length = 1)
    public static double setUTCMilliseconds(Realm realm, Object self, Object[] arguments) {
        return set(null, self, arguments, DateFields.MILLISECOND);
    }

    @Method(length = 3)
    public static double setUTCMinutes(Realm realm, Object self, Object[] arguments) {
        return set(null, self, arguments, DateFields.MINUTE);
    }

    @Method(length = 2)
    public static double setUTCMonth(Realm realm, Object self, Object[] arguments) {
        return set(null, self, arguments, DateFields.MONTH);
    }

    @Method(length = 2)
    public static double setUTCSeconds(Realm realm, Object self, Object[] arguments) {
        return set(null, self, arguments, DateFields.SECOND);
    }

    @Method
    public static String toDateString(Realm realm, Object self) {
        DateFields fields = thisDate(self).localFields(realm);
        return fields == null ? DateObject.INVALID : DateText.date(fields);
    }

    @Method
    public static String toISOString(Realm realm, Object self) {
        DateObject date = thisDate(self);
        if (Double.isNaN(date.time())) {
            throw DateMessages.INVALID_TIME.error();
        }
        return date.isoText();
    }

    @Method
    public static Object toJSON(Realm realm, Object self, Object key) {
        JSObject object = Convert.toObject(realm, self);
        return Convert.toPrimitive(object, Convert.Hint.NUMBER) instanceof Double time && !Double.isFinite(time)
                ? Null.VALUE
                : Properties.invoke(realm, object, TO_ISO_STRING);
    }

    @Method
    public static String toLocaleDateString(Realm realm, Object self) {
        DateFields fields = thisDate(self).localFields(realm);
        return fields == null ? DateObject.INVALID : DateText.localeDate(fields);
    }

    @Method
    public static String toLocaleString(Realm realm, Object self) {
        DateFields fields = thisDate(self).localFields(realm);
        return fields == null ? DateObject.INVALID : DateText.localeDate(fields) + ", " + DateText.localeTime(fields);
    }

    @Method
    public static String toLocaleTimeString(Realm realm, Object self) {
        DateFields fields = thisDate(self).localFields(realm);
        return fields == null ? DateObject.INVALID : DateText.localeTime(fields);
    }

    @Method
    public static String toString(Realm realm, Object self) {
        DateFields fields = thisDate(self).localFields(realm);
        return fields == null ? DateObject.INVALID : DateText.date(fields) + ' ' + toTimeString(realm, self);
    }

    @Method
    public static String toTimeString(Realm realm, Object self) {
        DateFields fields = thisDate(self).localFields(realm);
        return fields == null
                ? DateObject.INVALID
                : DateText.time(
                        fields, DateObject.zone(realm), (long) thisDate(self).time());
    }

    @Method
    public static String toUTCString(Realm realm, Object self) {
        DateFields fields = thisDate(self).utcFields();
        return fields == null ? DateObject.INVALID : DateText.utc(fields);
    }

    @Method
    public static double valueOf(Realm realm, Object self) {
        return thisDate(self).time();
    }

    @Method(name = "@@toPrimitive", attributes = Attributes.CONFIGURABLE)
    public static Object toPrimitive(Realm realm, Object self, Object hint) {
        JSObject object = Properties.requireObject(self);
        return switch (Strings.isString(hint) ? Strings.flatten(hint) : "") {
            case "string", "default" -> Convert.ordinaryToPrimitive(object, Convert.Hint.STRING);
            case "number" -> Convert.ordinaryToPrimitive(object, Convert.Hint.NUMBER);
            default -> throw DateMessages.INVALID_HINT.error(hint);
        };
    }

    @Method
    public static double getYear(Realm realm, Object self) {
        return getFullYear(realm, self) - 1900;
    }

    @Method
    public static double setYear(Realm realm, Object self, Object year) {
        DateObject date = thisDate(self);
        DateFields before = date.localFields(realm);
        return replace(realm, date, before, DateFields.YEAR, TimeValues.makeFullYear(Convert.toNumber(year)));
    }

    @Data
    public static Object toGMTString(Realm realm) {
        return realm.original(Intrinsic.DATE_PROTOTYPE, PropertyKey.of("toUTCString"));
    }

    private static DateObject thisDate(Object self) {
        if (self instanceof DateObject date) {
            return date;
        }
        throw DateMessages.NOT_A_DATE.error();
    }

    private static double get(@Nullable DateFields fields, int field) {
        return fields == null ? Double.NaN : fields.get(field);
    }

    /**
     * A setter takes its own field and then, optionally, the smaller ones of the date or of the clock. It works in the
     * realm's zone, or without a realm in UTC.
     */
    private static double set(@Nullable Realm realm, Object self, Object[] arguments, int first) {
        DateObject date = thisDate(self);
        DateFields before = realm == null ? date.utcFields() : date.localFields(realm);
        int end = first < DateFields.HOUR ? DateFields.HOUR : DateFields.COUNT;
        double[] values = new double[Math.max(1, Math.min(arguments.length, end - first))];
        for (int i = 0; i < values.length; i++) {
            values[i] = Convert.toNumber(Calls.argument(arguments, i));
        }
        return replace(realm, date, before, first, values);
    }

    /** Only a new year makes an invalid date valid again. */
    private static double replace(
            @Nullable Realm realm, DateObject date, @Nullable DateFields before, int first, double... values) {
        if (before == null && first != DateFields.YEAR) {
            return Double.NaN;
        }
        double[] fields = before == null ? DateFields.startOf(Double.NaN) : before.toArray();
        System.arraycopy(values, 0, fields, first, values.length);
        double time = TimeValues.compose(fields);
        return date.setTime(realm == null ? time : TimeValues.utc(DateObject.zone(realm), time));
    }
}
